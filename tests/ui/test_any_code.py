"""Every box for a code takes any of our codes."""

from dataclasses import replace
from random import Random

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import NO_CLASS
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.saved_work import saved_work, with_work
from fantan.classroom.links import teacher_settings
from fantan.course.practice import Practice
from fantan.progress.codes import CodeKind, kind_of
from fantan.progress.store import store
from fantan.ui.ask.ask import Ask
from fantan.ui.map.course_map import CourseMap
from fantan.ui.pupil.class_page import ClassBanner
from fantan.ui.puzzles.practice import PuzzleBoard
from fantan.ui.teacher.assignment.classes import Classes
from tests.classroom.pupils import ASSIGNMENT, EARLIER_TACTICS, OWN, WEEKS
from tests.classroom.pupils import pupil as finished
from tests.course.notebooks import tap
from tests.ui.at_table import filled_form, held, take_turn

DEAL, PUZZLE, POSITION = "D754-9", "PRK1-98D0-VPFD-PX8B-0T3", "Q198-72WJ-WEHE-7N"
TACTICS = EARLIER_TACTICS
CHECKED = replace(finished(1), marks=(True,) * 12)
STARRED = replace(finished(2, TACTICS), stars=(3, 2, 0))
STARS = {
    "R3YN-2": {"01_sevens": 3},
    "T4WX-6800-0318-4": {"01_sevens": 3, "11_endings": 2}
    | {"12_counting_chips/0": 1, "12_counting_chips/3": 3},
    "M2Q9-C7W5-ESN": {"01_sevens": 3, "02_building/1": 2, "check": 1}
    | {"09_blocking": 2, "ladder/random": 1},
    CHECKED.code: {"check": 3},
    "XA0B-HZXZ-VDWY-2Y0W-FBA": {"check": 2},
    "YHAM-04KT-T5HT-K": {"07_which_seven": 2},
    STARRED.code: {"07_which_seven": 3, "08_far_cards": 2},
}


def typed_into(box, code):
    """The widget, after the code."""
    match box:
        case "map":
            tap(widget := CourseMap(), "resume", code=code)
        case "class":
            tap(widget := ClassBanner(), "join", code=code)
        case "puzzles":
            tap(widget := PuzzleBoard(Practice(store(), Random(3))).menu, "code", text=code)
        case "ask":
            tap(widget := Ask(), "code")
            tap(widget, "solve", text=code)
        case "table":
            tap(widget := ft.play(), "deal", **filled_form(widget, code=code))
        case _:
            tap(widget := Classes(), box, text=code)
    return widget


LEARNERS_BOXES = ["map", "class", "puzzles", "ask", "table"]
TEACHERS_BOXES = ["set", "position_code"]


def test_these_are_all_the_kinds():
    codes = DEAL, PUZZLE, POSITION, ASSIGNMENT.code, TACTICS.code, WEEKS["rules"].code, *STARS
    assert set(map(kind_of, codes)) == set(CodeKind)


@pytest.mark.slow
@pytest.mark.parametrize("code", STARS)
@pytest.mark.parametrize("box", LEARNERS_BOXES)
def test_a_code_with_stars_gives_them_back(box, code):
    assert "Your stars" in typed_into(box, code.lower()).shown["taken"]["text"]
    assert store().load().stars == STARS[code]


@pytest.mark.parametrize(
    "assignment", [ASSIGNMENT, TACTICS.with_positions(OWN), WEEKS["rules"]], ids=list("CKG")
)
@pytest.mark.parametrize("box", LEARNERS_BOXES)
def test_a_class_code_joins_the_class(box, assignment):
    typed_into(box, assignment.code)
    assert pupil.joined(store().load()) == assignment


@pytest.mark.parametrize(
    ("code", "page", "own_boxes"),
    [
        (DEAL, "play", ["table"]),
        (PUZZLE, "practice", ["puzzles"]),
        (POSITION, "practice", ["puzzles", "ask", *TEACHERS_BOXES]),
    ],
)
@pytest.mark.parametrize("box", [*LEARNERS_BOXES, *TEACHERS_BOXES])
def test_a_deal_or_a_puzzle_opens_on_its_page(box, code, page, own_boxes):
    taken = typed_into(box, code).shown["taken"]
    if box in own_boxes:
        assert taken is None
    else:
        assert (taken["page"]["name"], taken["hand_over"][1]) == (page, code)


def test_puzzles_opens_what_is_handed_over():
    menu = PuzzleBoard(Practice(store(), Random(3))).menu
    menu.receive({"action": "code", "text": PUZZLE})
    assert menu.shown["state"]["code"] == PUZZLE


def test_the_table_asks_before_a_deal_that_is_handed_over_replaces_a_game():
    table = ft.play()
    take_turn(table)
    take_turn(table)
    own = table.current.sitting
    table.receive({"action": "deal_code", "code": DEAL})
    assert table.shown["state"]["caution"] and table.current.sitting == own
    tap(table, "yes")
    assert held(table) == held(ft.play(seed=DEAL))


@pytest.mark.parametrize("code", [ASSIGNMENT.code, CHECKED.code])
@pytest.mark.parametrize("box", TEACHERS_BOXES)
def test_on_the_teachers_page_a_class_or_a_result_opens_the_class(box, code):
    typed_into(box, code)
    assert teacher_settings.own_class(store().load()) == ASSIGNMENT
    assert not (pupil.joined(store().latest) or store().latest.stars)


def test_a_result_brings_back_the_class_and_the_work():
    typed_into("map", STARRED.code)
    assert (pupil.joined(store().load()), saved_work(store().latest, TACTICS)) == (TACTICS, STARRED)


def test_last_weeks_result_leaves_the_learner_in_this_weeks_class():
    pupil.join(store(), TACTICS.code)
    typed_into("map", CHECKED.code)
    assert (pupil.joined(store().load()), saved_work(store().latest, ASSIGNMENT)) == (
        TACTICS,
        CHECKED,
    )


def test_a_friends_result_replaces_no_finished_work():
    own = replace(finished(7), marks=(False,) * 12)
    store().update(lambda progress: with_work(progress, own))
    typed_into("map", CHECKED.code)
    assert saved_work(store().load(), ASSIGNMENT) == own


def test_a_result_from_outside_a_class_joins_none():
    typed_into("map", Result.blank(NO_CLASS).with_marks((True,) * 12).code)
    assert (pupil.joined(store().load()), store().latest.stars) == (None, {"check": 3})


def test_each_good_code_on_the_map_gets_an_answer():
    on_map, answers = CourseMap(), []
    for code in "R3YN-2", "T4WX-6800-0318-4", "R3YN-2":
        tap(on_map, "resume", code=code)
        answers.append(on_map.shown["taken"]["text"])
    assert answers == [
        *["Your stars are here!"] * 2,
        "You already have all the stars in that code.",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("R3YN-3", "has a typo"), ("stars!", "is not a code"), ("Z" * 9000, "long")],
)
def test_the_map_says_what_is_wrong_with_a_code(typed, cause):
    assert cause in typed_into("map", typed).shown["state"]["refusal"]
    assert store().load().entries == {}


def test_a_code_typed_as_soon_as_a_linked_puzzle_shows_is_not_stale():
    menu, numbers = PuzzleBoard(Practice(store(), Random(3))).menu, []
    menu.observe(lambda change: numbers.append(change.new["number"]), "shown")
    menu.receive({"action": "code", "text": PUZZLE})
    assert menu.shown["state"]["opened"] == 1
    menu.receive({"action": "code", "text": DEAL, "number": numbers[0]})
    assert menu.shown["taken"]
