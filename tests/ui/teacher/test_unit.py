"""The lessons after the first: setting them, a learner's way through, and their reports."""

from dataclasses import replace

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.assignment.deals import choices_in
from fantan.classroom.assignment.results import read_result
from fantan.classroom.links import teacher_settings
from fantan.course.ask.codes import position_code
from fantan.course.ask.editing import with_typed
from fantan.course.ask.position import Position
from fantan.course.syllabus import CHECK
from fantan.progress.archive import archive
from fantan.progress.store import store
from fantan.ui.pupil.class_page import ClassBanner, ClassPath
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.reports.report import ClassReport
from tests.classroom.pupils import ASSIGNMENT, OWN
from tests.classroom.reports import test_standings as tournament
from tests.course.notebooks import solve_in, tap, tap_answer
from tests.progress.stored import arrives_from_version_1, of_version_1, set_class
from tests.ui import at_table
from tests.ui.teacher.at_classes import make
from tests.ui.teacher.at_report import records, send_rows
from tests.ui.test_class_page import banner, step, take_check

LESSON = Assignment(lessons=(7, 12), deals=0, seed=100).with_positions(OWN)
HOMEWORK = Assignment(lessons=(), themes=("which-seven",), puzzles=2, deals=0, seed=100)


@pytest.fixture
def classes():
    return Classes()


def titles(state):
    return [each["title"] for each in state["kept"]]


def finish_lesson(name, stars=3):
    return store().update(lambda progress: progress.with_stars({name: stars}))


def test_the_first_class_is_ready_with_nothing_stored(classes):
    assert (classes.shown["state"]["made"]["code"], store().load().entries) == (
        teacher_settings.FIRST_CLASS.code,
        {},
    )


def test_classes_keep_their_names_and_weeks_and_an_earlier_releases_is_among_them(classes):
    set_class(ASSIGNMENT)
    assert classes.shown["state"]["weeks"] == []
    first = tap(classes, "new")["made"]["code"]
    tap(classes, "label", text=" <b>5B</b>\n")
    tap(classes, "week", key="homework")
    extra = make(classes, lessons=(11,))["made"]["name"]
    second = tap(classes, "new")["made"]["code"]
    assert titles(Classes().shown["state"]) == [
        *(f"Class {ASSIGNMENT.code}", "<b>5B</b>"),
        *(f"<b>5B</b> · Extra work {extra}", f"Class {second}"),
    ]

    state = tap(classes, "open", name=first)
    assert [week["key"] for week in state["weeks"] if week["isCurrent"]] == ["homework"]
    tap(classes, "open", name=extra)
    before = store().latest
    assert titles(tap(classes, "remove")) == [
        f"Class {ASSIGNMENT.code}",
        "<b>5B</b>",
        f"Class {second}",
    ]
    assert len(teacher_settings.kept_classes(store().latest.merged(before))) == 3


def test_a_stored_class_opens_and_a_damaged_one_costs_only_itself():
    slots = {
        "teacher:class:K1J1-G8X": '{"format": 1, "code": "K1J1-G8X", "label": "5B", "place": 1}',
        "teacher:class:C2Y0-WKRN": '{"format": 1, "code": "C2Y0", "label": 5, "place": 0}',
    }
    progress = of_version_1(slots)
    assert teacher_settings.kept_classes(progress) == {read_class("K1J1-G8X"): "5B"}
    store().update(progress.merged)
    assert titles(Classes().shown["state"]) == [
        f"Class {teacher_settings.FIRST_CLASS.code}",
        "5B · Week 2: tactics",
    ]


def test_stored_positions_open():
    text = '{"format": 1, "added": ["Q1E1-XY9P-8V8M-SS46"], "editor": null}'
    arrives_from_version_1("teacher:positions", text)
    [line] = Classes().shown["state"]["own"]["added"]
    assert line.startswith("Position 1: you hold 4♠")


def test_too_many_classes_are_refused_and_none_is_lost(classes, monkeypatch):
    monkeypatch.setattr(teacher_settings, "MOST_CLASSES", 2)
    tap(classes, "new")
    state = tap(classes, "set", text=ASSIGNMENT.code)
    assert "Remove an old one" in state["refusal"]["set"] and len(state["kept"]) == 2


def test_a_position_from_the_editor_outlasts_a_reload_and_goes_into_the_code(classes):
    assert "Nothing is set" in make(classes, lessons=(), deals=0)["refusal"]["make"]
    assert "tournament needs" in make(classes, deals=0, is_tournament=True)["refusal"]["make"]
    tap(classes, "add_position")
    tap(classes, "edit", edit="typed", typed={"table": str(OWN.layout), "hand": str(OWN.hand)})
    classes = Classes()
    assert "not added yet" in make(classes)["refusal"]["make"]
    tap(classes, "edit", edit="done")
    assert "typo" in tap(classes, "position_code", text="Q123-4567")["refusal"]["position_code"]
    tap(classes, "position_code", text=position_code(replace(OWN, players=3)))
    tap(classes, "remove_position", at=1)
    made = make(classes, lessons=(12, 7), deals=0, themes=("endings",), puzzles=2)["made"]
    assignment = read_class(made["code"])
    assert (assignment.lessons, assignment.themes, assignment.puzzles) == ((7, 12), ("endings",), 2)
    assert assignment.positions == (OWN,) and not made["isTypable"]


