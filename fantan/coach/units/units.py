"""The unit of each aim."""

from fantan.coach.advice import Advice
from fantan.coach.units.chips import CHIPS
from fantan.coach.units.pips import PIPS
from fantan.coach.units.places import PLACES
from fantan.coach.units.win import WIN
from fantan.engine.cards import Card
from fantan.locale.message import Message
from fantan.strategy.aims import Aim

UNITS = {Aim.CHIPS: CHIPS, Aim.PIPS: PIPS, Aim.PLACES: PLACES, Aim.WIN: WIN}


def gap_text(advice: Advice, card: Card) -> Message:
    """How far `card` is behind the advised one, as in "about two chips"."""
    return UNITS[advice.aim].gap(advice.amount_behind(card))
