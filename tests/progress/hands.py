"""Finished hands, for the tests of the history."""

import secrets
from itertools import count
from random import Random

import fantan as ft
from fantan.engine.turns import play_on
from fantan.progress.archive import archive
from fantan.progress.history import History, KeptHand, OwnChoice, after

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


def following(history, hand, log):
    """The history with one more hand, which is the next in that log."""
    number = next(number for number in count(1) if not history.counts(log, number))
    order = after(each.order for each in history.hands)
    return history.merged(History(hands=(hand._replace(order=order, log=log, number=number),)))


def add_hand(hand, where=None):
    (where or archive()).update(lambda history: following(history, hand, secrets.token_hex(5)))
