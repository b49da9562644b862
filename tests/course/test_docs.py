"""The examples in the pages about exercises and formats are run."""

import doctest
import re

from fantan.classroom.assignment.assignment import read_class
from fantan.classroom.assignment.results import read_result
from fantan.course.exercises.question import ASKS
from fantan.course.resume import stars_in_code
from fantan.engine.record import read_record
from fantan.lesson import PlayCard
from fantan.progress.history_json import read_history
from fantan.progress.progress_json import read_progress
from fantan.progress.slots import SLOTS
from fantan.table.setup import read_deal_code
from fantan.ui.lesson.exercises import Exercises
from tests.course import notebooks

EXERCISES, FORMATS = (
    (notebooks.FOLDER.parent / "docs" / name).read_text(encoding="utf-8")
    for name in ("exercises.md", "formats.md")
)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, flags=re.DOTALL)


def test_every_example_can_be_solved():
    shown = notebooks.run(*blocks(EXERCISES, "python"))
    examples = [e for each in shown if isinstance(each, Exercises) for e in each.series.exercises]
    assert [notebooks.solving(example)[-1].stars for example in examples] == [3] * 16


def test_the_refusal_is_the_real_one():
    [text] = blocks(EXERCISES, "pycon")
    example = doctest.DocTestParser().get_doctest(text, {"PlayCard": PlayCard}, "", None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(example) == (0, 1)


def test_every_question_is_listed():
    assert [ask for ask in ASKS if f"`{ask}`" not in EXERCISES] == []


def test_the_samples_of_formats_open():
    assert read_progress(*blocks(FORMATS, "json")).stars["01_sevens"] == 2
    assert len(read_record(*blocks(FORMATS, "text")).game.history) == 6
    assert read_history(blocks(FORMATS, "jsonl")[0].replace("…", "")).totals.hands == 3
    codes = {code[0]: code for code in re.findall(r"such as `([-\w]+)`", FORMATS)}
    assert read_result(codes["H"]).assignment == read_class(codes["G"])
    assert read_result(codes["Y"]).assignment == read_class(codes["K"])
    deal, resume, longer = codes["D"], codes["R"], codes["T"]
    assert (read_deal_code(deal), stars_in_code(resume)["01_sevens"]) == ((4, 1), 3)
    assert stars_in_code(longer)["12_counting_chips/3"] == 3
    assert stars_in_code(codes["M"])["ladder/random"] == 1


def test_every_slot_is_listed():
    missing = [name for name in SLOTS if f"`{name}`" not in FORMATS]
    assert not missing, f"Add {missing} to the list of slots in docs/formats.md."
