"""Finished hands, for the tests of the history."""

from random import Random

import fantan as ft
from fantan.engine.turns import play_on
from fantan.progress.history import KeptHand, OwnChoice

SEATS = "person", "blocker", "blocker", "blocker"


def made_up(*choices, record="", helped=0, won=False):
    """Each choice is a cost, a risk and perhaps an idea."""
    own = tuple(OwnChoice(turn, *choice) for turn, choice in enumerate(choices))
    return KeptHand(0, "", 0, record, 0, won, own, helped)


def careless_game(seed, rules=None):
    """Seat 0 plays the last card that fits."""

    def choose(view):
        return ft.BOTS["blocker"](view, Random(0)) if view.seat else view.legal_cards[-1]

    *_, game = play_on(ft.Game.deal(4, seed, rules), choose)
    return game
