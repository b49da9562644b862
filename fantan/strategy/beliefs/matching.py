"""Draws deals late in a hand, when an opponent has few enough possible hands to score them all.

A player's choices depend only on their own cards. So likely hands are drawn for one opponent after
another, and each is matched with every part-deal that leaves its cards free. The last opponent
holds the rest. Each group is drawn by itself, so the spread between groups gives a margin.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, comb, isqrt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from fantan.strategy.beliefs.chains import GROUPS
from fantan.strategy.beliefs.hidden import Deals, pick_evenly
from fantan.strategy.beliefs.reading import Guesses, Hidden, Plays, Reader
from fantan.strategy.playouts.bits import Floats

PAIRS_PER_DEAL = 200  # how many matches are tried for each deal that is wanted
SHORTLIST = 2  # deals weighed in full, for each that is wanted
BALANCING_STEPS = 10
_FEWEST_DEALS = 100  # a smaller group tries as many matches as one of this size
_HANDS_AT_ONCE = 2000
_Number = TypeVar("_Number", bound=np.generic)


def hands_to_score(possible: Deals) -> int:
    allowed = np.count_nonzero(possible.weights, 0)
    return sum(map(comb, allowed.tolist(), possible.sizes.tolist()))


def sample(possible: Deals, reader: Reader, deals: int, rng: np.random.Generator) -> Guesses | None:
    """As `chains.sample`, or None if some group finds no hands that go together."""
    bits, size = reader.hidden.bits, ceil(deals / GROUPS)
    weights = possible.weights / possible.weights.max(1, keepdims=True)
    seats = zip(reader.opponents, possible.sizes.tolist(), weights.T, strict=True)
    tables = [_Hands(bits, *seat) for seat in seats]
    _balance(tables, reader.hidden, rng)
    # What is left over most often suits the opponent of whom least is known, so they come last.
    order = np.argsort([table.vagueness for table in tables], kind="stable")
    groups = []
    for _ in range(GROUPS):
        matched, fits = _match([tables[at] for at in order], bits, max(size, _FEWEST_DEALS), rng)
        if not fits.any():
            return None
        shortlist = matched.take(pick_evenly(fits.cumsum(), SHORTLIST * size, rng), 1)
        shortlist = shortlist[order.argsort()]
        together = reader.likeness(reader.chances(shortlist))
        groups.append(shortlist.take(pick_evenly(together.cumsum(), size, rng), 1))
    return np.stack(groups, -1).reshape(len(tables), -1)


class _Hands:
    """All that one opponent may hold, in rising order, and how well each fits their play."""

    def __init__(self, bits: Guesses, plays: Plays, size: int, weights: Floats) -> None:
        self._size, self._allowed = size, weights > 0
        self.guesses = _sums(bits[self._allowed], size)
        parts = np.array_split(self.guesses, 1 + len(self.guesses) // _HANDS_AT_ONCE)
        self.fits: Floats = np.concatenate([plays.priors @ plays.by_style(part) for part in parts])
        self.scale(weights)

    def scale(self, by_card: Floats) -> None:
        """Multiplies each hand's fit by a factor for each of its cards."""
        self.fits *= np.exp(_sums(np.log(by_card[self._allowed]), self._size))
        self.fits /= self.fits.sum()
        self.totals = self.fits.cumsum()  # kept, since every group draws from them

    @property
    def vagueness(self) -> float:
        """1 if all the hands fit alike, and near 0 if a few stand out."""
        return 1 / float(len(self.fits) * self.fits @ self.fits)


def _sums(values: NDArray[_Number], size: int) -> NDArray[_Number]:
    """The sum of each choice of `size` values. Those of rising bits come in rising order."""
    by_size = [np.zeros(1, values.dtype), *(values[:0] for _ in range(size))]
    for value in values:
        by_size[1:] = [np.append(same, fewer + value) for fewer, same in pairwise(by_size)]
    return by_size[-1]


def _balance(tables: Sequence[_Hands], hidden: Hidden, rng: np.random.Generator) -> None:
    """Scales the fits until, with each hand drawn by itself, every card is held once on average.

    Otherwise a card that suits nobody is hardly ever drawn, and few hands go together. A whole
    deal has every card once, so all deals are scaled alike and their odds stay as they were.
    """
    samples = []
    for table in tables:
        roots = np.sqrt(table.fits)  # so that poor hands, which may yet be needed, are among them
        drawn = pick_evenly(roots.cumsum(), 1000, rng)
        samples.append((hidden.held(table.guesses[None, drawn])[0].astype(float), roots[drawn]))
    boosts = np.zeros(len(hidden.bits))
    for _ in range(BALANCING_STEPS):
        holders = np.zeros(len(boosts))
        for held, weights in samples:
            boosted = weights * np.exp(boosts @ held)
            holders += held @ boosted / boosted.sum()
        boosts -= np.log(holders.clip(0.3))  # a card may be in none of the samples
    for table in tables:
        table.scale(np.exp(boosts))


def _match(
    tables: Sequence[_Hands], bits: Guesses, size: int, rng: np.random.Generator
) -> tuple[Guesses, Floats]:
    """Whole deals, by opponent and deal, and their weights."""
    draws = isqrt(PAIRS_PER_DEAL * size)
    dealt, weights = np.zeros((0, 1), np.uint64), np.ones(1)
    for table in tables[:-1]:
        if not len(weights):
            return dealt, weights
        kept, times_kept = np.unique(pick_evenly(weights.cumsum(), draws, rng), return_counts=True)
        drawn, times_drawn = np.unique(pick_evenly(table.totals, draws, rng), return_counts=True)
        dealt, hands = dealt.take(kept, 1), table.guesses[drawn]
        deal, hand = np.divmod(np.flatnonzero(dealt.sum(0)[:, None] & hands == 0), len(hands))
        dealt = np.vstack([dealt.take(deal, 1), hands[hand]])
        weights = (times_kept[deal] * times_drawn[hand]).astype(float)
    last, rest = tables[-1], bits.sum() - dealt.sum(0)
    found = np.searchsorted(last.guesses, rest).clip(max=len(last.guesses) - 1)
    return np.vstack([dealt, rest]), weights * last.fits[found] * (last.guesses[found] == rest)
