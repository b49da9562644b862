"""Which name goes with which code."""

import pytest

from fantan.classroom.reports.lists.roster import Entry, read_roster
from fantan.classroom.reports.lists.rows import Place
from tests.classroom.lists.samples import (
    CODES,
    EVERYONE,
    RESULTS,
    A,
    B,
    C,
    as_csv,
    as_xlsx,
    loaded,
    names_and_doubts,
    problems,
)
from tests.classroom.pupils import TERMS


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
    assert read_roster(line) == [Entry(Place(1), name, RESULTS[0])]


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
    assert read_roster(line) == [Entry(Place(1), "", RESULTS[0], written=line)]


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


def test_a_title_is_not_the_name_of_the_first_code():
    assert loaded(f"Blue group\n{A}\n{B}") == [("", RESULTS[0]), ("", RESULTS[1])]
