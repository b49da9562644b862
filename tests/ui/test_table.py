import json
import re
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import pytest

import fantan as ft
from fantan.coach.tips import new_tip
from fantan.engine.rules import NAMED
from fantan.progress.slots import TABLE, TABLE_WITH_ARGUMENTS
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.table import moves
from fantan.table.offers import CLASS_GAME
from fantan.table.prompt import said_at
from fantan.table.setup import Setup, deal_code
from fantan.ui.table.table import TableWidget, WayOut
from tests.progress.stored import arrives_from_version_1, keep
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    coach,
    filled_form,
    finish,
    frame,
    held,
    play_until,
    refused,
    send,
    table_of,
    take_turn,
    tap,
)

PENNIES = ft.Rules.named("pennies")
TWO_PEOPLE = "person", "blocker", "person"


@pytest.mark.slow
@pytest.mark.parametrize(("players", "name"), [*enumerate(NAMED, 3), (8, "hoyle")])
def test_the_end_shows_the_hands_and_who_paid_what(players, name):
    table = ft.play(players, 7, replace(NAMED[name], ace_high=players % 2 == 0))
    tap(table, "option", name="coach", value=False)
    end, game = finish(table), table.current.sitting.game
    assert len(end["rows"]) == players
    for row in end["rows"]:
        assert set(row["cards"]) == set(map(str, game.hands[row["seat"]]))
        assert sum(chips for _, chips in row["account"]) == game.net_chips[row["seat"]]
        assert row["won"] == (row["seat"] == game.winner)
    assert ft.play(seed=end["code"]).current.sitting.games[0].hands == game.timeline()[0].hands


def test_a_card_is_sent_before_the_bots_think_and_their_turns_come_as_one_batch():
    table, sent = table_of(options=NO_COACH), []
    before = frame(table)["board"]["moves"]
    table.observe(lambda change: sent.append(change.new["state"]["frames"]), "shown")
    take_turn(table)
    steps = [[each["board"]["moves"] - before for each in frames] for frames in sent]
    assert steps == [[1], [1, 2, 3, 4]]


def test_a_wrong_tap_gets_the_reason_and_changes_nothing():
    table = table_of()
    play_until(table, lambda: table.current.view.legal_cards)
    view = table.current.view
    wrong = next(card for card in view.hand if card not in view.legal_cards)
    why = ft.explain(view, wrong)
    marks = tap(table, "card", card=str(wrong))["board"]["coach"]["marks"]
    assert coach(table)["text"] == why.text
    assert marks == dict.fromkeys(map(str, why.cards), "named") | {str(wrong): "bad"}
    tap(table, "pass")
    assert "may not pass" in coach(table)["text"]
    assert table.current.view == view


@pytest.mark.slow
def test_undo_and_replay_bring_back_the_same_positions():
    table = table_of(seed=3, options=NO_COACH)
    first = table.current.sitting.game
    assert "undo" not in buttons(table)
    take_turn(table)
    second = table.current.sitting.game
    take_turn(table)
    tap(table, "undo")
    assert table.current.sitting.game == second
    end = finish(table)
    assert refused(table, "undo") and frame(table)["end"] == end
    tap(table, "replay")
    assert table.current.sitting.game == first
    assert finish(table) == end


@pytest.mark.slow
def test_a_match_counts_each_hand_once_and_moves_the_deal():
    table = table_of(
        options=NO_COACH, seats=("person", "blocker", "random"), rules=PENNIES, rounds=1
    )
    totals, dealers = [50] * 3, []
    for hand in range(3):
        dealers.append(table.current.sitting.game.dealer)
        rows = finish(table)["rows"]
        for row in rows:
            totals[row["seat"]] += row["net"]
        assert {row["seat"]: row["total"] for row in rows} == dict(enumerate(totals))
        assert (frame(table)["end"]["code"] is None) == (hand < 2)
        if hand < 2:
            tap(table, "next_hand")
    assert sorted(dealers) == [0, 1, 2]
    assert "the match" in coach(table)["text"]


