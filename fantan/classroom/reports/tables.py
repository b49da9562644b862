"""The report as tables for a spreadsheet, in the language that is being drawn."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO

from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.subjects import SUBJECTS, page_of
from fantan.classroom.reports.report import (
    MASTERY_WORDS,
    NOT_HANDED_IN,
    OUTCOME_WORDS,
    RIGHT,
    Mastery,
    Report,
    mastery,
    own_answer,
)
from fantan.classroom.reports.roster import RosterEntry
from fantan.classroom.reports.standings import Standing, counts_chips, has_finished
from fantan.classroom.reports.week_by_week import Learner
from fantan.engine.cards import Cards
from fantan.locale.message import Wording, say, translated
from fantan.locale.phrases import listing, sentences

Table = list[list[str | int | float]]

_NAME, _NOTE = say("Name"), say("Note")
_STARS_COLUMN = Wording("Lesson {number} stars")
_OWN_COLUMNS = Wording("Position {number}"), Wording("Position {number} card")
_DEAL_COLUMNS = Wording("Deal {number}"), Wording("Deal {number} choices")
_WEEK_COLUMNS = (
    Wording("{title}: right"),
    Wording("{title}: answered"),
    Wording("{title}: wins"),
    Wording("{title}: deals finished"),
)
_TWICE = say("One week has this name twice, so it may be two learners.")
# A spreadsheet that splits at semicolons would begin a cell here, whatever the quotation marks.
_SPLIT_FORMULA = re.compile(r'(?<=;)(?=[ "]*[=+@-])')


def _table(rows: Iterable[Iterable[object]]) -> Table:
    return [[c if isinstance(c, int | float) else translated(c) for c in row] for row in rows]


def work_table(report: Report, entries: Iterable[RosterEntry], absent: Iterable[str] = ()) -> Table:
    assignment = report.assignment
    head = [
        *(_NAME, say("Result code"), say("Class"), RIGHT, say("Answered")),
        *(page_of(idea).title for idea in assignment.ideas),
        *(_STARS_COLUMN(number=number) for number in report.starred_lessons),
        *(column(number=at + 1) for at in range(assignment.own) for column in _OWN_COLUMNS),
        *(column(number=at + 1) for at in range(assignment.deals) for column in _DEAL_COLUMNS),
        *(_NOTE, say("Line as written")),
    ]
    missing = ([name, *[""] * (len(head) - 3), NOT_HANDED_IN, ""] for name in absent)
    return _table([head, *(_work_row(report, entry) for entry in entries), *missing])


def _work_row(report: Report, entry: RosterEntry) -> list[object]:
    assignment, result, marks = report.assignment, entry.result, report.marks(entry)
    deals, stars = range(assignment.deals), tuple(report.stars(entry))
    played = result.choices if result.assignment == assignment else ((),) * len(deals)
    games = [(OUTCOME_WORDS[report.outcome(entry, at)], Cards(played[at])) for at in deals]
    answers = [own_answer(result, number) for number in range(assignment.own)]
    return [
        *(entry.name, entry.code, "" if result.assignment == NO_CLASS else result.assignment.name),
        *(sum(marks), len(marks)),
        *(MASTERY_WORDS[mastery(result, idea)] for idea in assignment.ideas),
        *(stars or ("",) * len(report.starred_lessons)),
        *(cell for pair in (*answers, *games) for cell in pair),
        *(entry.line.doubt, entry.line.written),
    ]


def weeks_table(learners: Sequence[Learner], titles: Mapping[Assignment, str]) -> Table:
    """One row for each learner. Where a week has a name twice, its cells list both."""
    ideas = [idea for idea in SUBJECTS if any(idea in assignment.ideas for assignment in titles)]
    lessons = sorted({lesson for assignment in titles for lesson in assignment.unchecked_lessons})
    weeks = [column(title=title) for title in titles.values() for column in _WEEK_COLUMNS]

    def row(learner: Learner) -> list[object]:
        levels = learner.levels
        return [
            learner.name,
            *(cell for assignment in titles for cell in _figures(learner.work.get(assignment, []))),
            *(MASTERY_WORDS[levels.get(idea, Mastery.NOT_REACHED)] for idea in ideas),
            *map(learner.stars_in, lessons),
            note_on(learner),
        ]

    stars = (_STARS_COLUMN(number=number) for number in lessons)
    head = [_NAME, *weeks, *(page_of(idea).title for idea in ideas), *stars, _NOTE]
    return _table([head, *map(row, learners)])


def _figures(entries: Sequence[RosterEntry]) -> Sequence[object]:
    results = (entry.result for entry in entries)
    figures = [(sum(r.marks), len(r.marks), r.wins, r.deals_finished) for r in results]
    if not figures:
        return NOT_HANDED_IN, "", "", ""
    return list(map(listing, zip(*figures, strict=True))) if figures[1:] else figures[0]


def note_on(learner: Learner) -> str:
    doubts = [entry.line.doubt for entries in learner.work.values() for entry in entries]
    twice = [_TWICE for entries in learner.work.values() if entries[1:]]
    return sentences(*dict.fromkeys(filter(None, [*doubts, *twice])))


def places_table(report: Report, rows: Sequence[Standing]) -> Table:
    in_chips = counts_chips(report.assignment)
    head = [
        _NAME,
        say("Place by choices"),
        say("Chips given up") if in_chips else say("Points of win chance given up"),
        say("Good choices"),
        say("Choices"),
        say("Place by wins"),
        say("Wins", context="column"),
        say("Deals finished"),
    ]
    table: list[Sequence[object]] = [head]
    for row in rows:
        figures = row.by_choices, row.given_up, row.good, row.choices, row.by_wins, row.wins
        table.append([row.entry.name, *figures, report.assignment.deals])
    for entry in report.entries:
        if not has_finished(report, entry):
            table.append([entry.name, *[""] * 5, entry.result.wins, entry.result.deals_finished])
    return _table(table)


def as_csv(table: Table) -> str:
    """The first character tells Excel that it is Unicode."""
    text = StringIO()
    cells = ([_as_text(c) if isinstance(c, str) else c for c in row] for row in table)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    """A spreadsheet takes "=…" or "+…" for a formula and "1-2" for a date, unless it is marked."""
    is_misread = re.match(r"[=+@-]|[\d\s.,:/%-]+$", unicodedata.normalize("NFKC", cell))
    return ("'" if is_misread else "") + _SPLIT_FORMULA.sub("'", cell)
