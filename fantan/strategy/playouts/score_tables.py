"""Rules of thumb as look-up tables, so that thousands of hands can follow one at once.

A suit offers a player two cards at most: their nearest card on the low side, which includes the
seven, and their nearest on the high side. A table scores both, for each pattern of the suit.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from fantan.engine.cards import Card, Suit
from fantan.engine.rules import Rules
from fantan.engine.view import View
from fantan.strategy import scores
from fantan.strategy.playouts.bits import PATTERNS, Floats, Indices, place, seven_place, to_cards
from fantan.strategy.scores import Score

Keys = NDArray[np.uint16 | np.uint32]

LEVELS_IN_A_BYTE = 127


@dataclass(frozen=True, eq=False)
class ScoreTable:
    """A rule's scores, by side (low, high) and pattern."""

    scores: Floats
    ace_high: bool = False

    @classmethod
    def from_score(cls, score: Score, ace_high: bool = False) -> ScoreTable:
        """For a score that looks only at the card and at the player's own cards in its suit."""
        blank = View.position(hand="7♠", rules=Rules(ace_high=ace_high))
        found, seven = np.zeros((2, PATTERNS)), seven_place(ace_high)
        for pattern in range(1, PATTERNS):
            view = replace(blank, hand=to_cards([pattern], ace_high))
            for side, bit in enumerate(_nearest(ace_high)[:, pattern]):
                if bit >= 0 and not (side and pattern >> seven & 1):
                    found[side, pattern] = score(view, *to_cards([1 << bit], ace_high))
        return cls(found, ace_high)

    @cached_property
    def keys(self) -> Keys:
        """For each pattern a half for each side: its score's rank, then a bit that wins a tie.

        A half is one byte, which is quicker, unless the rule gives too many different scores.
        """
        levels, ranks = np.unique(self.scores, return_inverse=True)
        half, kind = (8, np.uint16) if len(levels) <= LEVELS_IN_A_BYTE else (16, np.uint32)
        low, high = 2 * ranks.reshape(2, PATTERNS) + 2
        # Ties go to the first card in deck order, where even a high ace comes first.
        ace = _nearest(self.ace_high)[1] == place(Card(Suit.SPADES, 1), self.ace_high)
        return np.asarray((low + ~ace) << half | (high + ace), kind)


def as_wide_as(keys: Keys, others: Keys) -> Keys:
    """So that keys of one byte to a side can be used among keys of two."""
    if keys.itemsize >= others.itemsize:
        return keys
    return np.asarray(keys.astype(np.uint32) >> 8 << 16 | keys & 255, np.uint32)


@dataclass(frozen=True)
class _Arms:
    """What `Arm` counts, by arm (down, up), side and pattern. Only a seven has both arms."""

    length: Indices
    reach: Indices
    need: Indices
    pips: Indices  # by side and pattern: of the card, and of one's own behind it
    is_seven: NDArray[np.bool_]
    suit_length: Indices

    @property
    def gift(self) -> Indices:
        return self.length - self.reach


def _gap_filler(arms: _Arms) -> Indices:
    idle: NDArray[np.bool_] = (arms.reach.sum(0) == 0) & ~arms.is_seven
    return np.asarray(np.where(idle, -arms.length.sum(0), arms.need.sum(0)), np.intp)


def _tuned(arms: _Arms) -> Indices:
    score = arms.need - arms.gift + 4 * (arms.reach > 0) + 2 * (arms.need > 0)
    return np.asarray(score.sum(0), np.intp)


# The rules of scores.py for all patterns at once, which is far quicker than `from_score`.
_FORMULAS: dict[Score, Callable[[_Arms], NDArray[np.generic]]] = {
    scores.suit_length: lambda arms: arms.suit_length,
    scores.reach: lambda arms: arms.reach.max(0),
    scores.blocker_score: lambda arms: (2 * arms.need - arms.gift).sum(0),
    scores.gap_filler_score: _gap_filler,
    scores.tuned_score: _tuned,
    scores.pip_score: lambda arms: 3 * (2 * arms.need - arms.gift).sum(0) + arms.pips,
}


@lru_cache(maxsize=48)
def score_table(rule: Score, ace_high: bool) -> ScoreTable:
    if rule not in _FORMULAS:
        return ScoreTable.from_score(rule, ace_high)
    return ScoreTable(_FORMULAS[rule](_arms(ace_high)).astype(np.float64), ace_high)


@cache
def _nearest(ace_high: bool) -> Indices:
    """By side and pattern, the place of the card that is nearest to the seven, or else -1."""
    nearest, seven = np.full((2, PATTERNS), -1, np.intp), seven_place(ace_high)
    for side, inwards in enumerate([range(seven + 1), range(12, seven, -1)]):
        for bit in inwards:
            nearest[side, np.arange(PATTERNS) >> bit & 1 == 1] = bit
    return nearest


def _arms(ace_high: bool) -> _Arms:
    nearest, seven = _nearest(ace_high), seven_place(ace_high)
    patterns = np.arange(PATTERNS)
    length, reach, own = np.zeros((3, 2, 2, PATTERNS), np.intp)
    pips = nearest + 1 + ace_high
    for arm, (step, exists) in enumerate([(-1, nearest <= seven), (1, nearest >= seven)]):
        for distance in range(1, 8):
            bit = nearest + step * distance
            on_arm = exists & (bit >= 0) & (bit < 13)
            held = on_arm & (patterns >> bit.clip(0) & 1 == 1)
            length[arm] += on_arm
            own[arm] += held
            pips += held * (bit + 1 + ace_high)
            reach[arm][held] = distance
    suit_length = np.tile(np.bitwise_count(patterns).astype(np.intp), (2, 1))
    return _Arms(length, reach, reach - own, pips, nearest == seven, suit_length)
