from dataclasses import replace
from itertools import product
from random import Random

import pytest

import fantan as ft
from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.reports.slides import position_slide
from fantan.course.ask.codes import (
    position_code,
    position_from_number,
    position_number,
    read_position,
)
from fantan.course.ask.position import Impossible
from fantan.engine.rules import NAMED
from fantan.engine.turns import play_on
from fantan.ui.ask.real_game import RealGame
from fantan.ui.ask.real_game_state import real_game_state
from fantan.ui.editor.editor import Editor, Scope, editor_from, saved_editor
from tests.course.ask.positions import as_entered, as_position, position

CHIPS_AND_PLACES = replace(NAMED["hoyle"], play_on=True)


def played(rules, players=4, seed=3):
    rng = Random(seed)
    return play_on(ft.Game.deal(players, seed, rules), lambda view: rng.choice(view.legal_cards))


@pytest.mark.parametrize("name", NAMED)
def test_each_mix_of_rules_has_a_code_of_its_own(name):
    mixes = {
        replace(NAMED[name], pip_scoring=pips or NAMED[name].pip_scoring, play_on=places)
        for pips, places in product([False, True], repeat=2)
    }
    for rules, moves in product(mixes, ["", "10d 5s"]):
        made = position(rules=rules, moves=moves)
        assert read_position(position_code(made)) == made


def test_badam_satti_can_be_coded_before_its_first_card():
    made = position("", "7h 2c", rules=NAMED["badam-satti"])
    assert read_position(position_code(made)) == made


def test_a_number_beyond_the_last_field_is_refused():
    plain, pips, places = (
        position_number(position(rules=ft.Rules(**rule)))
        for rule in ({}, {"pip_scoring": True}, {"play_on": True})
    )
    assert places == plain + 2 * (pips - plain)
    with pytest.raises(ft.FanTanError, match="not one of a position"):
        position_from_number(plain + 6 * (pips - plain))


@pytest.mark.parametrize("players", range(3, 9))
def test_every_turn_after_the_win_is_a_position(players):
    for game in (game for game in played(CHIPS_AND_PLACES, players)[:-1] if game.is_settled):
        view = game.view()
        since = int(view.history[-1].seat not in view.out)
        made = read_position(position_code(as_position(view, since)))
        assert Editor(made).checked().is_done
        dealt = made.dealt(Random(0))
        assert (made.view.pot, dealt.pot, dealt.places[0]) == (0, 0, view.places[view.seat])
        assert all(made.hand_sizes[move.seat] for move in made.history)


def test_a_seat_can_be_out_only_where_play_goes_on():
    editor = Editor(position(counts=(1,)), Scope.EXAMPLE)
    fewer, rules = {"edit": "count", "seat": 1, "by": -1}, {"edit": "rules", "rules": "pennies"}
    assert editor.after(fewer).position.hand_sizes[1] == 1
    editor = editor.after(rules | {"play_on": True, "pip_scoring": True}).after(fewer)
    assert editor_from(saved_editor(editor), Scope.EXAMPLE).position == editor.position
    assert editor.position.view.out == (1,)
    with pytest.raises(Impossible, match="Mina with no cards"):
        _ = editor.after(rules).position.view


def test_a_teachers_position_keeps_its_rules_and_the_projector_names_them():
    rules = replace(NAMED["badam-satti"], play_on=True)
    made = position(rules=rules)
    work = Assignment(group=40_000, seed=1, lessons=(1,), own=1, positions=(made,))
    assert read_class(work.code).positions == (made,)
    assert any("count against you" in fact for fact in position_slide(made.view).facts)


def test_a_real_game_goes_on_after_its_winner():
    games = played(replace(CHIPS_AND_PLACES, pip_scoring=True))
    start, end = games[0], games[-1]
    entered = as_entered(end).checked()
    assert entered.game == end
    editor = Editor(position("", str(start.hands[0]), rules=start.rules), Scope.DEAL)
    won = next(len(game.history) for game in games if game.is_settled)
    for turns, words in (won, "took first place"), (len(end.history), "took third place"):
        game = RealGame(editor, start.turn, start.dealer, entered.moves[:turns], has_begun=True)
        assert words in real_game_state(game)["coach"].text
        assert game.is_over == (turns > won)
