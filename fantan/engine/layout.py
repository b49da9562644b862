"""The cards on the table, and which card fits next."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from fantan.engine import notation
from fantan.engine.cards import DECK, KING, SEVEN, Card, Cards, Suit, card_at, cards_of, height_of
from fantan.engine.errors import FanTanError
from fantan.engine.frozen import assemble, derived
from fantan.engine.notation import CardLike, CardsLike, read_cards
from fantan.engine.pictured import Pictured
from fantan.locale.message import Wording, say

_GAP = Wording("The run of {suit} has a gap: {card} cannot be down without {missing}.")
_NO_SEVEN = Wording("The run of {suit} needs its seven: {card} cannot be down without {missing}.")


@dataclass(frozen=True)
class Layout(Pictured):
    """One unbroken run for each suit, as a range of heights around its seven."""

    runs: tuple[range, ...] = (range(0),) * 4
    ace_high: bool = False

    def fits(self, card: CardLike) -> bool:
        """A seven starts its suit; any other card goes next to one of its own suit."""
        card = notation.card(card)
        run = self.runs[card.suit]
        if not run:
            return card.rank == SEVEN
        return self.height(card) in (run.start - 1, run.stop)

    @classmethod
    def from_cards(cls, given: CardsLike, *, ace_high: bool = False) -> Layout:
        """From runs or single cards, such as "4♠-J♠ 7♥ 8♥"."""
        layout = cls(ace_high=ace_high)
        for card in sorted(read_cards(given, ace_high), key=layout.distance):
            if not layout.fits(card):
                missing = layout.missing_before(card)
                fault = _GAP if layout.runs[card.suit] else _NO_SEVEN
                raise FanTanError(fault(suit=card.suit.word, card=card, missing=missing))
            layout = layout.add(card)
        return layout

    def height(self, card: Card) -> int:
        return height_of(card, self.ace_high)

    def distance(self, card: Card) -> int:
        """How many steps the card is from its seven."""
        return abs(self.height(card) - SEVEN)

    def add(self, card: Card) -> Layout:
        return self._with(card.suit, _longer(self.runs[card.suit], card.index, self.ace_high))

    def take_back(self, card: Card) -> Layout:
        """The layout before `card` was played."""
        if not (step := _shorter(self.runs[card.suit], card.index, self.ace_high)):
            raise FanTanError(
                say("{card} cannot be the last card played on {table}.", card=card, table=self)
            )
        return self._with(card.suit, step)

    def _with(self, suit: Suit, step: _Step) -> Layout:
        runs = [*self.runs]
        runs[suit], change = step
        fitting = self.fitting ^ change
        return assemble(
            Layout, {"runs": tuple(runs), "ace_high": self.ace_high, "fitting": fitting}
        )

    def run(self, suit: Suit) -> Cards:
        """The suit's cards on the table, lowest first."""
        return _run(suit, self.runs[suit])

    @derived
    def cards(self) -> Cards:
        return Cards([card for suit in Suit for card in self.run(suit)])

    @derived
    def fitting(self) -> int:
        """`next_cards` as bits."""
        return sum(_fitting(suit, self.runs[suit], self.ace_high) for suit in Suit)

    @property
    def next_cards(self) -> Cards:
        """Every card that fits, whoever holds it."""
        return cards_of(self.fitting)

    def arms(self, card: Card) -> tuple[Cards, ...]:
        """The cards that wait behind `card`, nearest first. A seven has two arms, an end none."""
        return _arms(card, self.ace_high)

    def missing_before(self, card: Card) -> Cards:
        """The cards that must still go down before `card` fits, in the order that they must."""
        height = self.height(card)
        path = (card_at(card.suit, h) for h in range(SEVEN, height, 1 if height > SEVEN else -1))
        return Cards(step for step in path if step not in self)

    def __contains__(self, card: CardLike) -> bool:
        card = notation.card(card)
        return self.height(card) in self.runs[card.suit]

    def __len__(self) -> int:
        return sum(map(len, self.runs))

    def __str__(self) -> str:
        runs = filter(None, map(self.run, Suit))
        return " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run) for run in runs)

    def __repr__(self) -> str:
        return f'Layout.from_cards("{self}"{", ace_high=True" if self.ace_high else ""})'


# A suit has only fifty runs, so all that follows from one is worked out once.

_Step = tuple[range, int]  # a suit's new run, and the bits of the cards that begin or cease to fit


@cache
def _run(suit: Suit, run: range) -> Cards:
    return Cards(card_at(suit, height) for height in run)


@cache
def _fitting(suit: Suit, run: range, ace_high: bool) -> int:
    layout = Layout((run,) * 4, ace_high)
    return Cards(card for card in DECK if card.suit == suit and layout.fits(card)).bits


def _step(suit: Suit, old: range, new: range, ace_high: bool) -> _Step:
    return new, _fitting(suit, old, ace_high) ^ _fitting(suit, new, ace_high)


@cache
def _longer(run: range, index: int, ace_high: bool) -> _Step:
    heights = [*run, height_of(DECK[index], ace_high)]
    return _step(DECK[index].suit, run, range(min(heights), max(heights) + 1), ace_high)


@cache
def _shorter(run: range, index: int, ace_high: bool) -> _Step | None:
    """None unless the card is down, with no card behind it."""
    layout, card = Layout((run,) * 4, ace_high), DECK[index]
    if card not in layout or any(arm[0] in layout for arm in layout.arms(card)):
        return None
    rest = run[1:] if layout.height(card) == run.start else run[:-1]
    return _step(card.suit, run, rest, ace_high)


@cache
def _arms(card: Card, ace_high: bool) -> tuple[Cards, ...]:
    height, top = height_of(card, ace_high), KING + ace_high
    down = range(height - 1, top - 13, -1) if height <= SEVEN else ()
    up = range(height + 1, top + 1) if height >= SEVEN else ()
    return tuple(Cards(card_at(card.suit, h) for h in arm) for arm in (down, up) if arm)
