"""The deals that agree with the hand sizes and the passes: counted, listed or drawn at random."""

from dataclasses import dataclass
from math import factorial, prod

import numpy as np

from fantan.strategy.playouts.bits import Floats, Indices


@dataclass(frozen=True)
class _Step:
    """Giving out one card. A state is how much room is left in each hand."""

    card: int
    after: Indices  # by state and hand: the state once that hand has the card
    share: Floats  # by state and hand: the total weight of the deals that go on that way


class Deals:
    """Every way to give cards to hands of known sizes.

    `weights`, by card and hand, is 1 where nothing is known, 0 where the hand cannot hold the
    card, and in between where it is unlikely to. A deal is each card's holder, as a column.
    """

    def __init__(self, sizes: Indices, weights: Floats) -> None:
        self.sizes, self.weights = sizes, weights
        # A pass only speaks of cards that fit, so there are eight such cards at most.
        marked = (weights != 1).any(1)
        self._free = np.flatnonzero(~marked)
        digits = 64 ** np.arange(len(sizes), dtype=np.int64)
        rooms, moves = sizes[None], []
        for card in np.flatnonzero(marked).tolist():
            possible = (rooms > 0) & (weights[card] > 0)
            codes = (rooms @ digits)[:, None] - digits
            states, found = np.unique(codes[possible], return_inverse=True)
            after = np.full(possible.shape, -1, np.intp)
            after[possible] = found
            moves.append((card, after))
            rooms = states[:, None] // digits % 64
        self._rooms = rooms
        ways = np.array([_arrangements(room) for room in rooms.tolist()], np.float64)
        weight = ways
        self._steps: list[_Step] = []
        for card, after in reversed(moves):
            share = np.append(weight, 0)[after] * weights[card]
            self._steps.insert(0, _Step(card, after, share))
            ways, weight = np.append(ways, 0)[after].sum(1), share.sum(1)
        self.count = float(ways[0])

    def draw(self, number: int, rng: np.random.Generator) -> Indices:
        """Independent deals, each with a probability in proportion to its weight."""
        holders = np.empty((len(self.weights), number), np.intp)
        state = np.zeros(number, np.intp)
        for step in self._steps:
            holders[step.card] = pick(step.share[state].T, rng)
            state = step.after[state, holders[step.card]]
        hands = np.tile(np.arange(len(self.sizes)), number)
        spaces = hands.repeat(self._rooms[state].ravel().astype(np.intp))
        holders[self._free] = rng.permuted(spaces.reshape(number, len(self._free)), axis=1).T
        return holders

    def every(self) -> Indices:
        """All `count` deals."""
        holders = np.zeros((len(self.weights), 1), np.intp)
        state = np.zeros(1, np.intp)
        for step in self._steps:
            deal, hand = np.nonzero(step.share[state])
            holders, state = holders[:, deal], step.after[state[deal], hand]
            holders[step.card] = hand
        room = self._rooms[state]
        for card in self._free:
            deal, hand = np.nonzero(room)
            holders, room = holders[:, deal], room[deal]
            holders[card] = hand
            room[np.arange(len(deal)), hand] -= 1
        return holders


def _arrangements(room: list[int]) -> float:
    return factorial(sum(room)) / prod(map(factorial, room))


def pick(weights: Floats, rng: np.random.Generator) -> Indices:
    """For each column, a row drawn in proportion to its weight."""
    totals = weights.cumsum(0)
    return np.asarray((totals[:-1] <= rng.random(totals.shape[1]) * totals[-1]).sum(0), np.intp)


def pick_evenly(totals: Floats, number: int, rng: np.random.Generator) -> Indices:
    """From running totals of weights. Each place gets its share of the draws, to within one."""
    draws = (np.arange(number) + rng.random()) / number
    return np.asarray(np.searchsorted(totals, draws * totals[-1]), np.intp)
