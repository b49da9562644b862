"""Cards as bits, for NumPy.

A *pattern* is a set of cards of one suit, in 13 bits that run from the low end of the suit to the
high end. A set of any cards is four patterns, one for each suit.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from fantan.engine.cards import SEVEN, Card, Cards, Suit, card_at, height_of, in_order

Patterns = NDArray[np.uint16]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

PATTERNS = 1 << 13


def place(card: Card, ace_high: bool) -> int:
    """Which bit of its suit's pattern stands for the card."""
    return height_of(card, ace_high) - 1 - ace_high


def seven_place(ace_high: bool) -> int:
    return SEVEN - 1 - ace_high


def low_side(ace_high: bool) -> int:
    """The pattern of the seven and every card below it."""
    return (2 << seven_place(ace_high)) - 1


@cache
def pips_by_pattern(ace_high: bool) -> NDArray[np.uint16]:
    """What the cards of each pattern count."""
    bits = np.arange(13)
    return np.asarray((np.arange(PATTERNS)[:, None] >> bits & 1) @ (bits + 1 + ace_high), np.uint16)


def to_patterns(cards: Iterable[Card], ace_high: bool) -> Patterns:
    suits = [0] * 4
    for card in cards:
        suits[card.suit] |= 1 << place(card, ace_high)
    return np.array(suits, np.uint16)


def to_cards(patterns: Iterable[int], ace_high: bool) -> Cards:
    suits = zip(Suit, map(int, patterns), strict=False)
    return Cards([card for suit, pattern in suits for card in _of_suit(suit, pattern, ace_high)])


@lru_cache(maxsize=PATTERNS)
def _of_suit(suit: Suit, pattern: int, ace_high: bool) -> Cards:
    return in_order(card_at(suit, bit + 1 + ace_high) for bit in range(13) if pattern >> bit & 1)
