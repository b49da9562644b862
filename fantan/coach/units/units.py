"""The unit of each aim."""

from fantan.coach.units.chips import CHIPS
from fantan.coach.units.win import WIN
from fantan.strategy.aims import Aim

UNITS = {Aim.CHIPS: CHIPS, Aim.WIN: WIN}
