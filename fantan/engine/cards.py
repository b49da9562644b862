"""Suits, cards and the deck.

For speed, a set of cards is also kept as *bits*: a number with one bit for each card of the deck.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from fantan.engine.errors import whole_number
from fantan.engine.frozen import derived
from fantan.engine.pictured import Pictured
from fantan.engine.spelling import only_one, scan
from fantan.locale.message import Message, Whole, Worded, say
from fantan.locale.phrases import joined

ACE, SEVEN, JACK, QUEEN, KING = 1, 7, 11, 12, 13
RANKS = range(ACE, KING + 1)
_SIGNS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
_COURT = {
    ACE: say("ace", context="rank"),
    JACK: say("jack", context="rank"),
    QUEEN: say("queen", context="rank"),
    KING: say("king", context="rank"),
}
_SUITS = (
    say("spades", context="suit"),
    say("hearts", context="suit"),
    say("diamonds", context="suit"),
    say("clubs", context="suit"),
)


class Suit(IntEnum):
    """In the order that a hand is sorted."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def word(self) -> Message:
        return _SUITS[self]

    def __str__(self) -> str:
        return "♠♥♦♣"[self]


def rank_word(rank: int) -> str:
    """As it is said: "7", "queen"."""
    return _COURT.get(rank, str(rank))


def rank_sign(rank: int) -> str:
    """As it is printed in a card's corner: "7", "Q"."""
    return _SIGNS.get(rank, str(rank))


@dataclass(frozen=True, order=True)
class Card(Pictured, Whole):
    """One card. Ranks run from 1 (ace) to 13 (king)."""

    __slots__ = ("bit", "index", "rank", "suit")

    suit: Suit
    rank: int
    if TYPE_CHECKING:  # these follow from the fields
        index: int = field(init=False)  # its place in `DECK`
        bit: int = field(init=False)

    def __post_init__(self) -> None:
        self.__setstate__([self.suit, self.rank])

    def __getstate__(self) -> list[int]:
        return [self.suit, self.rank]

    def __setstate__(self, state: list[int]) -> None:
        suit = Suit(whole_number(state[0], "A suit", 0, 3))
        rank = whole_number(state[1], "A rank", ACE, KING)
        index = 13 * suit + rank - 1
        for name, value in {"suit": suit, "rank": rank, "index": index, "bit": 1 << index}.items():
            object.__setattr__(self, name, value)

    @property
    def name(self) -> str:
        return say("{rank} of {suit}", rank=rank_word(self.rank), suit=self.suit.word)

    def __str__(self) -> str:
        return f"{rank_sign(self.rank)}{self.suit!s}"

    def __repr__(self) -> str:
        return f'card("{self}")'


class Cards(Pictured, Worded, tuple[Card, ...]):
    """A tuple of cards that prints as cards."""

    @derived
    def bits(self) -> int:
        return sum({card.bit for card in self})

    def __contains__(self, card: object) -> bool:
        """Takes text too, or `"7♠" in hand` would always be false."""
        if isinstance(card, str):
            suit, rank, _ = only_one(list(filter(None, scan(card))), card)
            card = card_at(Suit(suit), rank)
        return isinstance(card, Card) and self.bits & card.bit != 0

    def without(self, gone: Card) -> Cards:
        index = gone.index
        rest = Cards([card for card in self if card.index != index])
        rest.__dict__["bits"] = self.bits & ~gone.bit
        return rest

    def _parts_in(self, language: object) -> Iterable[object]:
        return [joined(" ", self)]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"Cards cannot be changed, so {name!r} cannot be set.")

    def __getstate__(self) -> None:
        """The cards are all that a copy needs."""

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f'cards("{self}")'


NO_CARDS = Cards()
DECK = Cards(Card(suit, rank) for suit in Suit for rank in RANKS)


def bits_of(cards: Iterable[Card]) -> int:
    return cards.bits if isinstance(cards, Cards) else Cards(cards).bits


@lru_cache(maxsize=4096)
def cards_of(bits: int) -> Cards:
    """In deck order."""
    found, left = [], bits
    while left:
        last = DECK[left.bit_length() - 1]
        found.append(last)
        left ^= last.bit
    cards = Cards(found[::-1])
    cards.__dict__["bits"] = bits
    return cards


def card_at(suit: Suit, height: int) -> Card:
    """The card at a height in a suit's run, where a high ace stands at 14."""
    return DECK[13 * suit + (height - 1) % 13]


def height_of(card: Card, ace_high: bool) -> int:
    return KING + 1 if ace_high and card.rank == ACE else card.rank


def pips_of(cards: Iterable[Card], ace_high: bool) -> int:
    """What cards count when they are left in a hand: an ace 1, or 14 if high, and a king 13."""
    return sum(height_of(card, ace_high) for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    return Cards(sorted(cards, key=attrgetter("index")))
