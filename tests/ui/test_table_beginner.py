"""A beginner's table: the coach's brief voice, and no figures until they are asked for."""

import re

import pytest

import fantan as ft
from fantan.engine.rules import Rules
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.table import offers
from fantan.table.setup import Setup
from fantan.ui.table.table import TableWidget
from tests.ui.at_table import (
    buttons,
    coach,
    finish,
    frame,
    play_until,
    refused,
    table_of,
    take_turn,
    tap,
)

UNTAUGHT = re.compile(r"%|±|\bpoints?\b|\bfar\b|\bblock|\btrap\b|Deal code", re.IGNORECASE)


def learn(*lessons):
    store().update(lambda progress: progress.with_stars(dict.fromkeys(lessons, 3)))


def at_a_choice():
    table = table_of()
    play_until(table, lambda: table.current.is_on_turn and table.current.view.legal_cards[1:])
    now = table.current
    return table, ft.hint(now.view, now.sitting.setup.opponents_of(0), names=now.names)


def texts(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for each in value for text in texts(each)]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize(
    ("lessons", "is_brief"),
    [([], False), (["check"], False), (["01_sevens"], True), (["06_chips", "09_blocking"], False)],
)
def test_the_brief_voice_is_for_those_who_have_only_learned_the_rules(lessons, is_brief):
    learn(*lessons)
    table, hint = at_a_choice()
    tap(table, "hint")
    assert coach(table)["text"] == (hint.brief if is_brief else hint.nudge)


def test_tell_me_more_gives_the_hint_in_full_and_is_remembered_until_it_is_undone():
    learn("01_sevens")
    table, hint = at_a_choice()
    assert "chart" not in tap(table, "hint") and refused(table, "who_has_what")
    assert "hint" not in buttons(table) and "tell_me_more" in buttons(table)
    assert "chart" in tap(table, "tell_me_more") and coach(table)["text"] == hint.text
    assert not table_of().current.is_brief
    assert "chart" not in tap(table, "option", name="tell_me_more", value=False)
    assert coach(table)["text"] == hint.brief and table_of().current.is_brief


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["family", "pennies"])
def test_a_whole_hand_and_its_review_show_no_figure_code_or_untaught_word(rules):
    learn("01_sevens")
    table, sent = table_of(1, rules=Rules.named(rules)), []
    table.observe(lambda change: sent.append(change.new["state"]), "shown")
    while "end" not in frame(table):
        take_turn(table)
    end = frame(table)["end"]
    assert (end["code"], end["record"]) == (None, None)
    assert tap(table, "review")["review"]["costliest"]
    for turn in range(len(table.current.game.history)):
        tap(table, "step", turn=turn)
    assert any("keep_it" in texts(state["frames"]) for state in sent)
    assert [text for text in texts(sent) if UNTAUGHT.search(text)] == []
    assert not store().load().tips
    tap(table, "summary")
    assert "%" in tap(table, "tell_me_more")["review"]["chart"]


@pytest.mark.parametrize("allows", [offers.OWN_GAME, offers.CONTEST])
def test_a_hand_ends_with_the_better_card_and_a_practice_does_not(allows):
    table = TableWidget(Setup(seed=1), allows=allows, options=Options(tutor=False))
    finish(table)
    said = coach(table)["text"]
    turn = tap(table, "review")["review"]["costliest"][0]["turn"]
    view, opponents = table.current.sitting.games[turn].view(), Setup().opponents_of(0)
    assert ft.hint(view, opponents).card in said.cards
    if "retry" in allows:
        tap(table, "retry", turn=turn)
        tap(table, "card", card=str(view.legal_cards[0]))
        finish(table)
        assert table.current.sitting.is_practice and not coach(table)["text"].cards
