"""The names and result codes in a list, for `read_results`. The teacher's page reads its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fantan.classroom.reports.lists.code_pages import CODE_PAGES
from fantan.classroom.reports.lists.columns import (
    ColumnGuess,
    guess_columns,
    heading_of,
    name_in,
    under,
)
from fantan.classroom.reports.lists.names import best_spellings, folded, tidy_name
from fantan.classroom.reports.lists.result_codes import fault_in, without
from fantan.classroom.reports.lists.rows import Row, Sheet
from fantan.classroom.reports.lists.spreadsheets import check_length, read_sheets
from fantan.classroom.reports.roster import Location, Roster, RosterLine, RosterProblem, roster_of
from fantan.engine.errors import FanTanError, quote

Column = str | int  # its heading, or its number from 1

_LONGEST_SHOWN = 200


def read_roster(data: bytes | str, names: Sequence[Column] | None = None) -> Roster:
    """`names` are the columns of the name, in order. Without them, the headings decide."""
    sheets = read_sheets(data)
    lines = [line for sheet in sheets for line in _lines(sheet, names)]
    check_length(len(lines))
    notes = [note for sheet in sheets for note in _notes(sheet)]
    if not any(row.codes for sheet in sheets for row in sheet.rows):
        raise FanTanError(" ".join(["There are no result codes in that list.", *notes]))
    spellings = best_spellings(line.name for line in lines)
    roster = roster_of(replace(line, name=spellings[folded(line.name)]) for line in lines)
    return replace(
        roster,
        problems=(*(RosterProblem("The file", "", note) for note in notes), *roster.problems),
    )


def _notes(sheet: Sheet) -> Iterator[str]:
    yield from sheet.notes
    if sheet.alphabet:
        yield (
            f"It was read as {CODE_PAGES[sheet.alphabet]} text. "
            "If a name looks wrong, save the list as “CSV UTF-8” or .xlsx."
        )


def _lines(sheet: Sheet, names: Sequence[Column] | None) -> Iterator[RosterLine]:
    heading = heading_of(sheet.rows)
    if names is None:
        guess = guess_columns(heading, under(heading, sheet.rows))
    else:
        heading = _row_with(names, sheet) or heading
        guess = ColumnGuess(tuple(_column(name, heading, sheet) for name in names))
    for row in under(heading, sheet.rows):
        name, codes = name_in(row, guess.columns), tuple(c.typed for c in row.codes if c.is_good)
        written = tidy_name(" ".join(row.cells), _LONGEST_SHOWN)
        doubt = ""
        if codes and guess.rivals:
            doubt = _doubt_about(guess, heading)
        elif codes and not name and any(map(str.isalpha, without(" ".join(row.cells), row.codes))):
            doubt = f"The name is not certain. It says “{written}”."
        faults = [*_faults(row, name), *filter(None, [doubt])]
        location = Location(row.line, sheet.name)
        yield RosterLine(location, name, codes, tuple(faults), doubt, written if doubt else "")


def _faults(row: Row, name: str) -> list[str]:
    if not row.codes:
        return ["There is no result code."] if name else []
    slips = [code.typed for code in row.codes if not code.is_good]
    if len(slips) < len(row.codes):  # beside a good code, the class's own is no mistake
        slips = [typed for typed in slips if typed[0] in "hxyHXY"]
    return list(map(fault_in, slips))


def _doubt_about(guess: ColumnGuess, heading: Row | None) -> str:
    def titles(columns: Sequence[int], between: str) -> str:
        cells = ((at, heading.cell(at) if heading else "") for at in columns)
        return between.join(quote(cell) if cell else f"column {at + 1}" for at, cell in cells)

    return (
        f"The name is not certain. It could be in {titles(guess.rivals, ' or ')}, and was taken "
        f"from {titles(guess.columns, ' and ')}. Choose with names=."
    )


def _row_with(names: Sequence[Column], sheet: Sheet) -> Row | None:
    titles = {folded(name) for name in names if isinstance(name, str)}
    rows = (row for row in sheet.rows[:50] if titles <= set(map(folded, row.cells)))
    return next(rows, None) if titles else None


def _column(name: Column, heading: Row | None, sheet: Sheet) -> int:
    width = max((len(row.cells) for row in sheet.rows), default=0)
    titles = heading.cells if heading else ()
    if type(name) is int and 1 <= name <= width:
        return name - 1
    found = [
        at for at, t in enumerate(titles) if isinstance(name, str) and folded(t) == folded(name)
    ]
    if len(found) == 1:
        return found[0]
    how_many = "more than one column" if found else "no column"
    choices = f"a heading ({', '.join(map(quote, titles))}) or " if titles else ""
    raise FanTanError(
        f"The list has {how_many} {quote(str(name))}. Give {choices}a number from 1 to {width}."
    )
