import re
from random import Random

import pytest

from fantan.course.my_play.feedback import how_it_is_going, score
from fantan.progress.findings import Trend, leans_on_help, stretches, trend, usual_mistake
from tests.progress.hands import made_up

GOOD, BLOCK, FAR = (0, 60), (120, 60, "blocking"), (0, 10, "far-cards")


def test_three_hands_with_the_same_mistake_make_it_the_usual_one():
    hands = [made_up(GOOD, BLOCK, FAR)] * 3
    assert usual_mistake(hands) == ("blocking", 3, 0)
    assert usual_mistake([made_up(BLOCK, BLOCK, BLOCK)] * 2) is None
    assert usual_mistake([made_up(GOOD, FAR)] * 3) == ("far-cards", 0, 3)


def test_a_mistake_that_is_rare_or_long_past_is_not_usual():
    assert usual_mistake([made_up(BLOCK)] * 3 + [made_up(GOOD)] * 17) is None
    assert usual_mistake([made_up(BLOCK)] * 50 + [made_up(GOOD)] * 20) is None


def test_only_the_latest_hands_say_whether_someone_leans_on_help():
    hinted, alone = [made_up(GOOD, helped=7)], [made_up(*[GOOD] * 8)]
    assert leans_on_help(alone * 30 + hinted * 10) and not leans_on_help(hinted * 30 + alone * 5)


def hands_of(rng, count, slipping, risk=60):
    def choice():
        return 2 * risk * (rng.random() < slipping), risk

    return [made_up(*(choice() for _ in range(3))) for _ in range(count)]


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [(0.6, 0.05, Trend.BETTER), (0.05, 0.6, Trend.WORSE), (0.3, 0.3, Trend.UNCLEAR)],
)
def test_a_trend(before, after, found):
    rng = Random(1)
    assert trend(hands_of(rng, 20, before) + hands_of(rng, 20, after)) is found


def test_easier_cards_and_hints_are_not_getting_better():
    rng = Random(2)
    hard = hands_of(rng, 30, 0.5, risk=200)
    assert trend(hard + hands_of(rng, 30, 0.5, risk=20)) is Trend.UNCLEAR
    assert trend(hard[:9] + [made_up(helped=8)] * 50) is Trend.TOO_SOON


def test_luck_alone_seldom_parts_the_two_bars():
    rng = Random(3)
    found = [trend(hands_of(rng, 60, 0.25)) for _ in range(200)]
    assert found.count(Trend.UNCLEAR) >= 197


def test_the_words_give_both_dots_and_doubt_a_change_only_while_their_bars_overlap():
    rng, seen = Random(4), set()
    for count in range(10, 70):
        hands = hands_of(rng, count // 2, 0.9) + hands_of(
            rng, count - count // 2, 0.6 - count / 150
        )
        (earlier, later), said = stretches(hands), how_it_is_going(hands)
        assert re.findall(r"about (-?\d+)", said.text) == [
            str(score(earlier.share)),
            str(score(later.share)),
        ]
        are_apart = later.share + later.margin < earlier.share - earlier.margin
        assert said.is_good == are_apart != ("luck" in said.text)
        seen.add(are_apart)
    assert seen == {True, False}


def test_five_poor_hands_and_five_good_ones_are_too_few_to_part_the_bars():
    poor = [made_up((cost, 100)) for cost in (150, 310, 200, 260, 240)]
    good = [made_up((cost, 100)) for cost in (0, 85, 0, 120, 0)]
    (earlier, later), said = stretches(poor + good), how_it_is_going(poor + good)
    assert "about -132. Now you score about 59. So far, luck could" in said.text
    assert earlier.share - earlier.margin < later.share + later.margin
