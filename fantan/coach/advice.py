"""Which card to advise, and the real reason for it. Hints, grades and reviews all start here."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot
from typing import TYPE_CHECKING

from fantan.coach.clues import Clue, Sign, clues_in
from fantan.coach.effects import Effect, effect
from fantan.coach.endings import sure_cards
from fantan.coach.ideas import Idea, Ideas, as_ideas
from fantan.engine.cards import SEVEN, Card, Cards
from fantan.engine.view import View
from fantan.strategy.styles import Opponents

if TYPE_CHECKING:
    from fantan.strategy.chances import Evaluation

# A gap below one win in a hundred is not worth a learner's attention, however surely it is known.
TOO_SMALL_TO_MATTER = 0.01
TOO_BIG_FOR_EQUAL = 0.03


def numbers(view: View, opponents: Opponents, deals: int | None = None) -> Evaluation:
    """The one evaluator. It loads NumPy, which the rules lessons can do without."""
    from fantan.strategy.evaluator import evaluate

    return evaluate(view, opponents) if deals is None else evaluate(view, opponents, deals=deals)


@dataclass(frozen=True)
class Because:
    """Why one card wins more often than another. `idea` is None if it is not yet taught."""

    idea: Idea | None
    better: Effect
    worse: Effect
    chances: tuple[float, float]
    clue: Clue | None = None
    sure: bool = False  # the better card wins whatever the others hold and do

    @property
    def plain_idea(self) -> Idea | None:
        """Choosing a seven is one of the next two ideas in disguise."""
        if self.idea is not Idea.WHICH_SEVEN:
            return self.idea
        if self.worse.frees and has_more_ends(self.better, self.worse):
            return Idea.FAR_CARDS
        return Idea.BLOCKING if mainly_blocks(self.better, self.worse) else Idea.FAR_CARDS


@dataclass(frozen=True)
class Advice:
    view: View
    ideas: frozenset[Idea]
    evaluation: Evaluation
    card: Card

    def loss(self, card: Card) -> float:
        """The win chance that `card` gives up against the advised card. A tie gives up none."""
        measured = self.evaluation
        gap = measured.chance(self.card) - measured.chance(card)
        # The paired margin is the narrower, but nobody should be marked down for a gap that lies
        # within the margins that they were shown.
        shown = hypot(measured.margin(self.card), measured.margin(card))
        margin = max(measured.gap_margin(self.card, card), shown, TOO_SMALL_TO_MATTER)
        return gap if gap > margin else 0.0

    @property
    def others(self) -> Cards:
        """The other legal cards, best first."""
        cards = self.view.legal_cards.without(self.card)
        return Cards(sorted(cards, key=self.evaluation.chance, reverse=True))

    @property
    def ties(self) -> Cards:
        return Cards(card for card in self.others if not self.loss(card))

    @property
    def runners_up(self) -> Cards:
        """Ties that are probably a little worse: they cost nothing, but are not called equal."""
        measured = self.evaluation
        return Cards(
            card
            for card in self.ties
            if measured.chance(self.card) - measured.chance(card)
            > max(measured.gap_margin(self.card, card), TOO_BIG_FOR_EQUAL)
        )

    @property
    def equals(self) -> Cards:
        return Cards(card for card in self.ties if card not in self.runners_up)

    def reason(self) -> Because | None:
        """Against the best of the clearly worse cards that a taught idea can speak to."""
        untaught = None
        for why in map(self.because, filter(self.loss, self.others)):
            if why.idea:
                return why
            untaught = untaught or why
        return untaught

    def because(self, worse: Card) -> Because:
        better = self.card
        pair = effect(self.view, better), effect(self.view, worse)
        chances = self.evaluation.chance(better), self.evaluation.chance(worse)
        if Idea.ENDINGS in self.ideas and chances[0] > 0.999 and better in sure_cards(self.view):
            return Because(Idea.ENDINGS, *pair, chances, sure=True)
        if idea := rule_of_thumb(*pair):
            if idea not in self.ideas and len(pair[0].needs) > len(pair[1].needs):
                idea = Idea.FAR_CARDS  # the lesser half of the reason, which may be taught
            return Because(idea if idea in self.ideas else None, *pair, chances)
        gap = chances[0] - chances[1]
        if Idea.TRACKING in self.ideas and (clue := self._evidence(worse, gap)):
            return Because(Idea.TRACKING, *pair, chances, clue)
        return Because(Idea.ENDINGS if Idea.ENDINGS in self.ideas else None, *pair, chances)

    def _evidence(self, worse: Card, gap: float) -> Clue | None:
        """If most of the gap comes from the history, the clue that does most to open it."""
        from fantan.strategy.chances import sway

        if not (clues := clues_in(self.view, self.evaluation)):
            return None
        blind_gap, sways = sway(self.view, self.card, worse, self.evaluation.opponents)

        def adds(clue: Clue) -> float:
            pairs = ((clue.seat, card) for card in clue.cards)
            return sum((self.evaluation.holds(*p) - sways[p][0]) * sways[p][1] for p in pairs)

        # A clue that comes from one move teaches more, so it need not be quite the strongest.
        clue = max(clues, key=lambda c: adds(c) / (3 if c.sign is Sign.BY_ELIMINATION else 1))
        return clue if blind_gap < gap / 2 and adds(clue) > 0 else None


def rule_of_thumb(better: Effect, worse: Effect) -> Idea | None:
    """The idea by which the rules of thumb prefer the first card, if they do."""
    ahead = better.worth > worse.worth
    if better.card.rank == worse.card.rank == SEVEN:
        return Idea.WHICH_SEVEN if ahead or has_more_ends(better, worse) else None
    if not ahead:
        return None
    return Idea.BLOCKING if mainly_blocks(better, worse) else Idea.FAR_CARDS


def has_more_ends(better: Effect, worse: Effect) -> bool:
    return bool(better.needs) and len(better.end_cards) > len(worse.end_cards)


def mainly_blocks(better: Effect, worse: Effect) -> bool:
    """Whether more cards are kept blocked than are got moving."""
    blocked = len(worse.unblocks) - len(better.unblocks)
    return blocked > max(len(better.needs) - len(worse.needs), 0)


def advise(view: View, opponents: Opponents = None, ideas: Ideas = None) -> Advice:
    """For a seat that can play. `ideas` limits the reasons given, but never changes the card."""
    evaluation = numbers(view, opponents)
    assert evaluation.best is not None
    return Advice(view, as_ideas(ideas), evaluation, evaluation.best)
