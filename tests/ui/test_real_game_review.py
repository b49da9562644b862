"""A real game's review says nothing that depends on the cards that are made up for it."""

from dataclasses import replace
from random import Random

import pytest

import fantan as ft
from fantan.table.offers import REAL_GAME
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from fantan.ui.table.table import TableWidget
from tests.course.ask.positions import as_entered
from tests.ui.at_table import tap


def with_holding_back(seed, rules):
    """Theo passes half of the time, whatever fits."""
    game, rng = ft.Game.deal(4, seed, replace(ft.Rules.named(rules), honour_system=True)), Random(0)
    while not game.is_over:
        passes = not game.legal_cards or (game.turn == 2 and rng.random() < 0.5)
        game = game.move(None if passes else ft.BOTS["blocker"](game.view(), rng))
    return game


def all_that_is_shown(game):
    table = TableWidget(Table.reviewing(Sitting.from_real_game(game)), allows=REAL_GAME)
    summary, end = table.shown["state"], len(game.history)
    return summary, [tap(table, "step", turn=turn) for turn in range(end, 0, -5)]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["play-or-pay", "hoyle"])
def test_it_is_the_same_whoever_is_given_the_card_that_was_held_back(rules):
    real = with_holding_back(30, rules)
    made_up = as_entered(real).game
    assert (real.view(0).caught, made_up.view(0).caught, real.winner) == ((2,), (1, 2), 0)
    summary, steps = all_that_is_shown(made_up)
    assert (summary, steps) == all_that_is_shown(real)
    caught = {line["text"].split()[0] for line in summary["log"] if "caught" in line["text"]}
    assert caught <= {"Theo"} and "caught" not in summary["log"][-1]["text"]


@pytest.mark.slow
def test_someone_who_plays_a_card_that_they_passed_on_is_named():
    game = with_holding_back(0, "play-or-pay")
    summary = TableWidget(Table.reviewing(Sitting.from_real_game(as_entered(game).game))).shown[
        "state"
    ]
    told = [line["text"] for line in summary["log"] if "caught" in line["text"]]
    assert told[0].endswith("Theo got caught holding back and cannot win this hand.")
    assert "against players of unknown strength" in summary["frames"][-1]["review"]["chart"]
