from base64 import b64encode
from collections import Counter
from functools import cache
from random import Random

import pytest

import fantan as ft
from fantan.classroom.starting_over import start_over, what_would_go
from fantan.coach.ideas import Idea
from fantan.course.ask.codes import position_code
from fantan.course.ask.position import Position
from fantan.course.my_play import feedback
from fantan.course.my_play.retries import Retry, exercise_for, waiting
from fantan.course.practice import Practice, weakest_first
from fantan.engine.turns import play_on
from fantan.progress.archive import archive
from fantan.progress.history import History
from fantan.progress.keeping import graded_hand
from fantan.progress.store import store
from fantan.ui.core.mirror import Mirror
from fantan.ui.my_play.my_play import BACK, OPENED, MyPlay
from fantan.ui.puzzles.practice import PuzzleBoard
from tests.progress.hands import SEATS, add_hand, careless_game, made_up
from tests.ui.at_table import finish, frame, send, table_of

PUZZLE = "PRK1-98D0-VPFD-PX8B-0T3"
BLOCK = 120, 60, "blocking"


@cache
def one_mistake():
    hand = graded_hand(careless_game(5), SEATS, 0, (), {})
    worst = max(hand.choices, key=lambda choice: choice.cost)
    assert worst.cost
    return hand._replace(choices=(worst,))


def tap(widget, action, **details):
    assert send(widget, action, **details) is None
    return widget.shown["state"]


def seen(page):
    return page.overview.shown["state"]["overview"]


def reloaded(page):
    for widget in page.children:
        widget.close()
    return MyPlay()


def answer(page, *, wrong_first=False):
    board = page.children[1]
    step = board.series.attempt.step
    if wrong_first:
        cards = board.series.attempt.exercise.view.legal_cards
        tap(board, "card", card=str(next(card for card in cards if not step.judge(card).right)))
    tap(board, "card", card=str(step.solve()))


def test_with_no_hands_it_leads_to_the_table():
    state = seen(MyPlay())
    assert [step["link"] for step in state["steps"]] == ["play.ipynb"]
    assert (state["trend"], state["habits"], state["hands"]) == (None, None, None)


def test_three_hands_with_one_mistake_lead_to_its_lesson_and_to_its_puzzles():
    page = MyPlay()
    for number in range(3):
        assert feedback.headline(archive().latest.hands) == ""
        add_hand(made_up(BLOCK, record=str(number)))
    assert seen(page)["coach"]["title"] == feedback.USUAL_MISTAKES[Idea.BLOCKING]
    assert [step["link"] for step in seen(page)["steps"][:2]] == [None, "09_blocking.ipynb"]
    assert sum(seen(page)["trend"]["filled"]) == 3 and not seen(page)["trend"]["stretches"]
    rng = Random(0)
    picks = Counter(weakest_first({}, rng, archive().latest.hands) for _ in range(300))
    assert picks[Idea.BLOCKING] > 110 and len(picks) == 5


def test_someone_who_plays_the_hint_is_told_just_that():
    for _ in range(12):
        add_hand(made_up(helped=8))
    state = seen(MyPlay())
    assert state["coach"]["title"] == feedback.PLAYS_THE_HINT.title
    assert not (state["trend"]["stretches"] or state["habits"])


def test_a_long_history_is_numbered_from_the_first_hand_of_all():
    hands = (
        made_up(BLOCK if at < 150 else (0, 60), won=at % 2 == 0)._replace(order=at, number=at + 1)
        for at in range(250)
    )
    archive().merge(History.of(hands))
    page = MyPlay()
    trend, hands = seen(page)["trend"], seen(page)["hands"]
    assert trend["feedback"]["is_good"] and trend["stretches"][0]["label"] == "51–150"
    assert [each["score"] for each in trend["stretches"]] == [-100, 100]
    assert [figure for figure, _ in hands["totals"]] == ["250", "125", "40%"]
    assert len(hands["tiles"]) < len(tap(page.overview, "more")["overview"]["hands"]["tiles"])


@pytest.mark.slow
def test_a_hand_at_the_table_can_be_reopened_in_the_review():
    table = table_of(5, seats=SEATS)
    finish(table)
    page = MyPlay()
    [tile] = seen(page)["hands"]["tiles"]
    assert tap(page.overview, "review", key=tile["key"])["overview"] is None
    assert page.children[1].game == table.game and "review" in frame(page.children[1])
    tap(page.children[1], "step", turn=4)
    page = reloaded(page)
    assert frame(page.children[1])["step"]["turn"] == 4
    tap(page.children[1], "summary")
    assert BACK in [button["label"] for button in frame(page.children[1])["board"]["buttons"]]
    tap(page.children[1], "leave")
    assert page.children == (page.overview,) and len(seen(page)["hands"]["tiles"]) == 1
    losses = [loss.text for loss in what_would_go(store().load(), archive().load())]
    assert losses[1:] == ["Your finished hands.", "Your place on each page."]  # after the tips