@pytest.mark.slow
def test_practice_changes_no_standings():
    table = table_of(options=NO_COACH, rules=PENNIES, rounds=1)
    end = finish(table)
    tap(table, "replay")
    while not table.current.sitting.game.is_over:
        legal = table.current.view.legal_cards
        tap(table, "card", card=str(legal[0])) if legal else tap(table, "pass")
    assert "practice" in coach(table)["text"]
    assert frame(table)["end"]["totals"] is None
    chips = dict(enumerate(table.current.sitting.standings.chips))
    assert chips == {row["seat"]: row["total"] for row in end["rows"]}
    tap(table, "replay")
    assert tap(table, "result")["end"] == end


@pytest.mark.slow
def test_holding_back_is_questioned_then_accepted_then_caught():
    table = table_of(rules=replace(PENNIES, honour_system=True))
    play_until(table, lambda: table.current.view.legal_cards)
    tap(table, "pass")
    assert "holding back" in coach(table)["text"]
    tap(table, "keep_it")
    own = next(row for row in finish(table)["rows"] if row["seat"] == 0)
    assert ("Holding back", -3) in own["account"]
    log = [line["text"] for line in table.shown["state"]["log"]]
    assert sum("You got caught holding back and paid three chips." in line for line in log) == 1


@pytest.mark.slow
def test_the_result_and_the_review_say_that_holding_back_lost_the_hand():
    table = table_of(rules=replace(ft.Rules.named("play-or-pay"), honour_system=True))
    play_until(table, lambda: table.current.view.legal_cards)
    turn = len(table.current.sitting.game.history)
    tap(table, "pass")
    tap(table, "keep_it")
    finish(table)
    assert re.search("You (held back|got caught).*(could not|cannot) win", coach(table)["text"])
    first = tap(table, "review")["review"]["costliest"][0]
    assert first["turn"] == turn and "you could not win" in first["text"]
    assert "You held back once" in coach(table)["text"] and coach(table)["tone"] != "good"
    tap(table, "step", turn=turn)
    assert coach(table)["text"] == first["text"]


def test_damages_that_come_after_the_fine_are_announced():
    table = ft.play(seed="D4ZV-V230-9GYC", rules=replace(NAMED["hoyle"], honour_system=True))
    tap(table, "option", name="coach", value=False)
    for _ in range(2):
        tap(table, "pass")
    tap(table, "card", card="7♦")
    turn = len(table.current.view.history)
    tap(table, "card", card="7♣")
    said = "You paid 20 chips for passing with a seven."
    assert table.shown["state"]["log"][turn]["text"] == f"You played 7♣. {said}"
    assert said in coach(table)["text"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", ["D48K-SKAJ-VN7V", 1, 2])
def test_bots_answer_in_an_opened_hand_as_they_did_before(seed):
    def first_cards(table):
        tap(table, "replay")
        while not table.current.sitting.game.is_over:
            legal = table.current.view.legal_cards
            tap(table, "card", card=str(legal[0])) if legal else tap(table, "pass")
        return table.current.sitting.game

    first = ft.play(seed=seed)
    tap(first, "option", name="coach", value=False)
    end, opened = finish(first), table_of(seed=99)
    tap(opened, "load", text=end["record"])
    assert first_cards(opened) == first_cards(first) != first.current.sitting.result

    bare = end["record"].partition("Deal code")[0]  # as every hand of a match is saved
    for text in bare, f"{bare}Deal code: {deal_code(4, 99)}", f"{bare}Deal code: D754-8":
        assert tap(opened, "load", text=text)["end"]["code"] is None
        tap(opened, "replay")
        assert finish(opened) == end | {"code": None, "record": bare}


def test_no_tip_talks_over_being_caught():
    table = table_of(rules=replace(PENNIES, honour_system=True), options=Options(tutor=False))
    play_until(table, lambda: table.current.view.legal_cards)
    card = table.current.view.legal_cards[0]
    tap(table, "pass")
    after = moves.let_bots_play(moves.play(replace(table.current, seen_tips=frozenset()), card))
    assert new_tip(after.view, ()) and "got caught" in said_at(after).text


def test_people_who_share_a_device_see_only_their_own_cards():
    table, turns = table_of(seats=TWO_PEOPLE, options=NO_COACH), set()
    while "end" not in frame(table):
        game = table.current.sitting.game
        assert not any(each["board"]["hand"] for each in table.shown["state"]["frames"])
        turns.add(frame(table)["handOver"])
        assert refused(table, "pass")
        tap(table, "show_cards")
        assert held(table) == list(map(str, game.hands[game.turn]))
        take_turn(table)
    assert turns == {"Player 1", "Player 3"}


def test_undo_at_a_shared_device_covers_the_cards_again():
    table = table_of(seats=TWO_PEOPLE, options=NO_COACH)
    first = frame(table)["handOver"]
    for _ in range(3):
        take_turn(table)
    tap(table, "undo")
    assert tap(table, "yes")["handOver"] == first
    assert held(table) == []


def test_the_form_sets_up_every_option():
    table = table_of()
    form = filled_form(table, seats=["expert", "person", "random"], names=["", " Jo  Ann ", ""])
    form["rules"] |= {"ace_high": True, "honour_system": True, "pass_cost": 2, "first_card": "7♣"}
    tap(table, "deal", **form | {"rounds": None, "chips": 9})
    sitting = table.current.sitting
    assert sitting.setup.names == ("Vera", "Jo Ann", "Pip")
    assert sitting.game.rules == ft.Rules(
        ace_high=True, honour_system=True, pass_cost=2, first_card="7♣"
    )
    assert (sitting.match.rounds, sitting.match.chips) == (None, (9, 9, 9))
    assert table.shown["state"]["form"] is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seats": ["random"] * 4}, "needs a person"),
        ({"seats": ["person", "random"]}, "from 3 to 8"),
        ({"names": ["Sam", "Sam"]}, "Two players are called “Sam”"),
        ({"names": ["x" * 41]}, "over 40 characters"),
        ({"names": ["", "you"]}, "another name for player 2"),
        ({"seats": ["person"] * 3, "names": ["You"]}, "another name for player 1"),
        ({"seats": ["person"] * 3, "names": ["Player 2"]}, "Two players are called “Player 2”"),
        ({"seats": ["person", *["random"] * 4, "person"], "code": "D754-9"}, "player 6 would"),
        ({"code": "D754-8"}, "has a typo"),
        ({"code": "x" * 10_001}, "The limit is 10,000"),
        ({"rounds": None}, "needs a number of rounds"),
        ({"chips": None}, "Each player's chips"),
        ({"chips": 2.5}, "whole number"),
    ],
)
def test_a_bad_form_is_refused_and_the_hand_is_kept(changes, cause):
    table = table_of()
    sitting = table.current.sitting
    assert cause in send(table, "deal", **filled_form(table, **changes))
    assert table.current.sitting is sitting
    assert table.shown["state"]["form"]


