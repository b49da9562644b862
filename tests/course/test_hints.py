"""An exercise's hint suits the hand, and costs a star only if it helps with a choice."""

import pytest

from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.playing import PickAll
from fantan.engine.cards import SEVEN
from tests.course.notebooks import RULES_LESSONS, every_reply, exercise, exercises

SEVENS = "A seven always fits."
BUILDING = "Look at the two ends of each suit. The next card up or down fits."
OR_PASS = "If none of your cards fits, pass."


@pytest.mark.parametrize(
    "lesson, number, hint",
    [
        ("02_building", 2, BUILDING),
        ("02_building", 6, f"{SEVENS} {BUILDING}"),
        ("04_passing", 2, f"The first card is always a seven. {OR_PASS}"),
        ("04_passing", 6, f"{BUILDING} {OR_PASS}"),
    ],
)
def test_the_hint_is_the_rule_that_the_hand_can_use(lesson, number, hint):
    assert Attempt.start(exercise(lesson, number)).hint == hint


@pytest.mark.parametrize("lesson", RULES_LESSONS)
def test_no_hint_sends_a_learner_after_a_card_that_is_not_in_the_hand(lesson):
    for each in exercises(lesson):
        for step, _, _ in every_reply(each, most=40):
            if SEVENS in step.hint or BUILDING in step.hint:
                ranks = {card.rank for card in step.stage.view.legal_cards}
                assert (SEVENS in step.hint) == (SEVEN in ranks), each.goal
                assert BUILDING not in step.hint or ranks != {SEVEN}, each.goal
                assert (OR_PASS in step.hint) == (not ranks and not isinstance(each, PickAll))


def with_hints_where_no_choice_is_wrong(attempt):
    """Solves it, with a hint wherever every card that fits would be accepted with no cost."""
    hints = []
    while not attempt.solved:
        view, each = attempt.step.stage.view, attempt.exercise
        fitting = view.legal_cards if view else ()
        if hasattr(each, "against"):
            is_open = not any(each.graded(view, card).cost for card in fitting)
        else:
            is_open = all(attempt.step.judge(card).right for card in fitting)
        if is_open:
            attempt = attempt.with_hint()
            hints.append(attempt.said)
        attempt = attempt.answered(attempt.step.solve())
    return attempt, hints


@pytest.mark.parametrize(
    "lesson, number",
    [
        ("07_which_seven", 6),
        ("07_which_seven", 9),
        pytest.param("08_far_cards", 0, marks=pytest.mark.slow),
        ("11_endings", 3),
    ],
)
def test_a_hint_is_free_where_no_choice_is_wrong(lesson, number):
    attempt, hints = with_hints_where_no_choice_is_wrong(Attempt.start(exercise(lesson, number)))
    assert hints and (attempt.stars, attempt.slips, attempt.helped) == (3, 0, frozenset())


@pytest.mark.parametrize(
    "lesson, number, slips",
    [("04_passing", 5, 0), ("02_building", 2, 1), ("07_which_seven", 3, 1), ("11_endings", 3, 1)],
)
def test_a_hint_costs_a_slip_only_if_it_points_somewhere(lesson, number, slips):
    assert Attempt.start(exercise(lesson, number)).with_hint().slips == slips
