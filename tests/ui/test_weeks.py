"""A class's weeks on the learner's map, and handing each one in."""

from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.results import read_result
from fantan.classroom.assignment.saved_work import with_work
from fantan.classroom.assignment.weeks import as_extra, weeks_of
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.cookie import Cookie, read_cookie, write_cookie
from fantan.classroom.links.hand_in_form import packed
from fantan.progress.store import store
from fantan.ui.core.mirror import Mirror
from fantan.ui.map.course_map import CourseMap
from fantan.ui.pupil.class_page import ClassBanner, ClassPath
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.links.links import ClassLinks
from tests.classroom.pupils import pupil as finished
from tests.course.notebooks import tap
from tests.ui import at_table
from tests.ui.test_class_page import banner, take_check

CLASS = teacher_settings.FIRST_CLASS
WEEKS = weeks_of(CLASS)
OPTIONAL = "Week 4, optional"
FORM = "https://docs.google.com/forms/d/e/made_up/viewform?usp=pp_url&entry.12=CODE"


def follow_the_link(code=CLASS.code, form=None):
    on_map = ClassBanner()
    on_map.receive({"action": "join", "code": code, "form": form and packed(form)})
    return on_map


def due(on_map):
    return on_map.shown["state"]["onward"]["title"], CourseMap().shown["state"]["onward"]["number"]


def finish(week):
    store().update(lambda progress: with_work(progress, finished(1, WEEKS[week])))


def test_one_link_leads_through_the_three_weeks_with_the_next_one_first():
    on_map = follow_the_link()
    others = [week["title"] for week in on_map.shown["state"]["weeks"]]
    assert others == [
        "Week 2: tactics",
        "Homework",
        "Week 3: tournament",
        OPTIONAL,
        "Week 1, short",
    ]
    assert due(on_map) == ("Week 1: the rules", 1)
    finish("rules")
    assert due(follow_the_link()) == ("Week 2: tactics", 7)
    assert on_map.shown["state"]["weeks"][0]["doneAt"] == pupil.last_step(CLASS)
    finish("tactics")
    assert due(on_map) == ("Week 3: tournament", 6)
    finish("tournament")
    assert "You are done" in on_map.shown["state"]["onward"]["text"]


@pytest.mark.parametrize(("done", "then"), [("short", "tactics"), ("tactics", "tournament")])
def test_nobody_is_sent_back_to_a_week_that_they_did_in_short_or_missed(done, then):
    follow_the_link()
    finish(done)
    assert pupil.joined(store().load()) == WEEKS[then]


def test_a_week_that_is_chosen_holds_until_it_is_done():
    on_map = follow_the_link()
    finish("rules"), finish("tactics")
    tap(on_map, "week", name=WEEKS["homework"].name)
    assert due(follow_the_link())[0] == banner(ClassPath())["title"] == "Homework"
    finish("homework")
    assert due(on_map)[0] == "Week 3: tournament"


def test_week_4_waits_to_be_chosen_and_then_ends_in_a_code_of_its_own():
    on_map = follow_the_link()
    finish("rules"), finish("tactics"), finish("tournament")
    assert due(on_map)[0] == "Week 3: tournament"
    tap(on_map, "week", name=WEEKS["chances"].name)
    assert due(on_map) == (OPTIONAL, 13)
    store().update(lambda progress: progress.with_stars({"13_chances": 2}))

    path = ClassPath()
    tap(path.children[1], "typed", text="no idea")  # which is not a first try
    for at in range(5):
        check = (path := ClassPath()).children[1]
        if at == 2:
            tap(check, "typed", text="99%")
        tap(check, "typed", text=check.series.attempt.step.solve())
        check.receive({"action": "next", "number": check.shown["number"]})
    result = read_result(banner(path)["ending"]["code"])
    assert (result.marks, result.stars) == ((True, True, False, True, True), (2,))
    assert due(follow_the_link())[0] == OPTIONAL


def test_a_class_that_takes_week_4_early_goes_on_with_the_others():
    follow_the_link()
    finish("rules"), finish("chances")
    assert pupil.joined(store().load()) == WEEKS["tactics"]


