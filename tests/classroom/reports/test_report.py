import csv
from dataclasses import replace
from io import StringIO

import pytest

from fantan import FanTanError, teacher
from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.results import Result
from fantan.classroom.reports.lists.reading import read_roster
from fantan.classroom.reports.report import (
    MASTERY_WORDS,
    OUTCOME_WORDS,
    Mastery,
    MissedQuestion,
    mastery,
    report_on,
)
from fantan.course.check_questions import RuleIdea
from tests.classroom.pupils import ASSIGNMENT, pupil
from tests.classroom.reports.lists.samples import as_xlsx

OTHER = Assignment(seed=200)


def listed(*rows):
    return "\n".join(["Name\tCode", *(f"{name}\t{result.code}" for name, result in rows)])


def report_of(*rows):
    return report_on(read_roster(listed(*rows)), ASSIGNMENT)


def marked(number, marks):
    return replace(pupil(number), marks=tuple(mark == "1" for mark in marks))


def test_mastery_and_what_went_wrong_most():
    ada, ben, cy = marked(1, "111000111111"), marked(2, "111011111110"), marked(3, "1101")
    report = report_of(("Ada", ada), ("Ben", ben), ("Cy", cy))
    levels = [MASTERY_WORDS[mastery(ada, idea)] for idea in RuleIdea]
    assert levels[:3] == ["mastered", "partly", "not yet"]
    assert mastery(cy, RuleIdea.ENDS) is Mastery.NOT_REACHED
    assert [report.mastered(idea) for idea in RuleIdea] == [3, 0, 1, 2, 2, 1]
    assert [report.reached(idea) for idea in RuleIdea] == [3, 3, 2, 2, 2, 2]
    assert report.misses == [
        MissedQuestion(3, 2, 3),
        MissedQuestion(2, 1, 3),
        MissedQuestion(4, 1, 2),
        MissedQuestion(5, 1, 2),
        MissedQuestion(11, 1, 2),
    ]


def test_a_lesson_that_was_half_reached_counts_neither_way():
    whole, right, wrong = marked(1, "1111"), marked(2, "111"), marked(3, "110")
    report = report_of(("Ada", whole), ("Ben", right), ("Cy", wrong))
    idea = RuleIdea.BUILDING
    assert (report.mastered(idea), report.reached(idea)) == (1, 1)
    assert mastery(right, idea) is mastery(wrong, idea) is Mastery.UNFINISHED
    assert report.misses == [MissedQuestion(2, 1, 3)]


def test_the_split_counts_only_learners_who_saw_the_same_position():
    results = [pupil(number) for number in range(30)]
    report = report_of(*((f"Learner {n}", result) for n, result in enumerate(results)))
    first, *later = report.debated(0, 3)
    assert first == () and report.split(0, first).total() == 30
    assert len(later) == 2
    for path in later:
        went_on = [r.choices[0][len(path)] for r in results if r.choices[0][: len(path)] == path]
        assert sorted(report.split(0, path).elements()) == sorted(went_on)
        assert len(set(went_on)) > 1


def test_how_a_deal_went():
    won, lost = pupil(0), pupil(977)
    stopped = replace(won, token=5).with_choices(0, won.choices[0][:2])
    report = report_of(("A", won), ("B", lost), ("C", stopped), ("D", Result.blank(ASSIGNMENT)))
    outcomes = [OUTCOME_WORDS[report.outcome(entry, 0)] for entry in report.entries]
    assert outcomes == ["won", "lost", "stopped", "not played"]


def test_repeats_count_once_and_namesakes_and_pairs_twice():
    ada = pupil(1)
    early = replace(ada, marks=ada.marks[:3])
    report = report_of(("", early), ("Ada", ada), ("ADA", early), ("Ada", pupil(2)), ("Ben", ada))
    assert [(entry.name, entry.result) for entry in report.entries] == [
        ("Ada", ada),
        ("Ada", pupil(2)),
        ("Ben", ada),
    ]
    assert list(map(str, report.problems)) == [
        "Line 3 (Ada): The same learner as line 2, so they count once.",
        "Line 4 (Ada): The same learner as line 3, so they count once.",
        "Line 5 (Ada): The same name as line 3. Both are counted.",
    ]
    assert report_of(("Ada", ada), ("Ben", early)).problems == ()


