"""A hand's tile on My play, its review there and its review at the table all say the same."""

from dataclasses import replace

import pytest

import fantan as ft
from fantan.course.my_play import feedback
from fantan.course.my_play.retries import waiting
from fantan.progress.archive import archive
from fantan.progress.history_json import read_history
from fantan.progress.keeping import graded_hand
from fantan.table.coaching import review_of
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from fantan.ui.my_play.my_play import MyPlay
from fantan.ui.table.table import TableWidget
from tests.positions import play_out
from tests.progress.hands import SEATS, add_hand, careless_game
from tests.ui.at_table import coach, frame, send, take_turn, tap

MIXED = Setup(seats=("person", "long-suit", "random", "end-cards"))


def on_my_play():
    """The latest hand's tile, and the table that it opens."""
    page = MyPlay()
    tile = page.overview.shown["state"]["overview"]["hands"]["tiles"][0]
    assert send(page.overview, "review", key=tile["key"]) is None
    return tile, page.children[1]


def reviewed(game):
    add_hand(graded_hand(game, SEATS, 0, (), {}))
    return on_my_play()


@pytest.mark.parametrize("was_kept_with_its_tries", [True, False])
def test_a_card_that_the_tutor_held_up_counts_everywhere(was_kept_with_its_tries):
    table = TableWidget(MIXED.with_code("D3YC-TSF9-NHQF"))
    for better in "6♦", "8♠", "9♣":
        tap(table, "card", card="8♥")
        tap(table, "show_me")
        tap(table, "card", card=better)
    tap(table, "card", card="8♦")
    tap(table, "hint")
    while "end" not in frame(table):
        take_turn(table)
    at_the_table = tap(table, "review")
    assert "three choices that mattered, and missed the best each time" in coach(table)["text"]
    assert "one choice with help" in coach(table)["text"]
    assert read_history(archive().text).hands[0].tries == ((3, "8♥"), (7, "8♥"), (11, "8♥"))
    if not was_kept_with_its_tries:
        hand = archive().latest.hands[0]._replace(tries=())
        archive().update(lambda history: replace(history, hands=(hand,)))
    tile, reopened = on_my_play()
    assert (tile["note"], tile["marks"]) == ("Good choices: 0 of 3. With help: 1.", ["bad"] * 3)
    assert coach(reopened) == at_the_table["board"]["coach"]
    assert frame(reopened)["review"]["costliest"] == at_the_table["review"]["costliest"]
    assert tap(reopened, "step", turn=3)["board"]["coach"]["title"] == "Here you first tried 8♥"


def held_back_at_once(seed, rules):
    timeline = play_out(ft.Game.deal(4, seed, rules)).timeline()
    return play_out(next(g for g in timeline if g.turn == 0 and g.legal_cards).pass_turn())


def test_holding_back_and_losing_by_it_is_the_worst_choice_of_the_hand():
    game = held_back_at_once(3, ft.Rules(honour_system=True, hold_back_bars=True))
    tile, reopened = reviewed(game)
    assert (tile["note"], tile["marks"]) == ("Good choices: 0 of 1.", ["bad"])
    assert "held back once" in coach(reopened)["text"]
    assert "one choice that mattered, and missed the best" in coach(reopened)["text"]
    [kept] = archive().latest.hands[0].choices
    had = ft.hint(game.timeline()[kept.turn].view(), "blocker").options[0].win_chance
    assert kept.cost == round(1000 * had) and not waiting(archive().latest)
    assert feedback.what_to_work_on(archive().latest.hands * 3) is feedback.HOLDS_BACK


def test_holding_back_is_marked_down_where_the_rules_have_no_penalty():
    hand = graded_hand(held_back_at_once(3, ft.Rules(honour_system=True)), SEATS, 0, (), {})
    assert hand.choices[0].cost and hand.choices[0].idea == "holding-back"


def test_the_choices_in_a_hand_that_is_lost_are_not_praised():
    tile, reopened = reviewed(careless_game(5))
    assert (tile["note"], tile["marks"]) == ("Good choices: 0 of 1.", ["bad"])
    assert "one choice that mattered" in coach(reopened)["text"]
    assert len(review_of(reopened.current, 0).played) > 4
    assert tap(reopened, "step", turn=24)["board"]["coach"]["tone"] == "plain"
    assert reopened.shown["state"]["log"][24]["verdict"]["tone"] == "plain"


def test_a_practice_is_reviewed_without_the_help_of_the_first_try():
    first, again = careless_game(5), play_out(ft.Game.deal(4, 5))
    sitting = Sitting(setup=Setup(seats=SEATS), games=tuple(again.timeline()), result=first)
    table = Table.reviewing(replace(sitting, helped=frozenset(range(60))))
    assert review_of(table, 0).own.decisions and not review_of(table, 0).own.helped
