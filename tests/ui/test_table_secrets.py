"""Until a hand is over, nothing that a table draws depends on a hidden card."""

import json
from dataclasses import replace
from functools import reduce

import pytest

import fantan as ft
from fantan.coach.tips import TIPS
from fantan.engine.cards import in_order
from fantan.progress.progress import Progress
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.table.setup import deal_code
from fantan.table.table import Table
from fantan.ui.table.table import TableWidget
from tests.coach.facts import cards_named
from tests.ui.at_table import NO_COACH, frame, send, table_of, take_turn, tap

SEED = 31415926535
HOYLE = replace(ft.Rules.named("hoyle"), honour_system=True)


def with_hidden_cards_moved(sitting):
    """The same sitting to the player on turn, from another seed and with two hands mixed."""
    one, other = (sitting.game.hands[seat] for seat in sitting.game.view().others[:2])
    swap = dict(zip(one, other, strict=False))
    swap |= {theirs: ours for ours, theirs in swap.items()}
    games = tuple(
        replace(game, hands=tuple(in_order(swap.get(c, c) for c in hand) for hand in game.hands))
        for game in sitting.games
    )
    assert games[-1].hands != sitting.game.hands
    return replace(sitting, games=games, setup=replace(sitting.setup, seed=SEED + 1))


def all_that_can_be_asked(sitting):
    # Or the first table to be asked would use up a tip.
    store().update(lambda progress: reduce(Progress.with_tip, (t.key for t in TIPS), progress))
    table, sent = TableWidget(Table(sitting), options=Options()), []
    table.observe(lambda change: sent.append(change.new), "shown")
    if table.current.is_covered:
        tap(table, "show_cards")
    for action in "hint", "hint", "who_has_what", "set_up", "hint":
        send(table, action)  # with only one card to play, the last is refused
    for _ in range(3 if table.shown["state"]["why"] else 0):
        tap(table, "why_next")
    return sent


@pytest.mark.slow
@pytest.mark.parametrize("seats", [("person", "random", "blocker", "random"), ("person",) * 3])
def test_moving_hidden_cards_changes_no_message(seats):
    table = table_of(SEED, NO_COACH, seats=seats, rules=HOYLE, rounds=1)
    for _ in range(3):
        for _ in range(3):
            take_turn(table)
        sitting = table.current.sitting
        moved = with_hidden_cards_moved(sitting)
        assert all_that_can_be_asked(sitting) == all_that_can_be_asked(moved)


def test_no_message_of_a_whole_hand_holds_a_hidden_card_or_the_seed():
    table = ft.play(5, SEED, "pennies")
    tap(table, "option", name="coach", value=False)  # the coach names cards that are missing
    while "end" not in frame(table):
        sent = json.dumps(table.shown, ensure_ascii=False)
        assert set(table.current.view.hand) <= set(cards_named(sent))
        assert not set(table.current.view.unseen) & set(cards_named(sent))
        assert not any(secret in sent for secret in (str(SEED), deal_code(5, SEED), "Seat 1"))
        take_turn(table)
    assert frame(table)["end"]["code"] == deal_code(5, SEED)
