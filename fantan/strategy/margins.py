"""Running means with 95% margins, in memory that does not grow."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from fantan.strategy.playouts.bits import Floats


def errors_in_margin(measurements: int) -> float:
    """How many standard errors make a 95% margin: Student's t, closely from 10 measurements up."""
    return 1.96 + 2.5 / max(measurements - 1, 1)


def margin_of(measurements: Floats) -> float:
    """The 95% margin of their mean. They must be independent of each other."""
    count = len(measurements)
    return errors_in_margin(count) * float(measurements.std(ddof=1) / np.sqrt(count))


@dataclass(frozen=True)
class Means:
    """Of several quantities, each measured once for each deal.

    The hands of one deal share its luck, so they count as a single measurement.
    """

    deals: int = 0
    sums: Floats = field(default_factory=lambda: np.zeros(1))
    squares: Floats = field(default_factory=lambda: np.zeros(1))

    def add(self, values: ArrayLike) -> "Means":
        """`values` are by quantity and deal."""
        new = np.asarray(values, np.float64)
        squares = self.squares + np.einsum("ij,ij->i", new, new)
        return Means(self.deals + new.shape[1], self.sums + new.sum(1), squares)

    @property
    def means(self) -> tuple[float, ...]:
        return tuple((self.sums / self.deals).tolist())

    @property
    def margins(self) -> tuple[float, ...]:
        # A few deals may all come out alike by chance. Allowing for one coin toss more keeps the
        # margin honest then, and makes no difference to a long run.
        spread = (self.squares - self.sums**2 / self.deals).clip(0) + 0.25
        errors = np.sqrt(spread / self.deals / max(self.deals - 1, 1))
        return tuple((errors_in_margin(self.deals) * errors).tolist())
