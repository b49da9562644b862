"""The deal of the day never changes, and what is kept of it opens again."""

import json
from datetime import date, timedelta

import pytest

from fantan import cards
from fantan.course.ladder.daily import Daily, saved_daily, seed_for, with_daily
from fantan.progress.progress import Progress
from fantan.progress.saved import ReviewPlace
from tests.progress.stored import of_version_1

DAY = date(2027, 1, 31)
SAMPLE = """{"format": 1, "date": "2027-01-31", "again": null, "review": 4,
"first": ["7♥", "8♣", "8♠", "10♠", "Q♠", "J♣", "10♥", "5♣", "4♣", "A♥", "7♦", "4♦", "3♦"]}"""


def opened(text):
    return saved_daily(of_version_1({"daily": text}))


def test_a_date_gives_the_same_hand_in_every_release():
    daily = opened(SAMPLE)
    assert seed_for(DAY) == 13309613325562543184
    assert daily.sitting.games[0].hands[0] == cards("8♠ 10♠ Q♠ A♥ 7♥ 10♥ 3♦ 4♦ 7♦ 4♣ 5♣ 8♣ J♣")
    played = [move.card for move in daily.sitting.game.history[:9]]
    assert played == list(cards("7♥ 8♥ 6♥ 7♣ 8♣ 6♣ 9♥ 7♠ 8♠"))
    assert (daily.sitting.game.winner, daily.review) == (0, ReviewPlace(4, 0))


def test_each_day_has_a_deal_of_its_own():
    assert len({seed_for(DAY + timedelta(days)) for days in range(10)}) == 10


def test_another_try_leaves_the_first_as_it_was():
    first = opened(SAMPLE)
    again = first.tried_again()
    assert saved_daily(with_daily(Progress(), again)) == again == Daily(DAY, first.first, ())
    assert again.first_try.game.is_over and not again.sitting.game.history


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"date": "2027-02-31"},
        {"first": ["K♠"]},
        {"first": 7},
        {"first": ["7♥"], "again": []},
    ],
)
def test_a_damaged_day_is_left_out(change):
    assert opened(json.dumps(json.loads(SAMPLE) | change)) is None


def test_a_damaged_review_costs_only_itself():
    daily = opened(json.dumps(json.loads(SAMPLE) | {"review": 999}))
    assert (daily.first, daily.review) == (opened(SAMPLE).first, None)