@pytest.mark.slow
def test_a_saved_hand_opens_from_a_file_or_pasted_text():
    first = table_of(options=NO_COACH, rules=PENNIES)
    end = finish(first)
    mailed = end["record"].replace("\n", "\r\n> ")
    rows = [row | {"total": None, "leads": False} for row in end["rows"]]
    end = end | {"totals": None, "rows": rows}  # an opened hand is no part of the running total
    for source in {"text": mailed}, {"file": b64encode(mailed.encode("utf-16")).decode()}:
        table = table_of(seed=2)
        assert tap(table, "load", **source)["end"] == end
    assert "Line 4" in send(
        table, "load", text=end["record"].replace("(person): ", "(person): 1X ")
    )
    assert table.current.sitting.game == first.current.sitting.game


@pytest.mark.slow
def test_opening_a_saved_hand_does_not_end_a_match():
    record = finish(table_of(options=NO_COACH))["record"]
    table = ft.play()
    tap(table, "option", name="coach", value=False)
    tap(table, "deal", **filled_form(table, rounds=1))
    assert not table.shown["state"]["isUnderWay"]
    finish(table)
    tap(table, "next_hand")
    own = table.current.sitting
    tap(table, "load", text=record)
    assert table.current.sitting.match is None and table.shown["state"]["isUnderWay"]
    again = ft.play()
    assert frame(again) == frame(table)
    tap(again, "own_game")
    assert again.current.sitting.match == own.match
    table = ft.play()
    tap(table, "load", text=record)
    tap(table, "own_game")
    assert table.current.sitting == own


@pytest.mark.slow
def test_a_match_resumes_on_a_new_table_without_its_names():
    table = ft.play()
    tap(table, "option", name="coach", value=False)
    tap(table, "deal", **filled_form(table, rounds=1, names=["Wilhelmina"]))
    finish(table)
    assert frame(ft.play())["end"]["rows"][0]["total"] == 1
    tap(table, "next_hand")
    take_turn(table)
    again = ft.play()
    assert again.current.sitting.games == table.current.sitting.games
    assert again.current.sitting.match == table.current.sitting.match
    assert not again.current.options.coach
    assert "Wilhelmina" not in store().path.read_text()


