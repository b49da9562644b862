from dataclasses import replace
from statistics import fmean

import pytest

import fantan as ft
from fantan.engine.rules import NAMED
from tests.strategy.test_tournament import RULE_BOTS, in_plain_python

BOTH = replace(NAMED["badam-satti"], play_on=True)


def test_a_tournament_has_the_same_pips_and_places_on_both_paths():
    fast = ft.tournament(RULE_BOTS, 8, rules=BOTH)
    plain = ft.tournament(map(in_plain_python, RULE_BOTS), 8, rules=BOTH)
    assert fast.scores == plain.scores
    assert [row | {"name": "<lambda>"} for row in fast.hand_rows()] == plain.hand_rows()
    own = [row for row in fast.hand_rows() if row["bot"] == 1]
    assert fmean(row["pips"] for row in own) == fast.pips[1] == fast.rows()[1]["pips"] > 0
    assert fmean(row["place"] for row in own) == fast.places[1]
    assert (sum(fast.places), fast.cells()[0]) == (10, ["Bot", "Wins", "Pips a hand", "Mean place"])
    assert f"{fast.pips[1]:.2f} ± {fast.pip_margins[1]:.2f}" in repr(fast)


def test_rows_gain_no_column_without_house_rules():
    for race in ft.tournament(RULE_BOTS, 1), ft.league(RULE_BOTS, 1):
        assert not {"pips", "place"} & {*race.rows()[0], *race.hand_rows()[0]}


@pytest.mark.parametrize(
    ("rules", "key", "heading"),
    [
        (BOTH, "pips", "Pips a hand"),
        (ft.Rules(play_on=True), "place", "Mean place"),
        (replace(BOTH, ante=1), "chips", "Chips a hand"),
    ],
)
def test_a_league_is_ranked_by_the_score_that_counts(rules, key, heading):
    league = ft.league([*RULE_BOTS, "random"], 10, rules=rules)
    means = [row[key] for row in league.rows()]
    assert means == sorted(means, reverse=key == "chips") != means[::-1]
    own = [hand[key] for hand in league.hand_rows() if hand["name"] == "blocker"]
    assert fmean(own) == pytest.approx(
        next(r[key] for r in league.rows() if r["name"] == "blocker")
    )
    assert league.cells()[0][2] == heading


def test_a_forfeit_comes_last_with_the_most_pips():
    hands = ft.league({"Ana": lambda view, rng: None, "Bo": "random"}, 3, rules=BOTH).hand_rows()
    forfeits = [row for row in hands if row["forfeit"]]
    assert forfeits
    for row in forfeits:
        most = max(other["pips"] for other in hands if other["hand"] == row["hand"])
        assert (row["place"], row["pips"]) == (4, most)
