"""Class and result codes are stored formats. The samples here must hold for ever."""

from dataclasses import replace
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fantan as ft
from fantan.classroom.assignment.assignment import NO_CLASS, Assignment, read_class
from fantan.classroom.assignment.code_format import ALL_RULES, FIRST_RULES
from fantan.classroom.assignment.code_format import FIRST_CHOICES as CHOICES
from fantan.classroom.assignment.deals import choices_in, position, sitting_at
from fantan.classroom.assignment.results import Result, read_result
from fantan.progress.codes import CodeKind, read_code, write_code
from tests.classroom.pupils import ASSIGNMENT, pupil

MARKS = tuple(mark == "1" for mark in "111110111111")
# Lessons, deals, rules, players, bots and seed; then each deal's choices, winner and turns.
SAMPLES = [
    (
        "C2Y0-TKSV",
        (ALL_RULES, 1, "family", 4, "long-suit", 100),
        "XHZY-Z471-2Y0T-E4Z",
        [("3♥ 9♠ 10♥ J♣", 1, 49)],
    ),
    ("C112-ST9T", (FIRST_RULES, 0, "family", 4, "long-suit", 35), "XEZ4-7111-2S2D-T", []),
    (
        "CEMS-2Z8P",
        (ALL_RULES, 1, "sevens", 3, "random", 500),
        "XN5Z-02FY-Z471-EMS2-2KZ",
        [("5♣ 9♣ 8♠ 4♣ 9♦ 4♥ J♦ 2♣ 3♠ A♣ 4♦ J♠ J♥ Q♥ 2♠", 1, 51)],
    ),
    (
        "CPS0-4C72",
        (ALL_RULES, 2, "play-or-pay", 5, "end-cards", 777),
        "X1J7-YZ47-1PS0-4WRJ",
        [("3♦ 2♦", 3, 52), ("7♥ 7♦ 3♠", 3, 53)],
    ),
    (
        "CZZQ-29BB",
        (ALL_RULES, 1, "pennies", 8, "blocker", 1091),
        "X2QY-Z471-ZZQ2-1TS",
        [("6♥ 6♦", 2, 66)],
    ),
]

classes = st.builds(
    Assignment,
    seed=st.integers(35, 1091),
    **{name: st.sampled_from(values) for name, values in CHOICES.items()},
)


@pytest.mark.parametrize(("class_code", "settings", "result_code", "hands"), SAMPLES)
def test_stored_codes_keep_their_meaning_whatever_becomes_of_the_bots(
    class_code, settings, result_code, hands, monkeypatch
):
    for name in list(ft.BOTS):
        monkeypatch.setitem(ft.BOTS, name, lambda view, rng: view.legal_cards[-1])
    position.cache_clear()
    assignment = Assignment(**dict(zip([*CHOICES, "seed"], settings, strict=True)))
    assert read_class(class_code) == assignment
    assert assignment.code == class_code

    result = read_result(result_code)
    assert (result.assignment, result.token) == (assignment, 4321)
    assert result.marks == MARKS[: assignment.question_count]
    assert result.choices == tuple(tuple(ft.cards(choices)) for choices, _, _ in hands)
    games = map(result.game, range(assignment.deals))
    assert [(game.winner, len(game.history)) for game in games] == [hand[1:] for hand in hands]
    assert read_result(result.code) == replace(result, stars=(0,) * len(assignment.lessons))


def test_a_stored_code_from_outside_a_class():
    assert read_result("X7YZ-4710-000B-KW") == Result(NO_CLASS, 4321, MARKS, ())


def test_the_class_bots_play_as_they_always_have():
    def moves(bots):
        played = (pupil(seed, Assignment(bots=bots, seed=seed)).game(0) for seed in range(35, 55))
        return " ".join(str(move.card) for game in played for move in game.history)

    assert {bots: sha256(moves(bots).encode()).hexdigest()[:8] for bots in CHOICES["bots"]} == {
        "random": "d0a1ecc9",
        "long-suit": "9819bc04",
        "end-cards": "f850f257",
        "blocker": "68dc2331",
    }


@given(classes, st.integers(0, 2**15 - 1), st.data())
def test_any_work_comes_back_from_its_code_however_far_it_got(assignment, token, data):
    assert len(assignment.code) == len("C123-4567")
    assert read_class(assignment.code.lower().replace("-", " ")) == assignment
    whole = pupil(token, assignment)

    def start_of(things):
        return things[: data.draw(st.integers(0, len(things)))]

    work = replace(whole, marks=start_of(whole.marks), choices=tuple(map(start_of, whole.choices)))
    assert read_result(work.code) == work
    assert whole.continues(work)
    assert work.continues(whole) == (work == whole)


def test_a_code_with_a_good_check_but_no_meaning_is_refused():
    number = read_code(CodeKind.FIRST_RESULT, SAMPLES[0][2])
    for nonsense in 0, number + 2**200, 2**20 - 1 + 2**35:
        with pytest.raises(ft.FanTanError, match="not a whole result code"):
            read_result(write_code(CodeKind.FIRST_RESULT, nonsense))
    for nonsense in 0, 2**40:
        with pytest.raises(ft.FanTanError, match="not a class code"):
            read_class(write_code(CodeKind.FIRST_CLASS, nonsense))
    with pytest.raises(ft.FanTanError, match=r"bots can be .* but not “expert”"):
        Assignment(bots="expert")


@pytest.mark.parametrize("bots", CHOICES["bots"])
def test_the_table_plays_the_hand_that_the_code_tells(bots):
    assignment = replace(ASSIGNMENT, bots=bots)
    work = pupil(7, assignment)
    sitting, choices = sitting_at(assignment, 1, ()).after_bots(), iter(work.choices[1])
    while not sitting.game.is_over:
        cards = sitting.game.legal_cards
        sitting = sitting.move(next(choices) if cards[1:] else next(iter(cards), None)).after_bots()
    assert (sitting.game, choices_in(sitting)) == (work.game(1), work.choices[1])
    assert sitting_at(assignment, 1, work.choices[1]).result == sitting.game