def test_a_position_that_no_class_has_yet_outlasts_a_change_of_class(classes):
    tap(classes, "position_code", text=position_code(OWN))
    assert len(tap(classes, "new")["own"]["added"]) == 1
    name = make(classes)["made"]["name"]
    assert tap(classes, "new")["own"]["added"] == []
    assert len(tap(classes, "open", name=name)["own"]["added"]) == 1
    assert tap(classes, "remove")["own"]["added"] == []


@pytest.mark.parametrize(
    ("hand", "marking"),
    [
        ("4s 8h 10h qh kh", "will mark 8♥ right."),
        ("2s 8h 10h qh kh", "Only 8♥ fits."),
        ("2s 9h 10h qh kh", "the answer is to pass."),
        ("8h 6h", "any of them will be right."),
    ],
)
def test_the_teacher_is_told_how_a_position_will_be_marked(classes, hand, marking):
    position = with_typed(Position(), str(OWN.layout), hand, "")
    [line] = tap(classes, "position_code", text=position_code(position))["own"]["added"]
    assert line.endswith(marking)


def test_a_learner_is_led_through_the_lessons_and_the_report_agrees():
    pupil.join(store(), LESSON.code)
    progress = finish_lesson("10_tracking")
    assert "lessons 7 and 12" in ClassBanner().state()["onward"]["text"]
    assert pupil.continue_in_class(progress).number == 7
    assert pupil.page_after_in_class(progress, "06_chips").number == 7
    assert pupil.page_after_in_class(progress, "07_which_seven").number == 12
    assert pupil.page_after_in_class(progress, "12_counting_chips").link == CHECK.link
    assert pupil.continue_in_class(finish_lesson("07_which_seven", 2)).number == 12

    check = ClassPath().children[1]
    for _ in range(4):
        solve_in(check)
        tap(check, "next")
    tap_answer(check, ft.card("4♠"))
    path = ClassPath()
    take_check(path.children[1])
    assert "lesson to finish" in banner(path)["ending"]["code_caption"]
    finish_lesson("12_counting_chips")
    ending = banner(ClassPath())["ending"]
    assert (ending["title"], ending["stars"]) == ("4 out of 5", 2)
    assert CHECK.name not in store().latest.stars

    widget = ClassReport()
    assert send_rows(widget, ("Ada", ending["code"]))["report"]["own"][0]["question"] is None
    set_class(LESSON)
    report = widget.shown["state"]["report"]
    [ada], [own] = report["learners"], report["own"]
    assert (ada["ideas"], ada["cells"]) == (["mastered"] * 2, ["wrong", "4 of 5", "2 of 2"])
    [row] = records(report["export"])
    assert (row["Position 1 card"], row["Lesson 7 stars"], row["Counting chips"]) == (
        "4♠",
        2,
        "mastered",
    )
    for question in range(own["question"] + 1):
        assert tap(widget, "question", question=question)["slide"]["coach"] is None
        slide = tap(widget, "answer")["slide"]
    assert "8♥" in slide["coach"]["text"] and "The class chose" in slide["split"]


def test_homework_goes_straight_to_its_puzzles_and_a_missed_one_comes_back():
    pupil.join(store(), HOMEWORK.code)
    assert pupil.continue_in_class(store().load()).title == "Class puzzles"
    path, missed = ClassPath(), HOMEWORK.questions()[1]
    assert step(path) == "Puzzles"
    take_check(path.children[1], slips=[1])
    [finding] = banner(path)["ending"]["findings"]
    assert finding["revisit"]["number"] == 7
    assert list(archive().load().misses) == [missed.puzzle.code]


@pytest.mark.slow
def test_a_tournament_has_no_hints_or_take_backs_and_needs_no_check():
    pupil.join(store(), tournament.ASSIGNMENT.code)
    assert pupil.continue_in_class(store().load()).title == "Tournament"
    path = ClassPath()
    early = tap(path.children[0], "step", step=1)["ending"]
    assert early["title"] == "Not done yet" and banner(ClassPath())["ending"] == early
    assert "still have a game" in ClassBanner().state()["onward"]["text"]

    tap(path.children[0], "step", step=0)
    table = path.children[1]
    at_table.play_until(table, lambda: choices_in(table.current.sitting))
    game = table.current.sitting.game
    for action in "hint", "undo", "replay", "show_me":
        at_table.send(table, action)
        assert (table.current.sitting.game, table.current.turn.hint) == (game, None)
    at_table.finish(table)
    at_table.tap(table, "leave")
    assert (step(path), banner(path)["ending"]["title"]) == ("My code", "All done!")
    assert read_result(banner(path)["ending"]["code"]).continues(read_result(early["code"]))
