"""Why it makes no difference which of two cards is played."""

from dataclasses import dataclass
from enum import Enum, auto

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, effect, free_run, help_needed
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.strategy.evaluation import LOST

WON = 0.95
AHEAD, LONG_SHOT = 0.8, 0.15
_SMALL_BLOCK, _SOON = 2, 3  # cards, and turns


class Level(Enum):
    """Most of these excuse the second card, which is the one that looks worse."""

    WON = auto()
    LOST = auto()
    BOTH_SPARE = auto()
    BOTH_NEEDED = auto()
    SPARE = auto()  # it only puts the first card off for a turn
    ALIKE = auto()  # both give away about as much
    SMALL = auto()  # it gives away little
    SOON_ANYWAY = auto()  # it cannot be kept for long
    AHEAD = auto()
    LONG_SHOT = auto()
    STUCK_ELSEWHERE = auto()  # a far card waits for help that neither brings


@dataclass(frozen=True)
class Tie:
    level: Level | None  # None if nothing can be said but the numbers
    first: Effect
    second: Effect


def least_likely(advice: Advice) -> Card:
    """Of the advised card's equals, the one that the tips like least. It most needs a reason."""
    return min(advice.equals, key=lambda card: effect(advice.view, card).worth)


def tie_with(advice: Advice, card: Card) -> Tie:
    view = advice.view
    first, second = sorted((effect(view, c) for c in (advice.card, card)), key=lambda e: -e.worth)
    return Tie(_level(advice, first, second), first, second)


def _level(advice: Advice, first: Effect, second: Effect) -> Level | None:
    view = advice.view
    low, high = sorted(advice.evaluation.chance(does.card) for does in (first, second))
    stuck = most_stuck(view)
    is_elsewhere = stuck is not None and stuck not in (*first.frees, *second.frees)
    is_block = bool(second.unblocks)
    are_blocks = is_block and bool(first.unblocks) and bool(first.needs) == bool(second.needs)
    holds = {
        Level.WON: low >= WON,
        Level.LOST: high < LOST,
        Level.BOTH_SPARE: first.is_spare and second.is_spare,
        Level.BOTH_NEEDED: bool(first.needs and second.needs),
        Level.SPARE: second.is_spare and bool(first.needs),
        Level.ALIKE: are_blocks and abs(len(first.unblocks) - len(second.unblocks)) <= 1,
        Level.SMALL: is_block and len(second.unblocks) <= _SMALL_BLOCK,
        Level.SOON_ANYWAY: is_block and turns_kept(view, second) <= _SOON,
        Level.AHEAD: low >= AHEAD,
        Level.LONG_SHOT: high < LONG_SHOT,
        Level.STUCK_ELSEWHERE: is_elsewhere,
    }
    return next((level for level, is_so in holds.items() if is_so), None)


def turns_kept(view: View, does: Effect) -> int:
    """Within this many turns the card has to be played, if nobody brings this hand a new move."""
    return len([card for card in free_run(view) if card not in does.frees])


def most_stuck(view: View) -> Card | None:
    """The card of this hand that needs most help, if any needs some."""
    card = max(
        view.hand, key=lambda card: (len(help_needed(view, card)), view.layout.distance(card))
    )
    return card if help_needed(view, card) else None
