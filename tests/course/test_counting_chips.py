"""Lesson 12: its sums, its evidence, and which exercises aim at chips."""

from dataclasses import replace

import numpy as np
import pytest

import fantan as ft
from fantan.coach.evidence import evidence_for
from fantan.coach.experiments.run import run
from fantan.coach.experiments.situations import play_from, positions
from fantan.coach.tips import EXPERIMENTS, FAR_BEHIND, RUNNING_OUT, TIPS, new_tip
from fantan.coach.words.evidence import finding
from fantan.course.exercises.key import exercise_key
from fantan.engine.cards import DECK
from fantan.engine.naming import chip_count
from fantan.strategy.playouts.bits import to_cards
from fantan.tactics import BestCard, Challenge
from fantan.ui.pictures.evidence import picture
from tests.course.notebooks import exercise, solving

LESSON = "12_counting_chips"
LOST = {"table": "A♠-K♠ A♥-K♥ A♦-K♦ 4♣-9♣", "hand": "3♣ 10♣ J♣ Q♣", "hand_sizes": [4, 1, 1, 1]}


def test_one_more_pass_costs_two_chips_in_play_or_pay_and_one_in_pennies():
    answers = [exercise(LESSON, number).first_step().solve() for number in (1, 2, 3, 4)]
    assert answers == ["5", "7", "2", "1"]


@pytest.mark.parametrize(("idea", "accepted"), [("endings", "3♣ 10♣"), ("counting-chips", "10♣")])
def test_only_the_new_idea_aims_at_chips(idea, accepted):
    best = BestCard("Go.", idea=idea, rules="play-or-pay", **LOST)
    challenge = Challenge("Go.", idea=idea, against="blocker", deals=[1], rules="play-or-pay")
    cards = best.view.legal_cards
    assert [card for card in cards if best.first_step().judge(card).right] == [*ft.cards(accepted)]
    assert [c for c in cards if not challenge.graded(best.view, c).cost] == [*ft.cards(accepted)]
    aim = "win" if idea == "endings" else "chips"
    assert best.advice().aim == challenge.advice(best.view).aim == aim


def test_an_exercise_may_set_its_pot():
    plain = BestCard("Go.", hand="7♠ 7♥", rules="pennies", idea="counting-chips")
    rich = replace(plain, pot=100)
    assert [(each.view.pot, each.stage().pot) for each in (plain, rich)] == [
        (0, False),
        (100, True),
    ]
    assert rich.advice().options[0].chips > plain.advice().options[0].chips
    assert exercise_key(rich) != exercise_key(plain)


def test_a_lost_challenge_earns_three_stars_and_gives_the_bill():
    last = solving(exercise(LESSON, 0))[-1]
    view = last.stage.view
    passes = sum(move.seat == 0 and move.card is None for move in view.history)
    assert view.winner != 0 and last.stars == 3
    assert f"You paid {chip_count(1 + passes + len(view.hand))} in all." in last.said


@pytest.mark.parametrize(
    ("rules", "keys"),
    [
        ("family", []),
        ("pennies", ["passes-cost"]),
        ("play-or-pay", ["passes-cost", "losing-cheaply"]),
    ],
)
def test_a_tip_on_chips_shows_only_where_they_are_paid(rules, keys):
    seen = [tip.key for tip in TIPS if tip.lesson != LESSON]
    running_out = ft.View.position("7♠ 7♥", "8♠ K♠ 6♥ 2♦ 3♦ 2♣", rules=rules)
    behind = ft.View.position(LOST["table"], LOST["hand"], hand_sizes=[1, 1, 1], rules=rules)
    assert [tip.key for view in (running_out, behind) if (tip := new_tip(view, seen))] == keys


@pytest.mark.parametrize("moment", [RUNNING_OUT, FAR_BEHIND])
def test_the_experiments_start_where_the_tips_apply(moment):
    rules = ft.Rules.named("play-or-pay")
    (found,) = positions(moment, 4, 50, rules, 0)
    for hands in np.moveaxis(found.hands, -1, 0):
        held = [to_cards(hand, False) for hand in hands]
        down = [card for card in DECK if not any(card in hand for hand in held)]
        view = ft.View.position(down, held[0], hand_sizes=list(map(len, held)))
        assert moment.is_now(view) and len(view.legal_cards) > 1


@pytest.mark.slow
@pytest.mark.parametrize("key", ["passes-cost", "losing-cheaply"])
def test_the_stored_evidence_holds_on_new_deals_and_says_what_the_lesson_says(key):
    experiment, evidence = EXPERIMENTS[key], evidence_for(key)
    ways, others = [way.style for way in experiment.ways.values()], [experiment.against.style] * 3
    tip, other, _ = next(
        play_from(experiment.when, ways, others, experiment.rules, hands=6000, seed=5)
    )
    gains = tip.end.chips - other.end.chips
    assert abs(gains.mean() - evidence.usual.ways[1].behind) < 4 * gains.std() / len(gains) ** 0.5
    assert tip.paid.mean() < other.paid.mean() and tip.end.won.mean() > other.end.won.mean()
    assert key != "passes-cost" or tip.passes.mean() < other.passes.mean()
    assert all(trial.winners == [trial.ways[0]] for trial in evidence.results)


@pytest.mark.slow
def test_the_tip_on_passes_holds_in_pennies_too():
    in_pennies = replace(EXPERIMENTS["passes-cost"], rules=ft.Rules.named("pennies"))
    assert run(in_pennies, 4, 6000).ways[1].behind > 0.3


def test_evidence_on_chips_is_told_in_chips():
    evidence = evidence_for("losing-cheaply")
    tip, other, _ = evidence.usual.ways
    assert f"−{-tip.result:.1f}" in picture(evidence) and "points" not in picture(evidence)
    assert f"{round(10 * other.behind)} more chips" in finding(evidence)
