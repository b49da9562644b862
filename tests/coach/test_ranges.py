"""A chance says whom it is against, and against people how far it turns on them."""

import re

import numpy as np
import pytest

import fantan as ft
from benchmarks.ranges import shuffled_rate
from fantan.coach.review import review
from fantan.coach.words.chances import whom
from fantan.strategy.chances import weigh
from fantan.ui.pictures.charts import options_chart
from tests.positions import play_out

TABLE, HAND = "4♠-9♠ 5♥-10♥ 5♦-9♦ 6♣-9♣", "3♠ 10♠ 4♥ 3♦ 10♦ J♣"
VIEW = ft.View.position(TABLE, HAND)


@pytest.mark.parametrize("draw", [str, options_chart])
def test_against_people_the_range_covers_weak_and_strong_play_and_no_margin_is_shown(draw):
    hint = ft.hint(VIEW)
    shown = draw(hint)
    assert "against players of unknown strength" in shown and "±" not in shown
    low, high = (int(end) / 100 for end in re.findall(r"(\d+)% to (\d+)%", shown)[0])
    rng = np.random.default_rng(0)
    strong, weak = (shuffled_rate(VIEW, hint.card, bot, rng) for bot in ("blocker", "random"))
    assert 0.65 < low <= strong < 0.82 and 0.97 < weak <= high


@pytest.mark.parametrize("draw", [str, options_chart])
def test_against_known_bots_a_chance_names_them_and_has_its_margin(draw):
    shown = draw(ft.hint(VIEW, "blocker"))
    assert "Chance to win against hard bots" in shown and "±" in shown and "% to" not in shown


def test_chips_have_a_range_too():
    hint = ft.hint(ft.View.position(TABLE, HAND, rules="play-or-pay"))
    low, high = hint.ranges[hint.card].expected
    for bot in "random", "blocker":
        chips = {option.card: option.chips for option in ft.hint(hint.view, bot).options}
        assert low < chips[hint.card] < high
    assert "±" not in options_chart(hint) + str(hint)


def test_only_the_unknown_seats_vary():
    one, three = (ft.hint(VIEW, seats) for seats in (["blocker", "blocker", None], None))
    assert one.ranges[one.card].win_chance.high < three.ranges[one.card].win_chance.high - 0.03


@pytest.mark.parametrize(
    ("opponents", "words"),
    [
        (["end-cards", "random", "long-suit"], "random, easy and medium bots"),
        (["expert", "person"], "expert bots and players of unknown strength"),
        (["gap-filler"], "gap-filler bots"),
    ],
)
def test_whom(opponents, words):
    assert whom(opponents) == words


def test_a_hint_that_is_not_drawn_works_out_no_range():
    weigh.cache_clear()
    ft.grade(VIEW, "3♠")
    evaluations = weigh.cache_info().misses
    assert ft.hint(VIEW).text and weigh.cache_info().misses == evaluations


def test_a_review_among_people_has_the_ranges_that_its_hints_had():
    game = play_out(ft.Game.deal(4, 3))
    looked = review(game, 0)
    assert set(looked.ranges) == {moment.turn for moment in looked.moments[:-1]}
    for turn, view, grade in looked.played:
        assert looked.ranges[turn] == ft.hint(view).ranges[grade.best].win_chance
    assert re.search(r"win \d+% to \d+% of the time, depending on", looked.luck_text)


def test_a_review_against_bots_names_them():
    looked = review(ft.Game.deal(4, 3), 0, "random")
    assert not looked.ranges and "against random bots" in looked.luck_text
