from dataclasses import replace

import pytest

import fantan as ft
from fantan.engine.rules import NAMED
from fantan.engine.tally import HandScore
from fantan.progress.archive import archive
from fantan.progress.slots import TABLE
from fantan.progress.store import store
from fantan.table.saving import saved_table, table_from
from fantan.table.setup import Setup, home_table
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from fantan.ui.table.table import TableWidget
from tests.engine.test_house_rules import ending
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    coach,
    filled_form,
    finish,
    frame,
    play_until,
    table_of,
    take_turn,
    tap,
)

PIPS, PLACES = ft.Rules(pip_scoring=True), ft.Rules(play_on=True)
BOTH = replace(PIPS, play_on=True)
ALL = replace(NAMED["hoyle"], pip_scoring=True, play_on=True, honour_system=True)


def near_the_end(hands, rules, people=1):
    seats = ["person"] * people + ["blocker"] * (len(hands) - people)
    return TableWidget(Table(Sitting.from_position(ending(hands, rules), seats)), options=NO_COACH)


def said(table):
    return coach(table)["text"]


def by_seat(end, key):
    return [row[key] for row in sorted(end["rows"], key=lambda row: row["seat"])]


def own_table(**changes):
    table = ft.play()
    tap(table, "option", name="coach", value=False)
    form = filled_form(table, anyDeal=True, followsScore=False)
    rules = form["rules"] | changes.pop("rules")
    tap(table, "deal", **form | changes | {"rules": rules})
    return table


@pytest.mark.parametrize("rounds", [0, 1])
@pytest.mark.parametrize(("rule", "score"), [("pip_scoring", "pips"), ("play_on", "places")])
def test_the_score_sheet_adds_up_and_survives_a_reload(rule, score, rounds):
    table, lines = own_table(rules={rule: True}, rounds=rounds), []
    for _ in range(2):
        end = finish(table)
        lines.append(list(getattr(table.game, score)))
        totals = [sum(column) for column in zip(*lines, strict=True)]
        assert (by_seat(end, "net"), by_seat(end, "total")) == (lines[-1], totals)
        assert by_seat(end, "leads") == [total == min(totals) for total in totals]
        assert end["rows"][0]["total"] == min(totals)
        table = ft.play()
        tap(table, buttons(table)[0])
        table = ft.play()
        sheet = frame(table)["sheet"]
        assert [*map(list, sheet["hands"]), list(sheet["totals"])] == [*lines, totals]


def test_a_practice_leaves_the_sheet_as_it_was():
    table = table_of(rules=PIPS, options=NO_COACH)
    finish(table)
    sheet = frame(table)["sheet"]
    assert tap(table, "replay")["sheet"] == sheet


def test_a_new_game_asks_before_it_drops_the_sheet():
    table = table_of(rules=PIPS, options=NO_COACH)
    finish(table)
    tap(table, "deal", **filled_form(table))
    assert table.shown["state"]["caution"]["text"] == "Your score sheet will be lost."
    assert "sheet" in tap(table, "no")


def test_a_sheet_with_a_line_missing_is_refused():
    table = table_of(rules=PIPS, options=NO_COACH, rounds=1)
    saved = saved_table(table.current)
    match = replace(saved.own.match, sheet=(HandScore((1,), (1,)),))
    with pytest.raises(ft.FanTanError, match="score sheet"):
        table_from(replace(saved, own=replace(saved.own, match=match)))


def test_a_learner_who_is_out_can_watch_or_skip():
    table = near_the_end(["10♠", "Q♠", "J♠ K♠", "A♥ 2♥ 3♥"], BOTH)
    tap(table, "card", card="10♠")
    *watched, last = table.shown["state"]["frames"]
    assert len(watched) > 4
    for each in watched:
        assert [button["action"] for button in each["board"]["buttons"]] == ["skip"]
        assert "You took first place. Watch" in each["board"]["coach"]["text"]
    places = [seat["place"] for seat in watched[-1]["board"]["seats"]]
    assert places == ["first place", "second place", "third place", ""]
    assert by_seat(last["end"], "net") == [0, 12, 24, 6]
    assert by_seat(last["end"], "cards")[2] == ["J♠", "K♠"]
    assert by_seat(last["end"], "notes")[2:] == [["third place"], ["fourth place"]]


def test_a_learner_plays_on_for_a_place_at_no_cost():
    table = near_the_end(["9♠ K♠", "10♠", "J♠ Q♠ K♦", "A♥ 2♥ 3♥ 4♥"], ALL)
    tap(table, "card", card="9♠")
    assert said(table).startswith("Mina went out first. Mina took twelve chips from the pot.")
    assert "playing for second place" in said(table)
    tap(table, "pass")
    assert "Mina" not in said(table)
    assert table.shown["state"]["log"][4]["text"] == "You passed."
    end = finish(table)
    place = ["second", "third"][table.game.places[0] - 2]
    assert f"You took {place} place. You had 13 pips when the winner went out." in said(table)
    assert by_seat(end, "notes")[0] == [f"{place} place", "13 pips"]
    assert by_seat(end, "net") == [-2, 11, -4, -5]


def test_undo_goes_back_to_before_the_win():
    table = near_the_end(["9♠ K♠", "10♠", "J♠ Q♠ K♦"], PLACES)
    tap(table, "card", card="9♠")
    tap(table, "undo")
    assert (table.current.game.winner, "place" in said(table)) == (None, False)


def test_the_device_passes_over_a_person_who_is_out():
    table = near_the_end(["K♠", "K♥ Q♥", "A♥ 2♥ 3♥"], PLACES, people=2)
    take_turn(table)
    take_turn(table)
    assert said(table).startswith("Player 1 went out first.")
    assert by_seat(finish(table), "net") == [1, 2, 3]


def test_a_position_with_a_winner_has_no_chips_or_pips_to_tell():
    end = finish(near_the_end(["K♠", "", "A♥ 2♥"], ALL))
    assert (end["nets"], by_seat(end, "net")) == ("Place", [2, 1, 3])


def test_a_hand_reaches_my_play_once_though_the_learner_left_on_going_out():
    sitting = Sitting.start(Setup(seed=1, rules=PLACES))
    while not sitting.is_left_to_bots:
        sitting = sitting.after_bots()
        sitting = sitting.move(max(sitting.game.legal_cards, default=None))
    assert sitting.waits_for_bot
    store().update(lambda progress: progress.with_value(TABLE, saved_table(Table(sitting))))
    for table in ft.play(), ft.play():
        table.on_news("drawn", {})
    assert [ft.read_record(hand.record).game for hand in archive().load().hands] == [table.game]
    assert sorted(table.game.places) == [1, 2, 3, 4]


def test_a_family_table_is_remembered_and_asks_before_it_ends_a_game():
    TableWidget(slot=TABLE).deal(home_table(BOTH, players=2, people=2))
    setup = ft.play().current.sitting.setup
    assert (setup.rules, setup.people, setup.players) == (BOTH, (0, 1), 3)
    table = ft.play()
    play_until(table, lambda: table.current.own.is_under_way)
    table.deal(home_table(PIPS, players=5, people=1))
    assert ft.play().current.sitting.setup.rules == BOTH
    tap(table, "yes")
    setup = ft.play().current.sitting.setup
    assert (setup.rules, setup.players, setup.follows_score) == (PIPS, 5, True)


@pytest.mark.parametrize(
    "call", [lambda: ft.play(2), lambda: ft.play(opponents=["person"]), lambda: ft.Game.deal(2)]
)
def test_two_people_are_offered_a_bot(call):
    with pytest.raises(ft.FanTanError, match="Two people can play with a bot as the third"):
        call()
