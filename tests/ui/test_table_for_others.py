"""What other pages and programs ask of a table, and hear from it."""

import json

import pytest

from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.notation import card
from fantan.engine.record import PERSON, Record, read_record
from fantan.engine.turns import play_on
from fantan.progress.archive import archive
from fantan.progress.slots import TABLE
from fantan.table.actions import offered
from fantan.table.coaching import review_of
from fantan.table.offers import CONTEST, ONE_POSITION, REAL_GAME
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from fantan.ui.core.stack import Stack
from fantan.ui.table.table import TableWidget, WayOut
from tests.table import saved
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    finish,
    frame,
    play_until,
    refused,
    send,
    take_turn,
    tap,
)

SEATS = PERSON, "blocker", "blocker", "blocker"
PLAYED = play_on(Game.deal(4, 1), lambda view: view.legal_cards[0])
LATE = next(game for game in PLAYED[32:] if game.turn == 0)


def reach_a_choice(table):
    play_until(table, lambda: len(table.current.view.legal_cards) > 1)
    return len(table.current.sitting.game.history), table.current.view.legal_cards


def reopened(table):
    return saved.reopened(Table(table.current.sitting)).sitting


def test_a_hinted_turn_is_not_the_players_own_even_after_a_reload():
    table = TableWidget(Setup(seed=1), slot=TABLE)
    turn, _ = reach_a_choice(table)
    tap(table, "hint")
    table = TableWidget(Setup(seed=1), slot=TABLE, options=NO_COACH)
    take_turn(table)
    tap(table, "undo")
    take_turn(table)
    later, cards = reach_a_choice(table)
    take_turn(table)
    assert table.current.sitting.helped == {turn}
    assert table.current.sitting.own_choices(0) == {later: cards[-1]}


def test_what_was_taken_back_is_not_the_players_own_and_practice_changes_nothing():
    table = TableWidget(Setup(seed=1), options=NO_COACH)
    turn, cards = reach_a_choice(table)
    for each in cards[0], cards[-1]:
        tap(table, "card", card=str(each))
        tap(table, "undo")
    finish(table)
    own = reopened(table).own_choices(0)
    assert own and turn not in own
    tap(table, "replay")
    take_turn(table)
    tap(table, "undo")
    assert (reopened(table).helped, reopened(table).own_choices(0)) == ({turn}, own)


def test_a_first_try_is_forgotten_with_the_position_that_it_was_made_in():
    table = TableWidget(Setup(seed=1))
    play_until(table, lambda: table.current.turn.doubt)
    turn = len(table.current.sitting.game.history)
    tap(table, "think_again")
    tap(table, "undo")
    assert table.current.sitting.helped == {turn - 4, turn}
    assert not table.current.sitting.first_tries


def test_the_move_that_the_tutor_holds_up_is_the_first_try():
    table = TableWidget(Setup(seed=1))
    play_until(table, lambda: table.current.turn.doubt)
    turn, tried = len(table.current.sitting.game.history), table.current.turn.doubt.card
    tap(table, "show_me")
    tap(table, "card", card=str(table.current.turn.hint.card))
    assert reopened(table).own_choices(0)[turn] == tried


def test_stored_help_keeps_its_meaning():
    fields = {"format": 1, "occasion": "", "seed": 1, "stack": 50, "result": None, "match": None}
    fields |= {"hand": Sitting.start(Setup(seed=1)).record}
    fields |= {"helped": [2, 6, 10], "first_tries": [[2, "8♥"], [10, None]]}
    sitting = saved.read_version_1(json.dumps(fields)).sitting
    assert (sitting.helped, sitting.first_tries) == ({2, 6, 10}, {2: card("8♥"), 10: None})
    assert saved.read_version_1(json.dumps(fields | {"first_turn": 99})) is None


def noting_endings(heard):
    def also_keep(progress, table, has_ended):
        heard.extend([table.sitting.result] * has_ended)
        return progress

    return also_keep


@pytest.mark.slow
def test_an_ending_is_told_once():
    heard, games = [], []

    def open_table():
        return TableWidget(
            Setup(seed=1), slot=TABLE, options=NO_COACH, also_keep=noting_endings(heard)
        )

    table = open_table()
    table.observe(lambda change: games.append(change.new), "game")
    other_tab = open_table()
    play_until(table, lambda: table.game)
    first, record = table.game, frame(table)["end"]["record"]
    assert first.is_over and "game" not in table.get_state()
    tap(other_tab, "pass")
    assert other_tab.game == open_table().game == first
    tap(table, "replay")
    finish(table)
    tap(table, "load", text=Sitting.from_position(LATE, SEATS).record)
    finish(table)
    tap(table, "load", text=record)
    assert heard == [first]
    assert [read_record(hand.record).game for hand in archive().load().hands] == [first]
    assert games[:3] == [first, None, first]


