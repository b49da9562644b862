"""The rows of a list, whether it was pasted, or saved by a spreadsheet or a form."""

import csv
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO, StringIO
from itertools import islice

from fantan.classroom.reports.lists.code_pages import CODE_PAGES
from fantan.classroom.reports.lists.result_codes import codes_in
from fantan.classroom.reports.lists.rows import Row, Sheet
from fantan.engine.errors import FanTanError
from fantan.engine.file_limit import MAX_FILE, check_size
from fantan.locale.message import Wording, say
from fantan.locale.phrases import Grouped, sentences
from fantan.progress.files import WESTERN, NotText, decode

MAX_ROWS = 10_000
MAX_UNPACKED = 8 * MAX_FILE  # 10,000 rows of a wide form take about half of this
MAX_COLUMNS = 200
LONGEST_CELL = 10_000
LAST_ROW, MAX_WORKBOOK_ROWS = 20_000, 100_000  # of one sheet and of all, counting blank rows

_HEADING_ROWS = 20  # allowed on top of MAX_ROWS, for a title and a header
_SEPARATORS = "\t;,|"
_CONTROLS = re.compile(r"[\0-\x08\x0e-\x1f]")
_BLANK = re.compile(r"[\W_]*|```\w+")  # a ruled line or a Markdown fence says nothing either
_SAVE_AS = say("Save it as CSV or as an Excel workbook (.xlsx), or paste the codes.")
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": say("That is an old Excel file (.xls), or a workbook with a password."),
    b"%PDF": say("That is a PDF."),
    b"\x89PNG": say("That is a picture."),
    b"\xff\xd8\xff": say("That is a picture."),
}
_LONG_LINE = Wording(
    "Line {number} is too long. Only the first {most} characters of a line or a cell are read."
)
_LONG_LIST = say("That list is too long. The limit is {most} rows.", most=Grouped(MAX_ROWS))
_BIG_ARCHIVE = say(
    "That file unpacks to more than {most} MB. Save just the sheet of codes, as CSV.",
    most=MAX_UNPACKED // 1_000_000,
)
_LONG_WORKBOOK = say(
    "That workbook has too many rows. The limit is {most}, blank ones included. "
    "Save just the sheet of codes, as CSV.",
    most=Grouped(MAX_WORKBOOK_ROWS),
)
_LONG_SHEET = say("Rows after row {last} are not read.", last=Grouped(LAST_ROW))


def read_sheets(data: bytes | str, alphabet: str = "") -> list[Sheet]:
    """Those that have result codes, or else the first. `alphabet` is one of the `CODE_PAGES`."""
    check_size(data)
    if isinstance(data, str):
        return [_text_sheet(data)]
    if kind := next((kind for mark, kind in _OTHER_FILES.items() if data.startswith(mark)), None):
        raise FanTanError(sentences(kind, _SAVE_AS))
    is_zipped = data.startswith(b"PK\x03\x04")
    sheets = _archive(data, alphabet) if is_zipped else [_decoded_sheet(data, alphabet)]
    return [sheet for sheet in sheets if any(row.codes for row in sheet.rows)] or sheets[:1]


def _decoded_sheet(data: bytes, alphabet: str) -> Sheet:
    try:
        text, encoding = decode(data, alphabet if alphabet in CODE_PAGES else WESTERN)
    except NotText:
        raise FanTanError(sentences(say("That file is not a list."), _SAVE_AS)) from None
    return replace(_text_sheet(text), alphabet=encoding if encoding in CODE_PAGES else "")


def _text_sheet(text: str) -> Sheet:
    sheet = _sheet(_text_rows(text.removeprefix("\ufeff")), "")
    # Excel shows a CSV with other separators than its own in one column, and saves it so.
    if all(len(row.cells) == 1 for row in sheet.rows) and text.lstrip("\ufeff")[:1] == '"':
        return _sheet(_text_rows("\n".join(row.cells[0] for row in sheet.rows)), "")
    return sheet


def as_pasted(sheet: Sheet) -> str:
    """As if its cells had been copied from a spreadsheet. Each row keeps its number."""
    rows = {row.line: row.cells for row in sheet.rows}
    text = StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [*(" ".join(cell.split()) for cell in rows.get(line, ())), ""]
        for line in range(1, max(rows, default=0) + 1)
    )
    return text.getvalue()


