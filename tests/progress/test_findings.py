from random import Random

import pytest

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


def test_the_stretches_margins_hold_the_true_share():
    rng = Random(3)
    drawn = [each for _ in range(50) for each in stretches(hands_of(rng, 60, 0.25))]
    assert len(drawn) == 300
    assert 0.9 < sum(abs(each.share - 0.5) < each.margin for each in drawn) / 300 < 0.99
