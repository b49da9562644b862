"""A learner's way through a class, by the taps that the page would send."""

from dataclasses import replace
from functools import partial

import pytest

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.deals import choices_in
from fantan.classroom.assignment.results import read_result
from fantan.classroom.assignment.saved_work import with_work
from fantan.course.syllabus import CHECK, RULES
from fantan.progress.progress import Progress
from fantan.progress.store import Store, store
from fantan.ui.pupil.class_page import ClassBanner, ClassPath
from tests.classroom.pupils import pupil as finished
from tests.course.notebooks import solve_in, tap, tap_answer
from tests.ui import at_table

ASSIGNMENT = Assignment(deals=2, seed=100)
SHORT = Assignment(lessons=(1, 2, 3, 4), deals=0, seed=100)


@pytest.fixture
def open_path():
    paths = []

    def reopen():
        for path in paths:
            path.close()
        paths.append(ClassPath())
        return paths[-1]

    return reopen


def banner(path):
    return path.children[0].shown["state"]


def step(path):
    return next(each["label"] for each in banner(path)["steps"] if each["isCurrent"])


def slip(check):
    asked = check.series.attempt.step
    tap_answer(check, next(each for each in asked.answers if not asked.judge(each).right))


def take_check(check, slips=()):
    for question in range(check.series.at, len(check.series.exercises)):
        if question in slips:
            slip(check)
        solve_in(check)
        tap(check, "next")


@pytest.mark.slow
def test_from_the_link_to_a_code_that_tells_what_happened(open_path):
    path = open_path()
    path.children[0].receive({"action": "join", "code": ASSIGNMENT.code.lower()})
    games = []
    for label in "Game 1", "Game 2":
        table = path.children[1]
        assert step(path) == label
        assert not {"hint", "undo"} & set(at_table.buttons(table))
        assert at_table.finish(table)["code"] is None
        games.append(table.current.sitting.game)
        at_table.tap(table, "leave")
    take_check(path.children[1], slips=[2, 11])

    assert (step(path), len(path.children)) == ("My code", 1)
    result = read_result(banner(path)["ending"]["code"])
    assert result.assignment == ASSIGNMENT
    assert [result.game(0), result.game(1)] == games
    assert [at for at, mark in enumerate(result.marks) if not mark] == [2, 11]
    assert store().load().stars == {CHECK.name: 2}
    assert banner(open_path())["ending"]["code"] == result.code


def test_a_reload_loses_no_choice_and_undoes_no_slip(open_path):
    pupil.join(store(), ASSIGNMENT.code)
    table = open_path().children[1]
    at_table.play_until(table, lambda: len(choices_in(table.current.sitting)) == 3)
    path = open_path()
    assert path.children[1].current.sitting.game == table.current.sitting.game

    tap(path.children[0], "step", step=2)
    slip(path.children[1])
    path = open_path()
    assert step(path) == "Check"
    take_check(path.children[1])
    result = read_result(banner(path)["ending"]["code"])
    assert result.marks == (False, *[True] * 11)
    assert list(map(len, result.choices)) == [3, 0]
    assert step(open_path()) == "My code"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["C7MY-TYAD", ASSIGNMENT.code])
def test_a_reload_in_a_shared_deal_returns_to_the_very_turn(open_path, code):
    pupil.join(store(), code)
    table = open_path().children[1]
    while "end" not in at_table.frame(table):
        at_table.take_turn(table)
        game, path = table.current.sitting.game, open_path()
        tap(path.children[0], "step", step=pupil.last_step(path.work.assignment))
        tap(path.children[0], "step", step=0)
        table = open_path().children[1]
        assert table.current.sitting.game == game


@pytest.mark.slow
def test_the_browsers_copy_brings_the_work_to_a_new_server(open_path, monkeypatch, tmp_path):
    pupil.join(store(), ASSIGNMENT.code)
    table = open_path().children[1]
    at_table.finish(table)
    in_browser = store().load()

    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    path = open_path()
    path.children[0].receive({"action": "join", "code": ASSIGNMENT.code})
    store().update(lambda progress: progress.merged(in_browser))
    assert "end" in at_table.frame(path.children[1])
    at_table.tap(path.children[1], "leave")
    assert step(path) == "Game 2"
    assert path.work.game(0) == table.current.sitting.game


