"""The unit of each aim."""

from fantan.coach.units.chips import CHIPS
from fantan.coach.units.pips import PIPS
from fantan.coach.units.places import PLACES
from fantan.coach.units.win import WIN
from fantan.strategy.aims import Aim

UNITS = {Aim.CHIPS: CHIPS, Aim.PIPS: PIPS, Aim.PLACES: PLACES, Aim.WIN: WIN}
