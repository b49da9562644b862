"""All that the coach says differently from one aim to another."""

from collections.abc import Callable
from dataclasses import dataclass

from fantan.coach.words.chances import from_to
from fantan.coach.words.claim import Claim
from fantan.locale.message import NOTHING, Message, Wording


@dataclass(frozen=True, kw_only=True)
class Verdicts:
    """Each may use the blanks `card`, `other` and `amount`, which is the gap between those two."""

    good: Claim  # `other` would have been marked down
    edge_found: Claim  # `card` is a little better than `other`, and was played
    edge_missed: Claim  # the same, but `other` was played
    level: Claim
    correction: Claim  # `other` is marked down
    recap: Wording  # the same, a turn later
    price: Claim | None = None  # the same, before a second try
    on_average: Wording | None = None  # after the odds of Show me why


@dataclass(frozen=True, kw_only=True)
class Results:
    """For when only playing the hand out shows that `card` is better than `worse`."""

    # These may use their figures, `ours` and `theirs`.
    played_out: Claim | None = None
    against_the_tips: Claim | None = None
    another: Claim  # it does not name the better card
    # These are for a beginner.
    brief: Claim
    brief_another: Claim


@dataclass(frozen=True, kw_only=True)
class Unit:
    gap: Callable[[float], Message]  # between two cards, as in "about two chips"
    figure: Callable[[float], Message]  # of one card, as in "+1.5"
    column: str  # that figure in a printed hint
    verdicts: Verdicts
    results: Results
    task: Message  # of a puzzle
    question: Message
    odds: Wording  # in how many deals `card` does better than `other`, and in how many worse

    # The chart of the cards that fit.
    options_title: Wording
    options_note: Message = NOTHING

    # The review.
    line_title: Wording
    line_note: Message = NOTHING
    line_spoken: Wording
    deal: Callable[[float, float, Message], Message]  # its worth, a shuffle's, and against whom
    deal_range: Wording
    worst: Wording

    def span(self, ends: tuple[float, float]) -> Message:
        """As in "38% to 71%"."""
        return from_to(*map(self.figure, ends))
