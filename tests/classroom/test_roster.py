"""Lists as teachers really have them."""

import csv
import zipfile
from dataclasses import replace
from io import BytesIO, StringIO

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan import FanTanError
from fantan.classroom.lists import sheets
from fantan.classroom.lists.roster import Entry, Problem, read_roster
from fantan.classroom.terms import Terms
from tests.classroom.pupils import NAMES, TERMS, pupil

RESULTS = [pupil(number) for number in range(len(NAMES))]
A, B, C, *_ = CODES = [result.code for result in RESULTS]
EVERYONE = list(zip(NAMES, RESULTS, strict=True))
FORM = [
    ["Timestamp", "What is your name?", "Class", "Result code", "Comment"],
    *(
        ["2026-03-01 10:15:00", name, "5B", code, "hard, but fun;\nreally"]
        for name, code in zip(NAMES, CODES, strict=True)
    ),
]
TYPO = A[:6] + ("Y" if A[6] != "Y" else "Z") + A[7:]


def as_csv(rows, separator=",", end="\r\n"):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def as_xlsx(*pages):
    book, file = openpyxl.Workbook(), BytesIO()
    for rows in pages:
        page = book.create_sheet(f"Tab {len(book.worksheets)}")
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


def loaded(data):
    return [(each.name, each.result) for each in read_roster(data) if isinstance(each, Entry)]


def names_and_doubts(data):
    return [(each.name, each.written) for each in read_roster(data) if isinstance(each, Entry)]


def problems(data):
    return [str(each) for each in read_roster(data) if isinstance(each, Problem)]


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


def test_a_guessed_encoding_is_owned_up_to():
    data = as_csv(FORM, ";").encode("cp1252")
    assert loaded(data) == EVERYONE
    assert "CSV UTF-8" in problems(data)[0]
    # One letter is too little to go on, so the name may come out wrong.
    data = as_csv([["Name", "Code"], ["Muñoz", A], ["Ann Lee", B]]).encode("cp1252")
    assert [result for _, result in loaded(data)] == RESULTS[:2]
    assert "had to be guessed" in problems(data)[0]
    for line in f"Ann “{A}”", f"Björn:\u00a0{A}":  # these could be two-byte letters
        assert [result for _, result in loaded(line.encode("cp1252"))] == RESULTS[:1]
    assert loaded(f"Имя;Код\nАня;{A}".encode("cp1251"))[0][1] == RESULTS[0]


@pytest.mark.parametrize(
    ("encoding", "kind", "names"),
    [
        ("cp1252", "Western", "Søren Møller,Åse Kjær,Päivi Häkkinen,Jörg Köhler"),
        ("cp1252", "Western", "Niccolò Rossi,Mosè Conti,Ada Cantù,João Conceição"),
        ("mac-roman", "Mac", "Chloé Martin,Léa Dubois,Jérôme Leroy,Hélène Blanc"),
        ("cp1250", "Central", "Łukasz Wróbel,Małgorzata Żak,Paweł Dąbrowski,Zofia Wiśniewska"),
        ("cp1251", "Cyrillic", "Аня Иванова,Пётр Смирнов,Ольга Кузнецова,Дмитрий Попов"),
        ("cp1253", "Greek", "Μαρία Μακρή,Γιώργος Νικολάου,Ελένη Γεωργίου,Άννα Ιωάννου"),
        ("cp1254", "Turkish", "Ayşe Yılmaz,Mehmet Doğan,Çağla Şahin,Barış Yıldız,Işık Aydın"),
        ("cp1255", "Hebrew", "נועה כהן,דוד לוי,שרה מזרחי,יוסף פרץ"),
        ("cp1256", "Arabic", "محمد أحمد,فاطمة علي,عمر حسن,ليلى خالد"),
        ("cp932", "Japanese", "山田 太郎,佐藤 花子,鈴木 一郎,高橋 さくら"),
        ("cp949", "Korean", "김민준,이서연,박지호,최수아"),
        ("gbk", "simplified", "王伟,李娜,张敏,刘洋"),
        ("cp950", "traditional", "陳志明,林雅婷,黃俊傑,張淑芬"),
    ],
)
def test_names_are_read_in_the_alphabet_that_they_were_saved_in(encoding, kind, names):
    names = names.split(",")
    data = as_csv([["Name", "Code"], *zip(names, CODES, strict=False)], ";").encode(encoding)
    assert loaded(data) == list(zip(names, RESULTS, strict=False))
    [note] = problems(data)
    assert kind in note


