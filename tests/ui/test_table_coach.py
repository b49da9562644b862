"""The hint, the tutor, the overlay and the review, as the page gets them."""

from dataclasses import replace

import pytest

import fantan as ft
from fantan.coach.clues import ruled_out
from fantan.coach.own_play import Decision, OwnPlay
from fantan.coach.reading import read_table
from fantan.coach.tips import TIPS
from fantan.locale.phrases import percent
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.table.coaching import review_of
from fantan.table.setup import Setup
from fantan.ui.board.board import initials
from fantan.ui.table.table import TableWidget
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    coach,
    finish,
    frame,
    held,
    play_until,
    refused,
    table_of,
    take_turn,
    tap,
)

SEATS = "random", "person", "blocker", "long-suit"
OPPONENTS = "blocker", "long-suit", "random"


def advice(table):
    return ft.hint(table.current.view, OPPONENTS, names=table.current.sitting.setup.names)


def before_a_mistake(**options):
    """A table and a card that would lose a lot there."""
    table = table_of(seed=12, seats=SEATS, options=Options(**options))

    def mistakes():
        view = table.current.view
        return [card for card in view.legal_cards if ft.grade(view, card, OPPONENTS).loss > 0.08]

    play_until(table, mistakes)
    return table, str(mistakes()[0])


def test_a_hint_gives_the_idea_and_then_the_card_with_its_numbers():
    table, _ = before_a_mistake()
    hint = advice(table)
    first = tap(table, "hint")
    assert coach(table)["text"] == hint.nudge
    assert "hint" not in first["board"]["coach"]["marks"].values() and "chart" not in first
    second = tap(table, "hint")
    assert (coach(table)["text"], coach(table)["lesson"]) == (hint.text, hint.idea.lesson)
    assert second["board"]["coach"]["marks"][str(hint.card)] == "hint"
    assert all(
        f"{percent(option.win_chance)} <small>±" in second["chart"] for option in hint.options
    )


def test_the_tutor_offers_three_ways_on():
    table, card = before_a_mistake()
    game, best = table.current.sitting.game, str(advice(table).card)
    tap(table, "card", card=card)
    assert buttons(table) == ["think_again", "show_me", "keep_it"]
    assert card not in held(table) and table.current.sitting.game == game
    tap(table, "think_again")
    assert card in held(table)
    tap(table, "card", card=card)  # a second time is a decision
    assert table.current.sitting.game != game

    tap(table, "undo")
    tap(table, "card", card=card)
    assert tap(table, "show_me")["board"]["coach"]["marks"][best] == "hint"
    assert table.current.sitting.game == game

    tap(table, "card", card=best)
    tap(table, "undo")
    tap(table, "card", card=card)
    tap(table, "keep_it")
    assert str(table.current.sitting.game.history[len(game.history)].card) == card


def test_with_the_tutor_off_a_mistake_is_played_and_noted_in_the_log():
    table, card = before_a_mistake(tutor=False)
    turn = len(table.current.view.history)
    tap(table, "card", card=card)
    line = table.shown["state"]["log"][turn]
    assert (line["text"], line["verdict"]["tone"]) == (f"You played {card}.", "bad")
    tap(table, "undo")
    tap(table, "card", card=str(advice(table).card))
    assert table.shown["state"]["log"][turn]["verdict"]["tone"] == "good"


def test_with_the_coach_off_nothing_is_advised():
    table = table_of(options=NO_COACH)
    before = coach(table)
    assert refused(table, "hint") and refused(table, "who_has_what")
    assert coach(table) == before and "clues" not in frame(table)
    finish(table)
    assert not store().load().tips
    assert not any(line["verdict"] for line in table.shown["state"]["log"])


@pytest.mark.slow
def test_who_follows_the_hints_is_never_stopped_or_marked_down():
    table = table_of(seed=4, seats=SEATS)
    while "end" not in frame(table):
        tap(table, "hint")
        marks = tap(table, "hint")["board"]["coach"]["marks"]
        hinted = [card for card, mark in marks.items() if mark == "hint"]
        tap(table, "card", card=hinted[0]) if hinted else tap(table, "pass")
        assert "keep_it" not in buttons(table)
    assert tap(table, "review")["review"]["costliest"] == []