@pytest.mark.slow
@pytest.mark.parametrize("other", [PERSON, "own-bot-1"])
def test_a_hand_with_another_person_or_a_students_bot_stays_out_of_the_history(other):
    finish(TableWidget(Setup(seats=(PERSON, other, "blocker"), seed=1), options=NO_COACH))
    assert not archive().load().hands


def test_a_contest_has_a_coach_only_in_the_review():
    table = TableWidget(Setup(seed=1), allows=CONTEST)
    turn, _ = reach_a_choice(table)
    assert "hint" not in buttons(table)
    assert refused(table, "hint")
    finish(table)
    assert not table.current.sitting.helped and not table.current.seen_tips
    tap(table, "review")
    tap(table, "step", turn=turn)
    tap(table, "why")
    assert table.shown["state"]["why"]


@pytest.mark.slow
def test_a_table_opens_at_a_review_and_leads_back():
    record = read_record(Sitting.from_position(LATE, SEATS).record)
    with pytest.raises(FanTanError, match="is over"):
        Table.reviewing(Sitting.from_record(record))
    page = TableWidget(Setup(seed=2), options=NO_COACH)
    stack = Stack(page)
    opened = Table.reviewing(Sitting.from_record(Record(PLAYED[-1], SEATS)))
    table = TableWidget(
        opened, allows=ONE_POSITION, way_out=WayOut("Back", lambda: stack.show(page))
    )
    stack.show(table)
    assert "review" in frame(table) and buttons(table) == ["step", "leave"]
    assert refused(table, "set_up")
    tap(table, "leave")
    assert stack.children == (page,) and page.comm and not table.comm


@pytest.mark.slow
def test_play_goes_on_from_a_position_and_never_behind_it():
    heard, start = [], len(LATE.history)

    def open_table():
        return TableWidget(
            Table(Sitting.from_position(LATE, SEATS)), slot=TABLE, also_keep=noting_endings(heard)
        )

    table = open_table()
    assert "undo" not in buttons(table)
    assert not any(line["verdict"] for line in table.shown["state"]["log"])
    play_until(table, lambda: "undo" in offered(table.current))
    moved, table = table.current.sitting, open_table()
    assert table.current.sitting == moved
    tap(table, "undo")
    assert table.current.sitting.game == LATE and "undo" not in buttons(table)
    assert finish(table)["code"] is None and not heard
    assert not tap(table, "review")["review"]["luck"]
    review = review_of(table.current, 0)
    assert min(each.turn for each in (*review.moments, *review.choices)) == start
    assert tap(table, "step")["step"]["turn"] == start
    assert send(table, "retry", turn=start - 1)
    tap(table, "close_review")
    tap(table, "replay")
    assert table.current.sitting.game == LATE


@pytest.mark.slow
def test_the_review_of_a_real_table_shows_no_made_up_card():
    def open_table():
        sitting = Sitting.from_real_game(PLAYED[-1], names=("", "Gran"))
        return TableWidget(
            Table.reviewing(sitting), slot=TABLE, allows=REAL_GAME, way_out=WayOut("Back", print)
        )

    table = open_table()
    assert table.current.sitting.setup.opponents_of(0) == (PERSON,) * 3
    assert "retry" not in table.shown["state"]["offered"]
    notes = tap(table, "step")["board"]["notes"]
    moves = PLAYED[-1].history
    assert set(notes) == {str(move.card) for move in moves if move.card and move.seat}
    table = open_table()
    assert frame(table)["board"]["seats"][1]["name"] == "Gran"
    for action in "close_review", "replay", "retry":
        assert refused(table, action) and "step" in frame(table)


def test_the_callers_names_come_back_with_the_hand():
    setup = Setup(typed_names=("", "Gran"))
    take_turn(TableWidget(setup, slot=TABLE, options=NO_COACH))
    table = TableWidget(setup, slot=TABLE, options=NO_COACH)
    seat = frame(table)["board"]["seats"][1]
    assert "undo" in offered(table.current) and (seat["name"], seat["face"]) == ("Gran", "")
