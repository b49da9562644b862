"""The teacher's widgets, by the taps that the page would send."""

import json
from dataclasses import replace

import pytest

import fantan as ft
from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.assignment.deals import position
from fantan.classroom.links import teacher_settings
from fantan.classroom.reports.slides import deal_slide, question_slide
from fantan.locale.phrases import signed
from fantan.table.cast import NAMES
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.links.links import ClassLinks
from fantan.ui.teacher.paper.printouts import Printouts
from fantan.ui.teacher.reports.projector import Projector
from fantan.ui.teacher.reports.report import ClassReport
from tests.classroom.pupils import ASSIGNMENT, pupil
from tests.course.notebooks import tap
from tests.progress.stored import set_class
from tests.ui.in_editor import type_in
from tests.ui.teacher.at_classes import make
from tests.ui.teacher.at_report import send_rows

LIST = [(f"Quillon {number}", pupil(number).code) for number in range(12)]


def all_saved(folder):
    return "".join(file.read_text(encoding="utf-8") for file in folder.iterdir())


def test_a_class_and_its_addresses_are_remembered_without_credentials(fantan_home):
    classes, links = Classes(), ClassLinks()
    assert links.shown["state"]["made"]["code"] == teacher_settings.FIRST_CLASS.code
    chosen = {"lessons": (1, 2, 3, 4), "deals": 0, "rules": "hoyle", "players": 5, "bots": "random"}
    code = make(classes, **chosen)["made"]["code"]
    assert {name: getattr(read_class(code), name) for name in chosen} == chosen

    tap(links, "set", field="repository", text="https://reed:s3cret@github.com/a/b.git")
    assert "web address" in tap(links, "set", field="hub", text="no idea")["refusal"]["hub"]
    state = ClassLinks().shown["state"]
    assert [code in way["link"] for way in state["ways"]] == [True, True, True, False]
    assert [bool(way["qr"]) for way in state["ways"]] == [True, True, True, False]
    assert "s3cret" not in json.dumps(state) + all_saved(fantan_home)

    assert tap(classes, "set", field="class", text="c2yo wkrn")["made"]["code"] == ASSIGNMENT.code


def test_the_teachers_own_class_comes_first_and_the_others_are_a_tap_away():
    own = replace(ASSIGNMENT, seed=101)
    set_class(own)
    widget = ClassReport()
    rows = [*LIST, ("Ada", pupil(1, own).code)]
    report = send_rows(widget, *rows)["report"]
    assert (report["learnerCount"], report["work"][0]["name"]) == (1, ASSIGNMENT.code)
    assert send_rows(widget, *rows, wanted=ASSIGNMENT.code)["report"]["learnerCount"] == 12


def test_the_coachs_answer_does_not_reach_the_page_until_it_is_asked_for():
    widget = ClassReport()
    choice = send_rows(widget, *LIST)["report"]["deals"][0]["choices"][1]
    slide = tap(widget, "choice", deal=0, path=choice["path"])["slide"]
    assert "The class chose" in slide["split"]
    assert (slide["coach"], slide["chances"]) == (None, "")
    assert "data-mark=" not in slide["picture"].partition("</style>")[2]

    view = position(ASSIGNMENT, 0, tuple(map(ft.card, choice["path"]))).view()
    slide = tap(widget, "answer")["slide"]
    assert slide["coach"]["text"] == ft.hint(view, ASSIGNMENT.bots, names=NAMES[:4]).text
    assert tap(widget, "onward", key="back")["slide"]["coach"] is None
    assert tap(widget, "close")["slide"] is None


def test_a_deal_for_chips_is_projected_with_its_pot_and_answered_in_chips():
    projector, assignment = Projector(), Assignment(rules="play-or-pay")
    set_class(assignment)
    view = position(assignment, 0).view()
    assert f"Pot: {view.pot}." in " ".join(tap(projector, "deal", deal=0)["slide"]["facts"])
    chart = tap(projector, "answer")["slide"]["chances"]
    assert all(f">{signed(o.chips)}" in chart for o in ft.hint(view, assignment.bots).options)


def test_a_shared_deal_can_be_walked_to_its_end():
    projector = Projector()
    set_class(ASSIGNMENT)
    assert projector.shown["state"]["deals"] == 2
    tap(projector, "deal", deal=0)
    for card in pupil(0).choices[0]:
        slide = tap(projector, "onward", key=str(card))["slide"]
    assert (slide["question"], slide["canAnswer"]) == ("You win.", False)
    assert slide["onward"] == [{"key": "back", "label": "Back"}]


@pytest.mark.parametrize(
    ("table", "hand", "said"),
    [("7h", "8h 2c", "8♥"), ("7h", "2c", "pass"), ("", "seven of spades, 7d, kd", "7")],
)
def test_a_typed_position(table, hand, said):
    projector = Projector()
    type_in(projector, "done", table=table, hand=hand)
    assert said in tap(projector, "answer")["slide"]["coach"]["text"].lower()


def test_a_mistyped_position_says_what_is_wrong():
    state = type_in(Projector(), "done", table="7h 9h", hand="2c")
    assert state["slide"] is None and "gap" in state["editor"]["refusal"]


@pytest.mark.parametrize("seed", [35, 36, 37])
def test_every_question_of_the_check_can_be_projected_and_answered(seed):
    for number in range(12):
        slide = question_slide(Assignment(seed=seed), number)
        assert "Tap" not in slide.question
        assert slide.stage.cards or slide.facts or "pot" in slide.question
        assert slide.solve().text


def test_the_key_follows_the_worksheet():
    printouts = Printouts()
    tap(printouts, "another")
    jobs = [tap(printouts, "save", sheet=sheet)["job"] for sheet in ("worksheet", "key")]
    assert [job["file"] for job in jobs] == ["fan-tan-worksheet-2.html", "fan-tan-key-2.html"]
    assert all("worksheet 2</h1>" in job["html"] for job in jobs)


def test_a_slide_carries_the_cards_that_it_names():
    slide = deal_slide(ASSIGNMENT, 0, pupil(0).choices[0][:1])
    view = slide.stage.view
    assert [way.label.cards for way in slide.onward.values()] == [
        *((card,) for card in view.legal_cards),
        (),
    ]
    played = [move.card for move in view.history[-3:] if move.card]
    assert played and list(slide.facts[-1].cards) == played
