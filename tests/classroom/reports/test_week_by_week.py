"""Following a class from week to week."""

import csv
from io import StringIO

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.weeks import class_numbered, weeks_of
from fantan.classroom.reports.class_list import ClassList
from fantan.classroom.reports.lists.reading import read_roster
from fantan.classroom.reports.report import Mastery
from fantan.classroom.reports.roster import Location, RosterLine, roster_of
from fantan.classroom.reports.tables import as_csv, note_on, weeks_table
from fantan.classroom.reports.week_by_week import learners_in
from fantan.coach.ideas import Idea
from fantan.teacher import read_results
from tests.classroom.pupils import answered

OURS, THEIRS = (weeks_of(class_numbered(group)) for group in (40_000, 40_001))
RULES, TACTICS, HOMEWORK = OURS["rules"], OURS["tactics"], OURS["homework"]


def sheet(*rows):
    return "\n".join(["Name\tCode\tCode", *("\t".join(row) for row in rows)])


def learners_of(text, **choices):
    return learners_in(list(ClassList(read_roster(text), **choices).reports.values()))


def handed_in(text, **choices):
    return {each.name: list(map(len, each.work.values())) for each in learners_of(text, **choices)}


def test_a_row_for_each_answer_and_a_column_for_each_week_are_the_same():
    ada, later, ben = answered(1, RULES), answered(2, TACTICS), answered(3, RULES)
    by_answer = sheet(["Ada", ada], ["Álvaro", ben], ["ada", later], ["Zoe"])
    by_week = sheet(["Ada", ada, later], ["Álvaro", ben], ["Zoe"])
    for text in by_answer, by_week:
        assert list(handed_in(text).items()) == [
            ("Ada", [1, 1]),
            ("Álvaro", [1, 0]),
            ("Zoe", [0, 0]),
        ]
    assert read_results(by_answer).csv == read_results(by_week, class_code=RULES.code).csv
    assert "Not handed in: Álvaro; Zoe" in read_results(by_week).summary
    assert "Result code" in read_results(by_week, class_code=TACTICS.name).csv


def test_an_ada_in_each_of_two_classes_is_two_learners():
    text = sheet(["Ada", answered(1, RULES)], ["Ada", answered(2, THEIRS["tactics"])])
    assert handed_in(text, wanted=RULES.name) == {"Ada": [1]}


def test_each_class_is_missing_only_those_on_its_own_register():
    ours, theirs = ["Ada", "Ben", "Cy"], ["Ada", "Dee", "Eve"]
    answers = [(name, RULES) for name in ours] + [(name, THEIRS["rules"]) for name in theirs]
    lines = [
        RosterLine(Location(at, "form"), name, (answered(at, assignment),))
        for at, (name, assignment) in enumerate(answers)
    ]
    registers = {"ours": [*ours, "Flo"], "theirs": [*theirs, "Gus"], "nobody's": ["Hal"]}
    lines += [
        RosterLine(Location(1, sheet), name) for sheet, names in registers.items() for name in names
    ]
    assert ClassList(roster_of(lines), RULES.name).report.absent == ("Flo", "Hal")
    assert ClassList(roster_of(lines), THEIRS["rules"].name).report.absent == ("Gus", "Hal")


def test_an_earlier_releases_classes_are_followed_once_they_are_joined():
    first, second = Assignment(seed=100), Assignment(lessons=(7, 9), deals=0)
    text = sheet(["Ada", answered(1, first), answered(2, second)])
    assert handed_in(text) == {"Ada": [1]}
    assert handed_in(text, joined=frozenset([first.name, second.name])) == {"Ada": [1, 1]}


def test_the_units_order_says_which_answer_on_an_idea_is_the_latest():
    codes = answered(1, HOMEWORK), answered(2, TACTICS, right=False)
    for order in codes, codes[::-1]:
        [ada] = learners_of(sheet(["Ada", *order]), labels=dict.fromkeys([HOMEWORK, TACTICS], ""))
        assert ada.levels[Idea.BLOCKING] is Mastery.MASTERED


def test_a_name_twice_in_one_week_is_pointed_out():
    [ada] = learners_of(sheet(["Ada", answered(1, RULES)], ["ada", answered(2, RULES)]))
    assert "may be two learners" in note_on(ada)


def test_a_label_stays_text_and_gets_no_needless_mark():
    learners = learners_of(sheet(["=Ada", answered(1, RULES), answered(2, TACTICS)]))
    text = as_csv(weeks_table(learners, {RULES: "5B;=1+1", TACTICS: "5B, Tuesday"}))
    head, row = csv.reader(StringIO(text))
    assert (head[1], head[5], row[0]) == ("5B;'=1+1: right", "5B, Tuesday: right", "'=Ada")
