from dataclasses import replace
from functools import reduce

import pytest

from fantan.course.ask.entered_game import EnteredGame, HeldBack
from fantan.course.ask.position import Impossible
from fantan.engine.notation import card, cards, read_moves
from fantan.engine.rules import FAMILY, NAMED
from tests.course.ask.positions import real_game

HAND = cards("4s 6s ks 9h qh 2d 6d 7d kd 3c 8c jc kc")
START = EnteredGame(hand=HAND, players=4, rules=FAMILY, first=1, dealer=0)


def after(moves, start=START):
    return reduce(EnteredGame.then, read_moves(moves), start)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_real_game_is_let_through_and_looks_as_it_did_to_its_player(seed):
    games = real_game(seed)
    start = games[0]
    entered = EnteredGame(
        hand=start.hands[0],
        players=start.players,
        rules=start.rules,
        first=start.turn,
        dealer=start.dealer,
    ).checked()
    for game in games[1:]:
        entered = entered.then(game.history[-1].card)
        assert entered.view == game.view(0)
    assert entered.game.net_chips == games[-1].net_chips
    with pytest.raises(Impossible, match="over"):
        entered.then(None)


@pytest.mark.parametrize(
    ("moves", "reason", "may_be_true"),
    [
        ("7s 6s", "You hold 6♠, so Theo cannot", False),
        ("7s 10s", "10♠ does not fit until after 8♠ and 9♠", False),
        ("7s 7s", "already on the table", False),
        ("7s 8s 9s 10s", "10♠ is not in your hand", False),
        ("7s 8s 9s 4s", "4♠", False),
        ("7s 8s 9s pass", "You could play 6♠ or 7♦", True),
        ("7s pass 7h 6s 7c 8s", "Theo passed earlier when 8♠ could go down", True),
        ("pass pass pass", "Every other player passed on 7♠", True),
    ],
)
def test_a_move_that_cannot_be_is_refused(moves, reason, may_be_true):
    *earlier, last = moves.split()
    before, (move,) = after(" ".join(earlier)), read_moves(last)
    with pytest.raises(Impossible, match=reason) as refused:
        before.then(move)
    assert isinstance(refused.value, HeldBack) == may_be_true
    if may_be_true:
        excused = before.then(move, anyway=True)
        assert excused.checked() == excused
        assert excused.view.history[-1].card == move
        assert excused.undone() == before
    else:
        with pytest.raises(Impossible):
            before.then(move, anyway=True)


def test_a_pass_that_slipped_by_costs_nothing_and_later_slips_are_still_caught():
    start = replace(START, rules=NAMED["play-or-pay"])
    entered = after("7s pass 7h 6s pass", start).then(card("8s"), anyway=True)
    assert not entered.view.barred
    with pytest.raises(HeldBack, match="Mina passed earlier"):
        after("9s 7d 5s", entered)


def test_under_the_honour_system_holding_back_is_entered_and_punished():
    start = replace(START, rules=replace(NAMED["play-or-pay"], honour_system=True))
    assert after("7s pass 7h 6s 7c 8s", start).view.barred == (2,)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"hand": HAND[1:]}, "should have 13 cards"),
        ({"players": 5, "hand": HAND[:11]}, "should have 10 cards"),
        ({"rules": NAMED["sevens"]}, "has 7♦ goes first"),
        ({"moves": read_moves("7s 6s")}, "turn 2 of the game so far. You hold 6♠"),
    ],
)
def test_a_start_that_cannot_be_is_refused(changes, reason):
    with pytest.raises(Impossible, match=reason):
        replace(START, **changes).checked()
