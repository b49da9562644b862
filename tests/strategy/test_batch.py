"""Pips and places in the batched play-outs, hand for hand against the engine."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

import numpy as np
import pytest

import fantan as ft
from fantan.engine.rules import FAMILY, NAMED
from fantan.engine.turns import play_to_end
from fantan.strategy.playouts.bits import to_cards
from fantan.strategy.races.race import as_style, dealt, net_chips, race

BOTS = "blocker", "long-suit", "end-cards"
EVERYTHING = replace(NAMED["hoyle"], pip_scoring=True, play_on=True, ace_high=True)


def in_batches(players, rules, deals):
    hands = next(dealt(players, players, rules, deals, deals))
    styles = [as_style(name) for name in islice(cycle(BOTS), players)]
    return hands, race(hands, styles, np.arange(players)[:, None], rules, np.random.default_rng(0))


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("rules", [EVERYTHING, replace(NAMED["badam-satti"], play_on=True)])
def test_every_pip_place_and_chip_is_the_engines(players, rules):
    """The batch is large enough to drop its finished rows on the way."""
    hands, found = in_batches(players, rules, 1200)
    chips = net_chips(hands, found, rules)
    for row in range(0, 1200, 200):
        held = [to_cards(hand, rules.ace_high) for hand in hands[..., row]]
        end = play_to_end(
            ft.Game.from_hands(held, rules),
            lambda view: ft.BOTS[BOTS[view.seat % len(BOTS)]](view, Random(0)),
        )
        assert found.winner[row] == end.winner
        batched = tuple(tuple(each[:, row]) for each in (found.pips, found.places, chips))
        assert batched == (end.pips, end.places, end.net_chips)


def test_rules_without_them_count_neither():
    _, found = in_batches(4, FAMILY, 10)
    assert found.pips.shape == found.places.shape == (0, 10)
