import subprocess
import sys
from dataclasses import replace
from urllib.parse import unquote

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.saved_work import saved_work, with_work
from fantan.classroom.links import teacher_settings
from fantan.coach.ideas import Idea
from fantan.course.my_play.feedback import USUAL_MISTAKES
from fantan.course.syllabus import PAGES, RULES, STRATEGY
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.slots import ADDRESS
from fantan.progress.store import Store, store
from fantan.ui.core.mirror import Mirror
from fantan.ui.map.course_map import CourseMap
from tests.classroom.pupils import ASSIGNMENT
from tests.course.notebooks import run, tap
from tests.progress.hands import add_hand, made_up
from tests.progress.stored import keep, with_stars
from tests.ui.at_table import take_turn

STARS = {"01_sevens": 3, "02_building/1": 2}


def tiles(state):
    return {
        tile["page"]["name"]: tile for section in state["sections"] for tile in section["tiles"]
    }


def test_the_map_leads_to_every_other_page():
    state = CourseMap().shown["state"]
    assert set(tiles(state)) == {page.name for page in PAGES[1:]}
    assert (state["onward"]["link"], state["started"]) == ("01_sevens.ipynb", False)


@pytest.mark.slow
def test_the_map_says_what_to_work_on_without_numpy():
    on_map = CourseMap()
    assert tiles(on_map.shown["state"])["my_play"]["news"] == ""
    assert on_map.shown["state"]["advice"] is None
    for number in range(3):
        add_hand(made_up((120, 60, "blocking"), record=str(number)))
    assert tiles(on_map.shown["state"])["my_play"]["news"] == USUAL_MISTAKES[Idea.BLOCKING]
    advice = on_map.shown["state"]["advice"]
    assert advice["finding"] == USUAL_MISTAKES[Idea.BLOCKING]
    assert advice["way"]["link"] == "my_play.ipynb"
    in_a_new_kernel = (
        "import sys, fantan.lesson as lesson;"
        "lesson.display = lambda *shown: print(ascii(shown[-1].shown));"
        "lesson.course_map(); assert 'numpy' not in sys.modules"
    )
    shown = subprocess.check_output([sys.executable, "-c", in_a_new_kernel], text=True)
    assert USUAL_MISTAKES[Idea.BLOCKING] in shown


def test_a_code_carries_stars_to_another_device(monkeypatch, tmp_path):
    store().update(lambda progress: progress.with_stars(STARS))
    code = CourseMap().shown["state"]["code"]
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    elsewhere = CourseMap()
    refused = tap(elsewhere, "resume", code=code[:-1])
    assert "typo" in refused["refusal"] and not refused["started"]
    state = tap(elsewhere, "resume", code=code.lower())
    assert (state["stars"], state["onward"]["name"]) == (3, "02_building")
    assert tiles(state)["02_building"]["solved"] == 1
    assert Store(tmp_path).load().stars == STARS


def test_starting_over_clears_the_file_and_the_browser(fantan_home):
    store().update(lambda progress: progress.with_stars(STARS).with_tip("t"))
    mirror = Mirror()
    stale = mirror.copy["text"]
    assert not tap(CourseMap(), "start-over")["started"]
    mirror.receive({"text": stale})
    assert (
        read_progress(mirror.copy["text"]).entries == {} and Store(fantan_home).load().entries == {}
    )


def test_the_browsers_copy_is_merged_before_it_may_be_replaced():
    store().update(lambda progress: progress.with_stars({"a": 1, "b": 3}))
    mirror, theirs = Mirror(), write_progress(with_stars({"a": 2, "b": 1}))
    mirror.receive({"text": theirs})
    assert mirror.copy["has_merged"] == theirs
    assert read_progress(mirror.copy["text"]).stars == {"a": 2, "b": 3}


def test_trouble_with_either_copy_is_reported():
    store().path.write_text("{")
    mirror, sent = Mirror(), []
    mirror.send = sent.append
    mirror.receive({"text": "}"})
    assert ["damaged" in notice for notice in mirror.copy["notices"]["en"]] == [True, True]
    assert (
        sent == [{"set_aside": "}", "key": "fantan:progress"}] and mirror.copy["has_merged"] == ""
    )
    mirror.close()
    assert Mirror().copy["notices"]["en"] == []


def test_the_next_player_stays_in_the_class():
    pupil.join(store(), ASSIGNMENT.code)
    store().update(lambda progress: with_work(progress, Result.blank(ASSIGNMENT)))
    tap(CourseMap(), "start-over")
    assert pupil.joined(store().load()) == ASSIGNMENT
    assert saved_work(store().load(), ASSIGNMENT) is None


def test_starting_over_names_all_that_would_go_and_keeps_the_teachers_classes():
    assert CourseMap().shown["state"]["losses"] == []
    work, others = Result.blank(ASSIGNMENT), replace(ASSIGNMENT, seed=101)
    store().update(lambda progress: with_work(progress, work).with_stars(STARS))
    store().update(
        lambda old: teacher_settings.with_class(
            teacher_settings.with_class(old, others, "5B"), ASSIGNMENT, "6A"
        )
    )
    keep(ADDRESS.of("site"), "https://school.example/")
    take_turn(ft.play())
    before, state = store().latest, CourseMap().shown["state"]
    for named in state["code"], work.code, "Your game at the table.":
        assert named in str(state["losses"])
    assert state["stays"] == ["The teacher's classes.", "The settings on the teacher's page."]

    assert tap(CourseMap(), "start-over")["losses"] == []
    for progress in store().load(), before.merged(store().latest):
        assert teacher_settings.kept_classes(progress) == {others: "5B", ASSIGNMENT: "6A"}
        assert teacher_settings.given_addresses(progress).site and not progress.has_learner


def test_on_binder_the_stars_are_offered_once_at_the_end_of_the_work(monkeypatch, tmp_path):
    def offer_after(lesson):
        shown = run(f"from fantan.lesson import Lesson; Lesson({lesson!r}).finish('Done.')")
        return shown[-1].shown["state"]["take_away"]

    store().update(lambda progress: progress.with_stars(STARS))
    assert offer_after(STRATEGY[-1].name) is None
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/a-school/fantan")
    assert [page for page in (*RULES, *STRATEGY) if offer_after(page.name)] == [STRATEGY[-1]]
    offer = offer_after(STRATEGY[-1].name)
    assert offer == CourseMap().shown["state"]["take_away"]
    assert unquote(offer["link"]).endswith(f"/00_start.ipynb?stars={offer['code']}")

    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    CourseMap().receive({"action": "resume", "code": offer["code"]})
    assert store().load().stars == STARS
