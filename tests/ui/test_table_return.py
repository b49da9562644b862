"""Nothing is lost at the table: to a reload, to another tab, or to a tap that did not ask."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

import fantan as ft
from fantan.engine.record import Record
from fantan.engine.turns import play_on
from fantan.progress.progress import Progress
from fantan.progress.slots import ENDED_HAND, TABLE
from fantan.progress.store import Store, progress_folder, store
from fantan.table.saving import saved_table
from fantan.table.setup import deal_code
from fantan.table.sitting import Sitting
from fantan.table.store import CAUGHT_UP, STARTED_OVER, TableStore
from fantan.table.table import Table
from fantan.ui.core.mirror import Mirror
from tests.progress.stored import keep
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    coach,
    filled_form,
    finish,
    frame,
    held,
    table_of,
    take_turn,
    tap,
)

THREE = "person", "blocker", "random"
SHARED = "person", "person", "blocker"


def dealt(seats=THREE, coached=False, **form):
    """The table of play.ipynb, on a known deal."""
    table = ft.play()
    tap(table, "option", name="coach", value=coached)
    tap(table, "deal", **filled_form(table, seats=seats, code=deal_code(3, 5), **form))
    return table


def shown(table, part):
    return table.shown["state"][part]


def seen(table):
    return frame(table), *(shown(table, part) for part in ("log", "occasion", "offered"))


def on_disk():
    return store().path.read_text()


@contextmanager
def in_kernel(number):
    """Each spelling of the folder has a store of its own, so two kernels share only the file."""
    home = progress_folder()
    with pytest.MonkeyPatch.context() as patch:
        if number == 2:
            patch.setenv("FANTAN_HOME", str(home / ".." / home.name))
        yield


@pytest.mark.slow
def test_a_reload_returns_to_a_finished_hand_its_verdicts_and_each_step_of_its_review():
    table = dealt(coached=True)
    finish(table)
    assert any(line["verdict"] for line in shown(table, "log"))
    assert seen(ft.play()) == seen(table)
    for action, details in ("review", {}), ("step", {"turn": 9}), ("close_review", {}):
        tap(table, action, **details)
        assert seen(ft.play()) == seen(table)
    tap(table, "deal_again")
    assert held(ft.play()) == held(table) and "end" not in frame(table)


@pytest.mark.slow
def test_a_reload_returns_to_a_finished_match():
    table = dealt(rounds=1)
    for _ in range(2):
        finish(table)
        tap(table, "next_hand")
    assert "match" in finish(table)["title"]
    assert seen(ft.play()) == seen(table)


@pytest.mark.slow
def test_the_real_result_outlasts_a_practice_and_a_reload():
    table = dealt()
    end = finish(table)
    tap(table, "replay")
    while not table.current.sitting.game.is_over:
        legal = table.current.view.legal_cards
        tap(table, "card", card=str(legal[0])) if legal else tap(table, "pass")
    again = ft.play()
    assert frame(again)["end"] != end and "result" in buttons(again)
    assert tap(again, "result")["end"] == end


def test_ones_own_game_waits_through_a_reload_and_a_replay_of_a_saved_hand():
    record = finish(table_of(options=NO_COACH))["record"]
    table = dealt()
    take_turn(table)
    own = table.current.sitting
    tap(table, "load", text=record)
    tap(table, "replay")
    again = ft.play()
    assert seen(again) == seen(table) and "own_game" in shown(again, "offered")
    tap(again, "own_game")
    assert again.current.sitting == own and "own_game" not in shown(again, "offered")


def test_a_match_that_was_only_just_dealt_waits_behind_a_saved_hand():
    record = finish(table_of(options=NO_COACH))["record"]
    table = dealt(SHARED, rounds=1, names=["Sam", "Ada"])
    own = table.current.sitting
    tap(table, "load", text=record)
    tap(table, "own_game")
    assert table.current.sitting == own and own.setup.names[:2] == ("Sam", "Ada")


@pytest.mark.parametrize("arguments", [(), (3,), (3, 5)])
def test_a_hand_in_the_browsers_copy_takes_the_place_of_a_new_servers_deal(
    arguments, monkeypatch, tmp_path
):
    last_week = ft.play(*arguments)
    take_turn(last_week)
    copy = Mirror().copy["text"]
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    table = ft.play(*arguments)
    Mirror().receive({"text": copy})
    assert (table.current.sitting, shown(table, "notice")) == (last_week.current.sitting, "")


def test_a_hand_that_ends_as_the_table_opens_is_saved_before_it_is_shown():
    end = play_on(ft.Game.deal(3, 3), lambda view: view.legal_cards[-1])[-1]
    assert end.winner != 0
    last_turn = replace(Sitting.from_record(Record(end.timeline()[-2], THREE)), is_fresh=True)
    keep(TABLE, saved_table(Table(last_turn)))
    assert ft.play().game == end
    assert len(store().latest.each(ENDED_HAND)) == 1


@pytest.mark.slow
def test_a_seed_that_was_asked_for_can_be_dealt_again():
    table = ft.play(3, 5)
    tap(table, "option", name="coach", value=False)
    cards = held(table)
    finish(table)
    assert "first_deal" not in buttons(table)
    tap(table, "deal_again")
    finish(table)
    assert "first_deal" in buttons(table)
    tap(table, "first_deal")
    assert held(table) == cards


def test_every_state_is_saved_before_it_is_sent():
    table, moves = dealt(), []

    def compare(change):
        saved = TableStore(Store(store().path.parent), TABLE, None).resume().sitting.game
        moves.append((change.new["state"]["frames"][-1]["board"]["moves"], len(saved.history)))

    table.observe(compare, "shown")
    take_turn(table)
    assert len(moves) == 2 and all(sent == saved for sent, saved in moves)


def test_opening_a_table_writes_over_nothing_and_fresh_cards_stay():
    ft.play(3, 5)
    assert store().load().entries == {}
    assert held(ft.play()) == held(ft.play())
    for seed in range(8):
        tap(ft.play(3, seed), "who_has_what")
    before = on_disk()
    for arguments in (), (3, 0), (3, 9), (4,):
        ft.play(*arguments).receive({"action": "drawn"})
    assert on_disk() == before


def test_two_tables_that_were_opened_together_get_a_slot_each():
    tables = {seed: ft.play(3, seed) for seed in (1, 2)}
    for table in tables.values():
        take_turn(table)
    for seed, table in tables.items():
        assert ft.play(3, seed).current.sitting == table.current.sitting


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [0, 1])
@pytest.mark.parametrize("kernels", [1, 2])
def test_an_old_tab_catches_up_and_says_so(kernels, rounds):
    old = dealt(rounds=rounds, names=["Wilhelmina"])
    with in_kernel(kernels):
        new = ft.play()
        if rounds:
            finish(new)
            tap(new, "next_hand")
        for _ in range(3):
            take_turn(new)
    before = on_disk()
    take_turn(old)
    assert on_disk() == before
    assert (old.current.sitting.games, shown(old, "notice")) == (
        new.current.sitting.games,
        CAUGHT_UP,
    )
    assert old.current.sitting.setup.names[0] == "Wilhelmina"

    take_turn(old)
    assert not shown(old, "notice")
    with in_kernel(kernels):
        new.receive({"action": "drawn"})  # it comes into view
    assert (held(new), shown(new, "notice")) == (held(old), CAUGHT_UP)


def test_a_write_that_loses_a_race_changes_nothing(fantan_home):
    dealt()
    slow, quick = (TableStore(Store(fantan_home), TABLE, None) for _ in range(2))
    sitting = slow.resume().sitting
    quick.resume()
    first, *_, last = sitting.game.legal_cards
    quick.save(Table(sitting.move(first)))
    before = on_disk()
    assert not slow.is_behind
    slow.save(Table(sitting.move(last), seen_tips=frozenset({"which-seven"})))
    assert slow.is_behind and on_disk() == before


@pytest.mark.parametrize("kernels", [1, 2])
def test_a_table_left_open_through_start_over_leaves_nothing_behind(kernels):
    table = dealt(coached=True, rounds=1, names=["Wilhelmina"])
    for _ in range(3):
        take_turn(table)
    assert store().latest.tips
    with in_kernel(kernels):
        store().update(Progress.started_over)
    if kernels == 2:
        take_turn(table)
    assert shown(table, "notice") == STARTED_OVER
    assert table.current.sitting.match is None and table.current.sitting.setup.names[0] == "You"
    assert store().load().entries == {}
    take_turn(table)
    assert ft.play().current.sitting == table.current.sitting


@pytest.mark.parametrize(
    ("action", "rounds", "loss"),
    [("replay", 0, "All the moves"), ("deal", 0, "Your hand"), ("deal", 1, "Your match")],
)
def test_what_would_lose_moves_says_so_and_asks(action, rounds, loss):
    table = dealt(rounds=rounds)

    def ask():
        tap(table, action, **(filled_form(table) if action == "deal" else {}))

    tap(table, "replay")
    assert shown(table, "caution") is None  # nothing to lose yet
    take_turn(table)
    sitting = table.current.sitting
    ask()
    assert shown(table, "caution")["text"].startswith(loss)
    tap(table, "no")
    assert shown(table, "caution") is None and ft.play().current.sitting == sitting
    ask()
    tap(table, "yes")
    assert table.current.sitting.last_own_turn is None and shown(table, "caution") is None


def test_leaving_a_practice_with_new_moves_asks():
    table = dealt()
    end = finish(table)
    tap(table, "replay")
    first, *_others, _played = table.current.view.legal_cards
    tap(table, "card", card=str(first))
    assert "end" not in tap(table, "result")
    assert "will be lost" in shown(table, "caution")["text"]
    assert tap(table, "yes")["end"] == end


def test_leaving_a_saved_hand_that_is_under_way_asks():
    record = finish(table_of(options=NO_COACH))["record"]
    other = table_of(seed=2, options=NO_COACH)
    take_turn(other)
    table = dealt()
    take_turn(table)
    own = table.current.sitting
    tap(table, "load", text=other.current.sitting.record)
    for action, details in ("load", {"text": record}), ("own_game", {}):
        tap(table, action, **details)
        assert shown(table, "caution") and table.current.sitting.game == other.current.sitting.game
    tap(table, "yes")
    assert table.current.sitting == own


def test_undo_names_the_person_whose_move_it_takes_back():
    table = dealt(SHARED, names=["Sam", "Ada"])
    name = frame(table)["handOver"]
    for _ in range(3):
        take_turn(table)
    game = table.current.sitting.game
    card = game.history[table.current.sitting.last_own_turn].card
    tap(table, "undo")
    assert shown(table, "caution")["text"].startswith(f"{name} played {card}.")
    assert table.current.sitting.game == game
    tap(table, "yes")
    assert coach(table)["text"].startswith(f"{name} took back {card}.")


def test_after_a_reload_nobody_at_a_shared_device_gets_a_real_name():
    table = dealt(SHARED, names=["Sam", "Ada"])
    assert frame(ft.play())["handOver"] == f"Player {table.current.sitting.game.turn + 1}"
    assert "Sam" not in on_disk()
