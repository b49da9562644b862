from dataclasses import replace
from functools import reduce

import pytest

import fantan as ft
from fantan.engine.cards import DECK, Cards
from fantan.engine.record import read_record, write_record
from fantan.engine.rules import NAMED

PLAY_ON = ft.Rules(play_on=True)
BARRING = replace(NAMED["play-or-pay"], honour_system=True, play_on=True)


def ending(hands, rules, moves=""):
    """Every card that is in no hand is down, and seat 0 starts."""
    held = ft.cards(" ".join(hands))
    down = Cards(card for card in DECK if card not in held)
    game = ft.Game.from_hands(hands, rules, layout=down, turn=0)
    return reduce(ft.Game.move, (None if m == "pass" else m for m in moves.split()), game)


@pytest.mark.parametrize(("ace_high", "pips"), [(False, (0, 25, 1)), (True, (0, 25, 14))])
def test_pips_count_the_cards_left(ace_high, pips):
    game = ending(["J♠", "Q♠ K♠", "A♠"], ft.Rules(pip_scoring=True, ace_high=ace_high), "J♠")
    assert (game.is_over, game.pips, game.places) == (True, pips, (1, 2, 2))


def test_all_is_settled_when_the_first_player_goes_out():
    rules = replace(NAMED["hoyle"], play_on=True, pip_scoring=True, honour_system=True)
    won = ending(["10♠", "Q♠", "J♠ K♠", "A♥ 2♥"], rules, "10♠")
    assert (won.winner, won.is_over, won.places, won.pot) == (0, False, (1, 2, 2, 2), 0)
    end = reduce(ft.Game.move, [None, "J♠", None, "Q♠", "K♠"], won)  # seat 3 holds back
    assert (end.is_over, end.places, end.view().out) == (True, (1, 2, 3, 4), (0, 1, 2))
    assert (end.payments, end.pips, end.cards_left) == (won.payments, (0, 12, 24, 3), won.hands)
    assert repr(end).endswith("Pips:   0, 12, 24, 3\nPlaces: 1, 2, 3, 4\n(seat 0 won)")


def test_a_barred_player_who_runs_out_first_comes_second():
    hands = ["K♠", "K♥ K♦ K♣", "A♠ 2♠ 3♠ 4♠", "A♥ 2♥ 3♥ 4♥"]
    game = ending(hands, BARRING, "pass K♥ 4♠ 4♥ K♠ K♦ 3♠ 3♥ K♣ 2♠ 2♥ A♠")
    assert (game.is_over, game.winner, game.places) == (True, 1, (2, 1, 3, 4))


def test_a_game_can_start_with_seats_that_are_out():
    start = ending(["", "K♠ Q♠", "", "K♥"], BARRING)
    assert (start.turn, start.winner, start.pot, start.places) == (1, 0, 0, (1, 3, 2, 3))
    end = start.play("Q♠").play("K♥")
    assert (end.is_over, end.places, end.payments) == (True, (1, 4, 2, 3), ())
    assert read_record(write_record(end)).game == end
    for hands, rules in (["", "K♠", "K♥"], None), (["", "", "K♥"], PLAY_ON):
        with pytest.raises(ft.FanTanError, match="Seat 0 has no cards"):
            ending(hands, rules)


def test_the_last_turns_of_a_position_skip_a_seat_that_is_out():
    view = ft.View.position("7♠ 8♠", "9♠", hand_sizes=[20, 29, 0], rules=PLAY_ON, moves="7♠ 8♠")
    assert ([move.seat for move in view.history], view.winner, view.out) == ([1, 2], 3, (3,))


@pytest.mark.parametrize("name", NAMED)
def test_a_named_set_keeps_its_name_with_house_rules(name):
    rules = replace(NAMED[name], pip_scoring=True, play_on=True)
    game = ft.Game.deal(4, 1, rules)
    assert (rules.name, read_record(write_record(game)).game) == (name, game)


def test_badam_satti_is_not_itself_without_pips():
    assert replace(ft.Rules.named("Badam Satti"), pip_scoring=False).name == "custom"


def test_chips_come_before_pips_and_pips_before_places():
    both = ft.Rules(pip_scoring=True, play_on=True)
    each = replace(both, ante=1), both, PLAY_ON, ft.Rules()
    assert [rules.scoring for rules in each] == ["chips", "pips", "places", "wins"]
