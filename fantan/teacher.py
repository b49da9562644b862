"""Run a class. Every call but `read_results` shows one part of the teacher's notebook.

    class_links()
    class_report()
    read_results(Path("responses.xlsx")).csv

docs/teaching.md tells the whole round.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from IPython.display import display

from fantan.classroom.assignment.terms import read_class
from fantan.classroom.reports.lists.roster import read_roster
from fantan.classroom.reports.report import Report, report_on
from fantan.classroom.reports.standings import MOST_RANKED, amount_given_up, finishers, standings
from fantan.engine.errors import FanTanError, quote
from fantan.engine.file_limit import MAX_FILE
from fantan.locale.message import translated
from fantan.ui.core.mirror import Mirror
from fantan.ui.paper.printouts import Plans, Printouts
from fantan.ui.teacher.classes import Classes
from fantan.ui.teacher.links import ClassLinks
from fantan.ui.teacher.projector import Projector
from fantan.ui.teacher.report import ClassReport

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
    """Shows a box for result codes or a file of them, and then the report."""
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


def read_results(source: str | bytes | PathLike[str], *, class_code: str | None = None) -> Results:
    """The report without a page, from pasted text, a file's bytes, or a file's path.

    It is on the class of `class_code`, or else on the one with the most codes in the list.
    """
    wanted = None if class_code is None else read_class(class_code)
    report = report_on(read_roster(_content(source)), wanted)
    if wanted and report.terms != wanted:
        raise FanTanError(f"None of those codes is from class {wanted.name}.")
    summary = "\n".join([str(report), *_places(report)])
    problems = tuple(translated(str(problem)) for problem in report.problems)
    return Results(summary, report.to_csv(), problems)


def _places(report: Report) -> Iterator[str]:
    if report.terms.is_tournament and len(finishers(report)) <= MOST_RANKED:
        for row in standings(report):
            yield (
                f"{row.entry.name or row.entry.place}: place {row.by_choices} by choices "
                f"({amount_given_up(report.terms, row)} given up), "
                f"and place {row.by_wins} by wins ({row.wins})"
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
