"""A student's function at the table."""

import random
import sys

import pytest

import fantan as ft
from fantan.engine.record import PERSON
from tests.strategy.stuck_bots import swallows
from tests.ui.at_table import (
    buttons,
    coach,
    filled_form,
    finish,
    frame,
    play_until,
    refused,
    table_of,
    take_turn,
    tap,
)


def lowest(view, rng):
    return view.legal_cards[0]


def named(name, function):
    def bot(view, rng):
        return function(view, rng)

    bot.__name__ = name
    return bot


def uncoached(*opponents, **options):
    table = ft.play(seed=1, opponents=opponents, **options)
    tap(table, "option", name="coach", value=False)
    return table


def seats(table):
    return [(seat["name"], seat["about"]) for seat in frame(table)["board"]["seats"][1:]]


def reach_the_fault(table):
    play_until(table, lambda: "stand_in" in buttons(table))
    return table.current.sitting.game


def test_a_function_plays_its_seat_and_the_coach_does_not_know_it():
    table = uncoached(lowest, ft.BOTS["blocker"], lowest)
    assert seats(table) == [("lowest", "your bot"), ("Bruno", "hard"), ("lowest 2", "your bot")]
    assert table.current.sitting.setup.opponents_of(0) == (PERSON, "blocker", PERSON)
    finish(table)
    for game, move in zip(table.game.timeline(), table.game.history, strict=False):
        if move.card and move.seat in (1, 3):
            assert move.card == game.legal_cards[0]


def test_every_function_gets_a_name_that_fits_and_is_its_own():
    bots = [named(name, lowest) for name in ("You", "x" * 50, "x" * 60, "<b>{x}</b>", "Pip")]
    names = [name for name, _ in seats(uncoached(*bots, "random"))]
    assert names == ["You 2", "x" * 40, "x" * 38 + " 2", "<b>{x}</b>", "Pip 2", "Pip"]
    assert len(seats(ft.play(5, opponents=lowest))) == 4


def interrupted(view, rng):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda view, rng: 1 / 0, "ZeroDivisionError: division by zero"),
        (lambda view: None, "TypeError"),
        (lambda view, rng: sys.exit(), "SystemExit"),
        (interrupted, "“raise KeyboardInterrupt”"),
        (lambda view, rng: None, "None"),
        (lambda view, rng: 3.5, "“3.5”"),
        (lambda view, rng: view.legal_cards, "one card"),
        (lambda view, rng: view.unseen[0], "Cannot play"),
        (lambda view, rng: min(set(view.hand) - set(view.legal_cards)), "Cannot play"),
    ],
)
def test_a_function_that_fails_stops_the_table_at_its_turn(bot, said):
    table = uncoached("blocker", bot, "blocker")
    game = reach_the_fault(table)
    assert game.turn == 2 and said in coach(table)["text"]
    assert str(game.hands[2]) in coach(table)["text"]
    assert refused(table, "pass") and refused(table, "hint")
    tap(table, "ask_again")
    assert table.current.sitting.game == game and said in coach(table)["text"]
    tap(table, "stand_in")
    assert table.current.sitting.game.history[len(game.history)].card in game.legal_cards


def test_a_function_that_loops_stops_the_table_three_times_and_then_has_a_stand_in():
    table = uncoached("blocker", swallows, "blocker", time_limit=0.02)
    reach_the_fault(table)
    for _ in range(2):
        assert "“while True: pass" in coach(table)["text"] and seats(table)[1][1] == "your bot"
        tap(table, "ask_again")
    assert "a stand-in will" in coach(table)["text"] and "ask_again" not in buttons(table)
    tap(table, "stand_in")
    assert seats(table)[1] == ("swallows", "stand-in")
    finish(table)
    assert table.game.is_over


def test_the_seed_decides_what_the_random_module_gives_a_function():
    def hand(name):
        table = uncoached(*[named(name, lambda view, rng: random.choice(view.legal_cards))] * 3)
        finish(table)
        return table.game

    before = random.getstate()
    assert hand("one") == hand("other")
    assert random.getstate() == before


def test_a_dict_names_the_opponents_and_finds_its_game_again():
    table = ft.play(seed=1, opponents=(named := {"Ana": lowest, "Ben": "blocker"}))
    take_turn(table)
    again = ft.play(seed=1, opponents=named)
    assert seats(table) == seats(again) == [("Ana", "your bot"), ("Ben", "hard")]
    assert again.current.game == table.current.game


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"opponents": {"Ana": lowest}}, "give 2 to 7 opponents, not 1"),
        ({"opponents": {1: lowest, 2: lowest}}, "Give each opponent a name"),
        ({"time_limit": 0}, "time_limit must be"),
    ],
)
def test_arguments_that_cannot_work_say_what_to_give(arguments, advice):
    with pytest.raises(ft.FanTanError, match=advice):
        ft.play(**arguments)


def test_a_mended_function_takes_up_the_very_turn_that_it_failed_at():
    def late_failure(view, rng):
        return view.legal_cards[0 if len(view.history) < 12 else 99]

    game = reach_the_fault(uncoached("blocker", named("mine", late_failure), "blocker"))
    assert reach_the_fault(uncoached("blocker", named("mine", late_failure), "blocker")) == game
    assert "undo" not in buttons(uncoached("blocker", lowest, "blocker"))
    table = uncoached("blocker", named("mine", lowest), "blocker")
    assert table.current.sitting.games[len(game.history)] == game and "pass" in buttons(table)


def test_a_bot_that_a_program_has_added_by_name_fails_in_the_same_way(monkeypatch):
    monkeypatch.setitem(ft.BOTS, "mine", lambda view, rng: None)
    assert reach_the_fault(uncoached("mine", "blocker")).turn == 1


def test_new_game_offers_the_function_and_a_reload_finds_it_in_its_new_seat():
    table = uncoached(lowest, "blocker")
    form = filled_form(table, seats=[PERSON, "random", "random", "own-bot-1"])
    assert table.shown["state"]["form"]["kinds"]["own-bot-1"] == "Your bot: lowest"
    tap(table, "deal", **form)
    take_turn(table)
    assert seats(uncoached(lowest, "blocker"))[2] == ("lowest", "your bot")


def test_a_saved_hand_holds_no_name_and_opens_without_the_function():
    table = uncoached(lowest, "blocker", "blocker")
    record = finish(table)["record"]
    assert "Seat 1 (own-bot-1)" in record and "lowest" not in record
    elsewhere = table_of(options=table.current.options)
    tap(elsewhere, "load", text=record)
    tap(elsewhere, "replay")
    assert seats(elsewhere)[0] == ("Mina", "stand-in")
    finish(elsewhere)
    assert elsewhere.game == table.game
    assert filled_form(elsewhere)["seats"][1] == "blocker"