def test_a_sheet_keeps_its_name_inside_a_sentence():
    book = as_xlsx([["Ada", pupil(1).code]], [["Ada", pupil(2).code]], title="Line")
    assert teacher.read_results(book).problems == (
        "Line 2, line 1 (Ada): The same name as Line 1, line 1. Both are counted.",
    )


def test_equal_work_by_two_learners_counts_twice():
    assert len(report_of(("", pupil(1)), ("", replace(pupil(1), token=2))).entries) == 2


def test_codes_of_other_classes_are_set_apart():
    rows = ("Ada", pupil(1, OTHER)), ("Ben", pupil(2)), ("Cy", pupil(3)), ("Di", pupil(4, NO_CLASS))
    results = teacher.read_results(listed(*rows))
    assert [entry.name for entry in report_of(*rows).entries] == ["Ben", "Cy", "Di"]
    assert OTHER.code in results.problems[0]
    assert "without the class code" in results.problems[1]
    assert results.csv.endswith('"not played","","not played","","",""\r\n')
    assert "two learners" in teacher.read_results(listed(*rows), class_code=OTHER.code).summary


def test_the_export_keeps_names_as_text_and_loads_again():
    names = ["=1+1", "+44", "-Al", "@home", "＝SUM(A1)", "1-2", "Zoë; =1+1", 'Al "B", Jr', "李明"]
    text = listed(*((name, marked(n, "111000111111")) for n, name in enumerate(names)))
    saved = teacher.read_results(text).csv
    header, *rows = csv.reader(StringIO(saved.removeprefix("\ufeff")))
    marked_names = [*(f"'{name}" for name in names[:6]), "Zoë;' =1+1", *names[7:]]
    assert [row[0] for row in rows] == marked_names
    assert dict(zip(header, rows[0], strict=True)) == {
        "Name": "'=1+1",
        "Result code": marked(0, "111000111111").code,
        "Class": "C2Y0-WKRN",
        "Right": "9",
        "Answered": "12",
        **{idea.page.title: "mastered" for idea in RuleIdea},
        RuleIdea.BUILDING.page.title: "partly",
        RuleIdea.ENDS.page.title: "not yet",
        **{f"Lesson {number} stars": "0" for number in ASSIGNMENT.lessons},
        "Deal 1": "won",
        "Deal 1 choices": "7♦ 6♠ 6♥ 6♦ 8♥ 5♥ 3♦ 9♠ J♠ 2♣",
        "Deal 2": "lost",
        "Deal 2 choices": "8♥ 5♥ Q♣",
        "Note": "",
        "Line as written": "",
    }
    assert teacher.read_results(saved.encode()).csv == saved


def test_the_export_owns_up_to_an_uncertain_name():
    line = f"=a;=b {pupil(1).code} maybe"
    results = teacher.read_results(f"{line}\nCy: {pupil(2).code}")
    assert results.problems == (f"Line 1: The name is not certain. It says “{line}”.",)
    _, unsure, sure = csv.reader(StringIO(results.csv))
    assert (unsure[0], unsure[-1]) == ("", f"'=a;'=b {pupil(1).code} maybe")
    assert (sure[0], sure[-2:]) == ("Cy", ["", ""])


def test_a_code_of_the_first_kind_is_exported_as_it_was_written_and_has_no_stars():
    saved = teacher.read_results("Ada: xhzy z471 2yot e4z").csv
    assert '"Ada","XHZY-Z471-2Y0T-E4Z","C2Y0-TKSV",11,12,' in saved and "stars" not in saved


def test_the_report_without_a_page(tmp_path):
    text = f"Ada: {pupil(1).code}\nBen: {pupil(2, OTHER).code}"
    file = tmp_path / "codes.txt"
    file.write_text(text, encoding="utf-16")
    results = teacher.read_results(text)
    assert results == teacher.read_results(file) == teacher.read_results(str(file))
    assert repr(results).startswith("Class C2Y0-WKRN: one learner\n")
    assert results.problems[0].startswith("Line 2 (Ben)")
    assert '"Ben"' in teacher.read_results(text, class_code=OTHER.code).csv
    for cause, source, code in [
        ("Cannot read", tmp_path / "missing.csv", None),
        ("as text, bytes or a Path", 12, None),
        ("None of those codes", text, Assignment(seed=300).code),
    ]:
        with pytest.raises(FanTanError, match=cause):
            teacher.read_results(source, class_code=code)
