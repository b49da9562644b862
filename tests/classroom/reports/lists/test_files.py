"""Lists however they were saved, with their bad rows and their limits."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan import FanTanError
from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.reports.lists import spreadsheets
from fantan.classroom.reports.lists.reading import read_roster
from tests.classroom.pupils import ASSIGNMENT, NAMES, pupil
from tests.classroom.reports.lists.samples import (
    CODES,
    EVERYONE,
    RESULTS,
    TYPO,
    A,
    B,
    C,
    as_csv,
    as_xlsx,
    loaded,
    problems,
    with_last_row_numbered,
    zipped,
)

FORM = [
    ["Timestamp", "What is your name?", "Class", "Result code", "Comment"],
    *(
        ["2026-03-01 10:15:00", name, "5B", code, "hard, but fun;\nreally"]
        for name, code in zip(NAMES, CODES, strict=True)
    ),
]


SAVED = {
    "plain": as_csv(FORM),
    "semicolons": as_csv(FORM, ";"),
    "tabs": as_csv(FORM, "\t"),
    "old Mac line ends": as_csv(FORM).replace("\r\n", "\r"),
    "Excel's notice": "sep=;\r\n" + as_csv(FORM, ";"),
    "UTF-8 with a mark": as_csv(FORM).encode("utf-8-sig"),
    "Unicode text": as_csv(FORM, "\t").encode("utf-16"),
    "UTF-8 with no mark": as_csv(FORM).encode(),
    "UTF-16 with no mark": as_csv(FORM).encode("utf-16-le"),
    "title": as_csv([["Fan Tan, result codes of the students"], [], *FORM], ";"),
    "blank rows": as_csv([FORM[0], [""] * 5, *FORM[1:3], [], *FORM[3:], [""] * 5]),
    "columns reversed": as_csv(row[::-1] for row in FORM),
    "no header": as_csv(row[:4] for row in FORM[1:]),
    "one column": as_csv([line] for line in as_csv(row[:4] for row in FORM).splitlines()),
    "two lists joined": as_csv([*FORM[:3], FORM[0], *FORM[3:]]),
    "in a fence": f"```csv\n{as_csv(FORM)}```\n",
    "a stray NUL": as_csv(FORM).replace("hard", "ha\0rd", 1),
    "Markdown table": "| Name | Code |\n|---|---|\n"
    + "".join(f"| {r[1]} | {r[3]} |\n" for r in FORM[1:]),
    "German": as_csv([["Zeit", "Schüler", "Klasse", "Ergebnis", "Kommentar"], *FORM[1:]], ";"),
    "sentences": as_csv([FORM[0], *([*r[:3], f"my code is {r[3]} thanks"] for r in FORM[1:])]),
    "workbook": as_xlsx([["Class 5B"], [], *FORM]),
    "second sheet": as_xlsx([["Summary"], ["Responses", 5]], FORM),
    "zipped": zipped(**{"Exit check.csv": as_csv(FORM)}),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_list_reads_the_same_however_it_was_saved(how):
    assert loaded(SAVED[how]) == EVERYONE
    assert problems(SAVED[how]) == []


def test_what_is_not_unicode_is_read_as_western_european_and_says_so():
    data = as_csv([["Name", "Code"], ["Muñoz", A], ["Ann Lee", B]]).encode("cp1252")
    assert loaded(data) == [("Muñoz", RESULTS[0]), ("Ann Lee", RESULTS[1])]
    assert "CSV UTF-8" in problems(data)[0]
    for line in f"Ann “{A}”", f"Björn:\u00a0{A}":  # these could be two-byte letters
        assert [result for _, result in loaded(line.encode("cp1252"))] == RESULTS[:1]
    assert loaded(f"Имя;Код\nАня;{A}".encode("cp1251"))[0][1] == RESULTS[0]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Søren Møller,Åse Kjær,Päivi Häkkinen,Jörg Köhler"),
        ("cp1252", "Niccolò Rossi,Mosè Conti,Ada Cantù,João Conceição"),
        ("mac-roman", "Chloé Martin,Léa Dubois,Jérôme Leroy,Hélène Blanc"),
        ("cp1250", "Łukasz Wróbel,Małgorzata Żak,Paweł Dąbrowski,Zofia Wiśniewska"),
        ("cp1251", "Аня Иванова,Пётр Смирнов,Ольга Кузнецова,Дмитрий Попов"),
        ("cp1253", "Μαρία Μακρή,Γιώργος Νικολάου,Ελένη Γεωργίου,Άννα Ιωάννου"),
        ("cp1254", "Ayşe Yılmaz,Mehmet Doğan,Çağla Şahin,Barış Yıldız,Işık Aydın"),
        ("cp1255", "נועה כהן,דוד לוי,שרה מזרחי,יוסף פרץ"),
        ("cp1256", "محمد أحمد,فاطمة علي,عمر حسن,ليلى خالد"),
        ("cp932", "山田 太郎,佐藤 花子,鈴木 一郎,高橋 さくら"),
        ("cp949", "김민준,이서연,박지호,최수아"),
        ("gb18030", "王伟,李娜,张敏,刘洋"),
        ("big5hkscs", "陳志明,林雅婷,黃俊傑,張淑芬"),
    ],
)
def test_names_are_read_in_the_alphabet_that_is_chosen(encoding, names):
    names = names.split(",")
    data = as_csv([["Name", "Code"], *zip(names, CODES, strict=False)], ";").encode(encoding)
    [sheet] = spreadsheets.read_sheets(data, encoding)
    assert ([row.cells[0] for row in sheet.rows[1:]], sheet.alphabet) == (names, encoding)


def test_bad_rows_are_reported_by_line_and_the_rest_load():
    text = as_csv(
        [
            ["Our class"],
            ["Name", "Code", "Comment"],
            ["Ada", TYPO, "two\nlines"],
            ["Ben", B],
            [],
            ["Cy", ""],
            ["Di", ASSIGNMENT.code],
            ["Ed", "I forgot"],
            ["Flo", C[:-6]],
            ["Gus", C],
        ]
    )
    assert loaded(text) == [("Ben", RESULTS[1]), ("Gus", RESULTS[2])]
    assert problems(text) == [
        f"Line 3 (Ada): The result code “{TYPO}” has a typo. Check each character.",
        "Line 7 (Cy): There is no result code.",
        f"Line 8 (Di): “{ASSIGNMENT.code}” is a class code, but a result code is needed here.",
        "Line 9 (Ed): There is no result code.",
        f"Line 10 (Flo): The result code “{C[:-6]}” has a typo. Check each character.",
    ]


@pytest.mark.parametrize("first", [f"Ada,{TYPO}", "Ada,forgot", "Ada,", f"Ada: {TYPO}", "Ada"])
def test_a_bad_first_row_is_not_lost_as_a_header(first):
    assert [line[:6] for line in problems(f"{first}\nBen,{B}")] == ["Line 1"]


def test_a_stray_quote_costs_no_rows():
    assert [name for name, _ in loaded(f'Name,Code\n"Ada,{A}\nBen,{B}\n"Cy",{C}')] == [
        "Ada",
        "Ben",
        "Cy",
    ]


def test_a_workbook_names_the_sheet_and_the_row():
    book = as_xlsx(FORM, [[], ["Name", "Code"], ["Ada", A], ["Ben", 12]])
    assert problems(book) == ["Tab 2, line 4 (Ben): There is no result code."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no result codes"),
        ("Name,Code\n", "no result codes"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel"),
        (b"GIF89a" + bytes(range(256)), "not a list"),
        (as_xlsx(FORM)[:-200], "damaged"),
        (zipped(**{"xl/workbook.xml": "<"}), "damaged"),
        (zipped(mimetype="opendocument", content="<x/>"), "Save it as CSV"),
        (b"x" * 5_000_001, "limit is 5 MB"),
        (f"{A}\n" * 10_001, "limit is 10,000 rows"),
        (zipped(**{"xl/sheet.xml": b" " * (spreadsheets.MAX_UNPACKED + 1)}), "unpacks to more"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "file",
)
def test_what_is_no_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(FanTanError, match=cause):
        read_roster(data)


@pytest.mark.slow
def test_the_longest_list_allowed_loads():
    result = pupil(0, Assignment(deals=0))
    codes = (replace(result, token=token).code for token in range(10_000))
    assert len(loaded("Name,Code\n" + "\n".join(f"Ada,{code}" for code in codes))) == 10_000


def test_a_workbook_is_read_only_so_far_down():
    book = with_last_row_numbered(2_000_000_000, [["Ada", A], ["Ben", B]])
    assert loaded(book) == EVERYONE[:1]
    assert problems(book) == ["The file: Rows after row 20,000 are not read."]
    assert len(loaded(with_last_row_numbered(20_000, [["Ada", A], ["Ben", B]]))) == 2
    with pytest.raises(FanTanError, match="Rows after row 20,000"):
        read_roster(with_last_row_numbered(2_000_000_000, [["Ada", A]]))
    with pytest.raises(FanTanError, match="The limit is 100,000"):
        read_roster(with_last_row_numbered(19_000, [["Ada", A]], sheets=6))


@pytest.mark.parametrize(
    "long", ["7" * 40_000, "Zo" + "\u0316\u0301" * 40_000], ids=["digits", "accents"]
)
def test_a_very_long_cell_is_cut_and_says_so(long):
    text = f"Name,Code,Comment\nAda,{A},{long}\nBen,{B}"
    assert loaded(text) == [("Ada", RESULTS[0]), ("Ben", RESULTS[1])]
    assert "Line 2 is too long. Only the first 10,000 characters" in problems(text)[0]


@given(st.text(st.sampled_from('Xx7K-,;"\t \n:=é|'), max_size=60))
def test_no_line_of_rubbish_stops_the_next(rubbish):
    assert loaded(f"Name,Code\n{rubbish}\nBen,{B}")[-1][1] == RESULTS[1]
