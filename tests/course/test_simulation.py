"""Counting and dealing, and the boards of the exercises that stand on them."""

from fractions import Fraction as F
from itertools import islice, permutations
from math import comb

import numpy as np
import pytest

from fantan import FanTanError, cards
from fantan.course.scorecard import LessonPart, Scorecard
from fantan.lesson import Chance, Simulate
from fantan.progress.store import store
from fantan.ui.lesson.exercises import Exercises
from tests.course.notebooks import tap

SEVENS = cards("7♠ 7♥ 7♦ 7♣")
ENDING = {"table": "2♠-K♠ A♥-10♥ A♦-10♦ 3♣-K♣", "hand": "A♠ Q♥ K♦", "hand_sizes": [3, 3, 2, 1]}


def sevens(game):
    return sum(card in SEVENS for card in game.hands[0])


def no_seven(game):
    return sevens(game) == 0


def board(exercise):
    """A new widget, as after a reload."""
    return Exercises(LessonPart(Scorecard("chances", store()), [exercise]))


def coach(state):
    return state["frames"][-1]["coach"]["text"]


def dealt_out(widget):
    """Asks for deals as the page does, and gives each state that it is sent."""
    states = [widget.shown["state"]]
    while states[-1]["isDealing"]:
        widget.receive({"action": "deal"})
        assert widget.shown["error"] is None
        states.append(widget.shown["state"])
    return states


def to_the_last_round(exercise, guess="1/2"):
    tap(widget := board(exercise), "typed", text=guess)
    for deals in 10, 100, 10_000:
        dealt_out(widget)
        tap(widget, "answer", key=f"deal-{deals}")
    return widget


@pytest.mark.parametrize("players, held", [(3, 18), (4, 13), (5, 11)])
def test_counting_agrees_with_the_formula(players, held):
    counted = Chance("?", of=no_seven, about=SEVENS, players=players).value
    assert counted == F(comb(48, held), comb(52, held))


def test_counting_after_a_pass_agrees_with_a_list_of_every_deal():
    fit = cards("J♥ J♦ 2♣")
    orders = [order for order in permutations(cards("J♥ K♥ J♦ Q♦ A♣ 2♣")) if order[5] not in fit]
    for card in orders[0]:
        for about in "", card:
            exercise = Chance(
                "?",
                of=lambda game, card=card: card in game.hands[1],
                about=about,
                moves="pass",
                **ENDING,
            )
            assert exercise.value == F(sum(card in order[:3] for order in orders), len(orders))


def test_a_condition_changes_the_count_and_the_deals_alike():
    asked = {"of": lambda game: "7♥" in game.hands[1], "about": SEVENS, "given": no_seven}
    assert Chance("?", **asked).value == F(1, 3)
    outcomes = Simulate("?", **asked).deals.at_random(0)
    kept = [each for _ in range(1500) if (each := next(outcomes)) is not None]
    assert len(kept) == pytest.approx(456, abs=60) and np.mean(kept) == pytest.approx(
        0.33, abs=0.07
    )


@pytest.mark.parametrize(
    "kind, fields, fault",
    [
        (Chance, {"of": no_seven, "about": "7♠"}, "depends on more cards than 7♠"),
        (Chance, {"of": no_seven}, "too many ways to deal 52 cards"),
        (Chance, {"of": no_seven, "answer": 1}, "either a function"),
        (Chance, {"answer": 25}, "from 0 to 1, but this one is 25"),
        (Chance, {"answer": 0.5, "wrong": {"50%": "No."}}, "both right and wrong"),
        (Chance, {"of": no_seven, "about": SEVENS, "given": lambda game: False}, "No deal fits"),
        (Simulate, {"of": True}, "take a function of a deal"),
        (Simulate, {"of": no_seven, "table": "7♠"}, "need your hand too"),
        (Simulate, {"of": lambda game: None}, "True, False or a number, not “None”"),
        (Simulate, {"of": lambda game: game.hands[9]}, r"IndexError on line \d+.*The hands were"),
    ],
)
def test_an_authors_mistake_is_told_as_the_cell_runs(kind, fields, fault):
    with pytest.raises(FanTanError, match=fault):
        kind("?", **fields)


def test_numpys_truth_is_truth():
    assert Simulate("?", of=lambda game: np.array([sevens(game)])[0] == 0).is_chance


def test_a_slip_of_the_keys_costs_nothing_and_a_wrong_answer_survives_a_reload():
    exercise = Chance("?", id=1, answer="1/4", hint="Four.", wrong={1 / 3: "Count yourself too."})
    widget = board(exercise)
    assert "cannot read “one-ish”" in coach(tap(widget, "typed", text="one-ish"))
    assert coach(tap(widget, "typed", text="25")).startswith("Do you mean")
    assert widget.series.attempt.clean
    before = tap(widget, "typed", text="33 %")
    assert (coach(before), before["box"]["mark"]) == ("Count yourself too.", "bad")
    widget = board(exercise)
    assert widget.shown["state"] == before
    tap(widget, "typed", text="33 %")  # the same slip again
    solved = tap(widget, "typed", text="2/8")
    assert solved["stars"] == 2 and solved["box"]["typed"] == "2/8"
    assert board(exercise).shown["state"] == solved


@pytest.mark.slow
def test_the_chart_grows_in_steps_and_a_reload_ends_the_same():
    exercise = Simulate("?", id=1, of=no_seven, about=SEVENS)
    *growing, done = dealt_out(to_the_last_round(exercise))
    assert len({state["tally"] for state in growing}) == len(growing) > 10
    assert not any(state["solved"] or "By counting" in state["tally"] for state in growing)
    assert done["stars"] == 3 and "By counting" in done["tally"] and "30.4%" in done["tally"]
    assert coach(done) == "It happened in 3,010 out of 10,000. That is 30%."
    assert dealt_out(board(exercise))[-1] == done


@pytest.mark.slow
def test_a_function_that_gives_a_number_is_averaged():
    exercise = Simulate("?", of=lambda game: sevens(game) - 2, about=SEVENS)
    done = dealt_out(to_the_last_round(exercise, guess="-1,5"))[-1]
    assert exercise.counted == -1 and "−1.50" in done["tally"]
    assert coach(done) in {f"The average was −{size}." for size in ("0.99", "1.00", "1.01")}


def test_a_function_that_raises_late_stops_the_dealing_and_says_so():
    def fussy(game):
        return 1 / (sevens(game) - 4) > 0

    last = dealt_out(to_the_last_round(Simulate("?", of=fussy)))[-1]
    assert "has a mistake in it. fussy raised ZeroDivisionError on line" in coach(last)


def test_a_guess_offers_no_answer_to_show():
    widget = board(Simulate("?", of=no_seven, hint="Is it rare?"))
    assert not tap(widget, "hint")["frames"][-1]["buttons"] and widget.series.attempt.clean


def test_a_bar_says_how_many_deals_its_share_is_of():
    exercise = Simulate("?", of=lambda game: "J♥" in game.hands[1], moves="pass", **ENDING)
    kept = sum(each is not None for each in islice(exercise.deals.at_random(0), 10))
    assert 0 < kept < 10
    assert f"{kept} kept of 10<" in str(dealt_out(to_the_last_round(exercise))[-1])