def test_unfinished_work_can_be_handed_in(open_path):
    pupil.join(store(), SHORT.code)
    path = open_path()
    solve_in(path.children[1])
    tap(path.children[1], "next")
    ending = tap(path.children[0], "step", step=1)["ending"]
    assert (ending["title"], read_result(ending["code"]).marks) == ("Not done yet", (True,))
    tap(path.children[0], "step", step=0)
    assert path.children[1].series.at == 1


def test_the_last_lesson_leads_to_the_class_game_by_that_name():
    pupil.join(store(), ASSIGNMENT.code)
    onward = pupil.page_after_in_class(store().load(), RULES[-1].name)
    assert (onward.title, onward.link) == ("Class game", CHECK.link)


def test_a_short_class_is_led_to_a_check_on_its_own_lessons(open_path):
    assert pupil.page_after_in_class(store().load(), RULES[3].name) == RULES[4]
    pupil.join(store(), SHORT.code)
    progress = store().update(lambda old: old.with_stars({page.name: 3 for page in RULES[:4]}))
    assert pupil.page_after_in_class(progress, RULES[2].name) == RULES[3]
    check = pupil.page_after_in_class(progress, RULES[3].name)
    assert (check.name, check.title) == (CHECK.name, "Class check")
    assert pupil.continue_in_class(progress) == check
    assert ClassBanner().state()["onward"]["isNext"]

    path = open_path()
    take_check(path.children[1])
    ending = banner(path)["ending"]
    assert (ending["title"], len(ending["findings"])) == ("8 out of 8", 4)
    assert CHECK.name not in store().load().stars
    assert pupil.continue_in_class(store().load()) == RULES[4]


def test_joining_and_leaving(open_path):
    path = open_path()
    steps = path.children[0]
    assert "typo" in tap(steps, "join", code=ASSIGNMENT.code[:-1] + "0")["refusal"]
    assert tap(steps, "join", code=SHORT.code)["refusal"] == ""
    solve_in(path.children[1])
    work = path.work

    tap(steps, "join", code=replace(SHORT, seed=101).code)
    assert path.work.marks == ()
    assert tap(steps, "leave") == {"code": None, "refusal": ""}
    tap(steps, "join", code=SHORT.code)
    assert path.work == work

    store().update(Progress.started_over)
    assert (path.work.assignment, path.work.marks) == (SHORT, ())


def test_outside_a_class_the_check_ends_in_a_code_too(open_path):
    check = open_path().children[1]
    take_check(check, slips=[0])
    result = read_result(check.shown["state"]["ending"]["code"])
    assert (result.assignment, result.marks) == (NO_CLASS, (False, *[True] * 11))
    assert open_path().children[1].shown["state"] == check.shown["state"]


def test_the_class_comes_before_a_strategy_lesson_left_on_the_device():
    store().update(lambda progress: progress.with_stars({"01_sevens": 3, "10_tracking": 3}))
    assert pupil.continue_in_class(store().load()).name == "11_endings"
    pupil.join(store(), Assignment().code)
    assert pupil.continue_in_class(store().load()) == RULES[1]


def test_whoever_skipped_the_game_is_not_told_that_they_are_done(open_path):
    pupil.join(store(), ASSIGNMENT.code)
    path = open_path()
    tap(path.children[0], "step", step=2)
    take_check(path.children[1])
    onward = ClassBanner().state()["onward"]
    assert (onward["label"], onward["step"]) == ("Class game", 0)
    assert "still have a game" in onward["text"]
    assert "still have a game" in banner(path)["ending"]["code_caption"]


def test_an_old_tab_plays_no_card_over_newer_choices(open_path, fantan_home):
    pupil.join(store(), ASSIGNMENT.code)
    path = open_path()
    at_table.play_until(old := path.children[1], lambda: choices_in(old.current.sitting))
    newer = replace(finished(1), token=path.work.token, marks=())
    Store(fantan_home).update(partial(with_work, work=newer))
    at_table.take_turn(old)
    assert (path.work, path.children[1].current.sitting.game) == (newer, newer.game(0))


@pytest.mark.slow
def test_a_reload_keeps_the_place_in_a_shared_deals_review(open_path):
    pupil.join(store(), ASSIGNMENT.code)
    at_table.finish(table := open_path().children[1])
    at_table.tap(table, "review")
    shown = at_table.tap(table, "step", turn=5)
    assert at_table.frame(open_path().children[1]) == shown