def _sheet(rows: Iterable[Row], name: str, *notes: str) -> Sheet:
    filled = (row for row in rows if not _BLANK.fullmatch("".join(row.cells)))
    kept = tuple(islice(filled, MAX_ROWS + _HEADING_ROWS + 1))
    check_length(len(kept) - _HEADING_ROWS)
    if long := next((row for row in kept if max(map(len, row.cells)) > LONGEST_CELL), None):
        notes = *notes, _LONG_LINE(number=long.line, most=Grouped(LONGEST_CELL))
    return Sheet(tuple(map(_cut, kept)), name, notes)


def _cut(row: Row) -> Row:
    return Row(row.line, tuple(cell[:LONGEST_CELL] for cell in row.cells))


def check_length(rows: int) -> None:
    if rows > MAX_ROWS:
        raise FanTanError(_LONG_LIST)


def _text_rows(text: str) -> Iterator[Row]:
    lines = StringIO(_CONTROLS.sub("", text), newline=None).readlines()
    if told := re.fullmatch(r'"?sep=(.)"?\s*', lines[0] if lines else ""):  # Excel's own notice
        return _split(["", *lines[1:]], told[1])
    sample = [line[:LONGEST_CELL] for line in islice(filter(str.strip, lines), 100)]

    def merit(separator: str) -> tuple[int, bool]:
        """The right one gives the codes cells of their own, or at least splits the headings."""
        rows = [row.cells for row in _split(sample, separator)]
        has_headings = bool(rows and rows[0][1:] and not codes_in(sample[0]))
        return sum(any(map(_is_code, cells)) for cells in rows if cells[1:]), has_headings

    return _split(lines, max(_SEPARATORS, key=merit))


def _is_code(cell: str) -> bool:
    return [code.typed for code in codes_in(cell)] == [cell]


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    """A quoted cell may run over several lines, but a stray quote must not swallow the rest."""
    at = 0
    while at < len(lines):
        if not lines[at].strip(f"{separator} \t\n"):
            at += 1
            continue
        following = (lines[line] for line in range(at, min(at + 50, len(lines))))
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            marks = "" if separator == "\t" else '"'  # between tabs they are part of the text
            cells, length = [cell.strip().strip(marks) for cell in lines[at].split(separator)], 1
        yield Row(at + 1, tuple(cell.strip() for cell in cells[:MAX_COLUMNS]))
        at += length


def _archive(data: bytes, alphabet: str) -> list[Sheet]:
    """A workbook, or the zipped CSV that Google Forms gives."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            # zipfile never gives more of a member than its stated size.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise FanTanError(_BIG_ARCHIVE)
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
            if any(name.startswith("xl/") for name in names):
                return _workbook(data)
            if len(names) == 1 and names[0].lower().endswith(".csv"):
                return [_decoded_sheet(archive.read(names[0]), alphabet)]
    except FanTanError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each have their own
        raise FanTanError(sentences(say("That file is damaged."), _SAVE_AS)) from error
    raise FanTanError(sentences(say("That kind of file cannot be read."), _SAVE_AS))


def _workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        pages = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
        sheets, looked_at = [], 0
        for page in pages:
            page.reset_dimensions()  # some forms state the wrong ones
            # Rows that the file skips are given too, and a row can have any number.
            rows = list(islice(page.iter_rows(max_col=MAX_COLUMNS, values_only=True), LAST_ROW + 1))
            if (looked_at := looked_at + len(rows)) > MAX_WORKBOOK_ROWS:
                raise FanTanError(_LONG_WORKBOOK)
            filled = (_row(line, row) for line, row in enumerate(rows[:LAST_ROW], 1) if any(row))
            notes = [_LONG_SHEET] if rows[LAST_ROW:] else []
            sheets.append(_sheet(filled, page.title if len(pages) > 1 else "", *notes))
    return sheets


def _row(line: int, values: tuple[object, ...]) -> Row:
    width = max(column for column, value in enumerate(values, 1) if value)
    cells = tuple("" if value is None else str(value).strip() for value in values[:width])
    return Row(line, cells)
