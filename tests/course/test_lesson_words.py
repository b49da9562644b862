"""What a lesson's author typed is what the catalogues hold."""

import re

from catalogues.extract import everything
from fantan.course.syllabus import page_named

from .notebooks import LESSONS, cells, exercises


def typed(name):
    yield page_named(name).blurb
    yield from cells(name, "markdown")
    yield from re.findall(r'finish\(\s*"(.*)"', "\n".join(cells(name, "code")))
    for exercise in exercises(name):
        yield from filter(None, [exercise.goal, exercise.hint, exercise.after])
        for choices in getattr(exercise, "right", None), getattr(exercise, "wrong", None):
            both = (text for choice in (choices or {}).items() for text in choice)
            yield from (text for text in both if isinstance(text, str))


def test_the_catalogues_get_every_word_of_a_lesson_and_no_key():
    found = everything()
    for name in LESSONS:
        extracted = {each.wording.one for each in found if each.file == f"lessons/{name}.ipynb"}
        assert extracted == set(typed(name)), name