@pytest.mark.slow
def test_the_review_names_what_the_tutor_stopped_and_lets_it_be_tried_again():
    table, card = before_a_mistake()
    game, best = table.current.sitting.game, str(advice(table).card)
    tap(table, "card", card=card)
    warning = coach(table)["text"]
    finish(table)
    turn = len(game.history)
    costly = {each["turn"]: each["text"] for each in tap(table, "review")["review"]["costliest"]}
    assert costly[turn] == warning

    board = tap(table, "step", turn=turn)["board"]
    assert (board["coach"]["marks"][card], board["coach"]["marks"][best]) == ("bad", "hint")
    holders = {str(c): seat for seat, hand in enumerate(game.hands) for c in hand if seat != 1}
    assert {card: note["seat"] for card, note in board["notes"].items()} == holders
    assert refused(table, "card", card=best) and table.current.game.is_over
    tap(table, "retry")
    assert table.current.sitting.game == game


def test_the_overlay_writes_each_clue_on_its_card():
    table = table_of(seed=11, seats=SEATS, options=Options(look="rows", tutor=False))
    play_until(table, lambda: any(ruled_out(table.current.view).values()))
    shown = tap(table, "who_has_what")
    clues = read_table(table.current.view, OPPONENTS, names=table.current.sitting.setup.names)
    assert [clue["text"] for clue in shown["clues"]] == [clue.text for clue in clues]
    assert shown["board"]["layout"]["look"] == "spread"
    notes, hands = shown["board"]["notes"], table.current.sitting.game.hands
    assert set(notes) == {str(card) for clue in clues for card in clue.cards} != set()
    for card, note in notes.items():
        holder = next("AYTZ"[seat] for seat, hand in enumerate(hands) if ft.card(card) in hand)
        if note["sure"]:
            assert (holder in note["text"]) != note["text"].startswith("✕")
    assert "clues" not in tap(table, "who_has_what")


def tips_shown(table):
    titles = []
    while "end" not in frame(table):
        titles += [coach(table)["title"]] * coach(table)["title"].startswith("Tip")
        take_turn(table)
    return titles


@pytest.mark.slow
def test_each_tip_appears_once_and_only_if_its_idea_is_allowed():
    store().update(lambda progress: progress.with_stars({"08_far_cards": 1}))
    limited = tips_shown(TableWidget(Setup(seed=1), options=Options(taught_only=True)))
    far_cards = [tip for tip in TIPS if tip.idea == "far-cards" and tip.key != "pips"]
    assert limited == [f"Tip: {tip.title}" for tip in far_cards]  # these rules count no pips
    later = tips_shown(table_of(seed=1))
    assert later and len({*limited, *later}) == len(limited + later) == len(store().load().tips)


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Ada,Ben,Cy", "A B C"),
        ("Ada,Al,Ben", "Ad Al Be"),
        ("Ada,Adam,Ben", "1 2 3"),
        ("Player 1,Mina,Player 3", "1 M 3"),
    ],
)
def test_initials_tell_players_apart(names, short):
    assert initials(names.split(",")) == short.split()


@pytest.mark.slow
@pytest.mark.parametrize(("loss", "points"), [(0.012, "one point"), (0.14, "14 points")])
def test_the_review_counts_its_points(loss, points, monkeypatch):
    table, card = before_a_mistake(tutor=False)
    tap(table, "card", card=card)
    finish(table)
    review = review_of(table.current, 1)
    worst = review.costliest[0]
    choices = (worst._replace(grade=replace(worst.grade, given_up=loss)),)
    own = OwnPlay((Decision(worst.turn, worst.view, worst.grade.card, loss, loss, loss),), 0)
    costly = replace(review, choices=choices, own=own)
    monkeypatch.setattr("fantan.ui.table.review.review_of", lambda _table, _seat: costly)
    assert tap(table, "review")["review"]["costliest"][0]["title"].endswith(f": {points}")
    assert f"gave up {points} of" in coach(table)["text"]
