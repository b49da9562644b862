"""What lesson 14 says of pips and places is what the coach and the stored evidence say."""

from functools import partial

import pytest

import fantan as ft
from fantan.coach.evidence import evidence_for
from fantan.coach.habits import keep_blocks, pips_and_blocks
from fantan.coach.tips import TIPS, new_tip
from fantan.lesson import Question
from fantan.tactics import BestCard
from tests.course.notebooks import exercise

LESSON = "14_family"


@pytest.mark.parametrize("key", ["pips", "places"])
def test_the_tip_is_clearly_ahead_at_every_size_of_table(key):
    trials = evidence_for(key).results
    assert [trial.players for trial in trials] == [3, 4, 5, 6]
    assert all(way.behind > way.behind_margin for trial in trials for way in trial.ways[1:])


@pytest.mark.parametrize(
    ("number", "aim", "way"), [(2, "pips", pips_and_blocks), (4, "places", keep_blocks)]
)
def test_the_tips_card_is_the_only_one_accepted(number, aim, way):
    asked = exercise(LESSON, number)
    cards, step = asked.view.legal_cards, asked.first_step()
    assert asked.aim == aim
    assert [card for card in cards if step.judge(card).right] == [
        max(cards, key=partial(way, asked.view))
    ]


def test_each_tip_comes_up_only_under_its_own_rule():
    seen = [tip.key for tip in TIPS if tip.lesson != LESSON]
    for number, key in (2, "pips"), (4, "places"):
        asked = exercise(LESSON, number)
        assert new_tip(asked.view, seen).key == key
        assert new_tip(ft.View.position(asked.table, asked.hand, 3), seen) is None


@pytest.mark.parametrize(("ace_high", "pips"), [(False, "18"), (True, "31")])
def test_the_engine_counts_the_pips(ace_high, pips):
    asked = Question("?", ask="pips", hand="K♠ A♥ 4♣", rules=ft.Rules(ace_high=ace_high))
    assert asked.first_step().solve() == pips


def test_an_exercise_aims_at_chips_only_if_it_is_about_them():
    def aim(**rules):
        return BestCard("Go.", hand="7♠ 7♥", rules=ft.Rules(ante=1, **rules)).aim

    assert (aim(), aim(play_on=True)) == ("win", "places")
    assert aim(play_on=True, pip_scoring=True) == "pips"
