"""The lessons after the first: setting them, a learner's way through, and their reports."""

import csv
import json
from dataclasses import replace
from io import StringIO

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.presets import PRESETS
from fantan.classroom.assignment.results import read_result
from fantan.classroom.assignment.terms import NO_CLASS, Terms, read_class
from fantan.classroom.links import desk
from fantan.course.ask.codes import position_code
from fantan.course.ask.editing import with_typed
from fantan.course.ask.position import Position
from fantan.course.syllabus import CHECK
from fantan.progress.archive import archive
from fantan.progress.store import store
from fantan.ui.pupil.class_page import ClassBanner, ClassPath
from fantan.ui.teacher.classes import Classes
from fantan.ui.teacher.report import ClassReport
from tests.classroom import test_standings as tournament
from tests.classroom.pupils import OWN, TERMS
from tests.classroom.pupils import pupil as finished
from tests.course.notebooks import solve_in, tap, tap_answer
from tests.progress.stored import arrives_from_version_1, of_version_1, set_class
from tests.ui import at_table
from tests.ui.at_desk import make
from tests.ui.test_class_page import banner, step, take_check

LESSON = Terms(lessons=(7, 12), deals=0, seed=100).with_positions(OWN)
HOMEWORK = Terms(lessons=(), themes=("which-seven",), puzzles=2, deals=0, seed=100)


@pytest.fixture
def classes(monkeypatch):
    monkeypatch.setattr("fantan.classroom.assignment.deals._SHUFFLES", 8)
    monkeypatch.setattr("fantan.classroom.assignment.deals._at_stake", lambda terms, deal: 0)
    return Classes()


def titles(state):
    return [each["title"] for each in state["kept"]]


def finish_lesson(name, stars=3):
    return store().update(lambda progress: progress.with_stars({name: stars}))


def exported(widget, **what):
    return list(csv.DictReader(StringIO(tap(widget, "export", **what)["export"]["text"][1:])))


def test_each_lesson_is_one_tap_and_a_look_at_another_changes_no_link(classes):
    assert store().load().entries == {}
    codes = {key: tap(classes, "preset", key=key)["made"]["code"] for key in reversed(PRESETS)}
    assert codes["rules"] == desk.FIRST_CLASS.code
    for key, code in codes.items():
        assert replace(read_class(code), seed=35) == PRESETS[key].terms
        assert tap(classes, "preset", key=key)["made"]["code"] == code


def test_classes_keep_their_labels_and_the_last_releases_is_among_them(classes):
    set_class(TERMS)
    first = tap(classes, "preset", key="homework")["made"]["code"]
    tap(classes, "label", text=" <b>5B</b>\n")
    tap(classes, "open", name=TERMS.name)
    assert tap(classes, "preset", key="homework")["made"]["code"] == first
    assert tap(classes, "again")["made"]["code"] != first
    assert titles(Classes().shown["state"]) == [
        f"Class {TERMS.code}",
        "<b>5B</b> · Homework",
        "Homework",
    ]

    assert tap(classes, "open", name=first)["made"]["label"] == "<b>5B</b>"
    assert tap(classes, "preset", key="homework")["made"]["code"] == first
    before = store().latest
    assert titles(tap(classes, "remove")) == [f"Class {TERMS.code}", "Homework"]
    assert len(desk.kept_classes(store().latest.merged(before))) == 2


def test_a_stored_class_opens_and_a_damaged_one_costs_only_itself():
    slots = {
        "teacher:class:K1J1-G8X": '{"format": 1, "code": "K1J1-G8X", "label": "5B", "place": 1}',
        "teacher:class:C2Y0-WKRN": '{"format": 1, "code": "C2Y0", "label": 5, "place": 0}',
    }
    progress = of_version_1(slots)
    assert desk.kept_classes(progress) == {read_class("K1J1-G8X"): "5B"}
    store().update(progress.merged)
    assert titles(Classes().shown["state"]) == ["Lesson 1: the rules", "5B · Lesson 2: tactics"]


def test_stored_positions_open():
    text = '{"format": 1, "added": ["Q1E1-XY9P-8V8M-SS46"], "editor": null}'
    arrives_from_version_1("teacher:positions", text)
    [line] = Classes().shown["state"]["own"]["added"]
    assert line.startswith("Position 1: you hold 4♠")


def test_too_many_classes_are_refused_and_none_is_lost(classes, monkeypatch):
    monkeypatch.setattr(desk, "MOST_CLASSES", 2)
    tap(classes, "preset", key="short")
    state = tap(classes, "set", text=TERMS.code)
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
    terms = read_class(made["code"])
    assert (terms.lessons, terms.themes, terms.puzzles) == ((7, 12), ("endings",), 2)
    assert terms.positions == (OWN,) and not made["isTypable"]


