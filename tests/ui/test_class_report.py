"""Putting a class list right on the page, by the taps that the page would send."""

import csv
from base64 import b64encode
from io import StringIO

import pytest

from fantan.classroom.assignment.terms import Terms
from fantan.ui.teacher.report import ClassReport
from tests.classroom.pupils import pupil
from tests.course.notebooks import tap

A, B, C = (pupil(number).code for number in range(3))
FORM = f"Colour,Wer,Code\nRed,Ada,{A}\nBlue,Ben,{B}"


def names(state):
    return [learner["name"] for learner in state["report"]["learners"]]


def exported(widget):
    rows = csv.DictReader(StringIO(tap(widget, "export")["export"]["text"].removeprefix("\ufeff")))
    return [(row["Name"], row["Note"], row["Line as written"]) for row in rows]


def rename(widget, row, name):
    key = widget.shown["state"]["report"]["learners"][row]["key"]
    return tap(widget, "name", key=key, name=name)


def test_the_teacher_picks_the_column_and_corrects_a_name():
    widget = ClassReport()
    report = tap(widget, "load", text=FORM)["report"]
    assert (report["unsureCount"], report["lists"][0]["sources"][1]) == (2, ("1", "Column 2: Wer"))
    assert exported(widget)[0] == ("", "The name is not certain.", f"Red,Ada,{A}")

    rename(widget, 1, "  =Benedict\n O. ")
    state = tap(widget, "source", source="1")
    assert names(state) == ["=Benedict O.", "Ada"]
    assert state["report"]["problems"] == []
    assert exported(widget) == [
        ("Ada", "", ""),
        ("'=Benedict O.", "The name was corrected by hand.", ""),
    ]
    assert names(rename(widget, 0, "")) == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("source", "text"),
    [("above", f"Year Five\nAda\n{A}\nBen\n{B}"), ("below", f"Year Five\n{A}\nAda\n{B}\nBen")],
)
def test_names_come_from_another_line_only_when_the_teacher_says_so(source, text):
    widget = ClassReport()
    assert names(tap(widget, "load", text=text)) == ["", ""]
    report = tap(widget, "source", source=source)["report"]
    assert exported(widget) == [("Ada", "", ""), ("Ben", "", "")]
    assert report["problems"] == ["Line 1: There is no result code in “Year Five”."]


def test_a_corrected_learner_who_is_there_twice_still_counts_once():
    widget = ClassReport()
    assert names(tap(widget, "load", text=f"{A}\nAdda: {A}\nAdda: {A}")) == ["Adda"]
    assert names(rename(widget, 0, "Ada")) == ["Ada"]


def test_the_pages_copy_brings_back_the_report_and_nothing_is_on_disk(fantan_home):
    other = Terms(seed=300)
    text = f"{FORM}\nGreen,Cy,{pupil(1, other).code}"
    widget = ClassReport()
    tap(widget, "load", text=text)
    tap(widget, "class", code=other.code)
    tap(widget, "source", source="0")
    report = rename(widget, 0, "Quillon")["report"]
    kept = {"edits": report["lists"][0]["edits"], "class": report["name"]}
    assert tap(ClassReport(), "load", text=text, **kept)["report"] == report
    assert not any(b"Quillon" in file.read_bytes() for file in fantan_home.rglob("*.*"))


def test_another_list_starts_afresh_but_a_refused_one_changes_nothing():
    widget = ClassReport()
    tap(widget, "load", text=FORM)
    before = rename(widget, 0, "Ada")
    after = tap(widget, "load", text="Name,Code")
    assert "no result codes" in after["refusal"]
    assert (after["report"], after["loads"]) == (before["report"], before["loads"])
    assert tap(widget, "load", text=f"Cy: {C}")["report"]["lists"][0]["edits"]["names"] == {}


def test_the_teacher_can_say_which_alphabet_a_file_is_in():
    file = b64encode(f"Name;Code\nÅse;{pupil(1).code}".encode("cp1252")).decode()
    for alphabet, name in ("cp1251", "Еse"), ("cp1252", "Åse"):
        report = tap(ClassReport(), "load", file=file, alphabet=alphabet)["report"]
        assert (report["learners"][0]["name"], report["lists"][0]["alphabet"]) == (name, alphabet)
        assert report["problems"] == []
