"""What lesson 13 counts is what dealing finds, and every figure that it gives is true."""

import ast
import re
from fractions import Fraction as F
from itertools import islice
from math import comb, sqrt
from statistics import fmean

import pytest

import fantan
from fantan import cards
from fantan.course.exercises.attempt import Attempt
from fantan.engine.naming import written
from fantan.launch.yourself import runs_by_itself
from fantan.lesson import Chance, Simulate
from fantan.locale.message import translated
from tests.course import notebooks
from tests.course.test_reading_level import grade

NAME = "13_chances"


def exercise(number):
    return notebooks.exercise(NAME, number)


def figures(text):
    """Apart from those of cards."""
    return [float(each) for each in re.findall(r"\b\d+(?:\.\d+)?\b(?![♠♥♦♣])", text)]


def words(each):
    reasons = [*(getattr(each, "right", {}) or {}).values()]
    reasons += (getattr(each, "wrong", {}) or {}).values()
    return [each.goal, each.hint, *reasons, each.after]


def at_least(times):
    """In ten tries at one in four."""
    return sum(comb(10, n) * F(1, 4) ** n * F(3, 4) ** (10 - n) for n in range(times, 11))


def test_it_uses_only_the_public_api_and_types_in_no_answer():
    nodes = [node for cell in notebooks.cells(NAME, "code") for node in ast.walk(ast.parse(cell))]
    for node in (node for node in nodes if isinstance(node, ast.ImportFrom)):
        public = {"fantan": fantan, "fantan.lesson": fantan.lesson}[node.module].__all__
        assert {each.name for each in node.names} <= set(public)
    answers = [node.value for node in nodes if getattr(node, "arg", "") == "answer"]
    assert answers and all(isinstance(each, ast.Call) for each in answers)


@pytest.mark.slow
def test_dealing_agrees_with_counting():
    asked = [each for each in notebooks.exercises(NAME) if isinstance(each, Chance | Simulate)]
    assert len(asked) == 12
    for each in asked:
        counted, deals = (each.value, 1000) if isinstance(each, Chance) else (each.counted, 10_000)
        dealt = each.possible_deals(each.of, each.given).at_random(getattr(each, "seed", each.id))
        kept = [outcome for outcome in islice(dealt, deals) if outcome is not None]
        margin = 3 * sqrt(counted * (1 - counted) / len(kept))
        assert abs(fmean(kept) - counted) <= margin, each.goal


@pytest.mark.slow
def test_the_readers_own_cell_finds_the_same():
    (source,), names = notebooks.cells(NAME, "code", lambda cell: not runs_by_itself(cell)), {}
    exec(source, names)
    assert names["share"] == pytest.approx(float(exercise(4).counted), abs=0.015)


def test_the_counted_answers():
    no_seven = F(comb(48, 13), comb(52, 13))
    values = {n: exercise(n).value for n in (1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 15)}
    assert values | {n: exercise(n).counted for n in (4, 10, 13)} == {
        **{1: 13, 2: F(1, 4), 3: F(3, 4), 4: no_seven, 5: 1 - no_seven},
        **{6: 6, 7: F(3, 6), 8: F(1, 6), 9: 0, 10: F(3, 5), 11: F(2, 5), 12: F(1, 3)},
        **{13: F(1, 4), 15: F(1, 4)},
    }


def test_every_figure_in_the_words():
    deck, held = 52, exercise(1).value
    _, mina, theo, _ = exercise(7).view.hand_sizes
    hidden = len(exercise(7).view.unseen)
    first_ten = sum(islice(exercise(13).deals.at_random(exercise(13).seed), 10))
    true = {
        1: [deck, deck, deck / 2, deck, held],
        2: [deck, held, held, deck, *exercise(2).value.as_integer_ratio()],
        3: [100 * (exercise(2).value + exercise(3).value)],
        4: [*exercise(3).value.as_integer_ratio()],
        5: [round(100 * exercise(4).counted), 100, 100],
        6: [hidden],
        7: [hidden, mina, hidden],
        8: [hidden],
        10: [mina + theo, mina],
        13: [100 * exercise(13).counted],
        14: [5, 10, round(100 * at_least(5)), 100, 5, first_ten],
        16: [4, 10, 4, round(100 * at_least(4)), 100, 4, 10],
    }
    for each in notebooks.exercises(NAME):
        assert figures(" ".join(words(each))) == true.get(each.id, []), each.goal
    prose = " ".join(notebooks.cells(NAME, "markdown", runs_by_itself))
    assert figures(prose) == [13, 1, 5, 1, 5, 1 / 5, 100 / 5]

    view = exercise(12).view
    assert set(written(exercise(12).hint).cards) == set(view.unseen)
    assert set(written(exercise(12).after).cards) == set(view.unseen) - set(view.next_cards)
    assert exercise(12).value == 2 * exercise(8).value and "J♥" in view.next_cards
    assert view.layout.missing_before(*cards("Q♥")) == cards("J♥")


@pytest.mark.parametrize("number, before", [(9, 1), (11, 2), (12, 1)])
def test_the_chance_before_the_pass_is_named_as_that(number, before):
    said = Attempt.start(exercise(number)).answered(f"{before}/6").said
    unknown = Chance("?", of=exercise(number).of, **_position(exercise(7)))
    assert said.startswith("That was the chance before") and unknown.value == F(before, 6)


def _position(each):
    return {name: getattr(each, name) for name in ("table", "hand", "hand_sizes")}


def test_the_spanish_has_the_same_figures():
    prose = [text for each in notebooks.exercises(NAME) for text in words(each) if text]
    for text in *prose, *notebooks.cells(NAME, "markdown"):
        spanish = translated(written(text), "es")
        assert spanish != text and figures(spanish) == figures(text)


@pytest.mark.slow
def test_a_ten_year_old_can_read_it():
    prose = [text for each in notebooks.exercises(NAME) for text in words(each)]
    text = [*prose, *notebooks.cells(NAME, "markdown", runs_by_itself)]
    assert grade(each.replace("100", "a hundred").replace("'s", "") for each in text) <= 4
