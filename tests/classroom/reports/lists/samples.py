"""Makes lists as teachers really have them, and tells what was read from one."""

import csv
import zipfile
from io import BytesIO, StringIO

import openpyxl

from fantan.classroom.reports.lists.reading import read_roster
from tests.classroom.pupils import NAMES, pupil

RESULTS = [pupil(number) for number in range(len(NAMES))]
A, B, C, *_ = CODES = [result.code for result in RESULTS]
EVERYONE = list(zip(NAMES, RESULTS, strict=True))
TYPO = A[:6] + ("Y" if A[6] != "Y" else "Z") + A[7:]


def as_csv(rows, separator=",", end="\r\n"):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def as_xlsx(*pages, title="Tab"):
    book, file = openpyxl.Workbook(), BytesIO()
    for rows in pages:
        page = book.create_sheet(f"{title} {len(book.worksheets)}")
        for row in rows:
            page.append(row)
    del book["Sheet"]
    book.save(file)
    return file.getvalue()


def zipped(**files):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_last_row_numbered(number, rows, sheets=1):
    with zipfile.ZipFile(BytesIO(as_xlsx(*[rows] * sheets))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    old, new = (f'<row r="{row}"'.encode() for row in (len(rows), number))
    return zipped(**{name: part.replace(old, new) for name, part in parts.items()})


def loaded(data):
    return [(each.name, each.result) for each in read_roster(data).entries]


def problems(data):
    return list(map(str, read_roster(data).problems))
