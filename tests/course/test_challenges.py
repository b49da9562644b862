"""The challenges: what their deals test, and how a hand is marked."""

from dataclasses import replace

import pytest

from fantan.coach.effects import effect
from fantan.coach.habits import follow_the_tips
from fantan.coach.ideas import Idea
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.bookmarks import replayed, tries_in
from fantan.course.scorecard import LessonPart, Scorecard
from fantan.progress.store import store
from fantan.tactics import Challenge
from fantan.ui.lesson.exercises import Exercises
from tests.course.notebooks import exercise, exercises, solving, tap, tap_answer


def by_the_coach(attempt):
    return attempt.step.solve()


def by_the_tips(attempt):
    view = attempt.stage.view
    return follow_the_tips(view, None) if view.legal_cards else "pass"


def meets(challenge, button, choose, gap):
    """Whether this way of playing meets a card that the lesson's own idea marks down so far."""
    attempt = Attempt.start(challenge).answered(button.key)
    while not attempt.solved:
        view = attempt.stage.view
        grades = (challenge.graded(view, card) for card in view.legal_cards)
        if any(graded.idea == challenge.idea and graded.cost > gap for graded in grades):
            return True
        attempt = attempt.answered(choose(attempt))
    return False


@pytest.mark.slow
@pytest.mark.parametrize("idea", Idea)
def test_each_lesson_ends_in_a_challenge_whose_first_choice_counts(idea):
    challenge = exercises(idea.lesson)[-1]
    assert isinstance(challenge, Challenge) and challenge.idea == idea
    for seed in challenge.deals:
        assert challenge.advice(challenge.start(seed).view()).idea, seed


@pytest.mark.slow
@pytest.mark.parametrize("idea", [idea for idea in Idea if idea is not Idea.ENDINGS])
def test_every_deal_turns_on_its_lessons_own_idea(idea):
    challenge = exercise(idea.lesson, 0)
    for button in challenge.first_step().buttons:
        assert meets(challenge, button, by_the_coach, 0.05), button.label


@pytest.mark.slow
def test_every_deal_for_all_that_you_know_tests_several_ideas():
    challenge = exercise("11_endings", 0)
    for seed in challenge.deals:
        turns = solving(replace(challenge, deals=[seed]))[1:-1]
        assert len({challenge.advice(turn.stage.view).idea for turn in turns} - {None}) >= 2, seed


@pytest.mark.slow
def test_the_clues_decide_much_even_for_someone_who_only_follows_the_tips():
    challenge = exercise("10_tracking", 0)
    for button in challenge.first_step().buttons:
        assert meets(challenge, button, by_the_coach, 0.15), button.label
        assert meets(challenge, button, by_the_tips, 0.15), button.label


@pytest.mark.slow
def test_a_challenge_is_scored_on_choices_and_not_on_the_result():
    challenge = exercise("09_blocking", 0)
    assert solving(challenge)[-1].stars == 3
    attempt = Attempt.start(challenge).answered("deal-1")
    while not attempt.solved:
        view = attempt.step.stage.view
        worst = min(view.legal_cards, key=lambda card: effect(view, card).worth, default="pass")
        attempt = attempt.answered(worst)
    assert attempt.stars == 1
    assert "Good choices: 0 out of" in attempt.said


def opened(lesson="07_which_seven"):
    return Exercises(LessonPart(Scorecard(lesson, store()), [exercise(lesson, 0)]))


def tone(state):
    return state["frames"][-1]["coach"]["tone"]


def labels(state):
    return [button["label"] for button in state["frames"][-1]["buttons"]]


def play_on(board):
    states = []
    while not board.series.attempt.solved:
        states.append(tap_answer(board, board.series.attempt.step.solve()))
    return states


@pytest.mark.slow
def test_only_a_choice_that_is_judged_gets_a_tick():
    picked, *moves, last = play_on(opened())
    ticks = [tone(state) for state in moves].count("good")
    assert tone(picked) == "plain" and tone(moves[0]) == "good" and 2 * ticks < len(moves)
    said = last["frames"][-1]["coach"]
    assert f"{ticks} out of the {ticks} " in str(said["text"]) and last["stars"] == 3
    assert "good" not in said["marks"].values()


@pytest.mark.slow
def test_a_hinted_move_is_not_ones_own_even_after_a_reload():
    board = opened()
    tap(board, "answer", key="deal-1")
    tap(board, "hint")
    assert tone(tap_answer(board, board.series.attempt.step.solve())) == "plain"
    board = opened()
    assert play_on(board)[-1]["stars"] < 3
    good, tested = (int(word) for word in board.series.attempt.said.split() if word.isdigit())
    assert good == tested - 1 and "You took one hint." in board.series.attempt.said


@pytest.mark.slow
@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (1, 2), (4, 1)])
def test_hints_cost_stars_as_in_any_long_scene(hints, stars):
    attempt = Attempt.start(exercise("08_far_cards", 0)).with_hint().answered("deal-1")
    challenge = attempt.exercise
    while not attempt.solved:
        view = attempt.stage.view
        if hints and any(challenge.graded(view, card).cost for card in view.legal_cards):
            attempt, hints = attempt.with_hint().with_hint(), hints - 1
        attempt = attempt.answered(attempt.step.solve())
    assert (hints, attempt.stars) == (0, stars)


def test_a_card_that_does_not_fit_buys_no_free_hint():
    attempt = Attempt.start(exercise("07_which_seven", 0)).answered("deal-1")
    view = attempt.stage.view
    attempt = attempt.answered(next(card for card in view.hand if card not in view.legal_cards))
    assert attempt.with_hint().answered(attempt.step.solve()).reply.plain


@pytest.mark.slow
def test_a_hand_can_be_started_again():
    board = opened()
    assert "Start again" not in labels(board.shown["state"])
    tap(board, "answer", key="deal-2")
    tap(board, "hint")
    assert "Start again" in labels(tap_answer(board, board.series.attempt.step.solve()))
    assert len(tap(board, "restart")["answers"]) == 4
    board = opened()
    assert not board.series.attempt.is_begun and play_on(board)[-1]["stars"] == 3


@pytest.mark.parametrize("first_tap", ["deal-2", "Deal 2"])
def test_a_hand_begun_on_a_retired_deal_carries_on(first_tap):
    then = Challenge("Go.", idea="tracking", against="blocker", deals=[3089, 3221, 3228, 3273])
    left = Attempt.start(then).answered("deal-2")
    for _ in range(3):
        left = left.answered(by_the_tips(left))
    saved = replace(tries_in(left), taps=(first_tap, *tries_in(left).taps[1:]))
    today = exercise("10_tracking", 0)
    assert replayed(saved, today).stage.view == left.stage.view
    buttons = today.first_step().buttons
    assert [button.label for button in buttons] == ["Deal 1", "Deal 2", "Deal 3", "Deal 4"]
    dealt = [Attempt.start(today).answered(button.key).stage.view for button in buttons]
    assert dealt == [today.start(seed).view() for seed in today.deals]
