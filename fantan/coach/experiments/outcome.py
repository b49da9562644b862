"""How one way of playing fared, and which part of that an experiment counts."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from fantan.strategy.aims import Aim
from fantan.strategy.playouts.bits import Floats


@dataclass(frozen=True)
class Outcome:
    """By deal. For a deal that was played from every seat, it is the mean of those hands."""

    won: ArrayLike
    chips: ArrayLike  # won minus paid

    def towards(self, aim: Aim) -> Floats:
        return np.asarray({Aim.WIN: self.won, Aim.CHIPS: self.chips}[aim], np.float64)
