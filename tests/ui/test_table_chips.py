"""A table that plays for chips: what the coach says there, and the running total."""

import re
from dataclasses import replace

import pytest

import fantan as ft
from fantan.coach.tips import TIPS
from fantan.coach.words.phrases import about_chips
from fantan.locale.phrases import percent, signed
from fantan.progress.saved_table import SavedTally
from fantan.progress.slots import TABLE
from fantan.progress.table_options import Options
from fantan.table.saved_hand import read_saved_hand, write_saved_hand
from fantan.table.saving import saved_table, table_from
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from fantan.ui.table.table import TableWidget
from tests.positions import play_out
from tests.table.saved import reopened
from tests.ui.at_table import (
    NO_COACH,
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

RULES = ft.Rules.named("play-or-pay")
SEATS = "person", "blocker", "blocker", "blocker"


def open_table(**setup):
    """The same arguments open the same table, as a reload does."""
    return TableWidget(Setup(**{"seed": 1, "rules": RULES} | setup), slot=TABLE, options=NO_COACH)


def at_the_seats(table):
    return [seat["chips"] for seat in frame(table)["board"]["seats"]]


def totals(end):
    return [row["total"] for row in sorted(end["rows"], key=lambda row: row["seat"])]


def plus(chips, game):
    return [had + net for had, net in zip(chips, game.net_chips, strict=True)]


@pytest.mark.slow
def test_the_hint_the_tutor_the_log_and_the_review_agree_on_the_chips():
    table = table_of(seed=3, seats=SEATS, rules=RULES, options=Options())
    table.current = replace(table.current, seen_tips=frozenset(tip.key for tip in TIPS))

    def mistakes():
        grades = (
            ft.grade(table.current.view, c, "blocker") for c in table.current.view.legal_cards
        )
        return [grade.card for grade in grades if grade.idea and grade.cost > 0.08]

    play_until(table, mistakes)
    game, card = table.current.sitting.game, mistakes()[0]
    options = {option.card: option for option in ft.hint(game.view(), "blocker").options}
    best, chosen = next(iter(options.values())), options[card]
    lost, turn = best.chips - chosen.chips, len(game.history)

    tap(table, "card", card=str(card))
    assert about_chips(lost) in coach(table)["text"] and "keep_it" in buttons(table)
    shown = re.findall(r'"ft-figure">([+−][\d.]+).*?wins (\d+%)', tap(table, "show_me")["chart"])
    assert shown == [(signed(o.chips), percent(o.win_chance)) for o in options.values()]
    tap(table, "card", card=str(card))
    assert about_chips(lost) in coach(table)["text"]
    assert about_chips(lost) in table.shown["state"]["log"][turn]["verdict"]["text"]

    finish(table)
    review = tap(table, "review")["review"]
    (text,) = (each["text"] for each in review["costliest"] if each["turn"] == turn)
    assert about_chips(lost) in text
    before, after = (signed(game.net_chips[0] + option.chips) for option in (best, chosen))
    assert f"takes it from {before} to {after}" in review["chart"]
    assert "chip" in coach(table)["text"]
    assert not re.search("chance|point|%", coach(table)["text"] + review["luck"])


@pytest.mark.slow
def test_chips_carry_on_from_hand_to_hand_and_through_a_reload():
    table, chips = open_table(), [50] * 4
    for hands in "one hand", "two hands", "three hands":
        assert at_the_seats(table) == plus(chips, table.current.sitting.game)
        assert at_the_seats(open_table()) == at_the_seats(table)
        end = finish(table)
        chips = plus(chips, table.current.sitting.game)
        assert (totals(end), end["totals"]) == (chips, f"Chips after {hands}")
        assert at_the_seats(table) == chips != [50] * 4
        table = open_table()
        assert frame(table)["end"] == end
        tap(table, "deal_again")
    assert table.shown["state"]["occasion"].endswith("hand\N{NO-BREAK SPACE}4")


@pytest.mark.slow
def test_only_the_first_ending_of_a_hand_counts():
    table = open_table()
    take_turn(table)
    tap(table, "undo")
    chips = totals(finish(table))
    assert chips == plus([50] * 4, table.current.sitting.game)
    assert refused(table, "undo")
    tap(table, "replay")
    assert totals(finish(table)) == chips  # the same moves again

    tap(table, "replay")
    play_until(table, lambda: len(table.current.view.legal_cards) > 1)
    while "end" not in frame(table):
        fitting = table.current.view.legal_cards
        tap(table, "card", card=str(fitting[0])) if fitting else tap(table, "pass")
    assert at_the_seats(table) != chips
    assert frame(table)["end"]["totals"] is None and "practice" in coach(table)["text"]
    tap(table := open_table(), "deal_again")
    assert at_the_seats(table) == plus(chips, table.current.sitting.game)
    assert finish(table)["totals"] == "Chips after two hands"


@pytest.mark.slow
def test_an_opened_hand_neither_adds_to_the_total_nor_ends_it():
    table = open_table()
    end = finish(table)
    assert tap(table, "load", text=end["record"])["end"]["totals"] is None
    table = open_table()
    assert frame(table)["end"]["totals"] is None
    assert tap(table, "own_game")["end"] == end

    tap(table, "deal_again")
    chips = at_the_seats(table)
    tap(table, "load", text=end["record"])
    tap(table, "own_game")
    assert at_the_seats(table) == chips


def test_a_total_does_not_begin_with_an_opened_hand():
    record = finish(table_of(rules=RULES, options=NO_COACH))["record"]
    tap(open_table(), "load", text=record)
    tap(table := open_table(), "deal_again")
    assert at_the_seats(table) == plus([50] * 4, table.current.sitting.game)


@pytest.mark.slow
def test_whoever_runs_out_owes_chips_and_plays_on_until_a_new_game():
    table = open_table(seed=3, chips=1, seats=SEATS)
    owed = -totals(finish(table))[0]
    assert owed > 0 and "You owe" in coach(table)["text"]
    tap(table, "deal_again")
    table = open_table(seed=3, chips=1, seats=SEATS)
    assert at_the_seats(table)[0] == -owed - 1
    take_turn(table)
    tap(table, "deal", **filled_form(table))
    assert "chips will start again" in table.shown["state"]["caution"]["text"]
    tap(table, "yes")
    assert at_the_seats(table) == plus([1] * 4, table.current.sitting.game)
    assert finish(table)["totals"] == "Chips after one hand"


def test_a_pot_that_nobody_won_stays_for_the_next_hand():
    setup = Setup(seats=("person",) * 3, seed=1, rules=replace(RULES, honour_system=True))
    sitting = Sitting.start(setup)
    while not (game := sitting.game).is_over:
        has_held_back = any(held.seat == game.turn for held in game.hold_backs)
        sitting = sitting.move(next(iter(game.legal_cards), None) if has_held_back else None)
    after = sitting.next_hand()
    assert (game.winner, after.game.carried) == (None, game.pot)
    assert sum(after.stacks) + after.game.carried == 150
    assert reopened(Table(after)) == Table(after)
    end = play_out(after.game)
    ended = replace(after, games=tuple(end.timeline()), result=end)
    assert read_saved_hand(write_saved_hand(ended)).setup.seed == after.setup.seed


def test_there_is_no_total_without_chips():
    assert finish(table_of(options=NO_COACH))["totals"] is None


@pytest.mark.parametrize(
    "tally", [SavedTally((100, 100), 1), SavedTally((50, 50, 50, 51), 1), SavedTally((50,) * 4, -1)]
)
def test_a_damaged_total_is_refused(tally):
    saved = saved_table(Table(Sitting.start(Setup(seed=1, rules=RULES))))
    with pytest.raises(ft.FanTanError):
        table_from(replace(saved, own=replace(saved.own, tally=tally)))
