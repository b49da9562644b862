"""The cell with which a reader repeats a lesson's experiment, and the function that it calls."""

import ast
from dataclasses import replace
from random import Random

import pytest

import fantan as ft
from fantan.coach.evidence import evidence_for
from fantan.coach.experiments.run import run
from fantan.coach.tips import EXPERIMENTS
from fantan.engine.rules import as_rules
from fantan.launch.yourself import runs_by_itself
from fantan.strategy.aims import as_aim
from fantan.strategy.races.tournament import finish
from fantan.tactics import Situation, experiment, look_ahead
from fantan.ui.pictures.evidence import picture
from tests.course.notebooks import cells

# Each lesson's experiment, and the cell's names for its ways.
REPEATS = {
    "07_which_seven": ("which-seven", ["most_end_cards", "random"]),
    "08_far_cards": ("far-cards", ["far_cards_first", "longest_suit_first", "random"]),
    "09_blocking": ("blocking", ["keep_big_blocks", "needs", "play_big_blocks"]),
    "10_tracking": ("tracking", ["passes_and_choices", "only_passes", "nothing"]),
    "11_endings": ("endings", ["plan_ahead", "follow_the_tips", "any_card"]),
    "12_counting_chips": ("losing-cheaply", ["go_on_blocking", "get_it_over_with", "random"]),
    "14_family": ("pips", ["pips_and_blocks", "play_to_win", "highest_card"]),
}


def shown_by(source):
    """The value of its last line and the names that it defines, when no other cell has run."""
    *body, last = ast.parse(source).body
    names = {}
    exec(ast.unparse(body), names)
    return eval(ast.unparse(last), names), names


def choices(deals):
    hands = (finish(ft.Game.deal(4, n), [ft.BOTS["random"]] * 4, Random(n)) for n in range(deals))
    return [step.view() for game in hands for step in game.timeline() if len(step.legal_cards) > 1]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", REPEATS)
def test_a_lessons_cell_repeats_its_experiment(lesson):
    key, labels = REPEATS[lesson]
    (source,) = cells(lesson, "code", lambda cell: not runs_by_itself(cell))
    (found, names), stored = shown_by(source), evidence_for(key)
    ways = {way.label: way for way in found.ways}
    for label, theirs in zip(labels, stored.usual.ways, strict=True):
        assert abs(ways[label].result - theirs.result) <= ways[label].margin + theirs.margin
        assert (
            abs(ways[label].behind - theirs.behind)
            <= ways[label].behind_margin + theirs.behind_margin
        )

    # A few hands have wide margins, so see that it is the same experiment too.
    mine, ours = found.experiment, stored.experiment
    assert replace(mine, key=key, title=ours.title, measure=ours.measure, ways=ours.ways) == ours
    players = [way.play if (way := mine.ways[label]).style else names[label] for label in labels]
    views = choices(1 if key == "tracking" else 10)
    for view in (view for view in views if not (ours.lead_only and view.layout)):
        played = [play(view, Random(0)) for play in players]
        assert played == [way.play(view, Random(0)) for way in ours.ways.values()]


@pytest.mark.slow
@pytest.mark.parametrize(("key", "hands"), [("which-seven", 300_000), ("far-cards", 600_000)])
def test_the_stored_figures_come_out_again_to_the_last_place(key, hands):
    again, stored = run(EXPERIMENTS[key], 4, hands), evidence_for(key).usual
    assert [round(way.result, 5) for way in again.ways] == [way.result for way in stored.ways]


def as_a_bot(name):
    return lambda view, rng: ft.BOTS[name](view, rng)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["family", "play-or-pay", "badam-satti", ft.Rules(play_on=True)])
def test_batches_and_the_engine_count_the_same_thing(rules):
    table = {"against": "long-suit", "players": 5, "rules": rules}
    quick = experiment("blocker", "random", hands=20_000, **table)
    slow = experiment(as_a_bot("blocker"), as_a_bot("random"), hands=500, **table)
    assert quick.aim == slow.aim == as_aim(None, as_rules(rules))
    for one, other in zip(quick.ways, slow.ways, strict=True):
        assert abs(one.result - other.result) < one.margin + other.margin
    assert [way.label for way in slow.ways] == ["<lambda>", "<lambda> (2)"]


@pytest.mark.parametrize("start", [{}, {"lead_only": True}, {"when": Situation(cards=6)}])
def test_the_opponents_and_the_seed_are_those_that_were_asked_for(start):
    def wins(**changes):
        return experiment("end-cards", "random", hands=2000, **start, **changes).ways[0].result

    assert wins() == wins() != wins(seed=1)
    assert wins(against="random") > wins() + 0.1


def test_the_chart_is_in_each_language_and_names_stay_text():
    def odd(rank, mine):
        return rank

    odd.__name__ = "<b>{x}"
    html = experiment(odd, "random", against=odd, players=3, hands=300)._repr_html_()
    assert "Your experiment" in html and "Tu experimento" in html
    assert "two bots called “&lt;b&gt;{x}”" in html and "<b>" not in html


def test_looking_ahead_can_forget_the_passes_and_keep_the_choices():
    view = next(view for view in choices(3)[::-1] if any(not move.card for move in view.history))
    assert look_ahead(view, Random(0), passes=False, choices=True) in view.legal_cards


def never_ends(rank, mine):
    while rank == 3:
        pass
    return rank


def test_leads_that_never_differ_are_refused():
    design = EXPERIMENTS["ends-or-length-blocker"]
    with pytest.raises(ft.FanTanError, match="same seven"):
        run(replace(design, ways=dict.fromkeys("ab", design.against)), 4, 100)


@pytest.mark.parametrize(
    ("ways", "options", "words"),
    [
        (["blocker"], {}, "two ways or more"),
        (["blocker", "expert"], {}, "not a rule bot"),
        (["blocker", lambda rank, mine: 1 / (rank - 3)], {}, "ZeroDivisionError"),
        (["blocker", never_ends], {"time_limit": 0.05}, "never_ends"),
        (["blocker", "random"], {"hands": 0}, "number of hands"),
        (["blocker", "random"], {"players": 2}, "3"),
        (["blocker", "random"], {"when": "behind"}, "Situation"),
        (["blocker", "random"], {"when": Situation(cards=14)}, "never came up"),
        (["blocker", "random"], {"when": Situation(), "lead_only": True}, "Leave one"),
        (["blocker", "random"], {"rules": "sevens", "lead_only": True}, "no lead is chosen"),
        (["blocker", as_a_bot("random")], {"lead_only": True}, "need tips"),
    ],
)
def test_a_bad_experiment_is_refused_in_words(ways, options, words):
    with pytest.raises(ft.FanTanError, match=words):
        experiment(*ways, **options)


@pytest.mark.parametrize("how", [{}, {"lead_only": True}, {"when": Situation(leader_cards=6)}])
@pytest.mark.parametrize(
    ("rules", "told"),
    [(ft.Rules(pip_scoring=True), "pips fewer than"), (ft.Rules(play_on=True), "places over")],
)
def test_where_less_is_better_the_lower_result_is_ahead(rules, told, how):
    found = experiment("blocker", "random", rules=rules, hands=8000, **how)
    blocker, random = found.ways
    assert 1 < blocker.result < random.result and found.usual.winners == [blocker]
    assert random.behind == pytest.approx(random.result - blocker.result)
    assert told in picture(found) and "chips" not in picture(found)
