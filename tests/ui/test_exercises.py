import json

import pytest

from fantan import FanTanError, hint
from fantan.coach.evidence import evidence_for
from fantan.course.check import OwnMarkbook, RulesCheck
from fantan.course.exercises.exercise import Button, Exercise, Reply, Stage, Step
from fantan.course.series import Series
from fantan.lesson import Question, picture
from fantan.progress.store import Store, store
from fantan.tactics import Challenge
from fantan.ui.lesson.exercises import Exercises
from tests.course.notebooks import run, solve_in, tap

LESSON = """
from fantan.lesson import *
lesson = Lesson("mine")
lesson.exercises(*(PlayCard("Play.", id=n, table="7♥", hand="8♥ 10♥") for n in (1, 2, 3)))
lesson.exercises(Scene("Win.", id=4, hand="7♠ 7♦", others=["7♥", "7♣"]))
lesson.finish("That was all.")
"""


def offers(state):
    return [button["label"] for button in state["frames"][-1]["buttons"]]


def test_the_solution_shows_only_on_request():
    _, board, *_ = run(LESSON)
    state = tap(board, "open", at=2)
    assert offers(state) == ["Hint"] and not any(state["frames"][-1]["layout"]["open"])
    for state in tap(board, "hint"), tap(board, "card", card="10♥"):
        assert (
            "Show me" in offers(state)
            and "hint" not in state["frames"][-1]["coach"]["marks"].values()
        )
    assert tap(board, "show")["frames"][-1]["coach"]["marks"] == {"8♥": "hint"}


def test_help_fades_from_words_to_lights_to_nothing():
    _, board, *_ = run(LESSON)
    frames = [tap(board, "open", at=at)["frames"][-1] for at in range(3)]
    assert ["two ends" in frame["coach"]["text"] for frame in frames] == [True, False, False]
    assert [any(frame["layout"]["open"]) for frame in frames] == [True, True, False]


def test_taps_that_make_no_sense_now_change_nothing():
    _, board, *_ = run(LESSON)
    assert tap(board, "next")["at"] == 0
    solved = tap(board, "card", card="8♥")
    for action in "card", "hint", "show":
        assert tap(board, action, card="10♥") == solved


def test_a_scene_is_acted_out_and_sends_no_hidden_card():
    *_, scene, _ = run(LESSON)
    assert "7♥" not in json.dumps(scene.shown, ensure_ascii=False)
    frames = tap(scene, "card", card="7♠")["frames"]
    assert [(frame["moves"], frame["last"]["card"]) for frame in frames] == [
        (1, "7♠"),
        (2, "7♥"),
        (3, "7♣"),
    ]


def test_the_finish_follows_the_boards():
    _, board, scene, finish = run(LESSON)
    assert finish.shown["state"]["title"] == "4 exercises to go"
    for at in range(3):
        tap(board, "open", at=at)
        solve_in(board)
    solve_in(scene)
    assert finish.shown["state"]["stars"] == 3
    assert [page["link"] for page in finish.shown["state"]["links"]] == ["00_start.ipynb"]


def test_stars_that_arrive_late_move_only_a_board_that_nobody_has_touched():
    _, untouched, *_ = run(LESSON)
    _, in_use, *_ = run(LESSON.replace("mine", "yours"))
    tap(in_use, "card", card="10♥")
    store().update(lambda progress: progress.with_stars({"mine/1": 2, "yours/1": 2}))
    assert [board.shown["state"]["at"] for board in (untouched, in_use)] == [1, 0]
    assert in_use.shown["state"]["markers"][0] == {"done": True, "stars": 2}


def on_show(board):
    """The state, less the count of moves that makes cards travel."""
    state = board.shown["state"]
    return state | {"frames": state["frames"][-1] | {"moves": 0}}


def test_a_reload_shows_just_what_was_showing():
    _, board, scene, _ = run(LESSON)
    for widget, action, details in [
        (board, "open", {"at": 2}),
        (board, "hint", {}),
        (board, "card", {"card": "10♥"}),
        (board, "show", {}),
        (board, "card", {"card": "8♥"}),
        (board, "again", {}),
        (scene, "card", {"card": "7♠"}),
        (scene, "answer", {"key": "pass"}),
        (scene, "card", {"card": "7♦"}),
    ]:
        tap(widget, action, **details)
        assert list(map(on_show, run(LESSON)[1:3])) == [on_show(board), on_show(scene)]


