from dataclasses import replace
from random import Random

import pytest

from fantan.coach.advice import numbers
from fantan.coach.clues import Sign
from fantan.coach.reading import read_table
from fantan.course.ask.codes import position_code, read_position
from fantan.course.ask.puzzle import as_puzzle
from fantan.course.exercises.attempt import Attempt
from fantan.engine.errors import FanTanError
from fantan.engine.notation import card, cards
from fantan.engine.record import read_record, write_record
from fantan.engine.rules import NAMED, Rules
from tests.course.ask.positions import as_position, position, real_game

SAMPLES = {
    "Q2BH-TEMP-8A7T-XH7S-D78": position(),
    "Q148-8XW1-KJEE-6XW7-8QSH-8H81-H": position(
        counts=(11, 9), passed=[(1, "10s")], moves="10d 5s", rules=NAMED["pennies"], pot=12
    ),
}


@pytest.mark.parametrize("code", SAMPLES)
def test_a_stored_code_opens_and_is_written_the_same(code):
    assert read_position(code.lower()) == SAMPLES[code]
    assert position_code(SAMPLES[code]) == code


@pytest.mark.parametrize("seed", range(12))
def test_a_position_from_real_play_is_allowed_survives_its_code_and_is_dealt_to_fit(seed):
    for game in real_game(seed)[:-1:9]:
        made = as_position(game.view(), min(seed, len(game.history)))
        assert read_position(position_code(made)).view == made.view
        dealt = made.dealt(Random(seed))
        seen = dealt.view(0)
        assert (seen.hand, seen.hand_sizes, seen.pot) == (made.hand, made.hand_sizes, game.pot)
        assert not [(seat, held) for seat, held in made.passed if held in dealt.hands[seat]]
        assert read_record(write_record(dealt)).game == dealt


def test_counts_that_are_not_given_share_what_is_left():
    assert position().hand_sizes == (9, 11, 10, 10)
    assert position(counts=(None, 7)).hand_sizes == (9, 12, 7, 12)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"hand": ""}, "empty"),
        ({"hand": "5s"}, "5♠ cannot be both"),
        ({"counts": (10, 10, 10)}, "add up to 30, but they must add up to 31"),
        ({"counts": (20, 11)}, "Zara with no cards"),
        ({"passed": [(1, "4s")]}, "Nobody can have passed on 4♠"),
        ({"passed": [(1, "10s"), (2, "5h"), (3, "jd")]}, "Every other player passed on 7♣"),
        ({"passed": [(1, "10s"), (2, "10s")], "counts": (15, 15)}, "only Zara can have 10♠ and 7♣"),
        ({"moves": "7s"}, "7♠ cannot be the last"),
        ({"moves": "pass 9s 5s 8h"}, "You cannot have passed while holding 6♦"),
        ({"table": "7s", "rules": NAMED["sevens"]}, "7♦ goes down first"),
        ({"table": "", "rules": NAMED["sevens"]}, "only the player who has 7♦"),
        ({"rules": NAMED["pennies"], "pot": 3}, "antes alone make 8"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(fields, reason):
    with pytest.raises(FanTanError, match=reason):
        position_code(position(**fields))


def test_passes_that_no_deal_allows_are_let_through_where_players_may_hold_back():
    passed = [(seat, "10s") for seat in (1, 2, 3)]
    dealt = position(passed=passed, rules=Rules(honour_system=True)).dealt(Random(1))
    assert tuple(map(len, dealt.hands)) == (9, 11, 10, 10)


def test_the_coach_believes_a_pass_and_cites_no_move():
    view = position(passed=[(1, "10s"), (2, "10s")]).view
    assert not view.history
    assert numbers(view, None).holds(3, card("10s")) == 1
    clues = {(clue.sign, clue.seat, clue.cards) for clue in read_table(view)}
    assert (Sign.ONLY_ONE_LEFT, 3, cards("10s 7c")) in clues
    assert {sign for sign, _, _ in clues} == {Sign.PASSED, Sign.ONLY_ONE_LEFT}


def test_a_position_is_a_puzzle_that_shows_its_passes():
    made = position(passed=[(2, "10s")])
    attempt = Attempt.start(as_puzzle(made))
    assert attempt.step.stage.clues == ("Theo passed on 10♠ and 7♣.",)
    assert attempt.answered(numbers(made.view, None).best).solved
    stuck = Attempt.start(as_puzzle(replace(made, hand=cards("ks"))))
    assert not stuck.answered(card("ks")).solved
    assert stuck.answered("pass").solved