@pytest.mark.parametrize(
    ("header", "row", "name"),
    [
        ("ID,Email,Name,Your name,Points - Your name,Code", "1,anonymous,,Ada,0,{}", "Ada"),
        ("Surname,First name,Code", "Byron,Ada,{}", "Ada Byron"),
        ("Nom;Prénom;Code", "Byron;Ada;{}", "Ada Byron"),
        ("Username,Teacher name,Pupil,Code", "ab12,Ms Reed,Ada,{}", "Ada"),
        ("Email Address,Code", "xavier2015@school.example,{}", "xavier2015@school.example"),
        ("Time,Code,Comment", "10:15,{},great fun", ""),
        ("Name,Code", "007,{}", "007"),
        ("Name,Code", "Byron, Ada,{}", "Byron Ada"),
        ("Student ID,Code", "20417,{}", "20417"),
        ("Student ID,Student,Code", "20417,Ada,{}", "Ada"),
        ("Email,Name,Your name,Code", "anonymous,anonymous,Ada,{}", "Ada"),
    ],
)
def test_the_name_comes_from_the_right_column(header, row, name):
    text = f"{header}\n{row.format(A)}"
    assert loaded(text) == [(name, RESULTS[0])]
    assert problems(text) == []


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (A, ""),
        (A.lower().replace("-", " "), ""),
        (A.replace("-", ""), ""),
        (A.replace("-", " – ").replace("0", "O").replace("X", "Х"), ""),
        (f"\u200b{A}\u00a0", ""),
        (f"Xavier {A}", "Xavier"),
        (f"Ada Byron - {A}", "Ada Byron"),
        (f"{A} Ada", "Ada"),
        (f"Byron, Ada, {A}", "Byron Ada"),
        (f"Ada {TERMS.code} {A}", "Ada"),
        (f"3. Ada: {A}", "Ada"),
        (f"[10:42 AM] Ada: here is my code {A} thanks!", "Ada"),
        (f"Smith, Ada: {A}", "Smith, Ada"),
        (f"Ana Maria de los Reyes {A}", "Ana Maria de los Reyes"),
        (f"ada,{A}", "ada"),
        (f"10:15,Ada: {A}", "Ada"),
    ],
)
def test_a_code_is_found_however_it_was_typed(line, name):
    assert read_roster(line) == [Entry("Line 1", name, RESULTS[0])]


@pytest.mark.parametrize(
    "line",
    [
        f"Hi Ms Reed, my code is “{A}”. From Ada",
        f"I think that the one I was given is {A} but who knows",
        f"done {A}",
        f"Here you go Miss {A}",
        f"My code: {A}",
        f"Ada,{A},Thanks",
        f"Ada,Blue,Maths,{A}",
    ],
)
def test_a_line_with_no_certain_name_is_shown_as_written(line):
    assert read_roster(line) == [Entry("Line 1", "", RESULTS[0], written=line)]


def test_a_name_is_not_given_to_two_learners_codes():
    assert names_and_doubts(f"Ada {A} {B}") == [("", f"Ada {A} {B}")] * 2
    assert names_and_doubts(f"Ada: {A}, Ben: {B}") == [("Ada", ""), ("Ben", "")]
    assert loaded(f"Name,Code,Again\nAda,{A},{A}") == EVERYONE[:1]


