"""Guesses which columns hold the name, as ui/teacher/reports/lists/names.js does in the page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from fantan.classroom.reports.lists.names import folded, tidy_name
from fantan.classroom.reports.lists.result_codes import codes_in, without
from fantan.classroom.reports.lists.rows import Row

# What to look for in a folded heading or cell. The page is sent these, so they suit JavaScript too.
PATTERNS = {
    "name": r"\b(?:(?:first|given|fore|last|sur|full|vor|nach)?names?|nombres?|nome?|prenom"
    r"|(?:voor|achter)?naam|apellidos?|llamas|student|pupil|learner|child|alumn[oa]|estudiante"
    r"|schuler|eleve)\d*\b",
    "surname": r"^(?!.*(?:nombre|first|name and|name,)).*(?:last|family|surname|nachname|^nom$"
    r"|achternaam|apellido)",
    "second": r"materno|segundo|second|2",  # of two surnames
    "other": r"teacher|parent|guardian|partner|school|class\b|group|team|file|form\b|quiz"
    r"|assignment|points|feedback|score|user|mail|\bid\b|number|docente|profe|maestr|padre|madre"
    r"|tutor|escuela|colegio|centro|equipo|grupo|clase|tarea|puntos|puntuacion|usuario|correo",
    "code": r"\b(?:codes?|codigos?|result)\b",
    "nobody": r"^anon[iy]m(?:ous|[oe])?$",  # what a form puts for no name
    "time": r"\d:\d\d",
}
_LAST_HEADING_ROW = 10
_SIGNED = re.compile(r"([^:\t]{1,40}):\s*")  # as in "Ada: CODE", which the Copy button writes
_TEXT_MARK = re.compile(r"^'(?=[\W\d_])")  # what our own export puts before "=" and the like


@dataclass(frozen=True)
class ColumnGuess:
    columns: tuple[int, ...]
    rivals: tuple[int, ...] = ()  # if it is not sure: every column that could be the name


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(PATTERNS[pattern], folded(text)))


def heading_of(rows: Sequence[Row]) -> Row | None:
    """Of the rows above the first code, the one that is most like a row of headings."""

    def merit(row: Row) -> int:
        return sum(_has("name", cell) or _has("code", cell) for cell in row.cells)

    top = list(takewhile(lambda row: not row.codes, rows[:_LAST_HEADING_ROW]))
    return max(filter(merit, reversed(top)), key=merit, default=None)


def under(heading: Row | None, rows: Sequence[Row]) -> list[Row]:
    """The headings come again where two lists were joined."""
    if not heading:
        return list(rows)
    return [row for row in rows if row.line > heading.line and row.cells != heading.cells]


def guess_columns(heading: Row | None, body: Sequence[Row]) -> ColumnGuess:
    sample = [row for row in body if row.codes][:50] or body[:50]
    width = max((len(row.cells) for row in sample), default=0)
    names = {at: [_name_in_cell(row.cell(at)) for row in sample] for at in range(width)}
    titles = {at: heading.cell(at) if heading else "" for at in names if any(names[at])}
    headed = [at for at, title in titles.items() if _has("name", title)]
    # A form may give the name twice: from the account, and from a question.
    own = {tuple(map(folded, names[at])): at for at in headed if not _has("other", titles[at])}
    if own:
        surnames = [at for at in own.values() if _has("surname", titles[at])]
        surnames.sort(key=lambda at: _has("second", titles[at]))
        given = [at for at in own.values() if at not in surnames]
        return ColumnGuess((*given[-1:], *surnames), tuple(given) if given[1:] else ())
    if any(_has("time", " ".join(row.cells)) for row in body if not row.codes):  # a chat
        return ColumnGuess(())
    worded = [at for at in titles if 2 * sum(map(_is_worded, names[at])) >= len(sample)]
    is_sure = len(worded) == 1 and (not heading or _has("code", titles[worded[0]]))
    return ColumnGuess(tuple(worded[:1]), () if is_sure else tuple(worded))


def _is_worded(text: str) -> bool:
    return sum(map(str.isalpha, text)) > sum(map(str.isdigit, text)) and not _has("time", text)


def name_in(row: Row, columns: Sequence[int]) -> str:
    return tidy_name(" ".join(_name_in_cell(row.cell(at)) for at in columns))


def _name_in_cell(cell: str) -> str:
    """Beside a code, only "Ada:" or "Ada Quill" is a name. Anything else is free text."""
    if not (codes := codes_in(cell)):
        return "" if _has("nobody", cell) else tidy_name(_TEXT_MARK.sub("", cell))
    words = without(cell, codes).strip()
    if signed := _SIGNED.fullmatch(words):
        return "" if _has("code", words) else tidy_name(signed[1])
    name = tidy_name(words.strip(" ,;-–"))
    is_plain = name and not re.search(r"[\d\t:!?“”\"]", words) and len(name.split()) <= 6
    has_capitals = is_plain and not (name[0].islower() or name.split()[-1][0].islower())
    return name if has_capitals else ""
