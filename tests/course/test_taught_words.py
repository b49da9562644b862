"""No page speaks in a lesson's terms before that lesson, or gives a child a figure to read."""

import re

import pytest

from fantan.course.exercises.attempt import Attempt
from fantan.course.syllabus import RULES, STRATEGY
from fantan.progress.store import store
from fantan.ui.ladder.ladder import Ladder
from tests.course.notebooks import RULES_LESSONS, coach_text, exercise, exercises, set_text
from tests.ui import at_table
from tests.ui.test_ladder import TODAY, shown, table, tap

FIGURES = r"%|±|\d\.\d|\bpoints\b|\bmargin"
TERMS = {
    "07_which_seven": r"\bend cards?\b",
    "08_far_cards": r"\bfar(thest)? cards?\b",
    "09_blocking": r"\bblock|\bspare turn",
    "10_tracking": r"\bclue",
    "11_endings": r"\bfree turn",
}


def untaught(texts, after=""):
    """The texts with a figure, or a term of any lesson that comes after this one."""
    pattern = "|".join([FIGURES, *(term for lesson, term in TERMS.items() if lesson > after)])
    return [text for text in texts if re.search(pattern, text, re.IGNORECASE)]


def test_a_term_is_untaught_until_its_lesson():
    texts = ["Keep your block.", "It wins 40%.", "Play 8♦."]
    assert (untaught(texts, "08_far_cards"), untaught(texts, "09_blocking")) == (
        texts[:2],
        texts[1:2],
    )


@pytest.mark.parametrize("name", RULES_LESSONS)
def test_a_rules_lesson(name):
    assert untaught([*set_text(name), *coach_text(exercises(name))]) == []


@pytest.mark.slow
@pytest.mark.parametrize("page", STRATEGY[:3], ids=lambda page: page.name)
def test_a_challenge_played_carelessly(page):
    start, said = Attempt.start(exercise(page.name, 0)), []
    for deal in start.step.buttons[:2]:
        attempt = start.answered(deal.key)
        while not attempt.solved:
            said.append(attempt.hint)
            attempt = attempt.answered([*attempt.stage.view.legal_cards, "pass"][0])
            said.append(attempt.said)
    assert untaught(said, page.name) == []


@pytest.fixture
def ladder():
    store().update(lambda progress: progress.with_stars({page.name: 3 for page in RULES}))
    return Ladder()


def test_the_ladder_after_the_rules(ladder):
    rungs = shown(ladder)["rungs"]["rungs"]
    said = [rung[part] for rung in rungs for part in ("plays", "advice", "goal", "conditions")]
    assert untaught([*said, shown(ladder)["offer"]["text"]]) == []


@pytest.mark.slow
def test_the_deal_of_the_day_is_brief_until_a_strategy_lesson_is_done(ladder):
    def reasons(page):
        return [row["text"] for row in shown(page)["comparison"]["rows"] if row["text"]]

    tap(ladder, "today", date=TODAY)
    at_table.finish(table(ladder))
    at_table.tap(table(ladder), "leave")
    brief = reasons(ladder)
    assert brief and untaught(brief) == [] and max(len(text.split()) for text in brief) <= 15
    store().update(lambda progress: progress.with_stars({STRATEGY[0].name: 1}))
    assert max(len(text.split()) for text in reasons(Ladder())) > 15
