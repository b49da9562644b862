"""progress.json was written by the first release, with every kind of slot. Never change it."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.saved_work import saved_work
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.ways_in import Addresses, read_repository
from fantan.course.check import RulesCheck
from fantan.course.exercises.key import exercise_key
from fantan.course.scorecard import LessonPart, Scorecard
from fantan.lesson import PlayCard
from fantan.progress.archive import archive
from fantan.progress.saved import PuzzleScore
from fantan.progress.store import store
from fantan.tactics import Predict
from fantan.ui.my_play.my_play import MyPlay
from tests.release.stored import PART_WAY, TABLES, WITHOUT_IDS
from tests.ui.at_table import finish, held, tap

STORED = Path(__file__).with_name("progress.json")


@pytest.fixture(autouse=True)
def stored(fantan_home):
    shutil.copy(STORED, fantan_home)
    yield
    assert store().notices == []


def test_stars_tips_and_puzzles():
    progress = store().load()
    assert (progress.stars["01_sevens"], progress.stars["02_building/4"]) == (3, 2)
    assert progress.tips == {"blocking", "far-cards", "spare-turns", "tracking"}
    assert progress.themes == {"blocking": PuzzleScore(1, 1)}


def test_exercises_without_ids_have_their_stars():
    markers = LessonPart(Scorecard("mine", store()), WITHOUT_IDS).markers
    assert [marker.stars for marker in markers] == [3] * 13


def test_a_field_added_to_a_kind_counts_only_where_it_is_set():
    @dataclass(frozen=True, kw_only=True)
    class Later(PlayCard):
        sound: str = ""

    Later.__module__, Later.__qualname__ = PlayCard.__module__, "PlayCard"
    plain, loud = Later("Play.", hand="7♦"), Later("Play.", hand="7♦", sound="on")
    assert exercise_key(plain) == exercise_key(PlayCard("Play.", hand="7♦")) != exercise_key(loud)


@pytest.mark.slow
def test_a_key_is_the_same_in_every_process():
    program = (
        "from fantan import BOTS; from fantan.tactics import BestCard\n"
        "from fantan.course.exercises.key import exercise_key\n"
        "hand, bots = {'7♠', '7♥', '2♣', 'K♦'}, [BOTS['blocker']] * 3\n"
        "print(exercise_key(BestCard('Best?', hand=hand, opponents=bots)))"
    )
    assert len({subprocess.check_output([sys.executable, "-c", program]) for _ in "ab"}) == 1


@pytest.mark.parametrize(
    ("at", "hand", "slips"), [(0, "J♥ 3♣ 5♣ J♣", 1), (1, "2♦ 3♣ 4♣ 8♣", 0), (2, "6♥ 8♥ 2♣", 0)]
)
def test_an_exercise_carries_on(at, hand, slips):
    exercise, answers = PART_WAY[at]
    attempt = LessonPart(Scorecard("part-way", store()), [exercise]).attempt
    assert (len(attempt.path), str(attempt.stage.cards), attempt.slips) == (answers, hand, slips)


def test_a_guess_carries_on():
    guess = Predict("Guess.", id=2, experiment="endings")
    assert len(LessonPart(Scorecard("part-way", store()), [guess]).attempt.path) == 1


def test_the_check_carries_on():
    check = RulesCheck(store())
    assert (check.book.sat.seed, check.at, sum(check.marks)) == (499, 2, 1)


def test_a_match_carries_on_with_its_options():
    table = ft.play()
    assert " ".join(held(table)) == "5♠ 6♠ 9♠ 5♥ K♥ A♦ J♦ A♣ Q♣ K♣"
    assert (table.current.sitting.match.chips, table.current.options.speed) == (
        (47, 47, 47, 59),
        "fast",
    )


def test_my_play_begins_empty_and_keeps_the_hand_that_was_under_way():
    assert MyPlay().overview.shown["state"]["overview"]["hands"] is None
    assert store().path.read_bytes() == STORED.read_bytes()
    table = ft.play()
    finish(table)
    assert [ft.read_record(hand.record).game for hand in archive().load().hands] == [table.game]


def test_tables_with_arguments_carry_on():
    assert [" ".join(held(ft.play(**arguments))) for arguments in TABLES] == [
        "2♠ 10♠ K♠ A♥ 10♥ J♥ Q♥ J♣ Q♣",
        "8♠ 4♥ A♥ 4♦ 5♦ 6♦ J♦ K♦ 2♣ 3♣ 4♣",
    ]


def test_a_single_hand_for_chips_begins_a_running_total():
    table = ft.play(**TABLES[0])
    tap(table, "option", name="coach", value=False)
    rows = finish(table)["rows"]
    assert [row["total"] for row in rows] == [50 + row["net"] for row in rows]


def test_a_learners_class():
    assignment = pupil.joined(store().load())
    work = saved_work(store().load(), assignment)
    assert (assignment.code, work.marks) == ("C2Y0-WKRN", (True, False, True))
    assert [work.game(deal).is_over for deal in range(assignment.deals)] == [True, True]


def test_a_teachers_class():
    addresses = teacher_settings.own_addresses(store().load(), Addresses())
    assert teacher_settings.own_class(store().load()).code == "C2Y0-WKRN"
    assert read_repository(addresses.repository).ref == "year5/spring"
    assert addresses.site == "https://school.example/fantan/"
    assert addresses.hub == "https://hub.school.example/"
