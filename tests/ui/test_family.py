"""Lesson 14's questions, the table that they lead to, and the rules sheet that they print."""

import re
from dataclasses import replace
from html import unescape
from itertools import product

import pytest

import fantan as ft
from fantan.classroom.paper import handout
from fantan.course.family import QUESTIONS, game_at_play
from fantan.engine.rules import NAMED, Rules
from fantan.locale.languages import speaking
from fantan.progress.slots import TABLE
from fantan.progress.store import store
from fantan.table.setup import Setup, usual_table
from fantan.ui.family.family import Family
from fantan.ui.teacher.paper.paper import rules_sheet
from tests.course.notebooks import tap

INDIA = {"people": "4", "first_card": "7♥", "scoring": "pips", "play_on": "stop"}


def answered(**answers):
    family = Family()
    for question, key in answers.items():
        tap(family, "answer", question=question, key=key)
    return family


def chosen(family):
    return {each["key"]: each["chosen"] for each in family.shown["state"]["questions"]}


def table_under(family):
    _, table = family.stack.children
    return table


def begun(setup):
    """Play's table, after the learner's first move."""
    table = ft.play()
    table.deal(setup)
    legal = table.current.game.legal_cards
    table.current = replace(table.current, options=replace(table.current.options, tutor=False))
    tap(table, "card", card=str(legal[0])) if legal else tap(table, "pass")
    assert table.current.own.is_under_way
    return table


def test_play_and_the_lesson_open_with_the_answers_next_time():
    family = answered(**INDIA)
    assert store().load().get(TABLE) is None
    state = tap(family, "play")
    assert (state["questions"], state["play"]) == ([], "")
    later = ft.play().current
    assert later.game == table_under(family).current.game
    assert (later.game.rules, later.own.setup.seats) == (NAMED["badam-satti"], ("person",) * 4)
    assert chosen(Family()) == INDIA


def test_every_mix_of_answers_reads_back_whatever_the_table_was():
    starts = usual_table(), Setup(rules=replace(NAMED["hoyle"], pip_scoring=True), rounds=None)
    for start, *keys in product(starts, *(each.answers for each in QUESTIONS.values())):
        setup = start
        for question, key in zip(QUESTIONS.values(), keys, strict=True):
            setup = question.answered(setup, key)
        assert [question.answer_at(setup) for question in QUESTIONS.values()] == keys
        assert setup.rounds is not None or setup.rules.uses_chips


@pytest.mark.parametrize(
    ("people", "players", "words"),
    [(1, 4, "3 bots play too"), (2, 3, "a bot joins the two of you"), (8, 8, "take turns")],
)
def test_bots_fill_the_table_and_the_page_says_so(people, players, words):
    family = answered(people=str(people))
    assert words in tap(family, "play")["summary"]
    setup = ft.play().current.own.setup
    assert (len(setup.people), setup.players) == (people, players)


@pytest.mark.parametrize("reply", ["yes", "no"])
def test_a_game_under_way_is_given_up_only_after_a_yes(reply):
    old = begun(Setup(seed=3, rounds=1)).current.game
    family = answered(**INDIA)
    assert "old rules" in tap(family, "play")["note"]
    assert table_under(family).shown["state"]["caution"] and ft.play().current.game == old
    tap(table_under(family), reply)
    assert (ft.play().current.game == old) == (reply == "no")
    assert bool(family.shown["state"]["play"]) == (reply == "no")
    tap(family, "change")
    assert chosen(family) == INDIA


def test_the_same_answers_go_on_with_the_game_and_deal_nothing():
    old = begun(Setup(seed=3, rules=Rules(play_on=True))).current.game
    family = answered(play_on="stop")
    assert tap(family, "answer", question="play_on", key="play_on")["play"] == "Go on with our game"
    tap(family, "play")
    assert table_under(family).current.game == old
    assert not table_under(family).shown["state"]["caution"]
    reloaded = Family()
    reloaded.receive({"action": "reopen"})
    assert table_under(reloaded).current.game == old


