"""Real hands for tests to look at."""

from dataclasses import replace
from random import Random

import fantan as ft
from fantan.engine.rules import NAMED


def play_out(game, bot="blocker", seed=0):
    rng = Random(seed)
    while not game.is_over:
        game = game.move(ft.BOTS[bot](game.view(), rng) if game.legal_cards else None)
    return game


def varied_hand(seed, bot="random", **options):
    """A finished hand, with the players and the rules chosen by the seed."""
    rng = Random(seed)
    rules = replace(rng.choice(list(NAMED.values())), ace_high=rng.random() < 0.25, **options)
    return play_out(ft.Game.deal(rng.randint(3, 8), seed, rules), bot, seed)


def house_rules(seed):
    """For `varied_hand`: some hands go on for places, and a few of those count pips as well."""
    return {1: {"play_on": True}, 3: {"play_on": True, "pip_scoring": seed % 3 == 0}}.get(
        seed % 5, {}
    )
