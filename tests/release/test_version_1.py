"""version_1/ was written by the last release to store version 1, with every kind of slot.

Never change those files, or the codes and links here. Each is opened by the page that it is for.
"""

import shutil
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import fantan as ft
from fantan.classroom.assignment.results import read_result
from fantan.course.check import OwnMarkbook, RulesCheck
from fantan.course.practice import Practice
from fantan.progress.archive import archive
from fantan.progress.store import store
from fantan.ui.ask.ask import Ask
from fantan.ui.explorer.explorer import Explorer
from fantan.ui.ladder.ladder import Ladder
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.map.course_map import CourseMap
from fantan.ui.my_play.my_play import MyPlay
from fantan.ui.pupil.class_page import ClassPath
from fantan.ui.puzzles.practice import PuzzleBoard
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.links.links import ClassLinks
from fantan.ui.teacher.paper.printouts import Printouts
from fantan.ui.teacher.reports.projector import Projector
from tests.course.notebooks import cells, run, tap
from tests.ui.at_table import frame, held
from tests.ui.in_editor import cards_at

STORED = Path(__file__).with_name("version_1")
C_CLASS, X_RESULT = "C2Y0-WKRN", "XA0B-HZXZ-VDWY-2Y0W-FBA"
K_CLASS, Y_RESULT = "K1H3-T1Y2-W62K-5620-65CB-K", "YHAM-04KT-T5HT-K"
PUZZLE, POSITION = "PRK1-98D0-VPFD-PX8B-0T3", "Q198-72WJ-WEHE-7N"
TEACHERS_LINK = (
    "aHR0cHM6Ly9naXRodWIuY29tL2Etc2Nob29sL2ZhbnRhbiBodHRwczovL3NjaG9vbC5leGFtcGxlL2ZhbnRhbi8gaHR0cH"
    f"M6Ly9odWIuc2Nob29sLmV4YW1wbGUvCjVCCjZB.C7M0-TG50.{K_CLASS}"
)
TITLES = ["5B · Week 1: the rules", "6A · Week 2: tactics"]


@pytest.fixture
def on_disk(fantan_home):
    for name in "progress.json", "history.jsonl":
        shutil.copy(STORED / name, fantan_home)
    yield
    assert store().notices == []


@pytest.fixture(params=["on the disk", "in a progress file"])
def learners(request):
    """That release put no hand at a table, and nothing of the teacher's, in a progress file."""
    if request.param == "on the disk":
        return request.getfixturevalue("on_disk")
    file = b64encode((STORED / "my-fan-tan-progress.txt").read_bytes()).decode()
    page = MyPlay().overview
    assert tap(page, "open", file=file)["carrying"]["question"]["items"] == ["Your class."]
    return tap(page, "replace")


def guest(page):
    return page.stack.children[1]


def slips(series):
    return series.at, [str(card) for card in series.attempt.tried]


def test_stars_tips_and_puzzle_scores(learners):
    progress = store().load()
    assert (len(progress.stars), sum(progress.stars.values())) == (16, 44)
    assert len(progress.tips) == 6
    menu = PuzzleBoard(Practice(store(), Random())).menu.shown["state"]
    scores = [theme["score"] for theme in menu["themes"] if "right" in theme["score"]]
    assert scores == ["1 of 1 right", "0 of 1 right"]


def test_a_lesson(learners):
    board = next(each for each in run(*cells("02_building", "code")) if isinstance(each, Exercises))
    assert (slips(board.series), board.series.attempt.hinted) == ((1, ["2♠"]), True)


def test_the_checks(learners):
    own, seeded = RulesCheck(store()), RulesCheck(store(), OwnMarkbook(7))
    assert (own.marks, slips(own)) == ((True, False), (1, ["9♠"]))
    assert (seeded.marks, seeded.attempt.solved) == ((True,), True)


def test_a_puzzle_that_was_missed_is_open_and_is_not_counted_again(learners):
    practice = Practice(store(), Random())
    assert (practice.code, practice.theme, slips(practice)) == (PUZZLE, "blocking", (0, ["3♥"]))
    before = store().latest.themes
    practice.answer(practice.attempt.step.solve())
    assert store().latest.themes == before


@pytest.mark.slow
def test_the_ladder_and_the_deal_of_the_day(learners):
    page = Ladder()
    assert page.shown["state"]["head"]["score"]["hands"] == [False, None, None, None, None]
    tap(page, "today", date="2027-01-31")
    assert " ".join(held(guest(page))) == "8♠ 10♠ Q♠ A♥ 7♥ 10♥ 3♦ 4♦ 4♣ 5♣ J♣"


def test_the_hand_on_the_ladder(on_disk):
    assert " ".join(held(guest(Ladder()))) == "4♠ 9♠ J♠ Q♠ 5♥ 9♥ A♦ 2♦ 5♦ 6♦ 7♦ 8♦ 9♦ 10♦ 9♣ 10♣"


