import re

import pytest

import fantan as ft
from fantan.engine.view import Move


def test_a_view_is_the_same_wherever_the_hidden_cards_are():
    mine = "A♠-K♠"
    one = ft.Game.from_hands([mine, "A♥-K♥", "A♦-K♦", "A♣-K♣"], "hoyle")
    other = ft.Game.from_hands([mine, "A♣-K♣", "A♥-K♥", "A♦-K♦"], "hoyle")
    assert vars(one.view()) == vars(other.view())


def test_the_others_share_the_unseen_cards_evenly():
    view = ft.View.position(layout="4♠-J♠ 7♥", hand="Q♠ 2♥ K♦", players=4)
    assert view.hand_sizes == (3, 14, 13, 13)
    assert view.legal_cards == ft.cards("Q♠")


@pytest.mark.parametrize("sizes", [[1, 20, 30], [20, 30]])
def test_hand_sizes_are_taken_with_or_without_your_own(sizes):
    assert ft.View.position("7♠", "8♠", hand_sizes=sizes).hand_sizes == (1, 20, 30)


def test_moves_end_with_the_player_on_your_right():
    view = ft.View.position("6♠-8♠", "9♠", 3, moves="6♠ 8♠ pass")
    assert view.history == (Move(0, ft.card("6♠")), Move(1, ft.card("8♠")), Move(2, None))
    assert [str(layout) for layout, _ in view.replay()] == ["7♠", "6♠-7♠", "6♠-8♠"]
    assert view.passed_on(2) == set(ft.cards("5♠ 9♠ 7♥ 7♦ 7♣"))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"layout": "7♠ 9♠"}, "has a gap: 9♠ cannot be down without 8♠"),
        ({"layout": "8♠-J♠"}, "needs its seven"),
        ({"layout": "7♦-K♦"}, "K♦ cannot be both"),
        ({"hand": ""}, "The hand is empty"),
        ({"players": 9}, "from 3 to 8"),
        ({"hand_sizes": [1, 2, 3]}, "do not add up"),
        ({"hand_sizes": [1, 25, 26], "players": 4}, "for 3 players, not for 4"),
        ({"layout": "6♠-8♠", "moves": "7♠"}, "7♠ cannot be the last card"),
        ({"layout": "7♠", "rules": "sevens"}, "7♦ goes down first"),
        ({"layout": "7♠ 7♦", "moves": "7♠ 7♦", "rules": "sevens"}, "go down before 7♦"),
        ({"layout": "7♠", "moves": "pass pass pass"}, "somebody has to hold it"),
        ({"layout": "7♦-Q♦ 7♠-8♠ 7♥", "moves": "pass 7♠ 8♠ 7♥"}, "cannot have passed"),
    ],
)
def test_an_impossible_position_is_refused(position, words):
    with pytest.raises(ft.FanTanError, match=re.escape(words)):
        ft.View.position(**{"hand": "K♦"} | position)


def test_other_sevens_may_follow_the_opening_card():
    view = ft.View.position("7♠ 7♦", "8♠ K♦", moves="7♦ 7♠", rules="sevens")
    assert view.legal_cards == ft.cards("8♠")
