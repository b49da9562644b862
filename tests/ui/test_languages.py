"""Widgets and sheets in another language."""

import json
import re
from html import unescape
from urllib.parse import unquote

import pytest

from catalogues.files import TEMPLATE, as_mo, read
from catalogues.made_up import TAG, english_in, made_up
from fantan.classroom.links import teacher_settings
from fantan.classroom.paper.plans import PLANS
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS
from fantan.locale.languages import speaking
from fantan.table.cast import NAMES
from fantan.ui.teacher.links.links import ClassLinks
from fantan.ui.teacher.paper import paper
from fantan.ui.teacher.reports.report import ClassReport
from tests.classroom.pupils import ASSIGNMENT, pupil
from tests.classroom.reports.lists.samples import as_csv, loaded
from tests.course.notebooks import tap
from tests.progress.stored import set_class
from tests.ui.at_table import finish, table_of
from tests.ui.teacher.at_report import send_rows


def in_language(widget, language):
    widget.receive({"language": language})
    return widget


def sent(widget):
    return json.loads(widget.get_state("shown")["shown"])["state"]


def test_a_class_link_carries_its_language_and_read_aloud():
    links = ClassLinks()
    tap(links, "set", field="repository", text="github.com/a/b")
    tap(links, "set", field="hub", text="https://hub.example/")
    plain = [way["link"] for way in links.shown["state"]["ways"]]
    tap(links, "set", field="language", text="es")
    ways = tap(links, "set", field="aloud", text="on")["ways"]
    wanted = f"class={teacher_settings.FIRST_CLASS.code}&language=es&aloud=1"
    assert [unquote(way["link"]).endswith(wanted) for way in ways] == [True] * 4
    tap(links, "set", field="language", text="")
    assert [way["link"] for way in tap(links, "set", field="aloud", text="")["ways"]] == plain


def test_a_report_saved_in_spanish_opens_in_english():
    set_class(ASSIGNMENT)
    spanish = in_language(ClassReport(), "es")
    send_rows(spanish, ("Inés", pupil(1).code), ("José Núñez", pupil(2).code))
    report = sent(spanish)["report"]
    assert report["title"] == f"2 estudiantes en la clase {ASSIGNMENT.code}"
    head, *rows = report["export"]["table"]
    assert "Código de resultado" in head

    named = [[name, *row[1:]] for name, row in zip(["Inés", "José Núñez"], rows, strict=True)]
    assert [name for name, _ in loaded(as_csv([head, *named]))] == ["Inés", "José Núñez"]


@pytest.mark.slow
def test_a_hand_ends_with_the_same_code_and_record_in_each_language():
    ends = []
    for language in "en", "es":
        finish(table := in_language(table_of(seed=3), language))
        ends.append(sent(table)["frames"][-1]["end"])
    assert ends[0]["title"] != ends[1]["title"]
    assert [(end["code"], end["record"]) for end in ends[1:]] == [
        (ends[0]["code"], ends[0]["record"])
    ]


@pytest.mark.slow
def test_a_made_up_language_leaves_no_english_on_any_sheet(add_language):
    add_language(TAG, as_mo(made_up(read(TEMPLATE))))
    with speaking(TAG):
        sheets = [paper.rules_sheet(), paper.score_sheet(), *map(paper.plan_sheet, PLANS.values())]
        for sheet in WORKSHEETS.values():
            sheets += [paper.worksheet_sheet(sheet, 1), paper.key_sheet(sheet, 1)]
    for html in sheets:
        assert f'lang="{TAG}"' in html
        text = unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", html, flags=re.DOTALL))
        assert set(english_in(text)) <= {"Fan", "Tan", *NAMES}
