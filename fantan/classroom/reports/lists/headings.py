"""What a list's header says of its columns, in the languages most likely to turn up."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from fantan.classroom.reports.lists.finding import codes_in, fault_in
from fantan.classroom.reports.lists.names import CODE_WORD, tidy_name
from fantan.classroom.reports.lists.rows import Row
from fantan.engine.errors import quote
from fantan.locale.languages import languages
from fantan.locale.message import say, translated

# The titles that our own export is read by, in whichever language it was saved.
NAME, RESULT_CODE = say("Name"), say("Result code")
AS_WRITTEN = say("Line as written")  # its last

_NAME = re.compile(r"name|n[oa]a?m\b|nombre|nome|navn|namn|nimi|imię|имя|名|apellido|nazwisko")
_LEARNER = re.compile(
    r"student|pupil|learner|child|who\b|schüler|élève|alumn|estudiante|aluno|leerling"
)
_FIRST = re.compile(r"first|given|fore|vorname|prénom|voornaam|^nombre\(?s?\)?$|de pila|imię")
_LAST = re.compile(r"last|family|surname|nachname|^nom\b|achternaam|apellido|nazwisko")
_ACCOUNT = re.compile(r"user|usuario|mail|correo|(?:student|pupil|learner)[ _]?(?:id|number|no)\b")
_SOMETHING_ELSE = re.compile(
    r"teacher|parent|partner|school|class\b|group|team|file|form\b|quiz|points|feedback|score|code"
    r"|docente|profe|maestr|escuela|colegio|equipo|del grupo|de la clase|puntos|puntuación"
)
_CODE = re.compile(rf"{CODE_WORD}|result")
_BEGINS_AS_CODE = re.compile(r"[xX](?!.{0,2} )|[yY][^ ]{3}[^ ]*\d")
_ANONYMOUS = re.compile(r"an[oóô]n[iy]e?m(?:ous|[oe])?", re.I)  # what a form puts for no name
_TEXT_MARK = re.compile(r"^'(?=[\W\d_])")  # what our own export puts before "=" and the like

Columns = tuple[int, ...]  # one column, or those of a first and a last name


@dataclass(frozen=True)
class Headings:
    header: Row | None
    names: list[Columns]  # best first
    accounts: list[Columns]  # a mail address or student number will do where there is no name
    codes: list[int]
    picked: int | None  # where the teacher has said that the names are
    is_export: bool

    @classmethod
    def of(cls, rows: Sequence[Row], picked: int | None = None) -> Headings:
        header = _header(rows)
        cells = _own_titles_in_english(header.cells) if header else []
        titles = dict(enumerate(map(str.lower, cells)))
        codes = [at for at, title in titles.items() if _CODE.search(title)]
        own = {at: title for at, title in titles.items() if not _SOMETHING_ELSE.search(title)}
        accounts = [at for at, title in own.items() if _ACCOUNT.search(title)]
        names = _name_columns({at: title for at, title in own.items() if at not in accounts})
        return cls(
            header, names, [(at,) for at in accounts], codes, picked, cells[-1:] == [AS_WRITTEN]
        )

    @property
    def is_sure(self) -> bool:
        """Otherwise the header may be a learner's row without a code."""
        return bool(self.names or self.accounts or self.codes)

    @property
    def is_picked(self) -> bool:
        return self.picked is not None

    def body(self, rows: Sequence[Row]) -> list[Row]:
        """The rows under the header, which comes again where two lists were joined."""
        if not (header := self.header):
            return list(rows)
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
        if self.is_export:  # its last column repeats a line of the first list, code and all
            last = len(header.cells) - 1
            return [Row(row.line, row.cells[:last], _unmarked(row.cell(last))) for row in rows]
        return rows

    def fits(self, row: Row) -> bool:
        """Whether the row is laid out as the header says."""
        is_one_piece = len(row.cells) == 1 and bool(row.codes)
        width = len(self.header.cells) if self.header and self.is_sure else 0
        return self.is_picked or (width > 1 and not is_one_piece and not any(row.cells[width:]))

    def name_in(self, row: Row) -> str:
        return _first_filled(row, self.names if self.picked is None else [(self.picked,)])

    def account_in(self, row: Row) -> str:
        return _first_filled(row, self.accounts)

    def why_no_code(self, row: Row) -> str:
        cell = row.cell(self.codes[0]) if self.codes else ""
        if _BEGINS_AS_CODE.match(cell):
            return fault_in(cell)
        return no_code_in(cell if self.codes and self.fits(row) else row.written)


def no_code_in(text: str) -> str:
    if not text:
        return say("There is no result code.")
    return say("There is no result code in {text}.", text=quote(text))


def _own_titles_in_english(titles: Sequence[str]) -> list[str]:
    """If they are those of our own export. A form's "Nombre" may be only half of the name."""
    for language in languages():
        english = {translated(own, language): own for own in (NAME, RESULT_CODE, AS_WRITTEN)}
        if english.get(titles[-1]) == AS_WRITTEN:
            return [english.get(title, title) for title in titles]
    return list(titles)


def _header(rows: Sequence[Row]) -> Row | None:
    """Of the rows above the first good code, the one that is most like a header."""

    def merit(row: Row) -> tuple[int, int]:
        titles = [title.lower() for title in row.cells if title]
        kinds = sum(any(map(kind.search, titles)) for kind in (_NAME, _LEARNER, _CODE))
        return kinds + (len(titles) > 1), len(titles)

    top = takewhile(lambda row: not row.results, islice(rows, 50))
    best = max((row for row in top if not row.codes), key=merit, default=None)
    return best if best and merit(best)[0] else None


def _name_columns(titles: dict[int, str]) -> list[Columns]:
    named = [at for at, title in titles.items() if _NAME.search(title)]
    halves = [[at for at in named if half.search(titles[at])] for half in (_FIRST, _LAST)]
    both = [tuple(dict.fromkeys(half[0] for half in halves))] if all(halves) else []
    learners = [at for at, title in titles.items() if _LEARNER.search(title)]
    return [*both, *((at,) for at in (*named, *learners))]


def _first_filled(row: Row, choices: list[Columns]) -> str:
    names = (tidy_name(_unmarked(" ".join(map(row.cell, columns)))) for columns in choices)
    return next(filter(_is_name, names), "")


def _is_name(cell: str) -> bool:
    is_code = any(code.result for code in codes_in(cell))
    return bool(cell) and not (is_code or _ANONYMOUS.fullmatch(cell))


def _unmarked(text: str) -> str:
    return _TEXT_MARK.sub("", text)
