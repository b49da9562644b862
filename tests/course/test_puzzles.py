from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import fantan as ft
from fantan.coach.advice import advise
from fantan.coach.clues import Sign
from fantan.coach.ideas import Idea
from fantan.coach.reasons.because import main_reason
from fantan.coach.rivals import Tell, rival_for
from fantan.course import puzzles
from fantan.course.practice import Practice, as_exercise, weakest_first
from fantan.course.puzzles import OPPONENTS, THEMES, Difficulty, find_puzzle, read_puzzle
from fantan.locale.message import Message
from fantan.progress.codes import CodeKind, write_code
from fantan.progress.saved import PuzzleScore
from fantan.progress.store import store
from fantan.strategy.evaluator import evaluate
from fantan.ui.lesson.stage import story_of


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzles_answer_is_clearly_best_and_its_code_brings_it_back(theme):
    for level in Difficulty.EASY, Difficulty.MEDIUM:
        puzzle = find_puzzle(theme, level, Random(level))
        assert read_puzzle(puzzle.code.lower()) == puzzle
        view = puzzle.view
        assert view.hand == puzzle.game.hands[puzzle.game.turn]
        assert bool(as_exercise(puzzle).stage().telling) == (theme is Idea.TRACKING)
        answer = ft.hint(view, OPPONENTS).card
        fresh = evaluate(view, OPPONENTS, deals=8000, seed=5)
        for other in view.legal_cards.without(answer):
            assert fresh.chance(answer) - fresh.chance(other) > fresh.gap_margin(answer, other)


def test_the_level_asked_for_is_the_level_given():
    assert [find_puzzle(Idea.BLOCKING, level, Random(1)).level for level in Difficulty] == list(
        Difficulty
    )


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_a_hard_puzzle_is_found_on_every_theme(theme):
    assert [find_puzzle(theme, Difficulty.HARD, Random(seed)).level for seed in (0, 1)] == [2, 2]


def test_an_easier_puzzle_says_so_even_after_a_reload(monkeypatch):
    practice = Practice(store(), Random(3))
    practice.choose(Idea.BLOCKING, Difficulty.MEDIUM)
    assert practice.attempt.exercise.goal == "Play the best card."
    monkeypatch.setattr(puzzles, "is_clear", lambda puzzle: puzzle.level < Difficulty.HARD)
    practice.choose(Idea.BLOCKING, Difficulty.HARD)
    for each in practice, Practice(store(), Random(4)):
        assert (each.level, each.puzzle.level) == (Difficulty.HARD, Difficulty.MEDIUM)
        assert each.attempt.exercise.goal.startswith("This puzzle is easier than the level")


def test_a_stored_code_opens_the_same_position_in_every_release():
    puzzle = read_puzzle("PRK1-98D0-VPFD-PX8B-0T3")
    assert (puzzle.theme, str(puzzle.view.hand)) == (Idea.TRACKING, "5♠ 3♥")
    assert str(puzzle.view.layout) == "6♠-K♠ 4♥-K♥ A♦-K♦ A♣-K♣"
    assert puzzle.view.hand_sizes == (2, 1, 2, 3)


def test_the_move_that_the_clue_names_is_on_show_however_long_ago():
    exercise = as_exercise(read_puzzle("PRK1-98D0-VPFD-PX8B-0T3"))
    step = exercise.first_step()
    clue, *latest = story_of(step.stage)
    assert (clue["clue"], clue["name"], str(clue["card"]), clue["gap"]) == (True, "Mina", "4♥", 26)
    assert clue["card"] in step.prompt.cards
    assert [turn["card"] for turn in latest] == [move.card for move in exercise.view.history[-8:]]


def test_a_clue_from_passes_shows_each_pass_with_the_cards_that_it_rules_out(monkeypatch):
    exercise = as_exercise(read_puzzle("P4FQ-6G76-8NSV-59D"))
    view, advice = exercise.view, advise(exercise.view, OPPONENTS)
    mina = replace(rival_for(advice, advice.others[0]), seat=1)
    by_passes = replace(main_reason(advice), rival=mina, tell=Tell(Sign.PASSED, 0))
    monkeypatch.setattr(puzzles, "main_reason", lambda advice: by_passes)
    exercise = as_exercise(exercise.puzzle)
    clues = [turn for turn in story_of(exercise.stage()) if turn["clue"]]
    assert clues[1:] and {(turn["seat"], turn["card"]) for turn in clues} == {(1, None)}
    refused = [card for turn in clues for card in turn["refused"]]
    assert sorted(refused) == sorted(view.passed_on(1).intersection(view.unseen))


@pytest.mark.parametrize(
    "code", ["P4FQ-6G76-8NSV-59D", "P90M-BJ7W-CFZV-8W6", "P162-REPC-RCPB-V7KQ"]
)
def test_an_old_tracking_puzzle_opens_and_speaks_of_no_move_that_is_not_on_show(code):
    step = as_exercise(read_puzzle(code)).first_step()
    played = {card for card in Message(step.prompt).cards if card in step.stage.view.layout}
    assert played <= {turn["card"] for turn in story_of(step.stage) if turn["clue"]}
    assert step.judge(step.solve()).right


@pytest.mark.parametrize("number", [7, 2**200, 2**31 - 8])
def test_a_code_that_is_no_puzzle_is_refused(number):
    with pytest.raises(ft.FanTanError, match="not one of a puzzle"):
        read_puzzle(write_code(CodeKind.PUZZLE, number))


def test_missed_themes_come_back_more_often():
    tallies, rng = (
        dict.fromkeys(THEMES, PuzzleScore(right=6)) | {"tracking": PuzzleScore(1, 4)},
        Random(0),
    )
    picks = Counter(weakest_first(tallies, rng) for _ in range(300))
    assert picks[Idea.TRACKING] > 200
    assert set(picks) == set(THEMES)


def test_only_the_first_try_at_a_puzzle_is_counted():
    practice = Practice(store(), Random(3))
    practice.choose(Idea.BLOCKING, Difficulty.EASY)
    first, answer = practice.puzzle, practice.attempt.step.solve()
    practice.answer(first.view.legal_cards.without(answer)[0])
    practice.answer(answer)
    practice.open(0)
    practice.answer(answer)
    assert store().load().themes["blocking"] == PuzzleScore(right=0, wrong=1)
    practice.next()
    assert practice.puzzle != first
    practice.answer(practice.attempt.step.solve())
    assert store().load().themes["blocking"] == PuzzleScore(right=1, wrong=1)


def test_a_miss_counts_at_once_and_a_puzzle_opened_by_its_code_not_again():
    practice = Practice(store(), Random(3))
    first = practice.puzzle
    practice.answer(first.view.legal_cards.without(practice.attempt.step.solve())[0])
    assert store().load().themes == {first.theme: PuzzleScore(right=0, wrong=1)}
    practice.next()
    practice.open_code(first.code)
    practice.answer(practice.attempt.step.solve())
    assert store().load().themes == {first.theme: PuzzleScore(right=0, wrong=1)}


def test_a_reload_keeps_the_puzzle_with_its_theme_level_and_answer():
    practice = Practice(store(), Random(3))
    assert Practice(store(), Random(4)).puzzle == practice.puzzle
    practice.choose(Idea.BLOCKING, Difficulty.MEDIUM)
    practice.answer(practice.attempt.step.solve())
    again = Practice(store(), Random(4))
    assert (again.puzzle, again.theme, again.level) == (
        practice.puzzle,
        "blocking",
        Difficulty.MEDIUM,
    )
    assert (again.attempt.solved, again.attempt.said) == (True, practice.attempt.said)
