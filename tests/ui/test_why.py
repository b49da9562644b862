"""Show me why, as the page gets it: at the table, in the review and in puzzles."""

from dataclasses import replace
from random import Random

from fantan.coach.advice import advise
from fantan.coach.why.imagined import imagine
from fantan.course.practice import Practice
from fantan.course.series import Series
from fantan.engine.view import View
from fantan.progress.slots import TABLE
from fantan.progress.store import store
from fantan.table.actions import imagined_for
from fantan.table.cast import NAMES
from fantan.table.coaching import review_of
from fantan.table.setup import Setup
from fantan.tactics import BestCard
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.puzzles.practice import PuzzleBoard
from fantan.ui.table.table import TableWidget
from fantan.ui.why.showing import Showing
from tests.ui.at_table import (
    NO_COACH,
    buttons,
    finish,
    frame,
    play_until,
    refused,
    send,
    table_of,
    tap,
)

CLUE = "P4FQ-6G76-8NSV-59D"


def why(widget):
    return widget.shown["state"]["why"]


def press(widget, action, **details):
    assert send(widget, action, **details) is None
    return why(widget)


def compared(widget):
    return [line["card"] for line in why(widget)["lines"]]


def offers(board):
    return [button["action"] for button in board.shown["state"]["frames"][-1]["buttons"]]


def to_a_choice(table):
    play_until(table, lambda: table.current.is_on_turn and len(table.current.view.legal_cards) > 1)
    return table


def test_it_is_the_third_step_of_a_hint_and_leaves_the_real_hand_alone():
    table = to_a_choice(TableWidget(Setup(seed=1), slot=TABLE))
    assert press(table, "hint") is None and press(table, "hint") is None
    real, saved, best = table.shown["state"], store().load(), str(table.current.turn.hint.card)
    opened = press(table, "hint")
    assert compared(table)[0] == best
    for action in "card", "pass", "undo", "replay":
        assert press(table, action, card=best) == opened
    press(table, "why_next")
    assert store().load() == saved
    again = TableWidget(Setup(seed=1), slot=TABLE)
    assert why(again) is None and again.current.sitting.game == table.current.sitting.game
    press(table, "why_close")
    assert table.shown["state"] == real


def test_the_first_button_leads_through_every_turn_of_both_lines_and_then_back():
    table = to_a_choice(table_of())
    for _ in range(3):
        state = press(table, "hint")
    stories, turns, said = imagined_for(table.current, "hint").stories, [], []
    while True:
        primary = next(b for b in state["frames"][-1]["board"]["buttons"] if b["primary"])
        if not (state := press(table, primary["action"])):
            break
        turns += [each["step"]["turn"] for each in state["frames"]]
        said.append(state["frames"][-1]["board"]["coach"]["text"])
    assert turns == [turn for story in stories for turn in range(len(story.line.games))]
    assert said == [text for story in stories for _, text in sorted(story.captions.items())]


def test_a_line_can_be_chosen_and_stepped_through():
    table = to_a_choice(table_of())
    for _ in range(3):
        press(table, "hint")
    state = press(table, "why_line", line=1)
    assert [line["shown"] for line in state["lines"]] == [False, True]
    assert state["frames"][-1]["board"]["last"]["card"] == compared(table)[1]
    (shown,) = press(table, "why_step", turn=2)["frames"]
    game = imagined_for(table.current, "hint").stories[1].line.games[2]
    holders = {str(card): seat for seat in (1, 2, 3) for card in game.hands[seat]}
    assert {card: note["seat"] for card, note in shown["board"]["notes"].items()} == holders
    assert "turn" in send(table, "why_step", turn=999) and "line" in send(table, "why_line")


def test_after_the_tutor_it_is_about_the_card_that_was_held_up():
    table = table_of()
    play_until(table, lambda: table.current.turn.doubt)
    doubt = table.current.turn.doubt
    tap(table, "show_me")
    press(table, "hint")
    assert compared(table) == [str(doubt.grade.best), str(doubt.card)]


def test_it_is_not_offered_without_a_choice_or_over_a_hidden_hand():
    table = table_of()
    play_until(table, lambda: table.current.is_on_turn and len(table.current.view.legal_cards) == 1)
    assert [press(table, "hint") for _ in range(2)] == [None] * 2 and refused(table, "hint")
    assert "hint" not in buttons(table)
    shared = table_of(seats=("person",) * 3)
    assert "handOver" in frame(shared)
    assert refused(shared, "hint") and refused(shared, "why") and why(shared) is None


def test_the_review_offers_it_at_each_choice_if_the_coach_is_on():
    table = table_of(options=NO_COACH)
    to_a_choice(table)
    assert refused(table, "hint")
    finish(table)
    turn = tap(table, "review")["review"]["costliest"][0]["turn"]
    tap(table, "step", turn=turn)
    assert "why" not in buttons(table) and refused(table, "why")
    tap(table, "option", name="coach", value=True)
    grade = next(each.grade for each in review_of(table.current, 0).choices if each.turn == turn)
    assert "why" in buttons(table) and press(table, "why")
    assert compared(table) == [str(grade.best), str(grade.card)]
    press(table, "why_close")
    assert frame(table)["step"]["turn"] == turn
    tap(table, "step", turn=turn + 1)
    assert "why" not in buttons(table) and refused(table, "why")


def test_a_puzzle_offers_it_once_solved_about_the_learners_wrong_card():
    practice = Practice(store(), Random(3))
    practice.open_code(CLUE)
    board, best = PuzzleBoard(practice), str(practice.attempt.step.solve())
    press(board, "card", card="4♦")
    assert "why" not in offers(board) and press(board, "why") is None
    press(board, "card", card=best)
    saved = store().load()
    assert "why" in offers(board) and press(board, "why")
    assert compared(board) == [best, "4♦"]
    assert press(board, "next") and store().load() == saved
    send(board.menu, "code", text="PRK1-98D0-VPFD-PX8B-0T3")
    assert why(board) is None


def test_a_lesson_offers_it_once_the_card_is_shown():
    exercise = BestCard("Play.", table="7♠ 7♥", hand="8♠ K♠ 6♥ 2♣")
    board = Exercises(Series([exercise]))
    press(board, "show")
    assert "why" in offers(board) and press(board, "why")
    assert press(board, "card", card="8♠") and not board.series.attempt.solved


def test_with_no_deal_to_show_there_is_only_the_way_back():
    imagined = imagine(advise(View.position("7♠ 7♥", "8♠ K♠ 6♥ 2♣")))
    showing = Showing(replace(imagined, stories=()), NAMES)
    (shown,) = showing.after("why_next", {}).state()["frames"]
    assert [button["action"] for button in shown["board"]["buttons"]] == ["why_close"]
    assert showing.after("why_close", {}) is None
