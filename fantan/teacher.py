"""Run a class. Every call but `read_results` shows one part of the teacher's notebook.

    class_links()
    class_report()
    read_results(Path("responses.xlsx")).csv

docs/teaching.md tells the whole round.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from IPython.display import display

from fantan.classroom.assignment.assignment import NO_CLASS, Assignment, read_class
from fantan.classroom.assignment.weeks import title_of
from fantan.classroom.reports.lists.reading import Column, read_roster
from fantan.classroom.reports.report import Report, report_on
from fantan.classroom.reports.roster import Roster, RosterProblem
from fantan.classroom.reports.standings import (
    MOST_RANKED,
    amount_given_up,
    can_be_ranked,
    standings,
)
from fantan.classroom.reports.tables import as_csv, weeks_table, work_table
from fantan.classroom.reports.week_by_week import largest_class, learners_in, work_in, work_of
from fantan.engine.errors import FanTanError, quote
from fantan.engine.file_limit import MAX_FILE
from fantan.locale.message import translated
from fantan.ui.core.mirror import Mirror
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.links.links import ClassLinks
from fantan.ui.teacher.paper.printouts import Plans, Printouts
from fantan.ui.teacher.reports.projector import Projector
from fantan.ui.teacher.reports.report import ClassReport

__all__ = [
    "Results",
    "class_links",
    "class_report",
    "lesson_plans",
    "printouts",
    "projector",
    "read_results",
]


def class_links() -> None:
    """Shows the teacher's classes, and the current one's link for each way in."""
    display(Mirror(), Classes(), ClassLinks())


def lesson_plans() -> None:
    """Shows the plans of the unit's three lessons."""
    display(Plans())


def class_report() -> None:
    """Shows a box for the sheet of result codes, and then the report."""
    display(ClassReport())


def projector() -> None:
    """Shows the form that puts a shared deal, or a typed position, on the projector."""
    display(Projector())


def printouts() -> None:
    """Shows the buttons that print or save worksheets, keys, the rules and the score sheet."""
    display(Printouts())


@dataclass(frozen=True, repr=False)
class Results:
    summary: str  # for people to read; its wording may change
    csv: str  # one row for each learner
    problems: tuple[str, ...]  # each begins with the line that it is about

    def __repr__(self) -> str:
        return self.summary


def read_results(
    source: str | bytes | PathLike[str],
    *,
    class_code: str | None = None,
    names: Column | Sequence[Column] | None = None,
) -> Results:
    """The report without a page, from pasted text, a file's bytes, or a file's path.

    It is on the class of `class_code`, or else on the one with the most codes in the list.
    `names` are the columns of a learner's name, by their headings or their numbers from 1.
    """
    wanted = None if class_code is None else read_class(class_code)
    columns = [names] if isinstance(names, str | int) else names
    roster = read_roster(_content(source), columns)
    reports = [report_on(roster, assignment) for assignment in _work_wanted(roster, wanted)]
    if reports[1:]:
        table = weeks_table(
            learners_in(reports), {r.assignment: title_of(r.assignment) for r in reports}
        )
    else:
        table = work_table(reports[0], reports[0].entries)
    problems = tuple(translated(str(problem)) for problem in _problems(roster, reports))
    parts = (part for report in reports for part in (str(report), *_places(report)))
    return Results("\n".join([*parts, *problems]), as_csv(table), problems)


def _work_wanted(roster: Roster, wanted: Assignment | None) -> list[Assignment]:
    """A class's code stands for all of its work, and any other code for one piece."""
    if not wanted:
        return work_of([largest_class(roster.entries)], roster.entries) or [NO_CLASS]
    found = [
        assignment
        for assignment in work_in(roster.entries)
        if wanted in (assignment, assignment.school_class)
    ]
    if not found:
        raise FanTanError(f"None of those codes is from class {wanted.name}.")
    return found


def _problems(roster: Roster, reports: Sequence[Report]) -> list[RosterProblem]:
    """In the order of the list's lines."""
    problems = [*roster.problems, *(problem for report in reports for problem in report.problems)]
    own = reports[0].assignment.school_class
    for entry in roster.entries:
        if (other := entry.result.assignment.school_class) not in (own, NO_CLASS):
            text = f"This code is from another class, {other.name}. It is left out."
            problems.append(RosterProblem(entry.location, entry.name, text))
    return sorted(dict.fromkeys(problems), key=RosterProblem.order)


def _places(report: Report) -> Iterator[str]:
    if not report.assignment.is_tournament:
        return
    if is_ranked := can_be_ranked(report):
        rows = standings(report)
    else:
        rows = standings(report, None)
        yield f"More than {MOST_RANKED} learners finished, so they are placed only by their wins."
    for row in rows:
        given_up = amount_given_up(report.assignment, row)
        by_choices = f"place {row.by_choices} by choices ({given_up} given up), and "
        yield (
            f"{row.entry.name or row.entry.location}: {by_choices if is_ranked else ''}"
            f"place {row.by_wins} by wins ({row.wins})"
        )


def _content(source: object) -> str | bytes:
    if isinstance(source, str) and re.fullmatch(r".{1,250}\.(csv|tsv|txt|xlsx|zip)", source, re.I):
        source = Path(source)
    if isinstance(source, str | bytes):
        return source
    if not isinstance(source, PathLike):
        raise FanTanError(f"Give the codes as text, bytes or a Path, not {quote(repr(source))}.")
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_FILE + 1)
    except OSError as error:
        raise FanTanError(f"Cannot read {source}: {error.strerror}.") from error
