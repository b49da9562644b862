"""The teacher's report, by what the page would send."""

from base64 import b64encode
from dataclasses import replace

import pytest

from fantan.classroom.assignment.assignment import NO_CLASS
from fantan.classroom.assignment.weeks import class_numbered, weeks_of
from fantan.classroom.links import teacher_settings
from fantan.classroom.reports.slides import question_slide
from fantan.progress.store import store
from fantan.ui.teacher.reports.report import ClassReport
from tests.classroom.pupils import ASSIGNMENT, answered, pupil
from tests.classroom.reports import test_standings as tournament
from tests.classroom.reports.lists.samples import A, as_xlsx
from tests.ui.teacher.at_report import records, send_rows, shown

OURS, THEIRS = (weeks_of(class_numbered(group)) for group in (40_000, 40_001))
RULES, TACTICS = OURS["rules"], OURS["tactics"]
TWO_WEEKS = ("Ada", answered(1, RULES), answered(2, TACTICS, False)), ("Ben", answered(3, RULES))


def opened(widget, data, alphabet=""):
    file = b64encode(data).decode()
    widget.receive({"action": "file", "file": file, "alphabet": alphabet, "asked": 1})
    return widget.shown["state"]["file"]


def on_show(report):
    return next(work["title"] for work in report["work"] if work["isShown"])


def test_one_sheet_reports_on_every_week_with_who_has_not_handed_in():
    widget = ClassReport()
    report = send_rows(widget, *TWO_WEEKS, ["Cy"])["report"]
    assert (on_show(report), report["problems"]) == ("Week 2: tactics", [])
    assert report["title"] == f"One learner in class {RULES.code}"
    assert [row["Note"] for row in records(report["export"])] == ["", *["not handed in"] * 2]
    assert [row[:3] for row in report["weekByWeek"]["rows"]] == [
        ["Ada", "10 of 10 right", "0 of 6 right"],
        ["Ben", "10 of 10 right", "not handed in"],
        ["Cy", "not handed in", "not handed in"],
    ]
    assert on_show(send_rows(widget, *TWO_WEEKS, wanted=RULES.name)["report"]).startswith("Week 1")


def test_the_teachers_open_week_comes_first_and_its_label_may_come_later():
    widget = ClassReport()
    send_rows(widget, *TWO_WEEKS, *((f"L{n}", answered(n, THEIRS["rules"])) for n in range(5)))
    assert shown(widget)["report"]["learnerCount"] == 5
    store().update(lambda progress: teacher_settings.with_class(progress, RULES, "5B"))
    report = shown(widget)["report"]
    assert (on_show(report), report["absentCount"]) == ("5B · Week 1: the rules", 0)
    assert report["joins"] == []


def test_the_first_week_has_its_lesson_stars():
    ada = replace(pupil(1, RULES), stars=(3, 2, 1, 0, 0))
    report = send_rows(ClassReport(), ("Ada", ada.code))["report"]
    assert (report["columns"][-1], report["learners"][0]["cells"][-1]) == (
        "Lessons finished",
        "3 of 5",
    )
    assert records(report["export"])[0]["Lesson 2 stars"] == 2


def test_a_correction_is_about_all_of_a_learners_weeks_but_only_one_of_two_namesakes():
    (_, *codes), _ = TWO_WEEKS
    elsewhere, twin = answered(5, THEIRS["rules"]), answered(6, RULES)
    report = send_rows(ClassReport(), TWO_WEEKS[0], ("Ada", elsewhere), wanted=RULES.name)["report"]
    assert report["learners"][0]["codes"] == codes
    report = send_rows(ClassReport(), TWO_WEEKS[0], ("Ada", twin), wanted=RULES.name)["report"]
    assert [learner["codes"] for learner in report["learners"]] == [codes[:1], [twin]]


def test_a_rules_check_from_outside_counts_only_where_the_rules_are_asked():
    rows = TWO_WEEKS[0], ("Ben", answered(4, NO_CLASS))
    for assignment, count, fate in (RULES, 2, "are counted"), (TACTICS, 1, "left out"):
        report = send_rows(ClassReport(), *rows, wanted=assignment.name)["report"]
        assert report["learnerCount"] == count and fate in report["problems"][0]


def test_a_register_alone_is_a_report_that_nobody_has_handed_in_to():
    report = send_rows(ClassReport(), ["Ada"], ["Ben"])["report"]
    assert (report["learnerCount"], report["absentCount"]) == (0, 2)


@pytest.mark.slow
def test_the_wins_show_at_once_and_the_choices_are_judged_a_little_at_a_time(monkeypatch):
    monkeypatch.setattr("fantan.ui.teacher.reports.ranking._SLICE", -1)
    widget, entrants = ClassReport(), tournament.entrants()
    ranking = send_rows(widget, *((name, each.code) for name, each in entrants.items()))["ranking"]
    number = widget.shown["number"]
    for judged in range(ranking["total"]):
        assert (ranking["judged"], ranking["export"]) == (judged, None)
        assert [podium["title"] for podium in ranking["podiums"]] == ["Most wins"]
        assert {row[0]: row[-1] for row in ranking["rows"]} == {
            name: str(each.wins) for name, each in entrants.items()
        }
        widget.receive({"action": "judge"})
        ranking = shown(widget)["ranking"]
    assert (widget.shown["number"], widget.shown["error"]) == (number, None)
    assert ranking["about"].startswith("3 of 4 finished")
    places = [row[:2] for row in ranking["rows"]]
    assert places == [["Ada", "1"], ["Ben", "1"], ["=Cy", "3"], ["Di", "Finished 0 of 1"]]
    assert ranking["podiums"][0]["places"] == [
        {"place": 1, "names": ["Ada", "Ben"], "text": "Nothing given up"}
    ]
    assert [row["Place by choices"] for row in records(ranking["export"])] == [1, 1, 3, ""]


def test_a_file_becomes_text_in_the_alphabet_that_is_chosen():
    widget, data = ClassReport(), f"Name;Code\n\nÅse;{A}".encode("cp1252")
    for alphabet, name in ("", "Åse"), ("cp1251", "Еse"):
        file = opened(widget, data, alphabet)
        assert file["sheets"] == [f'Name\tCode\t\n""\n{name}\t{A}\t\n']
        assert file["alphabet"] == (alphabet or "cp1252")
    assert len(opened(widget, as_xlsx([["Ada", A]], [["Totals"]], [["Ben", A]]))["sheets"]) == 2


def test_a_bad_file_leaves_the_report_and_no_name_is_saved(fantan_home):
    widget = ClassReport()
    before = send_rows(widget, ("Ada", pupil(1, ASSIGNMENT).code))["report"]
    opened(widget, f"Quillon,{A}".encode())
    assert "PDF" in opened(widget, b"%PDF")["refusal"]
    assert shown(widget)["report"] == before
    assert not any(b"Quillon" in file.read_bytes() for file in fantan_home.rglob("*.*"))


def test_week_4_is_reported_as_five_questions_that_the_projector_can_answer():
    week = OURS["chances"]
    report = send_rows(ClassReport(), ("Ada", answered(1, week)), wanted=week.name)["report"]
    assert "three quarters" in report["mastery"] and "What are the chances?" in report["mastery"]
    for at, question in enumerate(week.questions()):
        slide = question_slide(week, at)
        assert slide.solve().text.endswith(question.after)
        assert any(fact.startswith("Cards left") for fact in slide.facts) == bool(question.hand)
