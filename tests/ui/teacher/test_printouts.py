"""The plans and the paper follow the lesson that is set."""

import re

import pytest

from fantan.classroom.paper.learning_goals import CLUES, RULES, TACTICS
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.paper.printouts import Plans, Printouts
from tests.course.notebooks import tap


@pytest.mark.parametrize(
    ("week", "plan", "paper"),
    [
        ("short", "short", "rules"),
        ("homework", "tactics", "tactics"),
        ("tournament", "tournament", "tournament"),
    ],
)
def test_choosing_a_week_opens_its_plan_and_its_paper(week, plan, paper):
    plans, printouts = Plans(), Printouts()
    assert plans.shown["state"]["due"] == printouts.shown["state"]["due"] == "rules"
    tap(Classes(), "week", key=week)
    assert (plans.shown["state"]["due"], printouts.shown["state"]["due"]) == (plan, paper)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "learning"), [("rules", RULES), ("tactics", TACTICS), ("tournament", CLUES)]
)
def test_each_plan_and_key_says_what_it_teaches(lesson, learning):
    key = tap(Printouts(), "save", sheet="key", lesson=lesson)["job"]["html"]
    plan = Plans().shown["state"]["plans"][lesson]["sheet"]
    assert all(part in page for part in learning for page in (key, plan))


def test_the_clues_are_on_the_paper():
    job = tap(Printouts(), "save", sheet="worksheet", lesson="tournament")["job"]
    assert job["file"] == "fan-tan-tournament-worksheet-1.html"
    tasks = WORKSHEETS["tournament"].questions(1)
    for task, box in zip(tasks[:6], job["html"].split("<article>")[1:], strict=False):
        turns = {move.seat: "played" if move.card else "passed" for move in task.view.history}
        for seat, name in enumerate(["Mina", "Theo", "Zara"], 1):
            shown = f"{name}:</b> {task.view.hand_sizes[seat]} cards?<i>{turns.get(seat, '<')}"
            assert re.search(shown, box)
