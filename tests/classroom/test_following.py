"""Following learners from one lesson's list to the next."""

import csv
from dataclasses import replace
from io import StringIO

import pytest

from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.terms import Terms
from fantan.classroom.reports.following import doubt_about, follow, following_csv
from fantan.classroom.reports.lists.roster import Entry
from fantan.classroom.reports.lists.rows import Place
from fantan.classroom.reports.report import Mastery, report_on
from fantan.coach.ideas import Idea

LESSON = Terms(lessons=(7, 9), deals=0)
HOMEWORK = Terms(lessons=(), themes=("blocking",), puzzles=4, deals=0)


def report(terms, names, marks=(True,) * 4):
    work = Result.blank(terms).with_marks(marks)
    entries = [Entry(Place(at), name, replace(work, token=at)) for at, name in enumerate(names)]
    return report_on(entries)


def followed(first, second):
    return follow([report(LESSON, first), report(HOMEWORK, second)])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada Quill", "ada  QUILL"),
        ("Ada Quill", "Quill, Ada"),
        ("Ada Quill", "Ada Q."),
        ("Ada Quill", "A. Quill"),
        ("Ada", "Ada Quill"),
        ("Ada May Quill", "Ada Quill"),
        ("Ada Quill", "ada.quill@school.example"),
        ("Zoë Müller", "Zoe Muller"),
        ("Sam O’Neil", "O'Neil, Sam"),
        ("Mary-Ann Lee", "Maryann Lee"),
        ("李 明", "李明"),
        ("Ada Quill", "**Ada Quill** ❤️"),
        ("🦊", "🦊"),
    ],
)
def test_ordinary_ways_of_writing_a_name_are_one_learner(one, other):
    learners = followed([one, "Ben Okoro"], ["Ben Okoro", other])
    assert [len(learner.work) for learner in learners] == [2, 2]
    assert any(set(learner.spellings) <= {one, other} for learner in learners)
    assert not any(map(doubt_about, learners))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada Quill", "Ada Ray"),
        ("Ada Quill", "Ada R."),
        ("Adam", "Ada"),
        ("Pupil 12", "Pupil 1"),
        ("Ada Quill", "A Q"),
        ("कमल", "कमला"),
    ],
)
def test_different_names_stay_apart(one, other):
    assert [len(learner.work) for learner in followed([one], [other])] == [1, 1]


def test_only_a_spelling_that_was_a_guess_is_noted():
    ada, ben = followed(["ada quill", "Ben Okoro"], ["Ada Quill", "Ben O."])
    assert (ada.spellings, ben.spellings) == (["Ada Quill"], ["Ben Okoro", "Ben O."])


def test_a_name_that_could_be_two_people_is_not_guessed():
    ada, quill, ray = followed(["Ada Quill", "Ada Ray"], ["Ada", "Ada R"])
    assert [len(learner.work) for learner in (ada, quill, ray)] == [1, 1, 2]
    assert doubt_about(ada) == "This may be the same learner as Ada Quill."


def test_two_names_in_one_class_are_two_learners():
    assert len(followed(["Ada", "Ada Quill", "Kim Lee", "Lee Kim"], ["Ben"])) == 5
    [ada] = followed(["Ada", "ada"], ["Ada", ""])
    assert "may be two learners" in doubt_about(ada)


def test_the_latest_whole_answer_on_an_idea_stands_and_the_export_keeps_text_as_text():
    lesson = report(LESSON, ["=Ada Quill", "Ben"], (True, True, False, False))
    homework = report(HOMEWORK, ["=ada"], (True, False, True, True))
    ada, ben = follow([lesson, homework])
    assert ada.levels([LESSON, HOMEWORK])[Idea.BLOCKING] is Mastery.MASTERED
    assert ben.levels([LESSON, HOMEWORK])[Idea.BLOCKING] is Mastery.NOT_YET
    [half] = follow([report(LESSON, ["Cy"]), report(HOMEWORK, ["Cy"], (False,))])
    assert half.levels([LESSON, HOMEWORK])[Idea.BLOCKING] is Mastery.MASTERED

    text = following_csv([ada, ben], {LESSON: "=5B", HOMEWORK: "Home"})
    first, second = csv.DictReader(StringIO(text.removeprefix("\ufeff")))
    assert (first["Name"], first["Also written as"]) == ("'=Ada Quill", "'=ada")
    assert (first["'=5B: right"], first["Home: right"], second["Home: right"]) == ("2", "3", "")
    assert (first["Blocking"], second["Blocking"]) == ("mastered", "not yet")
