"""Draws deals that fit the choices, when there are too many to weigh one by one.

Metropolis chains start from deals that agree with the passes, and trade cards between hands. The
choices are let in by stages, and at each stage the chains that explain them best take the place of
the worst in their group (population annealing). Trades alone would leave many chains stuck with
a poor explanation. Groups never mix, so they are independent and their spread gives a margin.
"""

from collections.abc import Iterator
from itertools import islice
from math import ceil

import numpy as np

from fantan.strategy.beliefs.hidden import Deals, pick
from fantan.strategy.beliefs.reading import Guesses, Reader
from fantan.strategy.playouts.bits import Indices

GROUPS = 20
DEALS_PER_CHAIN = 8
STAGES = 6
TRADES = 0.5  # for each hidden card: after each stage, and between the deals of a chain


def sample(possible: Deals, reader: Reader, deals: int, rng: np.random.Generator) -> Guesses:
    """At least `deals` deals, by opponent and deal. Deal d is from group d % GROUPS."""
    size = GROUPS * max(ceil(deals / DEALS_PER_CHAIN / GROUPS), 10)
    chains, trades = _Chains(possible, reader, size, rng), ceil(TRADES * len(possible.weights))
    for stage in range(1, STAGES + 1):
        chains.select(1 / STAGES)
        chains.trade(trades, stage / STAGES)
    kept = [chains.guesses.copy()]
    while len(kept) * size < deals:
        chains.trade(trades, 1)
        kept.append(chains.guesses.copy())
    return np.concatenate(kept, 1)[:, : GROUPS * ceil(deals / GROUPS)].copy()


class _Chains:
    def __init__(
        self, possible: Deals, reader: Reader, size: int, rng: np.random.Generator
    ) -> None:
        self._reader, self._rng = reader, rng
        self._weights = possible.weights.T.copy()
        holders = possible.draw(size, rng)
        self.guesses = reader.hidden.guesses(holders, len(possible.sizes))
        # Each hand is a row of slots in random order, so all chains can trade the same two slots.
        self._slots = (holders + rng.random(holders.shape)).argsort(0)
        self._holder = np.arange(len(possible.sizes)).repeat(possible.sizes)
        self._pairs = _pairs(self._holder, rng)
        self._chances = reader.chances(self.guesses)
        self._fit = reader.likelihood(self._chances)

    def select(self, power: float) -> None:
        """Copies each chain within its group, in proportion to this power of its likelihood."""
        totals = (self._fit**power).reshape(-1, GROUPS).T.cumsum(1)
        members = totals.shape[1]
        reached = np.floor(totals / totals[:, -1:] * members + self._rng.random((GROUPS, 1)))
        copies = np.diff(reached.clip(max=members).astype(np.intp), prepend=0)
        chains = np.arange(len(self._fit)).reshape(-1, GROUPS).T
        chosen = chains.repeat(copies.ravel()).reshape(GROUPS, -1).T.ravel()
        self.guesses, self._slots = self.guesses.take(chosen, 1), self._slots.take(chosen, 1)
        self._chances = [chances.take(chosen, 1) for chances in self._chances]
        self._fit = self._fit[chosen]

    def trade(self, number: int, power: float) -> None:
        """Metropolis steps towards the deals' weights times this power of their likelihood."""
        reader, weights, bits = self._reader, self._weights, self._reader.hidden.bits
        for one, two in islice(self._pairs, number):
            a, b = self._holder[one], self._holder[two]
            first, second = self._slots[one], self._slots[two]
            traded, chances = bits[first] | bits[second], list(self._chances)
            for at in a, b:
                chances[at] = reader.opponents[at].by_style(self.guesses[at] ^ traded)
            fit = reader.likelihood(chances)
            before = weights[a][first] * weights[b][second] * self._rng.random(len(fit))
            after = weights[a][second] * weights[b][first] * (fit / self._fit) ** power
            accepted = np.flatnonzero(before < after)
            first[accepted], second[accepted] = second[accepted], first[accepted]
            self._fit[accepted] = fit[accepted]
            for at in a, b:
                self.guesses[at][accepted] ^= traded[accepted]
                self._chances[at][:, accepted] = chances[at].take(accepted, 1)


def _pairs(holder: Indices, rng: np.random.Generator) -> Iterator[tuple[int, int]]:
    """Slots of different hands, without end. The first of each pair sweeps all the slots."""
    while True:
        ones = rng.permutation(len(holder))
        twos = pick((holder[:, None] != holder[ones]).astype(float), rng)
        yield from zip(ones.tolist(), twos.tolist(), strict=True)