def test_a_position_that_no_class_has_yet_outlasts_a_change_of_lesson(classes):
    tap(classes, "position_code", text=position_code(OWN))
    assert len(tap(classes, "preset", key="tactics")["own"]["added"]) == 1
    name = make(classes)["made"]["name"]
    assert tap(classes, "preset", key="short")["own"]["added"] == []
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

    widget, text = ClassReport(), f"Ada: {ending['code']}"
    assert tap(widget, "load", text=text)["report"]["own"][0]["question"] is None
    set_class(LESSON)
    report = widget.shown["state"]["report"]
    [ada], [own] = report["learners"], report["own"]
    assert (ada["ideas"], ada["cells"]) == (["mastered"] * 2, ["wrong", "4 of 5", "2 of 2"])
    [row] = exported(widget)
    assert (row["Position 1 card"], row["Lesson 7 stars"], row["Counting chips"]) == (
        "4♠",
        "2",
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


def test_a_tournament_has_no_hints_or_take_backs_and_needs_no_check():
    pupil.join(store(), tournament.TERMS.code)
    assert pupil.continue_in_class(store().load()).title == "Tournament"
    path = ClassPath()
    early = tap(path.children[0], "step", step=1)["ending"]
    assert early["title"] == "Not done yet" and banner(ClassPath())["ending"] == early
    assert "still have a game" in ClassBanner().state()["onward"]["text"]

    tap(path.children[0], "step", step=0)
    table = path.children[1]
    at_table.play_until(table, lambda: table.host.sitting.choices)
    game = table.host.sitting.game
    for action in "hint", "undo", "replay", "show_me":
        at_table.send(table, action)
        assert (table.host.sitting.game, table.host.hint) == (game, None)
    at_table.finish(table)
    at_table.tap(table, "then")
    assert (step(path), banner(path)["ending"]["title"]) == ("My code", "All done!")
    assert read_result(banner(path)["ending"]["code"]).continues(read_result(early["code"]))


def test_a_tournament_is_judged_a_little_at_a_time_while_taps_still_count(monkeypatch):
    monkeypatch.setattr("fantan.ui.teacher.ranking._SLICE", -1)
    widget = ClassReport()
    ranking = tap(widget, "load", text=tournament.listed(tournament.entrants()))["ranking"]
    number = widget.shown["number"]
    for judged in range(ranking["total"]):
        assert (ranking["judged"], ranking["rows"], ranking["podiums"]) == (judged, [], [])
        widget.receive({"action": "judge"})
        ranking = widget.shown["state"]["ranking"]
    assert (widget.shown["number"], widget.shown["error"]) == (number, None)
    assert ranking["about"].startswith("3 of 4 finished")
    places = [row[:2] for row in ranking["rows"]]
    assert places == [["Ada", "1"], ["Ben", "1"], ["=Cy", "3"], ["Di", "Finished 0 of 1"]]
    assert ranking["podiums"][0]["places"] == [
        {"place": 1, "names": ["Ada", "Ben"], "text": "Nothing given up"}
    ]
    assert [row["Place by choices"] for row in exported(widget, what="places")] == [*"113", ""]


def test_several_lists_follow_each_learner_and_no_name_is_saved(fantan_home):
    store().update(lambda progress: desk.with_class(progress, LESSON, "=5B"))
    ada, ben = (finished(n, LESSON).with_marks((n == 1,) * 5).code for n in (1, 2))
    home = [finished(n, HOMEWORK).with_marks((True, n == 2)).code for n in (1, 2)]
    widget = ClassReport()
    tap(widget, "load", text=f"Ada Quillon: {ada}")
    tap(widget, "load", text=f"Ada Quillon: {ada}\nBen: {ben}", list=2, isAdded=True)
    second = f"Name,Code\nquillon ada,{home[0]}\nBenn,{home[1]}\nCy,"
    report = tap(widget, "load", text=second, list=3, isAdded=True, title="hw.csv")["report"]
    assert report["problems"] == ["List 3, line 4 (Cy): There is no result code."]
    assert [row[0] for row in report["following"]["rows"]] == ["Ada Quillon", "Ben", "Benn"]

    benn = report["learners"][0]
    report = tap(widget, "name", list=benn["list"], key=benn["key"], name="Ben")["report"]
    assert [row[:4] for row in report["following"]["rows"]] == [
        ["Ada Quillon", "5 of 5 right", "1 of 2 right", "Which seven?"],
        ["Ben", "0 of 5 right", "2 of 2 right", "Counting chips"],
    ]
    assert [row["'=5B: right"] for row in exported(widget, what="lessons")] == ["5", "0"]
    report = tap(widget, "class", code=report["otherClasses"][0]["name"])["report"]
    assert (report["label"], report["learnerCount"], report["problems"]) == ("=5B", 2, [])

    assert (
        "no result codes" in tap(widget, "load", text="Name,Code", list=4, isAdded=True)["refusal"]
    )
    assert tap(widget, "take_out", list=3)["report"]["following"] is None
    assert "Quillon" not in json.dumps(tap(widget, "forget"))
    assert not any(b"Quillon" in file.read_bytes() for file in fantan_home.rglob("*.*"))


def test_a_rules_check_from_outside_is_not_counted_as_strategy():
    text = f"Ada: {finished(1, HOMEWORK).code}\nBen: {finished(2, NO_CLASS).code}"
    report = tap(ClassReport(), "load", text=text)["report"]
    assert report["learnerCount"] == 1 and "left out" in report["problems"][0]