SIGNED = [
    *("mia", "Okafor, Ngozi", "Li; Wei | 5B", '"Ace" Jo', "007", "🦊", "=1+1", "Xx_Gamer123_xX"),
    *("Hi", "Ana Maria de los Reyes y Santa Cruz Soto", "DJ: Max", "Code Master", "李明", "Name"),
]
PLACES = {
    "a list": lambda line: f"{line}\nBen: {B}",
    "a form": lambda line: as_csv([["Timestamp", "Code"], ["2026-03-01 10:15:00", line]]),
    "a form with mail": lambda line: as_csv([["Email", "Code"], ["a@school.example", line]], ";"),
    "a workbook": lambda line: as_xlsx([["ID", "Name", "Answer"], [1, "anonymous", f" {line}"]]),
    "Zoom": lambda line: f"09:12:00 From Tablet 7 to Everyone:\n\t{line}",
    "WhatsApp": lambda line: f"5/6/26, 9:12 AM - +44 7700 900123: {line}",
}


@pytest.mark.parametrize("place", PLACES)
def test_what_the_copy_button_writes_is_read_surely(place):
    for name in SIGNED:
        assert names_and_doubts(PLACES[place](f"{name}: {A}"))[0] == (name, "")


def test_two_names_for_one_code_are_pointed_out():
    assert names_and_doubts(f"Name,Code\nAda Byron,ada: {A}\nBen,Cy: {C}") == [
        ("Ada Byron", ""),
        ("Ben", f"Ben,Cy: {C}"),
    ]
    assert problems(f"[9:12] Ben: Cy: {C}") == [
        "Line 1 (Cy): This name is written before the code, which “Ben” sent."
    ]


@pytest.mark.parametrize("between", [" ", ", ", "; ", "\n", "\t"])
def test_codes_can_be_pasted_one_after_another(between):
    assert loaded(between.join(CODES)) == [("", result) for result in RESULTS]


CHATS = [
    "{} 10:42 AM\nmy code is {}\n\n",
    "{}10:42\n{}\n",
    "{} — Today at 10:42\n{}\n",
    "{}, [05.06.2026 10:42]\n{}\n",
    "{}\n10:42\n{}\n",
    "10:42:01 From {} to Everyone:\n\t{}\n",
    "10:42:01 From {} to Mr Shah(direct message):\n\tfinished {}\n",
    "2026-06-05 10:42:01 Von  {}  an  Alle:\n\t{}\n",
    "10:42:01\t From  {} : {}\n",
    "00:42:01\t{}:\t{}\n",
    "[10:42 • 05/06/2026] {}:\n{}\n",
    "[10:42 AM] {}\n{}\n",
    "5/6/26, 10:42\u202fAM - {}: {}\n",
    "\u200e[05/06/2026, 10:42:01] ~\u202f{}: here\n{}\n",
]


@pytest.mark.parametrize("message", CHATS)
def test_a_chat_is_read_message_by_message(message):
    chat = message.format("Ada Byron", A) + message.format("Ben", TYPO) + message.format("Cy", C)
    chat += message.format("Cy", "done!")
    assert loaded(chat) == [("Ada Byron", RESULTS[0]), ("Cy", RESULTS[2])]
    assert ["(Ben)" in line and "typo" in line for line in problems(chat)] == [True]


def test_a_reply_or_a_reaction_does_not_hand_in_the_code_that_it_quotes():
    said = [
        ("Ada", A),
        ("Mr Shah", f'A réagi à "{A}" avec 👍'),
        ("Ben", f'Replying to "{A[:17]}..."\n\t{B}'),
        ("Di", f'Reacted to "{C}" with 👍'),  # to a message that is not in the list
    ]
    chat = "".join(f"09:12:00 From {name} to Everyone:\n\t{text}\n" for name, text in said)
    assert names_and_doubts(chat) == [
        ("Ada", ""),
        ("Ben", ""),
        ("", f'09:12:00 From Di to Everyone: Reacted to "{C}" with 👍'),
    ]
    assert problems(chat) == ["The chat: No result code came from “Mr Shah”."]


