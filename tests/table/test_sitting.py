"""The samples here were written by earlier versions. They must open for ever: never edit one."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fantan as ft
from fantan.engine.record import Record
from fantan.engine.rules import NAMED
from fantan.progress.saved import ReviewPlace
from fantan.progress.slots import TABLE_OPTIONS
from fantan.progress.table_options import Options
from fantan.table import words
from fantan.table.cast import NAMES
from fantan.table.setup import Setup, deal_code, read_deal_code
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from tests.positions import play_out
from tests.progress.stored import of_version_1
from tests.table.saved import read_version_1, reopened

SITTING_1 = (
    r'{"format": 1, "occasion": "", "seed": 2024, "stack": 30, "hand": "Fan Tan hand, format 1\n'
    r"Rules: pennies\nDealer: 1\n"
    r"Seat 0 (person): AS 4S 6S 7S 9S 10S 9H 10H 2D 3D 9D JD AC 6C 8C 9C KC\n"
    r"Seat 1 (blocker): 2S 5S 8S 2H JH QH KH AD 5D 7D 8D QD KD 2C 4C JC QC\n"
    r"Seat 2 (end-cards): 3S JS QS KS AH 3H 4H 5H 6H 7H 8H 4D 6D 10D 3C 5C 7C 10C\n"
    r'Moves:\n  7H 7S 7D 6H\nEnd: 4 turns\n", "result": null, '
    r'"match": {"rounds": 2, "hands_played": 1, "chips": [24, 26, 40], "wins": [0, 0, 1]}}'
)
# The same match, waiting behind a saved hand whose review is open.
VISIT_1 = (
    SITTING_1[:-1]
    + r', "opened": {"seed": null, "stack": 50, "hand": "Fan Tan hand, format 1\nRules: family\n'
    r"Dealer: 2\nTable: AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH "
    r"QH KH AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AC 2C 3C 4C 5C 6C 7C 8C 9C 10C\n"
    r"Seat 0 (person): JC\nSeat 1 (random): QC\nSeat 2 (random): KC\n"
    r'Moves:\n  JC\nEnd: 1 turns\n", "result": null, "match": null}, '
    r'"review": {"seat": 0, "turn": 1}}'
)
OPTIONS_1 = (
    '{"format": 1, "look": "rows", "speed": "normal", "coach": true, "tutor": false, '
    '"show_playable": true, "taught_only": false}'
)
DEAL_CODES = {
    "D754-9": "8♠ A♥ 4♥ 4♦ 5♦ 6♦ 8♦ J♦ K♦ 2♣ 3♣ 4♣ 9♣",
    "D5ZZ-ZZZZ-ZQ40": "3♠ 10♥ Q♥ A♦ 3♦ A♣",
}


def after_turns(sitting, turns):
    sitting = sitting.after_bots()
    for _ in range(turns):
        if not sitting.game.is_over:
            sitting = sitting.move(next(iter(sitting.game.legal_cards), None)).after_bots()
    return sitting


def test_stored_samples_still_open():
    sitting = read_version_1(SITTING_1).sitting
    assert str(sitting.game.layout) == "7♠ 6♥-7♥ 7♦"
    assert (sitting.match.chips, sitting.setup.seats[2]) == ((24, 26, 40), "end-cards")
    assert after_turns(sitting, 52).standings.hands_played == 2
    visit = read_version_1(VISIT_1)
    assert (visit.waiting, visit.review) == (sitting, ReviewPlace(1, 0))
    assert visit.sitting.game.winner == 0
    assert of_version_1({"table-options": OPTIONS_1}).get(TABLE_OPTIONS) == Options(
        look="rows", tutor=False
    )
    for code, hand in DEAL_CODES.items():
        assert str(Sitting.start(Setup().with_code(code)).game.hands[0]) == hand


@given(st.integers(3, 8), st.integers(0, 2**64))
def test_a_deal_code_survives_being_typed(players, seed):
    typed = deal_code(players, seed).lower().replace("-", " ").replace("0", "o")
    assert read_deal_code(typed) == (players, seed)


@pytest.mark.parametrize("seed", range(12))
def test_a_sitting_comes_back_as_it_was_saved(seed):
    rules = list(NAMED.values())[seed % 5]
    setup = Setup(seed=seed, rules=rules, rounds=seed % 3, chips=99).with_players(3 + seed % 6)
    sitting = after_turns(Sitting.start(setup), 3 * seed)
    if sitting.result and seed % 2:
        sitting = after_turns(sitting.back_to(0), 1)
    assert reopened(Table(sitting)) == Table(sitting)


@pytest.mark.parametrize(
    "damage",
    [
        *({"seed": 5}, {"seed": "x"}, {"hand": None}, {"match": {"rounds": 1}}, {"format": "1"}),
        *({"opened": 7}, {"review": []}, {"review": {"seat": 0, "turn": None}}),
        {"result": json.loads(SITTING_1)["hand"]},
    ],
)
def test_a_damaged_sitting_is_refused(damage):
    assert read_version_1(json.dumps(json.loads(SITTING_1) | damage)) is None


@pytest.mark.parametrize(
    "text",
    [
        *("", "[1]", '{"look": [], "coach": "no", "changed": true}'),
        pytest.param('{"look": ' + "[" * 200_000, id="deeply nested"),
    ],
)
def test_options_that_make_no_sense_are_the_usual_ones(text):
    assert of_version_1({"table-options": text}).get(TABLE_OPTIONS) is None


@given(
    st.lists(st.sampled_from(["", *NAMES[1:], "Ada", "Pip", "Dot", "Gigi"]), max_size=8),
    st.integers(3, 8),
)
def test_a_usual_name_never_clashes_with_a_typed_one(typed, players):
    typed = tuple("" if name in typed[:seat] else name for seat, name in enumerate(typed))
    names = replace(Setup().with_players(players), typed_names=typed).names
    assert len(set(names)) == players
    assert all(own in ("", name) for own, name in zip(typed, names, strict=False))
    assert "You" not in names[1:]


def test_only_a_person_alone_is_called_you_and_several_go_by_their_numbers():
    assert Setup(typed_names=("Gigi",)).names == ("Gigi", "Ada", "Pip", "Finn")
    assert Setup(typed_names=(" YOU ",)).names == ("You", "Gigi", "Pip", "Finn")
    shared = Setup(seats=("person", "person", "random"), typed_names=("", "Ada"))
    assert shared.names == ("Player 1", "Ada", "Bot Pip")


def test_bots_play_alike_whoever_sits_in_the_other_seats():
    alone = Sitting.start(Setup(seed=5, seats=("person", "blocker", "random", "end-cards")))
    played = after_turns(alone, 52).game
    shared = Sitting.start(replace(alone.setup, seats=("person", "person", "random", "end-cards")))
    while not (shared := shared.after_bots()).game.is_over:
        shared = shared.move(played.history[len(shared.game.history)].card)
    assert shared.game == played


def test_a_record_of_bots_alone_gets_a_person():
    record = Record(play_out(ft.Game.deal(3, seed=1)), ("blocker",) * 3)
    assert Sitting.from_record(record).setup.seats == ("person", "blocker", "blocker")


def test_a_match_that_someone_cannot_pay_for_says_so():
    sitting = after_turns(Sitting.start(Setup(seed=1, rules=NAMED["hoyle"], rounds=2, chips=1)), 52)
    assert sitting.is_finished
    assert "could not pay" in words.result_text(sitting)
