"""The usual table: deals that are worth playing, and opponents who follow the score."""

from dataclasses import replace
from itertools import count, pairwise

import pytest

import fantan as ft
from fantan.course.ladder.rungs import RUNGS, table_for
from fantan.course.syllabus import RULES
from fantan.engine.record import read_record
from fantan.progress.slots import TABLE, TABLE_SCORE
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.table.deals import is_worth_playing
from fantan.table.opponents import LINE_UPS, score_after
from fantan.table.setup import Setup, deal_code, usual_table
from fantan.table.sitting import Sitting
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    coach,
    filled_form,
    finish,
    frame,
    table_of,
    take_turn,
    tap,
)

DULL = next(seed for seed in count() if not is_worth_playing(usual_table(), seed))


@pytest.fixture(autouse=True)
def shuffles(monkeypatch):
    seeds = count(DULL)
    monkeypatch.setattr(
        "fantan.table.sitting.seed_or_fresh", lambda seed: next(seeds) if seed is None else seed
    )


def learn(*lessons):
    store().update(lambda progress: progress.with_stars(dict.fromkeys(lessons, 3)))


def quiet_table():
    table = ft.play()
    tap(table, "option", name="coach", value=False)
    return table


def cast(table):
    return [(seat["name"], seat["face"]) for seat in frame(table)["board"]["seats"][1:]]


@pytest.mark.slow
def test_the_usual_deal_is_picked_and_its_code_gives_the_same_cards():
    table = quiet_table()
    setup, dealt = table.current.sitting.setup, table.current.sitting.games[0]
    assert setup.seed > DULL and is_worth_playing(setup, setup.seed)
    assert ft.play(seed=finish(table)["code"]).current.sitting.games[0] == dealt


def test_a_code_or_any_deal_gives_a_plain_shuffle(monkeypatch):
    table = quiet_table()
    tap(table, "deal", **filled_form(table, code=deal_code(4, DULL)))
    assert table.current.sitting.setup.seed == DULL
    monkeypatch.setattr("fantan.table.sitting.seed_or_fresh", lambda _seed: DULL)
    monkeypatch.setattr("fantan.table.sitting.picked_seed", None)
    tap(table, "deal", **filled_form(table, anyDeal=True))
    finish(table)
    tap(table := ft.play(), "deal_again")
    assert filled_form(table)["anyDeal"]


@pytest.mark.parametrize("lesson", RULES)
def test_a_beginner_starts_against_the_gentlest_and_is_told_who_they_are(lesson):
    learn(lesson.name)
    table = ft.play()
    assert cast(table) == [("Pip", "rabbit"), ("Dot", "rabbit"), ("Hop", "rabbit")]
    assert "You are playing Pip, Dot and Hop." in coach(table)["text"]


@pytest.mark.slow
def test_the_opponents_follow_the_score_and_each_change_is_announced_once():
    table, changes = quiet_table(), 0
    for _ in range(4):
        before, score = cast(table), table.current.score
        won = finish(table)["cheer"]
        tap(table, "replay")
        finish(table)  # practice, which counts for nothing
        assert store().load().get(TABLE_SCORE) == score + (2 if won else -1)
        said = coach(table := ft.play())["text"]
        tap(table, "deal_again")
        joined = [name for name, _ in cast(table) if name not in dict(before)]
        assert ("Next you meet" in said) == bool(joined)
        for name in joined:
            changes += 1
            assert f"{name}, who is {'harder' if won else 'easier'} to beat" in said
    assert changes


def test_each_line_up_changes_one_seat():
    for easier, harder in pairwise(LINE_UPS):
        assert sum(map(str.__ne__, easier, harder)) == 1


def test_a_win_by_hints_brings_no_stronger_opponents():
    def played(seed):
        sitting = Sitting.start(Setup(seed=seed)).after_bots()
        while not sitting.game.is_over:
            view = sitting.game.view()
            card = ft.BOTS["blocker"](view, None) if view.legal_cards else None
            sitting = sitting.move(card).after_bots()
        return sitting

    won = next(each for each in map(played, count()) if each.game.winner == 0)
    assert score_after(5, won) == 7
    assert score_after(5, replace(won, helped=frozenset(won.own_choices(0)))) == 5


def test_bots_that_were_chosen_stay():
    table = quiet_table()
    tap(table, "deal", **filled_form(table, seats=["person", "blocker", "blocker"]))
    finish(table)
    tap(table := ft.play(), "deal_again")
    assert dict(cast(table)).keys() == {"Bruno", "Tess"} and not store().load().get(TABLE_SCORE)


@pytest.mark.parametrize(("bot", "follows"), [("end-cards", True), ("blocker", False)])
def test_an_earlier_releases_usual_table_follows_the_score(bot, follows):
    table = quiet_table()
    tap(table, "deal", **filled_form(table, seats=["person", "long-suit", "random", bot]))
    saved = store().load().get(TABLE)
    old = replace(saved, own=replace(saved.own, follows_score=None, picks_deals=False))
    store().update(lambda progress: progress.with_value(TABLE, old))
    assert ft.play().current.sitting.setup.follows_score == follows


@pytest.mark.parametrize("setup", [usual_table(), *map(table_for, RUNGS)])
def test_a_hand_read_from_its_record_has_the_same_names_and_faces(setup):
    again = Sitting.from_record(read_record(Sitting.start(setup).record)).setup
    assert (again.names, again.faces) == (setup.names, setup.faces) and all(setup.faces[1:])


def test_no_bot_takes_a_childs_name_after_a_reload():
    named = Setup(seats=("person", "person", "end-cards"), typed_names=("Finn", "Jo"))
    assert named.names[2] == replace(named, typed_names=()).names[2] == "Bot Finn"


def test_a_turn_with_no_choice_can_play_itself_and_undo_goes_back_to_a_choice():
    table, asked = table_of(3, Options(coach=False, plays_forced=True)), []
    assert "undo" not in buttons(table)
    while "end" not in frame(table):
        asked.append(table.current.game)
        take_turn(table)
        if "undo" in buttons(table):
            tap(table, "undo")
            assert table.current.game == asked[-1]
            take_turn(table)
    assert all(len(game.legal_cards) > 1 for game in asked)
    finish(by_hand := table_of(3, NO_COACH))
    assert by_hand.current.game == table.current.game
    assert len(asked) < sum(move.seat == 0 for move in table.current.game.history)


def test_the_end_says_who_won_once_and_a_practice_wins_nothing():
    table = table_of(1, NO_COACH)
    title = finish(table)["title"]
    assert "win" in title and "went out" not in coach(table)["text"]
    tap(table, "replay")
    while "end" not in frame(table):
        cards = table.current.view.legal_cards
        tap(table, "card", card=str(cards[0])) if cards else tap(table, "pass")
    assert "would have won" in frame(table)["end"]["title"]
