"""The exercises of the real notebooks, and a learner who solves them."""

import json
import re
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from ipywidgets import Widget

from fantan import lesson
from fantan.course.exercises.attempt import Attempt
from fantan.course.syllabus import RULES, SHELF
from fantan.launch.yourself import runs_by_itself
from fantan.ui.lesson.exercises import Exercises

FOLDER = Path(__file__).parents[2] / "lessons"
LESSONS = [lesson.name for lesson in SHELF.lessons if lesson.is_built_in]
RULES_LESSONS = [page.name for page in RULES]


def cells(name, kind, wanted=lambda cell: True):
    notebook = json.loads((FOLDER / f"{name}.ipynb").read_text(encoding="utf-8"))
    found = (cell for cell in notebook["cells"] if cell["cell_type"] == kind and wanted(cell))
    return ["".join(cell["source"]) for cell in found]


def run(*sources):
    """What `fantan.lesson` shows when these cells run."""
    shown, names = [], {}
    with patch.object(lesson, "display", lambda *things: shown.extend(things)):
        for source in sources:
            with redirect_stdout(StringIO()):
                exec(source, names)
    return shown


@cache
def parts(name):
    """The exercises of each of a lesson's boards."""
    shown = run(*cells(name, "code", runs_by_itself))
    for widget in (each for each in shown if isinstance(each, Widget)):
        widget.close()
    return [each.series.exercises for each in shown if isinstance(each, Exercises)]


def exercises(name):
    return [exercise for part in parts(name) for exercise in part]


def exercise(name, number):
    return next(each for each in exercises(name) if each.id == number)


def solving(exercise):
    """The attempt before each right tap, and last the solved one."""
    attempts = [Attempt.start(exercise)]
    while not attempts[-1].solved:
        attempts.append(attempts[-1].answered(attempts[-1].step.solve()))
        assert attempts[-1].reply.right, f"{exercise.goal}: {attempts[-1].said}"
        assert len(attempts) < 100, f"{exercise.goal} never ends"
    return attempts


def tap(widget, action, **details):
    """Taps as the page does, and returns the new state."""
    widget.receive({"action": action, "number": widget.shown["number"], **details})
    assert widget.shown["error"] is None
    return widget.shown["state"]


def tap_answer(widget, answer):
    if isinstance(answer, str):
        return tap(widget, "answer", key=answer)
    return tap(widget, "card", card=str(answer))


def solve_in(widget):
    """Solves the open exercise of a widget."""
    while not widget.series.attempt.solved:
        tap_answer(widget, widget.series.attempt.step.solve())


def every_reply(exercise, most=400):
    """Each step that a learner can reach, with each answer and its reply."""
    steps, seen = [exercise.first_step()], set()
    while steps and len(seen) < most:
        step = steps.pop()
        if (place := (step.stage.view and step.stage.view.layout, step.stage.found)) not in seen:
            seen.add(place)
            for answer in step.answers:
                reply = step.judge(answer)
                yield step, answer, reply
                steps += [reply.then] if reply.then else []


def set_text(name):
    """What every learner of a lesson reads: its prose, goals and summary."""
    summaries = re.findall(r'finish\(\s*"(.*)"', "\n".join(cells(name, "code")))
    prose = cells(name, "markdown", runs_by_itself)
    return [*prose, *(each.goal for each in exercises(name)), *summaries]


def coach_text(exercises):
    """All that the coach can say in these exercises, once each."""
    said = {}
    for exercise in exercises:
        said |= dict.fromkeys([exercise.hint, exercise.after])
        for step, _, reply in every_reply(exercise, most=15):
            said |= dict.fromkeys([step.hint, step.prompt, reply.text])
    return list(filter(None, said))