@pytest.mark.slow
def test_a_saved_hand_in_its_review_and_the_game_that_waits_behind_it(on_disk):
    table = ft.play()
    assert frame(table)["step"]["turn"] == 9
    assert (table.current.options.look, table.current.options.speed) == ("rows", "fast")
    tap(table, "own_game")
    sitting = table.current.sitting
    assert " ".join(held(table)) == "8♠ A♥ 4♥ 4♦ 5♦ J♦ K♦ 2♣ 3♣ 4♣"
    assert (sitting.tally.chips, sitting.first_tries) == ((47, 47, 47, 59), {12: ft.card("9♣")})


def test_a_table_with_arguments(on_disk):
    assert len(ft.play(3, 7, "pennies").current.sitting.game.history) == 7


def test_ask_the_coach(learners):
    ask = Ask()
    assert tap(ask, "back")["screen"] == "verdict"
    assert cards_at(tap(ask, "change")["editor"], "hand") == "J♠ 2♥ K♦"
    assert len(tap(ask, "game")["game"]["turns"]["log"]) == 55
    tap(ask, "code")
    tap(ask, "solve", text=POSITION)
    assert guest(ask).shown["state"]["solved"]


@pytest.mark.slow
def test_the_tables_of_ask_the_coach(on_disk):
    ask = Ask()
    assert held(guest(ask)) == ["J♠", "K♦"]
    tap(ask, "game")
    tap(ask, "review")
    assert frame(guest(ask))["step"]["turn"] == 6


def test_the_seven_explorer(learners):
    assert cards_at(Explorer("7s 7h ks", 4).shown["state"]["editor"], "hand") == "7♠ K♠ A♥ 7♥"


def test_my_play(learners):
    history = archive().load()
    assert sum(len(hand.choices) for hand in history.hands) == 62
    assert history.totals == (7, 2, 49, 32, 2194, 3661)  # of the choices that mattered
    assert slips(MyPlay().what_is_open.open) == (1, ["6♠"])


@pytest.mark.slow
def test_the_work_in_two_classes(learners):
    path = ClassPath()
    assert (path.work, frame(path.children[1])["step"]["turn"]) == (read_result(Y_RESULT), 5)
    tap(path.children[0], "step", step=1)
    assert slips(path.children[1].series) == (1, ["10♠"])
    path.children[0].receive({"action": "join", "code": C_CLASS})
    now = read_result(path.children[0].shown["state"]["ending"]["code"])
    assert replace(now, stars=()) == read_result(X_RESULT)


def test_the_teachers_page(on_disk):
    classes = Classes().shown["state"]
    assert classes["made"]["code"] == K_CLASS
    assert [each["title"] for each in classes["kept"]] == TITLES
    assert len(classes["own"]["added"]) == 1
    assert cards_at(classes["own"]["editor"], "table") == "7♣ 8♣"
    binder, _, site, hub = ClassLinks().shown["state"]["ways"]
    assert site["link"] == f"https://school.example/fantan/?class={K_CLASS}&language=es&aloud=1"
    assert hub["link"].startswith("https://hub.school.example/hub/")
    assert binder["link"].startswith("https://mybinder.org/v2/gh/a-school/fantan/HEAD?")
    assert binder["bookmark"].endswith(TEACHERS_LINK)
    assert Printouts().shown["state"]["worksheet"] == 2
    assert cards_at(Projector().shown["state"]["editor"], "hand") == "8♠ 7♥"


def test_a_teachers_link():
    page = Classes()
    page.receive({"action": "bookmark", "text": TEACHERS_LINK, "copy": None})
    assert [each["title"] for each in page.shown["state"]["kept"]] == TITLES
    assert ClassLinks().shown["state"]["ways"][2]["link"].startswith("https://school.example/")


def test_a_class_link():
    path = ClassPath()
    path.children[0].receive({"action": "join", "code": K_CLASS})
    assert (path.work.assignment.lessons, len(path.work.assignment.positions)) == ((7, 8, 9), 1)


@pytest.mark.parametrize(
    ("code", "stars"),
    [
        ("R3YN-2", {"01_sevens": 3}),
        (
            "T1ZP-ERW0-1803-EY9",
            {"01_sevens": 3, "02_building/1": 3, "check": 2}
            | {"07_which_seven": 2, "12_counting_chips/1": 3},
        ),
    ],
)
def test_a_link_with_stars(code, stars):
    CourseMap().receive({"action": "resume", "code": code})
    assert store().load().stars == stars


def test_result_codes():
    first, second = read_result(X_RESULT), read_result(Y_RESULT)
    assert (first.assignment.code, sum(first.marks), first.deals_finished) == (C_CLASS, 10, 2)
    assert (second.assignment.name, second.marks, second.stars) == (
        "K4P5-MSB",
        (True, False),
        (2, 0, 0),
    )


def test_a_deal_code():
    assert " ".join(held(ft.play(seed="D754-9"))) == "8♠ A♥ 4♥ 4♦ 5♦ 6♦ 8♦ J♦ K♦ 2♣ 3♣ 4♣ 9♣"
