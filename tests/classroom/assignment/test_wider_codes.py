"""The codes of a class that sets anything. The samples here must hold for ever."""

from dataclasses import replace
from hashlib import sha256

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fantan as ft
from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.assignment.code_format import CHOICES, TICKS
from fantan.classroom.assignment.puzzle_book import book, puzzles_on
from fantan.classroom.assignment.results import read_result
from fantan.classroom.reports.lists.reading import read_roster
from fantan.coach.ideas import Idea
from fantan.progress.codes import CodeKind, pack, read_code, write_code
from tests.classroom.pupils import OWN, pupil

TACTICS = Assignment(lessons=(7, 8, 9), bots="end-cards", seed=100)
TOURNAMENT = Assignment(
    lessons=(10, 12), deals=3, is_tournament=True, rules="play-or-pay", bots="blocker", seed=100
)
HOMEWORK = replace(TACTICS, lessons=(), themes=("which-seven", "far-cards", "blocking"), puzzles=3)
ODD = Assignment(
    lessons=(2, 11),
    themes=("tracking", "counting-chips"),
    puzzles=1,
    deals=0,
    rules="hoyle",
    players=5,
    bots="random",
    seed=777,
)
# The class, its code and a hash of its last four hands; a result, its marks and its choices.
SAMPLES = [
    (
        (TACTICS.with_positions(OWN), "K1H3-T1Y2-W62K-561X-257R-S", "3b532ef2"),
        ("Y3B3-HWR0-F600-M5VR-P", "1111101", ["6♥ 10♣ 9♠ 3♥ 4♦ 3♦ 2♦ 10♠"]),
    ),
    (
        (TACTICS, "K1J1-G8X", "5826e888"),
        ("YN93-EQF6-00M1-R0M", "111110", ["6♦ 9♥ 8♦ 9♦ 10♦ J♦ 4♥"]),
    ),
    (
        (TOURNAMENT, "K1J2-G8A", "750d5447"),
        ("Y5R5-QX6F-S600-M2KZ-7", "1111", ["5♦ 4♠ J♠ K♠ J♥ 3♦", "7♣ 7♦ 6♣ 6♠ 8♦ Q♥ J♣", "3♦ Q♣"]),
    ),
    (
        (HOMEWORK, "K1J3-G7Q", "32a2881c"),
        ("Y38Q-58F6-00M3-YJ6", "111110111", ["9♦ 8♥ 5♠ J♦ 4♣ 10♠ 2♥"]),
    ),
    ((ODD, "KNB0-5PGG-10K3-S", "6245ad4d"), ("YE12-EA3P-8NPG-G109-X1", "111110", [])),
]


@pytest.mark.parametrize(("the_class", "the_result"), SAMPLES)
def test_stored_codes_mean_the_same_without_the_coach_or_the_puzzle_finder(
    the_class, the_result, monkeypatch
):
    monkeypatch.delattr("fantan.course.puzzles._positions")
    assignment, class_code, hands = the_class
    read = read_class(class_code)
    assert (read, read.positions, assignment.code) == (assignment, assignment.positions, class_code)
    asked = " ".join(str(question.view.hand) for question in read.questions()[-4:])
    assert sha256(asked.encode()).hexdigest()[:8] == hands

    monkeypatch.delattr("fantan.strategy.evaluator.evaluate")
    code, marks, choices = the_result
    result = read_result(code)
    assert (result.assignment, result.token, read_result(result.code)) == (assignment, 4321, result)
    assert result.marks == tuple(mark == "1" for mark in marks)
    assert result.choices == tuple(tuple(ft.cards(made)) for made in choices)
    assert result.stars == (3, 0, 2)[: len(assignment.lessons)]
    assert result.picks == (ft.card("8♥"),) * assignment.own


def test_the_book_of_puzzles_never_changes():
    codes = " ".join(f"{puzzle.theme} {puzzle.code}" for puzzle in book())
    assert sha256(codes.encode()).hexdigest()[:8] == "8e96005d"


@pytest.mark.parametrize("theme", Idea)
def test_a_puzzle_from_the_book_has_one_right_card(theme):
    """The trials ask this of them all."""
    puzzle = puzzles_on(theme, seed=1)[0]
    step, cards = puzzle.exercise().first_step(), puzzle.exercise().view.legal_cards
    assert [str(card) for card in cards if step.judge(card).right] == [puzzle.best]


@st.composite
def classes(draw):
    ticked = {
        name: tuple(each for each in values if draw(st.booleans()))
        for name, values in TICKS.items()
    }
    chosen = {name: draw(st.sampled_from(values)) for name, values in CHOICES.items()}
    chosen["puzzles"] = (chosen["puzzles"] or 1) if ticked["themes"] else 0
    chosen["is_tournament"] &= bool(chosen["deals"])
    assume(ticked["lessons"] or ticked["themes"] or chosen["deals"])
    assignment = Assignment(**ticked, **chosen, seed=draw(st.integers(35, 1091)))
    return assignment.with_positions(*[OWN] * draw(st.integers(0, 3)))


@settings(max_examples=25)
@given(classes(), st.integers(0, 2**15 - 1), st.data())
def test_any_work_comes_back_from_a_list_however_far_it_got(assignment, token, data):
    read = read_class(assignment.code.lower())
    assert (read, read.positions) == (assignment, assignment.positions)
    assert len(assignment.name.replace("-", "")) <= 13
    whole = pupil(token, assignment)

    def start_of(things):
        return things[: data.draw(st.integers(0, len(things)))]

    work = replace(whole, choices=tuple(map(start_of, whole.choices)))
    work = work.with_marks(start_of(whole.marks))
    assert [entry.result for entry in read_roster(f"Ada: {work.code} thanks").entries] == [work]
    assert whole.continues(work)


def test_a_short_name_is_not_enough_to_join_a_class_with_its_own_positions():
    assignment = TACTICS.with_positions(OWN)
    assert not assignment.is_typable
    with pytest.raises(ft.FanTanError, match="needs the class link"):
        read_class(assignment.name)


def test_a_code_with_a_good_check_but_no_meaning_is_refused():
    with_position = read_code(CodeKind.SECOND_CLASS, TACTICS.with_positions(OWN).code)
    for number in 0, 1, with_position - 4, with_position + 4, pack(TACTICS.fields, 5):
        with pytest.raises(ft.FanTanError, match="not a class code"):
            read_class(write_code(CodeKind.SECOND_CLASS, number))
    result = read_code(CodeKind.SECOND_RESULT, "YN93-EQF6-00M1-R0M")
    for number in 0, TACTICS.number, result + 2**200:
        with pytest.raises(ft.FanTanError, match="not a whole result code"):
            read_result(write_code(CodeKind.SECOND_RESULT, number))


def test_a_typo_is_pointed_out_but_a_word_that_begins_with_y_is_not_one():
    code = pupil(1, TACTICS).code
    roster = read_roster(f"Year5-Blue\tYusuf\t{code}\nBen\t{code[:5]}{code[6:]}")
    [ada], ben = roster.entries, roster.problems[-1]
    assert [each.location.line for each in roster.problems if "typo" in each.text] == [2]
    assert ada.result.code == code and "typo" in ben.text