def test_a_mistake_and_a_missed_puzzle_come_back_until_right_at_the_first_try():
    add_hand(one_mistake())
    practice = Practice(store(), Random(3))
    practice.open_code(PUZZLE)
    practice.hint()
    page = MyPlay()
    tap(page.overview, "retry")
    then = careless_game(5).timeline()[one_mistake().choices[0].turn]
    assert page.what_is_open.open.attempt.exercise.view == then.view()
    answer(page, wrong_first=True)
    page = reloaded(page)
    assert tap(page.children[1], "why")["why"]
    page = reloaded(page)
    tap(page.children[1], "next")
    answer(page)
    tap(page.children[1], "next")
    assert "1 of 2" in page.overview.shown["state"]["news"]
    assert [retry.turn for retry in waiting(archive().load())] == [len(then.history)]

    tap(page.overview, "retry")
    answer(page)
    tap(page.children[1], "next")
    assert waiting(archive().load()) == [] and seen(page)["steps"][0]["link"] == "play.ipynb"
    assert seen(page)["hands"]["tiles"][0]["marks"] == ["mended"]


def test_an_older_tab_follows_a_round():
    add_hand(one_mistake())
    older, newer = MyPlay(), MyPlay()
    tap(newer.overview, "retry")
    answer(newer)
    assert older.children[1].shown["state"]["solved"]
    tap(older.children[1], "next")
    assert (newer.children, older.children) == ((newer.overview,), (older.overview,))


def test_a_mistake_from_another_seat_is_judged_in_chips_if_the_hand_was():
    start = ft.Game.deal(3, 2, "play-or-pay")
    *_, game = play_on(start, lambda view: view.legal_cards[-1])
    hand = graded_hand(game, ("random", "random", "person"), 2, (), {})
    turn = max(hand.choices, key=lambda choice: choice.cost).turn
    add_hand(hand)
    exercise = exercise_for(Retry(archive().latest.hands[0].key, turn), archive().latest)
    assert (exercise.aim, exercise.view.hand) == ("chips", game.timeline()[turn].hands[2])
    assert not exercise.first_step().judge(game.history[turn].card).right


def test_a_damaged_record_costs_its_own_hand():
    add_hand(one_mistake())
    add_hand(one_mistake()._replace(record=one_mistake().record.replace("7S", "7X")))
    page = MyPlay()
    assert "cannot be opened" in send(page.overview, "review", key=archive().latest.hands[1].key)
    tap(page.overview, "retry")
    assert [retry.source for retry in page.what_is_open.open.retries] == [
        archive().latest.hands[0].key
    ]


@pytest.mark.parametrize("ending", ["a new server", "start over"])
def test_a_round_that_is_open(ending, monkeypatch, tmp_path):
    add_hand(one_mistake())
    page = MyPlay()
    tap(page.overview, "retry")
    if ending == "start over":
        start_over(store())
        assert page.children == (page.overview,) and seen(page)["hands"] is None
        return
    in_the_browser = {"text": Mirror().copy["text"]}, {"history": archive().text}
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    mirror, again = Mirror(), MyPlay()
    for message in in_the_browser:
        mirror.receive(message)
    assert again.children[1].series.retries == page.what_is_open.open.retries


def test_the_progress_file_carries_it_all_elsewhere(monkeypatch, tmp_path):
    add_hand(one_mistake())
    here = MyPlay()
    _, text = tap(here.overview, "save")["carrying"]["file"]
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    there = MyPlay()
    assert tap(there.overview, "open", file=b64encode(b"Hello").decode())["carrying"]["refused"]
    state = tap(there.overview, "open", file=b64encode(text.encode()).decode())
    assert state["carrying"]["news"] == OPENED and seen(there) == seen(here)


def test_a_shared_position_opens_among_the_puzzles_and_counts_nowhere():
    code = position_code(Position(hand=ft.cards("A♠ 2♠ 3♠ 7♠ 7♥ 8♥ Q♥ K♥ 2♦ 9♦ 4♣ 5♣ J♣")))
    board = PuzzleBoard(Practice(store(), Random(3)))
    assert tap(board.menu, "code", text=code.lower())["code"] == code
    tap(board, "hint")
    assert Practice(store(), Random(3)).code == code
    assert not store().load().themes and archive().load().is_empty
