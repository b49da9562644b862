"""Suits, cards and the deck."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from fantan.engine.errors import whole_number
from fantan.engine.pictured import Pictured
from fantan.engine.spelling import only_one, scan

ACE, SEVEN, JACK, QUEEN, KING = 1, 7, 11, 12, 13
RANKS = range(ACE, KING + 1)
_COURT = {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}


class Suit(IntEnum):
    """In the order that a hand is sorted."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    def __str__(self) -> str:
        return "♠♥♦♣"[self]


def rank_word(rank: int) -> str:
    """As it is said: "7", "queen"."""
    return _COURT.get(rank, str(rank))


def rank_sign(rank: int) -> str:
    """As it is printed in a card's corner: "7", "Q"."""
    return _COURT[rank][0].upper() if rank in _COURT else str(rank)


@dataclass(frozen=True, order=True, slots=True)
class Card(Pictured):
    """One card. Ranks run from 1 (ace) to 13 (king)."""

    suit: Suit
    rank: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "suit", Suit(whole_number(self.suit, "A suit", 0, 3)))
        object.__setattr__(self, "rank", whole_number(self.rank, "A rank", ACE, KING))

    @property
    def index(self) -> int:
        """Its place in `DECK`."""
        return 13 * self.suit + self.rank - 1

    @property
    def name(self) -> str:
        return f"{rank_word(self.rank)} of {self.suit.word}"

    def __str__(self) -> str:
        return f"{rank_sign(self.rank)}{self.suit!s}"

    def __repr__(self) -> str:
        return f'card("{self}")'


class Cards(Pictured, tuple[Card, ...]):
    """A tuple of cards that prints as cards."""

    __slots__ = ()

    def __contains__(self, card: object) -> bool:
        """Takes text too, or `"7♠" in hand` would always be false."""
        if isinstance(card, str):
            suit, rank, _ = only_one(list(filter(None, scan(card))), card)
            card = card_at(Suit(suit), rank)
        return tuple.__contains__(self, card)

    def without(self, gone: Card) -> Cards:
        return Cards(card for card in self if card != gone)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f'cards("{self}")'


NO_CARDS = Cards()
DECK = Cards(Card(suit, rank) for suit in Suit for rank in RANKS)


def card_at(suit: Suit, height: int) -> Card:
    """The card at a height in a suit's run, where a high ace stands at 14."""
    return DECK[13 * suit + (height - 1) % 13]


def height_of(card: Card, ace_high: bool) -> int:
    return KING + 1 if ace_high and card.rank == ACE else card.rank


def in_order(cards: Iterable[Card]) -> Cards:
    return Cards(sorted(cards, key=lambda card: card.index))
