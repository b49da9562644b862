"""The rungs, a match's score, and what is kept of them."""

from functools import reduce

import pytest

from benchmarks.ladder import BY_RULE, forecast, measure
from fantan.course.ladder import climb
from fantan.course.ladder.climb import Score
from fantan.course.ladder.rungs import RUNGS
from fantan.course.resume import resume_code, stars_in_code
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.strategy.bots import levels
from tests.progress.stored import of_version_1

PIP, GIGI, FINN, BRUNO, VERA = RUNGS


def after(rung, *results, progress=None):
    def count(progress, won):
        return climb.with_result(progress, rung, won)

    return reduce(count, results, progress or Progress())


def test_the_rungs_are_the_tables_bots_from_easiest_to_hardest():
    bots = [rung.bot for rung in RUNGS]
    assert len(bots) == 5 and bots == [bot for bot in levels() if bot in bots]


@pytest.mark.slow
@pytest.mark.parametrize("bot", BY_RULE)
def test_a_rungs_idea_turns_a_losing_player_into_a_winning_one(bot):
    (with_idea, margin), (without, its_margin) = measure(bot, scale=0.1).values()
    assert with_idea - margin > 1 / 3 > without + its_margin


@pytest.mark.parametrize(
    "results, is_over, is_won",
    [
        ((True, True, False, False), False, False),
        ((True, True, False, False, True), True, True),
        ((True, True, True), True, True),
        ((False, True, False, False), True, False),
        ((False, False, False, True, True, True), True, False),
    ],
)
def test_a_match_ends_once_it_is_decided(results, is_over, is_won):
    progress = after(VERA, *results)
    score = climb.score_on(progress, VERA)
    assert (score.is_over, score.is_won) == (is_over, is_won)
    assert (VERA in climb.beaten(progress)) == is_won


def test_the_benchmark_knows_the_odds_of_a_match():
    assert forecast(Score(BRUNO), 0.5) == (0.5, 2.5)


def test_wins_merge_and_outlast_a_lost_rematch():
    here, there = after(PIP, True), after(GIGI, True, True)
    here = after(PIP, False, False, False, progress=climb.with_new_match(here, PIP))
    merged = read_progress(write_progress(here.merged(there)))
    assert (climb.beaten(merged), climb.next_rung(merged)) == ((PIP, GIGI), FINN)
    assert [climb.can_face(merged, rung) for rung in RUNGS] == [True, True, True, False, False]
    assert stars_in_code(resume_code(merged)) == {"ladder/random": 1, "ladder/long-suit": 1}


def test_a_stored_climb_opens():
    progress = of_version_1({"ladder:long-suit": '{"format": 1, "won": [false, true]}'})
    progress = progress.with_stars({"ladder/random": 1})
    assert climb.next_rung(progress) == GIGI
    assert climb.score_on(progress, GIGI) == Score(GIGI, (False, True))


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format": 1, "won": 3}', '{"format": 2, "won": [true]}']
)
def test_a_damaged_score_is_a_new_match(text):
    assert climb.score_on(of_version_1({"ladder:random": text}), PIP) == Score(PIP)
