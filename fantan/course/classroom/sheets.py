"""The rows of a list, whether it was pasted, or saved by a spreadsheet or a form."""

import csv
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple

from fantan.course.classroom.code_pages import CODE_PAGES
from fantan.course.files import NotText, decode
from fantan.engine.errors import FanTanError
from fantan.engine.text import MAX_FILE, check_size

MAX_ROWS = 10_000
MAX_UNPACKED = 8 * MAX_FILE  # 10,000 rows of a wide form take about half of this
MAX_COLUMNS = 200

_HEADING_ROWS = 20  # allowed on top of MAX_ROWS, for a title and a header
_SEPARATORS = "\t;,|"
_CONTROLS = re.compile(r"[\0-\x08\x0e-\x1f]")
_BLANK = re.compile(r"[\W_]*|```\w+")  # a ruled line or a Markdown fence says nothing either
_SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx), or paste the codes."
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet numbers it
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]  # those that are not blank
    name: str = ""  # if the file has several
    guess: str = ""  # the kind of text that it was read as, if it was not Unicode


def read_sheets(data: bytes | str, is_wanted: Callable[[str], object]) -> list[Sheet]:
    """`is_wanted` knows the cells that the list is about, and so which separator sets them off."""
    if isinstance(data, bytes) and len(data) <= MAX_FILE:
        if data.startswith(b"PK\x03\x04"):
            return _archive(data, is_wanted)
        if kind := next((k for mark, k in _OTHER_FILES.items() if data.startswith(mark)), None):
            raise FanTanError(f"That is {kind}. {_SAVE_AS}")
    return [_text_sheet(data, is_wanted)]


def _text_sheet(data: bytes | str, is_wanted: Callable[[str], object]) -> Sheet:
    check_size(data)
    try:
        text, encoding = decode(data, CODE_PAGES) if isinstance(data, bytes) else (data, "")
    except NotText:
        raise FanTanError(f"That file is not a list. {_SAVE_AS}") from None
    rows = _text_rows(text.removeprefix("\ufeff"), is_wanted)
    return Sheet(_limited(rows), guess=CODE_PAGES.get(encoding, ""))


def _limited(rows: Iterable[Row]) -> tuple[Row, ...]:
    filled = (row for row in rows if not _BLANK.fullmatch("".join(row.cells)))
    kept = tuple(islice(filled, MAX_ROWS + _HEADING_ROWS + 1))
    check_length(len(kept) - _HEADING_ROWS)
    return kept


def check_length(rows: int) -> None:
    if rows > MAX_ROWS:
        raise FanTanError(f"That list is too long. The limit is {MAX_ROWS:,} rows.")


def _text_rows(text: str, is_wanted: Callable[[str], object]) -> Iterator[Row]:
    lines = StringIO(_CONTROLS.sub("", text), newline=None).readlines()
    if told := re.fullmatch(r'"?sep=(.)"?\s*', lines[0] if lines else ""):  # Excel's own notice
        return _split(["", *lines[1:]], told[1])
    sample = list(islice(filter(str.strip, lines), 100))

    def merit(separator: str) -> tuple[int, int]:
        rows = [row.cells for row in _split(sample, separator) if len(row.cells) > 1]
        return sum(any(map(is_wanted, cells)) for cells in rows), len(rows)

    return _split(lines, max(_SEPARATORS, key=merit))


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    """A quoted cell may run over several lines, but a stray quote must not swallow the rest."""
    at = 0
    while at < len(lines):
        if not lines[at].strip():
            at += 1
            continue
        following = (lines[line] for line in range(at, min(at + 50, len(lines))))
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            cells, length = [cell.strip().strip('"') for cell in lines[at].split(separator)], 1
        yield Row(at + 1, tuple(cell.strip() for cell in cells[:MAX_COLUMNS]))
        at += length


def _archive(data: bytes, is_wanted: Callable[[str], object]) -> list[Sheet]:
    """A workbook, or the zipped CSV that Google Forms gives."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            # zipfile never gives more of a member than its stated size.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise FanTanError(
                    f"That file unpacks to more than {MAX_UNPACKED // 1_000_000} MB. "
                    "Save just the sheet of codes, as CSV."
                )
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
            if any(name.startswith("xl/") for name in names):
                return _workbook(data)
            if len(names) == 1 and names[0].lower().endswith(".csv"):
                return [_text_sheet(archive.read(names[0]), is_wanted)]
    except FanTanError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each have their own
        raise FanTanError(f"That file is damaged. {_SAVE_AS}") from error
    raise FanTanError(f"That kind of file cannot be read. {_SAVE_AS}")


def _workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        pages = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
        sheets: list[Sheet] = []
        for page in pages:
            page.reset_dimensions()  # some forms state the wrong ones
            numbered = enumerate(page.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1)
            rows = _limited(Row(line, _texts(values)) for line, values in numbered if any(values))
            sheets.append(Sheet(rows, page.title if len(pages) > 1 else ""))
    return sheets


def _texts(values: tuple[object, ...]) -> tuple[str, ...]:
    width = max(column for column, value in enumerate(values, 1) if value)
    return tuple("" if value is None else str(value).strip() for value in values[:width])
