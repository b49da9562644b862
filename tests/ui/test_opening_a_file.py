"""A progress file from elsewhere adds to a device, and asks before it replaces anything."""

from base64 import b64encode
from dataclasses import replace

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.saved_work import saved_work, with_work
from fantan.progress.slots import REAL_GAME
from fantan.progress.store import store
from fantan.ui.my_play.my_play import MyPlay
from fantan.ui.pupil.class_page import ClassPath
from tests.classroom.pupils import pupil as finished
from tests.course.notebooks import tap
from tests.progress.stored import of_version_1
from tests.ui.at_table import filled_form, take_turn
from tests.ui.test_ask import real_game

TOURNAMENT = Assignment(deals=3, seed=100)


@pytest.fixture
def file_from_elsewhere(tmp_path):
    """Does something on another device, and gives the file that is then saved there."""

    def saved(work):
        with pytest.MonkeyPatch.context() as elsewhere:
            elsewhere.setenv("FANTAN_HOME", str(tmp_path))
            work()
            _, text = tap(MyPlay().overview, "save")["carrying"]["file"]
        return b64encode(text.encode()).decode()

    return saved


def test_a_file_with_no_work_leaves_a_finished_tournament_alone(file_from_elsewhere):
    def only_look_at_my_code():
        pupil.join(store(), TOURNAMENT.code)
        tap(ClassPath().children[0], "step", step=pupil.last_step(TOURNAMENT))

    work = finished(1, TOURNAMENT)
    pupil.join(store(), TOURNAMENT.code)
    store().update(lambda progress: with_work(progress, work))
    file = file_from_elsewhere(only_look_at_my_code)
    assert tap(MyPlay().overview, "open", file=file)["carrying"]["question"] is None
    assert saved_work(store().load(), TOURNAMENT) == work


def test_nor_does_a_later_blank_result_of_version_1_replace_one():
    work, slot = finished(1, TOURNAMENT), f"class:{TOURNAMENT.name}"
    blank = replace(work, token=30_000, marks=(), choices=((), (), ()))
    both = of_version_1({slot: work.code}).merged(of_version_1({slot: blank.code}))
    assert saved_work(both, TOURNAMENT) == work


def test_a_check_on_one_device_and_the_deals_on_another_add_up(file_from_elsewhere):
    work = finished(1, TOURNAMENT)
    checked, played = replace(work, choices=((), (), ())), replace(work, marks=())
    store().update(lambda progress: with_work(progress, checked))
    file = file_from_elsewhere(lambda: store().update(lambda old: with_work(old, played)))
    page = MyPlay().overview
    tap(page, "open", file=file)
    tap(page, "replace")
    assert saved_work(store().load(), TOURNAMENT) == work


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["keep", "replace", "more"])
def test_another_childs_file_asks_about_the_class_and_all_that_is_under_way(
    file_from_elsewhere, answer
):
    def do(assignment, turns):
        pupil.join(store(), assignment.code)
        tap(real_game(), "turns", text=" ".join(["7s", "pass", "7h", "6s"][:turns]))
        table = ft.play()
        tap(table, "deal", **filled_form(table, code="D754-9"))
        for _ in range(turns):
            take_turn(table)
        store().update(lambda progress: progress.with_stars({f"lesson {turns}": 3}))
        done.append(held())

    def held():
        return (
            pupil.joined(store().load()),
            store().latest.get(REAL_GAME),
            ft.play().current.sitting,
        )

    done = []
    do(TOURNAMENT, 2)
    file = file_from_elsewhere(lambda: do(Assignment(seed=101), 4))
    page = MyPlay().overview
    assert tap(page, "open", file=file)["carrying"]["question"]["items"] == [
        "Your game at the table.",
        "The real game that you are entering.",
        "Your class.",
    ]
    assert (held(), len(store().latest.stars)) == (done[0], 2)
    assert tap(page, answer)["carrying"]["question"] is None
    assert held() == done[answer == "replace"]
