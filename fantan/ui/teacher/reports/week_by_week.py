"""Each learner's weeks side by side, as findings.js draws them."""

from collections.abc import Iterable
from typing import TypedDict

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.subjects import page_of
from fantan.classroom.reports.class_list import ClassList
from fantan.classroom.reports.report import NOT_HANDED_IN, Mastery, lesson_stars
from fantan.classroom.reports.tables import note_on, weeks_table
from fantan.classroom.reports.week_by_week import Learner, learners_in
from fantan.locale.message import Wording, say
from fantan.locale.phrases import joined, sentences
from fantan.ui.teacher.reports.export import ExportState, export_state

MOST_ROWS = 300

_EVERY_TIME = Wording("Learners who have handed in every time: {followed} of {total}.")
_NAMELESS = Wording("Codes that have no name, and so are left out here: {number}.")
_CUT = say("The first {most} are shown here, and the export has them all.", most=MOST_ROWS)


class WeekByWeekState(TypedDict):
    about: str
    head: list[str]
    rows: list[list[str]]
    export: ExportState


class JoinState(TypedDict):
    name: str
    label: str
    isJoined: bool


def week_by_week_state(loaded: ClassList) -> WeekByWeekState | None:
    reports = list(loaded.reports.values())
    if len(reports) < 2:
        return None
    learners, titles = (
        learners_in(reports),
        {assignment: loaded.titles[assignment] for assignment in loaded.reports},
    )
    every_time = sum(all(learner.work.values()) for learner in learners)
    about = [_EVERY_TIME(followed=every_time, total=len(learners))]
    if nameless := sum(not entry.name for report in reports for entry in report.entries):
        about.append(_NAMELESS(number=nameless))
    if len(learners) > MOST_ROWS:
        about.append(_CUT)
    file = say("all-weeks", context="file name")
    return {
        "about": sentences(*about),
        "head": [say("Learner"), *titles.values(), say("To work on")],
        "rows": [_row(learner, titles) for learner in learners[:MOST_ROWS]],
        "export": export_state(file, weeks_table(learners, titles)),
    }


def join_states(loaded: ClassList) -> list[JoinState]:
    """An earlier release made each week a class of its own, which only the teacher can join up."""
    own = loaded.shown.school_class
    others = {
        assignment.school_class: title for assignment, title in reversed(loaded.titles.items())
    }
    return [
        {
            "name": other.name,
            "label": say("The learners of “{title}” are this class too", title=title),
            "isJoined": other in loaded.together,
        }
        for other, title in reversed(others.items())
        if other != own and not (other.group and own.group)
    ]


def _row(learner: Learner, work: Iterable[Assignment]) -> list[str]:
    scores = ([_score(entry.result) for entry in learner.work.get(each, ())] for each in work)
    cells = (joined("\n\n", each) or NOT_HANDED_IN for each in scores)
    levels = learner.levels.items()
    to_work_on = [page_of(idea).title for idea, level in levels if level is not Mastery.MASTERED]
    last = joined("\n", filter(None, [*to_work_on, note_on(learner)]))
    return [learner.name, *cells, last or "–"]


def _score(result: Result) -> str:
    lines = []
    if marks := result.marks:
        lines.append(say("{right} of {total} right", right=sum(marks), total=len(marks)))
    if finished := result.deals_finished:
        lines.append(say("Won {wins} of {total}", wins=result.wins, total=finished))
    lines += [
        say("Lesson {number}: {stars}", number=lesson, stars=lesson_stars(result, lesson))
        for lesson in result.assignment.unchecked_lessons
    ]
    return joined("\n", lines) or say("Nothing finished")
