from dataclasses import replace

import numpy as np
import pytest

import fantan as ft
from fantan.strategy.playouts.bits import to_cards
from fantan.strategy.races.experiments import compare, compare_seats
from fantan.strategy.races.race import dealt
from fantan.strategy.scores import blocker_score, tuned_score
from fantan.strategy.styles import Style
from tests.positions import play_out


def test_each_side_wins_what_it_would_in_a_tournament():
    others = ["end-cards", "gap-filler", "blocker"]
    result = compare("blocker", "long-suit", others, deals=5000, seed=3, rules="sevens")
    alone = [
        ft.tournament([bot, *others], 5000, 3, rules="sevens") for bot in ("blocker", "long-suit")
    ]
    assert result.win_rates == tuple(run.win_rates[0] for run in alone)
    assert result.gain == pytest.approx(result.win_rates[0] - result.win_rates[1])


def test_both_sides_have_the_same_luck():
    assert compare("blocker", "blocker", ["random"] * 3, deals=500).gain == 0


def test_a_whim_costs_wins():
    rates = [
        compare(Style(blocker_score, whim), "random", ["blocker"] * 3, deals=3000).win_rates
        for whim in (0, 0.5, 1)
    ]
    assert rates[0][0] - 0.04 > rates[1][0] > rates[2][0] + 0.04
    assert rates[2][0] == rates[2][1]


def test_the_tuned_rule_beats_the_blocker():
    result = compare(tuned_score, "blocker", ["gap-filler"] * 3, deals=8000)
    assert result.gain > result.margin


@pytest.mark.parametrize("first_card", [None, "7♦"])
def test_seats_win_and_pay_what_they_do_in_the_engine(first_card):
    rules = replace(ft.Rules.named("hoyle"), first_card=first_card)
    deals = next(dealt(5, 0, ft.Rules(), 12, 12)).transpose(2, 0, 1)
    games = [
        play_out(ft.Game.from_hands([to_cards(hand, False) for hand in deal], rules))
        for deal in deals
    ]
    seats = compare_seats("blocker", 5, deals=12, rules=rules)
    assert seats.cards == (11, 11, 10, 10, 10)
    assert seats.chips == pytest.approx(np.mean([game.net_chips for game in games], 0))
    assert seats.win_rates == pytest.approx(
        np.bincount([g.winner for g in games], minlength=5) / 12
    )