@pytest.mark.slow
def test_a_hand_resumes_only_for_the_same_arguments():
    table = ft.play(3, rules="pennies")
    tap(table, "option", name="coach", value=False)
    take_turn(table)
    assert held(ft.play(3, rules="pennies")) == held(table)
    assert ft.play().current.sitting.game.players == 4
    end = finish(table)
    assert frame(ft.play(3, rules="pennies"))["end"] == end
    assert ft.play(5).current.sitting.game.players == 5


@pytest.mark.slow
def test_each_of_the_latest_tables_keeps_its_own_hand():
    for seed in range(10):
        tap(ft.play(3, seed), "who_has_what")
    first = ft.play(4, 1)
    take_turn(first)
    for seed in range(7):
        tap(ft.play(5, seed), "who_has_what")
    assert ft.play(4, 1).current.sitting.game == first.current.sitting.game
    assert len(store().load().each(TABLE_WITH_ARGUMENTS)) == 8


def test_a_hand_that_cannot_be_resumed_gives_way_to_a_new_one_with_a_message():
    take_turn(ft.play())
    saved = store().latest.get(TABLE)
    keep(TABLE, replace(saved, own=replace(saved.own, hand="7")))
    table = ft.play()
    assert "could not be opened" in table.shown["state"]["notice"]
    assert (held(ft.play()), ft.play().shown["state"]["notice"]) == (held(table), "")


def test_a_hand_that_version_1_set_aside_comes_back_if_it_opens():
    stored = json.loads((Path(__file__).parents[1] / "release" / "progress.json").read_bytes())
    arrives_from_version_1("secret:table-set-aside", stored["slots"]["secret:table"]["text"])
    assert " ".join(held(ft.play())) == "5♠ 6♠ 9♠ 5♥ K♥ A♦ J♦ A♣ Q♣ K♣"


def test_options_that_arrive_from_the_browser_reach_an_open_table():
    table = ft.play()
    saved = json.dumps({"format": 1, "look": "rows", "show_playable": False})
    arrives_from_version_1("table-options", saved)
    board = frame(table)["board"]
    assert board["layout"]["look"] == "rows"
    assert not any(board["layout"]["open"]) and not any(card["playable"] for card in board["hand"])
    assert "no option" in send(table, "option", name="look", value="heap")


def test_a_class_game_allows_no_second_try_and_then_moves_on():
    heard = []
    onward = WayOut("Onward", lambda: heard.append("left"))
    table = TableWidget(Setup(seed=1), allows=CLASS_GAME, way_out=onward)
    take_turn(table)
    game = table.current.game
    for action in "undo", "replay", "set_up", "hint", "leave":
        assert refused(table, action)
    assert "no option" in send(table, "option", name="coach", value=True)
    assert (table.current.game, buttons(table)) == (game, ["pass"])
    end = finish(table)
    assert refused(table, "deal_again") and frame(table)["end"] == end
    tap(table, "leave")
    assert heard == ["left"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 9}, "from 3 to 8"),
        ({"players": "4"}, "whole number"),
        ({"seed": -1}, "A seed"),
        ({"seed": 10**4300}, "too long"),
        ({"seed": "hello"}, "deal code"),
        ({"rules": "poker"}, "No rules are called"),
        ({"opponents": "genius"}, "No player is called “genius”"),
        ({"opponents": []}, "from 3 to 8"),
        ({"opponents": 7}, "Expected text"),
        ({"players": 4, "opponents": ["random"] * 2}, "for 3 and for 4 players"),
        ({"players": 5, "seed": "D754-9"}, "for 4 and for 5 players"),
    ],
)
def test_play_refuses_bad_arguments(arguments, cause):
    with pytest.raises(ft.FanTanError, match=cause):
        ft.play(**arguments)


def test_play_seats_the_opponents_it_is_given():
    seats = ft.play(opponents=["End cards", None, "person"]).current.sitting.setup.seats
    assert seats == ("person", "end-cards", "person", "person")
    assert ft.play(3, opponents="blocker").current.sitting.setup.seats[1:] == ("blocker", "blocker")
