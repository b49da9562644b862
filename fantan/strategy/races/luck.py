"""Gives each bot random numbers that follow from the seed, and that no other bot can upset."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any


def module_seed(seed: int) -> int:
    """For the `random` module, which should not give the very numbers that `rng` does."""
    return seed + 10**12


class Luck:
    def __init__(self, seed: int) -> None:
        self._seed, self._rng = seed, _SeededOnUse()
        self._numpy = sys.modules.get("numpy.random")  # a table may not have loaded it
        self._generators: dict[int, object] = {}

    @contextmanager
    def borrowed(self) -> Iterator[None]:
        """Afterwards the global generators are as the caller left them."""
        with ExitStack() as stack:
            stack.callback(random.setstate, random.getstate())
            random.seed(self._seed)
            if numpy := self._numpy:
                stack.callback(numpy.set_state, numpy.get_state(legacy=False))
                stack.callback(numpy.set_bit_generator, numpy.get_bit_generator())
                numpy.set_bit_generator(numpy.MT19937(self._seed))
            yield

    def rng(self, seed: int) -> random.Random:
        self._rng.seed(seed)
        return self._rng

    def hand_to(self, entrant: int, seed: int) -> None:
        """Readies the global generators for one turn."""
        random.seed(module_seed(seed))
        if numpy := self._numpy:  # which is slow to seed, so each entrant keeps a generator
            if entrant not in self._generators:
                self._generators[entrant] = numpy.MT19937([self._seed, entrant])
            numpy.set_bit_generator(self._generators[entrant])


class _SeededOnUse(random.Random):
    """Gives the numbers of `Random(seed)`. Seeding takes longer than most bots' whole turn."""

    _due: tuple[Any, int] | None = None

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._due, self.gauss_next = (a, version), None

    def random(self) -> float:
        self._catch_up()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._catch_up()
        return super().getrandbits(k)

    def getstate(self) -> tuple[Any, ...]:
        self._catch_up()
        return super().getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._due = None
        super().setstate(state)

    def _catch_up(self) -> None:
        if due := self._due:
            self._due = None
            super().seed(*due)