def test_a_tap_in_an_old_tab_only_catches_it_up(fantan_home):
    old = Exercises(RulesCheck(store()))
    newer = RulesCheck(Store(fantan_home))  # in a kernel of its own
    newer.answer(newer.attempt.step.solve())
    newer.next()
    assert tap(old, "show")["at"] == 1
    assert RulesCheck(Store(fantan_home)).marks == (True,)


@pytest.mark.parametrize(("card", "look", "right"), [("6♣", "rows", 0), ("8♣", "columns", 1)])
def test_each_side_of_a_seven_stands_for_its_answer(card, look, right):
    asked = Question("Which side?", ask="side", about=card, table="7♣", look=look)
    board = Exercises(Series([asked]))
    answers = board.shown["state"]["answers"]
    assert [each["place"] for each in answers] == ["6♣", "8♣"]
    assert tap(board, "answer", key=answers[right]["key"])["solved"]


def test_closed_widgets_stop_watching():
    for widget in run(LESSON):
        widget.close()
    assert store().watchers == []


def test_the_check_cannot_be_restarted_question_by_question():
    check = Exercises(RulesCheck(store(), OwnMarkbook(1)))
    assert offers(check.shown["state"]) == []
    solve_in(check)
    assert tap(check, "again")["solved"] and tap(check, "open", at=5)["at"] == 0
    assert tap(check, "next")["at"] == 1


def test_a_plain_reply_is_accepted_but_not_praised():
    class Guess(Exercise):
        def first_step(self):
            heads = Button("heads", "Heads")
            reply = Reply(True, "It was tails.", plain=True, chart=evidence_for("endings"))
            return Step(stage=Stage(), judge=lambda _: reply, solve=str, buttons=(heads,))

    state = tap(Exercises(Series([Guess("Guess.")])), "answer", key="heads")
    coach = state["frames"][-1]["coach"]
    assert (coach["tone"], coach["title"], state["answers"][0]["mark"]) == ("plain", "", "named")
    assert state["solved"] and state["html"] == evidence_for("endings")._repr_html_()


def test_pictures():
    [shown] = run('from fantan.lesson import picture; picture("6♥-8♥", "9♥", look="rows")')
    assert "On the table: 6♥-8♥" in shown.data and "9 of hearts" in shown.data
    for fields, cause in ({}, "needs cards"), ({"table": "7♥", "hand": "7♥"}, "twice"):
        with pytest.raises(FanTanError, match=cause):
            picture(**fields)


def test_a_challenge_that_went_badly_leads_to_another_try():
    _, board = run(
        "from fantan.lesson import Lesson\nfrom fantan.tactics import Challenge",
        "challenge = Challenge('Go.', idea='blocking', against='end-cards', deals=[1])",
        "Lesson('mine').exercises(challenge)",
    )[-2:]
    state = tap(board, "answer", key="deal-1")
    while not state["solved"]:
        view = board.series.attempt.stage.view
        if options := hint(view, "end-cards").options:
            state = tap(board, "card", card=str(min(options, key=lambda o: o.win_chance).card))
        else:
            state = tap(board, "answer", key="pass")
    assert state["stars"] == 1 and not state["answers"]
    assert [b["label"] for b in state["frames"][-1]["buttons"] if b["primary"]] == ["Try again"]


@pytest.mark.slow
@pytest.mark.parametrize("idea", ["blocking", "tracking"])
def test_a_challenge_shows_the_clues_once_they_are_taught(idea):
    board = Exercises(Series([Challenge("Go.", idea=idea, against="blocker", deals=[3089])]))
    state, seen = tap(board, "answer", key="deal-1"), []
    for _ in range(6):
        move = board.series.attempt.step.solve()
        state = tap(board, "answer" if move == "pass" else "card", key=move, card=str(move))
        seen += state["clues"]
    assert bool(seen) == (idea == "tracking")
