from collections import Counter
from random import Random

import pytest

import fantan as ft
from fantan.coach.ideas import Idea
from fantan.course.practice import Practice, weakest_first
from fantan.course.puzzles import OPPONENTS, THEMES, Difficulty, find_puzzle, read_puzzle
from fantan.progress.codes import Kind, write_code
from fantan.progress.progress import PuzzleScore
from fantan.progress.store import store
from fantan.strategy.evaluator import evaluate


@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzles_answer_is_clearly_best_and_its_code_brings_it_back(theme):
    for level in Difficulty.EASY, Difficulty.MEDIUM:
        puzzle = find_puzzle(theme, level, Random(level))
        assert read_puzzle(puzzle.code.lower()) == puzzle
        view = puzzle.view
        assert view.hand == puzzle.game.hands[puzzle.game.turn]
        answer = ft.hint(view, OPPONENTS).card
        fresh = evaluate(view, OPPONENTS, deals=8000, seed=5)
        for other in view.legal_cards.without(answer):
            assert fresh.chance(answer) - fresh.chance(other) > fresh.gap_margin(answer, other)


def test_the_level_asked_for_is_the_level_given():
    assert [find_puzzle(Idea.BLOCKING, level, Random(1)).level for level in Difficulty] == list(
        Difficulty
    )


def test_a_stored_code_opens_the_same_position_in_every_release():
    puzzle = read_puzzle("PRK1-98D0-VPFD-PX8B-0T3")
    assert (puzzle.theme, str(puzzle.view.hand)) == (Idea.TRACKING, "5♠ 3♥")
    assert str(puzzle.view.layout) == "6♠-K♠ 4♥-K♥ A♦-K♦ A♣-K♣"
    assert puzzle.view.hand_sizes == (2, 1, 2, 3)


@pytest.mark.parametrize("number", [7, 2**200, 2**31 - 8])
def test_a_code_that_is_no_puzzle_is_refused(number):
    with pytest.raises(ft.FanTanError, match="not one of a puzzle"):
        read_puzzle(write_code(Kind.PUZZLE, number))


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
