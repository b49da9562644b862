"""What the evaluator finds, and when one card counts as worse than another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import hypot

from fantan.engine.cards import Card, Cards
from fantan.engine.errors import FanTanError
from fantan.strategy.aims import Aim
from fantan.strategy.styles import Mix

# Gaps are shares of what is at stake, which aims.py gives for each aim.
TRIFLE = 0.02  # a smaller gap is not worth a learner's attention, however surely it is known
CLEAR = 0.05  # a larger gap always counts
LOST = 0.05  # with no better chance than this, no card is marked down for its chance


@dataclass(frozen=True, kw_only=True)
class Prospect:
    """How the rest of the hand goes after one card, on average. Margins are for 95%."""

    expected: float  # the aim's amount
    expected_margin: float
    stake: float
    win_chance: float
    margin: float
    lift: float  # the part of `win_chance` that comes from reading the table at later turns
    chips: float  # won minus paid, from here to the end of the hand
    chips_margin: float
    paid: float  # to the pot, in hands that are lost
    passes: float
    cards_left: float
    pot: float  # at the end
    winners: Mapping[int, float]  # for each other seat, its chance of being the next one out
    waiting: Mapping[int, float]  # and its chance of holding a card that this one opens the way to


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Chances run from 0 to 1. Margins are for 95%, and cover the sampling only."""

    aim: Aim
    cards: Cards  # the legal ones
    rule_card: Card | None  # the aim's first choice, which as a rule is the blocker's card
    best: Card | None  # what `expert` plays: the rule's card, unless another is clearly better
    stake: float
    opponents: tuple[Mix, ...] = field(repr=False)  # for each of `view.others`
    deals: int
    exact: bool  # every possible deal was weighed, so `holds` has no sampling error
    _prospects: Mapping[Card | None, Prospect] = field(repr=False)  # None if no card can be played
    _gap_margins: Mapping[tuple[Card, Card], float] = field(repr=False)
    _holds: Mapping[tuple[int, Card], float] = field(repr=False)

    @property
    def win_chance(self) -> float:
        """After `best`, or as things stand if there is no card to play."""
        return self.after(self.best).win_chance

    @property
    def chips(self) -> float:
        return self.after(self.best).chips

    @property
    def is_all_but_lost(self) -> bool:
        """Whether there is next to nothing left to play for."""
        return self.aim.is_all_or_nothing and self.win_chance < LOST

    def after(self, card: Card | None) -> Prospect:
        if card not in self._prospects:
            raise FanTanError(f"{card} cannot be played here, so it has no win chance.")
        return self._prospects[card]

    def chance(self, card: Card) -> float:
        return self.after(card).win_chance

    def margin(self, card: Card) -> float:
        return self.after(card).margin

    def holds(self, seat: int, card: Card) -> float:
        return self._holds.get((seat, card), 0.0)

    def worth(self, card: Card) -> float:
        """What is aimed at, as a share of the stake. More is better."""
        return self.aim.scoring.sign * self.after(card).expected / self.stake

    def gap_margin(self, a: Card, b: Card) -> float:
        """The margin of `worth(a) - worth(b)`, which is small since both met the same deals."""
        return self._gap_margins[a, b]

    def behind(self, card: Card) -> float:
        assert self.best is not None
        return self.worth(self.best) - self.worth(card)

    def cost(self, card: Card) -> float:
        """The share of the stake that `card` gives up against the best. A tie gives up none."""
        assert self.best is not None
        if self.is_all_but_lost:
            return 0.0
        # The paired margin is the narrower, but a gap should also show between the margins
        # that a chart draws.
        drawn = hypot(self._drawn_margin(self.best), self._drawn_margin(card))
        doubt = min(max(self.gap_margin(self.best, card), drawn, TRIFLE), CLEAR)
        return self.behind(card) if self.behind(card) > doubt else 0.0

    def _drawn_margin(self, card: Card) -> float:
        return self.after(card).expected_margin / self.stake

    @property
    def is_settled(self) -> bool:
        """Whether each card is surely worse than the best, or surely within a gap that matters."""
        return all(map(self._is_settled, self.cards))

    def _is_settled(self, card: Card) -> bool:
        assert self.best is not None
        gap, margin = self.behind(card), self.gap_margin(self.best, card)
        return gap - margin > TRIFLE / 2 if self.cost(card) else abs(gap) + margin < CLEAR