@pytest.mark.parametrize(
    "text",
    [
        f"Ada\n{A}\nBen\n{B}",
        f"Blue Group\n{A}\nAda\n{B}\nBen",
        f"Blue Group\n{A}\nAda 10:41\n{B}\nBen 10:42",
        f"Blue Group\n{A}\nAda\n10:41\n{B}\nBen\n10:42",
        f"Monday 10:15\n{A}\n{B}",
        f"[10:41] Mr Shah: these came on paper\n{A}\n{B}\n[10:42] Mr Shah: that is all",
    ],
)
def test_no_name_is_taken_from_another_line(text):
    found = names_and_doubts(text)
    assert [name for name, _ in found] == ["", ""]
    assert [written[-len(code) :] for (_, written), code in zip(found, CODES, strict=False)] == [
        A,
        B,
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"Name,Code,Time\nCy,,10:16\nBen,{B},10:17",
        f"Cy 10:16\nBen {B} 10:17",
        f"Time\tComment\tName\tCode\n10:15\tnote: hi\tBen\t{B}",
    ],
)
def test_a_table_with_times_in_it_is_not_a_chat(text):
    assert loaded(text) == [("Ben", RESULTS[1])]


def test_a_line_that_may_begin_a_message_ends_the_one_before():
    chat = f"Ada 10:41\n{A}\nben_o 10:42\n{B}\nCy 10:43\n{C}"
    assert names_and_doubts(chat) == [("Ada", ""), ("", f"ben_o 10:42 {B}"), ("Cy", "")]


@pytest.mark.parametrize("typed", [TYPO.replace("-", " "), TYPO.replace("-", ""), TYPO.lower()])
def test_a_typo_in_a_chat_is_not_taken_for_talk(typed):
    [note] = problems(f"[10:41] Ada: it is {typed}")
    assert note.startswith("Line 1 (Ada): ") and "typo" in note


def test_a_title_is_not_the_name_of_the_first_code():
    assert loaded(f"Blue group\n{A}\n{B}") == [("", RESULTS[0]), ("", RESULTS[1])]


def test_bad_rows_are_reported_by_line_and_the_rest_load():
    text = as_csv(
        [
            ["Our class"],
            ["Name", "Code", "Comment"],
            ["Ada", TYPO, "two\nlines"],
            ["Ben", B],
            [],
            ["Cy", ""],
            ["Di", TERMS.code],
            ["Ed", "I forgot"],
            ["Flo", C[:-6]],
            ["Gus", C],
        ]
    )
    assert loaded(text) == [("Ben", RESULTS[1]), ("Gus", RESULTS[2])]
    assert problems(text) == [
        f"Line 3 (Ada): The result code “{TYPO}” has a typo. Check each character.",
        "Line 7 (Cy): There is no result code.",
        f"Line 8 (Di): “{TERMS.code}” is a class code, but a result code is needed here.",
        "Line 9 (Ed): There is no result code in “I forgot”.",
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
    assert problems(book) == ["Tab 2, line 4 (Ben): There is no result code in “12”."]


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
        (zipped(**{"xl/sheet.xml": b" " * (sheets.MAX_UNPACKED + 1)}), "unpacks to more"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "file",
)
def test_what_is_no_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(FanTanError, match=cause):
        read_roster(data)


def test_the_longest_list_allowed_loads():
    result = pupil(0, Terms(deals=0))
    codes = (replace(result, token=token).code for token in range(10_000))
    assert len(loaded("Name,Code\n" + "\n".join(f"Ada,{code}" for code in codes))) == 10_000


def with_last_row_numbered(number, rows, sheets=1):
    with zipfile.ZipFile(BytesIO(as_xlsx(*[rows] * sheets))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    old, new = (f'<row r="{row}"'.encode() for row in (len(rows), number))
    return zipped(**{name: part.replace(old, new) for name, part in parts.items()})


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
    ("line", "name"),
    [(f"Ada {A} {'7' * 40_000}", "Ada"), ("Zo" + "\u0316\u0301" * 40_000 + f",{A}", "")],
    ids=["digits", "accents"],
)
def test_a_very_long_line_is_cut_and_says_so(line, name):
    text = f"{line}\nBen,{B}"
    assert loaded(text) == [(name, RESULTS[0]), ("Ben", RESULTS[1])]
    assert "Line 1 is too long. Only the first 10,000 characters" in problems(text)[0]


@given(st.text(st.sampled_from('Xx7K-,;"\t \n:=é|'), max_size=60))
def test_no_line_of_rubbish_stops_the_next(rubbish):
    assert loaded(f"Name,Code\n{rubbish}\nBen,{B}")[-1][1] == RESULTS[1]
