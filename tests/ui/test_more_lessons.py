"""A lesson that the check has no questions on, from the teacher's form to her report."""

import pytest

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import read_class
from fantan.classroom.assignment.instructions import class_steps, what_is_set
from fantan.classroom.assignment.results import read_result
from fantan.course.notebooks.lessons import Shelf
from fantan.course.syllabus import PLAY, START, USUAL_WAY, page_after
from fantan.progress.store import store
from fantan.ui.pupil.class_page import ClassBanner, ClassPath
from fantan.ui.teacher.assignment import class_form
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.reports.report import ClassReport
from tests.ui.teacher.at_classes import make
from tests.ui.teacher.at_report import records, send_rows


@pytest.fixture
def work(add_lessons):
    add_lessons({77: "suits"})
    return read_class(make(Classes(), lessons=(77,), deals=0)["made"]["code"])


def ending():
    path = ClassPath()
    state = path.children[0].shown["state"]["ending"]
    path.close()
    return state


def test_more_lessons_are_off_the_usual_way():
    assert (page_after(USUAL_WAY[-1].name), page_after("suits")) == (PLAY, START)


def test_the_words_promise_no_check(work):
    assert what_is_set(work) == "Lesson 77 on the map."
    assert class_steps(work) == ["Do lesson 77.", "Hand in your code."]


def test_a_code_that_is_seen_early_finishes_nothing_and_the_report_has_the_stars(work):
    pupil.join(store(), work.code)
    early = ending()
    assert early["title"] == "Not done yet" and ending()["code"] == early["code"]
    assert pupil.continue_in_class(store().latest).name == "suits"
    assert ClassBanner().shown["state"]["onward"]["text"] == "Welcome! First do lesson 77."

    progress = store().update(lambda progress: progress.with_stars({"suits": 2}))
    assert pupil.page_after_in_class(progress, "suits").title == "My code"
    assert pupil.continue_in_class(progress).title == "My code"
    assert ClassBanner().shown["state"]["onward"]["text"].startswith("You are done.")
    late = ending()
    assert (late["title"], late["stars"]) == ("All done!", 2) and pupil.is_done(
        store().latest, work
    )
    assert read_result(late["code"]).continues(read_result(early["code"]))

    report = send_rows(ClassReport(), ("Ada", late["code"]), ("Ben", early["code"]))["report"]
    assert report["columns"] == ["Learner", "Suits", "Lessons finished"]
    assert [each["cells"][0] for each in report["learners"]] == ["2 stars", "not finished"]
    assert "1 of 2" in report["finished"]
    assert [row["Lesson 77 stars"] for row in records(report["export"])] == [2, 0]


def test_the_teacher_is_told_why_a_notebook_has_no_tile(monkeypatch):
    monkeypatch.setattr(class_form, "SHELF", Shelf([], {"50_a.ipynb": "It has no heading."}))
    faults = Classes().shown["state"]["form"]["faults"]
    assert faults == ["50_a.ipynb is not on the map. It has no heading."]