def test_what_was_chosen_in_new_game_is_followed_kept_and_printed():
    family = Family()
    tap(family, "play")
    own = replace(NAMED["pennies"], ace_high=True, pass_cost=4)
    table_under(family).deal(Setup(rules=own, typed_names=("Asha",), rounds=2, seed=5))
    tap(family, "change")
    for question, key in {"scoring": "chips", "first_card": "7♣"}.items():
        tap(family, "answer", question=question, key=key)
    wanted = replace(own, first_card=ft.card("7♣"))
    assert tap(family, "print")["sheet"] == rules_sheet(wanted)
    assert tap(family, "play")["sheet"] == ""
    setup = table_under(family).current.own.setup
    assert (setup.rules, setup.names[0], setup.rounds) == (wanted, "Asha", 2) and setup.seed != 5


def test_a_damaged_table_leaves_the_usual_answers():
    begun(Setup(seed=3, rules=NAMED["sevens"]))
    saved = store().load().get(TABLE)
    damaged = replace(saved, own=replace(saved.own, hand="nonsense"))
    store().update(lambda progress: progress.with_value(TABLE, damaged))
    assert game_at_play(store().latest) is None and chosen(Family())["first_card"] == "any"


def words_of(sheet):
    body = sheet.partition("</style>")[2]
    return " ".join(unescape(re.sub("<[^>]*>", "", body)).replace("\ufe0e", "").split())


@pytest.mark.parametrize("name", NAMED)
def test_the_sheet_is_true_of_every_mix_of_rules(name):
    for first, high, pips, on in product([None, "7♠", "7♥", "7♦", "7♣"], *[[False, True]] * 3):
        rules = replace(NAMED[name], first_card=first, ace_high=high, pip_scoring=pips, play_on=on)
        words = words_of(rules_sheet(rules))
        holds = {
            f"Whoever has {first} plays it first": first,
            "Start on the dealer's left": not first,
            "never the 2": high,
            "never the king": not high,
            "its ace or king": not high,
            "An ace is 14,": pips and high,
            "An ace is 1,": pips and not high,
            "the hand stops": not on,
            "play on": on,
            "chip": rules.uses_chips,
            "each card left costs one chip": rules.card_cost,
            "You pay three chips to the pot": rules.hold_back_fine,
            "five chips each": rules.seven_damages,
            "cannot win": rules.hold_back_bars,
            "most chips wins": rules.scoring == "chips",
            "player's pips": rules.scoring == "pips",
            "player's places": rules.scoring == "places",
            "wins most hands": rules.scoring == "wins",
        }
        assert {text for text in holds if text in words} == {t for t in holds if holds[t]}, rules
        assert not first or rules.first_card in handout.example(rules)


@pytest.mark.parametrize(
    ("ante", "uneven", "extra"), [*product([0, 2], [None, 0, 2, 3], [False, True])]
)
def test_the_sheets_antes_are_those_that_the_engine_takes(ante, uneven, extra):
    rules = Rules(ante=ante, uneven_ante=uneven, extra_chip=extra, pass_cost=1)
    words, paid = words_of(rules_sheet(rules)), [-n for n in ft.Game.deal(3, 1, rules).net_chips]
    assert ("Everyone pays two chips to start" in words) == bool(ante)
    said = re.search(r"longer ones pay (\d+) .*? shorter ones pay (\d+)", words)
    assert [min(paid), max(paid)] == (list(map(int, said.groups())) if said else [ante, ante])


def test_the_sheet_is_in_the_readers_language():
    rules = replace(NAMED["hoyle"], first_card="7♥", pip_scoring=True, play_on=True, ace_high=True)
    with speaking("es"):
        assert not re.search(r"\b(the|you|is|pay)\b", words_of(rules_sheet(rules)), re.IGNORECASE)