def test_extra_work_comes_first_and_leaves_the_weeks_on_the_map():
    tap(follow_the_link(), "week", name=WEEKS["tactics"].name)
    on_map = follow_the_link(as_extra(Assignment(lessons=(11,)), CLASS).code)
    assert due(on_map) == ("Extra work", 11) and len(on_map.shown["state"]["weeks"]) == 6


@pytest.mark.slow
def test_a_week_stays_on_its_page_when_it_ends_and_after_a_reload():
    follow_the_link()
    store().update(lambda progress: progress.with_stars({"01_sevens": 2}))
    path = ClassPath()
    at_table.finish(path.children[1])
    at_table.tap(path.children[1], "leave")
    take_check(path.children[1])
    shown = banner(path)
    result = read_result(shown["ending"]["code"])
    assert (result.assignment, result.stars, shown["ending"]["hand_in"]) == (
        CLASS,
        (2, 0, 0, 0, 0),
        None,
    )

    reloaded = ClassPath()
    assert banner(reloaded)["title"] == "Week 2: tactics"
    reloaded.children[0].receive({"action": "week", "name": shown["doneWeek"]})
    assert banner(reloaded)["ending"] == shown["ending"]


def test_with_a_form_a_week_is_due_until_it_is_handed_in_on_any_hub():
    on_map = follow_the_link(form=FORM)
    finish("rules")
    assert due(follow_the_link())[0] == "Week 1: the rules"  # a typed code keeps the form
    path = ClassPath()
    ending = banner(path)["ending"]
    link = FORM.replace("CODE", ending["code"])
    assert ending["hand_in"] == {"link": link, "host": "docs.google.com"}

    path.children[0].receive({"action": "handed_in"})
    assert (due(on_map)[0], banner(path)["ending"]) == ("Week 2: tactics", ending)
    cookie = write_cookie(Cookie(store().latest))
    assert "google" not in cookie
    assert pupil.joined(read_cookie(cookie).progress) == WEEKS["tactics"]


def test_work_that_is_handed_in_unfinished_gives_way_too():
    follow_the_link(form=FORM)
    store().update(lambda old: with_work(old, replace(finished(1, CLASS), marks=(True,))))
    path = ClassPath()
    assert tap(path.children[0], "step", step=pupil.last_step(CLASS))["ending"]["hand_in"]
    path.children[0].receive({"action": "handed_in"})
    assert pupil.joined(store().load()) == WEEKS["tactics"]


def test_a_link_with_a_bad_form_still_joins_and_says_so():
    state = follow_the_link(form="http://elsewhere.example/?entry.1=CODE").shown["state"]
    assert state["code"] == CLASS.code and "has no form" in state["refusal"]
    assert pupil.form_of(store().load(), CLASS) is None


@pytest.mark.parametrize(
    "assignment", [CLASS, as_extra(Assignment(), CLASS)], ids=["weeks", "extra work"]
)
def test_a_new_launch_has_the_class_and_its_form(monkeypatch, assignment):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/a-school/fantan")
    follow_the_link(assignment.code, FORM)
    [path] = parse_qs(urlsplit(Mirror().copy["relaunch"]).query)["urlpath"]
    assert path.endswith(f"?class={assignment.code}&form={packed(FORM)}")


def test_the_teachers_link_is_the_same_every_week_and_has_her_form():
    classes, links = Classes(), ClassLinks()
    tap(links, "set", field="site", text="school.example/fantan")
    assert (
        "pre-filled"
        in tap(links, "set", field="form", text="https://forms.gle/x")["refusal"]["form"]
    )
    state = tap(links, "set", field="form", text=FORM)
    assert state["form"]["trial"] == FORM.replace("CODE", state["form"]["code"])
    link = f"https://school.example/fantan/?class={CLASS.code}&form={packed(FORM)}"
    for week in WEEKS:
        assert tap(classes, "week", key=week)["made"]["code"] == CLASS.code
        assert teacher_settings.current_work(store().latest) == WEEKS[week]
        assert links.shown["state"]["ways"][2]["link"] == link
    share = urlsplit(links.shown["state"]["ways"][2]["share"])
    assert (share.hostname, parse_qs(share.query)) == ("classroom.google.com", {"url": [link]})
