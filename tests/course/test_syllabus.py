"""The syllabus comes from the notebooks, and a broken one costs only its own tile."""

import json
import os
import shutil
import subprocess
import sys

import nbformat
import pytest

from fantan.cli import main
from fantan.course.notebooks.headings import first_heading
from fantan.course.notebooks.lessons import Shelf, read_lessons
from fantan.course.syllabus import LESSONS, OTHER_PAGES, SHELF
from fantan.launch import lesson_faults
from fantan.locale.message import translated
from tests.course import notebooks
from tests.course.notebooks import FOLDER

HEADING = "# Long suits"
EXERCISE = 'lesson.exercises(PlayCard("Play.", id=1, table="7h", hand="8h 2c"))'
FINISH = 'lesson.finish("Done.")'


def opening(name="mine"):
    return f'from fantan.lesson import Lesson, PlayCard\nlesson = Lesson("{name}")'


def notebook(*code, heading=HEADING, **metadata):
    """As little as a notebook can be."""
    cells = [
        {"cell_type": "code", "source": each} for each in code or (opening(), EXERCISE, FINISH)
    ]
    cells.insert(0, {"cell_type": "markdown", "source": heading})
    return json.dumps({"cells": cells} | ({"metadata": metadata} if metadata else {}))


@pytest.fixture
def shelf_with(tmp_path):
    """Beside lesson 3."""
    shutil.copy(FOLDER / "03_ends.ipynb", tmp_path)

    def read(files):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_lessons(tmp_path, OTHER_PAGES)

    return read


def test_the_courses_own_lessons_keep_their_tiles():
    page = LESSONS[6]
    assert (page.name, page.title, page.blurb, page.card) == (
        "06_chips",
        "Chips",
        "Win the pot",
        "6♥",
    )
    assert (translated(page.title, "es"), translated(page.blurb, "es")) == (
        "Fichas",
        "Gana el pozo",
    )
    assert {lesson.number for lesson in SHELF.lessons if lesson.is_built_in} >= set(range(1, 13))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("file", ["50_mine", "50 Mi lección (1)", "50-x", "50"])
def test_a_numbered_notebook_with_no_metadata_is_a_lesson(shelf_with, file, encoding):
    (_, mine), faults = shelf_with({f"{file}.ipynb": notebook().encode(encoding)})
    assert (mine.number, mine.name, mine.title, mine.blurb) == (50, "mine", "Long suits", "")
    assert translated(mine.title, "es") == "Long suits" and not (faults or mine.is_built_in)


@pytest.mark.parametrize(
    ("markdown", "title"),
    [
        ("Words first.\n\n## 13. What now? ##\n\n# Later", "What now?"),
        ("# 52 cards", "52 cards"),
        ("# **Big** _and_ `small` [suits](a.ipynb) ![](b.png)", "Big and small suits"),
        ("# <img src=x onerror=alert(1)>Hearts &amp; <b>clubs</b>", "Hearts & clubs"),
        ("# 3 < 4, 2 * 3 * 4, a_b_c and {this}", "3 < 4, 2 * 3 * 4, a_b_c and {this}"),
        ("```\n# a comment\n```\n<!--\n# hidden\n-->\nUnderlined\n===", "Underlined"),
        ('<h1 align="center">Centred</h1>', "Centred"),
        ("# Half \ud83d of\tone", "Half of one"),
        ("# " + "long " * 50, "long " * 11 + "long…"),
        ("#hashtag\n\n---", ""),
    ],
)
def test_a_title_is_the_first_heading_as_plain_text(markdown, title):
    assert first_heading(markdown) == title


@pytest.mark.parametrize(
    ("file", "text", "why"),
    [
        ("50_a.ipynb", notebook()[:-9], "JSON is broken at line 1"),
        ("50_a.ipynb", "", "JSON is broken"),
        ("50_a.ipynb", b"\xff\xd8\xff\xe0", "cannot be read"),
        ("50_a.ipynb", "[" * 100_000, "cannot be read"),
        ("50_a.ipynb", "[]", "cannot be read"),
        ("50_a.ipynb", '{"cells": [7], "metadata": {}}', "cannot be read"),
        ("50_a.ipynb", '{"cells": [{"cell_type": "code", "source": [1]}]}', "cannot be read"),
        ("50_a.ipynb", notebook(heading="No heading"), "no heading"),
        ("50_a.ipynb", notebook("print(7)"), 'Lesson("50_a")'),
        ("50_a.ipynb", notebook(opening(), f"# {FINISH}"), "lesson.finish("),
        ("50_a.ipynb", notebook(fantan={"card": "joker"}), "joker"),
        ("50_a.ipynb", notebook(opening("03_ends"), FINISH), "03_ends.ipynb keeps its stars"),
        ("50_a.ipynb", notebook(opening("ladder"), FINISH), "ladder.ipynb keeps its stars"),
        ("50_a.ipynb", (FOLDER / "03_ends.ipynb").read_bytes(), 'to Lesson("50_a")'),
        ("03_a.ipynb", notebook(opening("03_a"), FINISH), "03_ends.ipynb has the same number"),
        ("50_a.ipynb.txt", notebook(), "must end in .ipynb"),
        *(
            (f"{name}.ipynb", notebook(), "Name the file")
            for name in ("a", "5_a", "100", "00", "50#")
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_notebook_that_cannot_be_a_lesson_is_told_why(shelf_with, file, text, why):
    lessons, faults = shelf_with({file: text})
    assert [lesson.path.name for lesson in lessons] == ["03_ends.ipynb"]
    assert list(faults) == [file] and why in faults[file]


def test_other_files_are_no_fault(shelf_with):
    files = {"notes.ipynb": notebook("7"), "50_picture.png": "", "._50_a.ipynb": ""}
    assert shelf_with(files).faults == {}


@pytest.mark.slow
def test_the_doctor_runs_each_lesson_by_itself(shelf_with):
    broken = {
        "51_syntax": ["lesson.exercises("],
        "52_position": [EXERCISE.replace("7h", "7h 9h")],
        "53_ids": [EXERCISE, f"%time 7\n{EXERCISE}"],
        "54_sound": [EXERCISE, "left_over = 7"],
        "55_leaning": ["left_over"],
    }
    files = {f"{n}.ipynb": notebook(opening(n), *code, FINISH) for n, code in broken.items()}
    faults = lesson_faults.lesson_faults(shelf_with(files | {"56_empty.ipynb": ""}))
    expected = {
        "51_syntax.ipynb": "Cell 3 stops with",
        "52_position.ipynb": "8♥",
        "53_ids.ipynb": "Two exercises have id=1",
        "55_leaning.ipynb": "NameError",
        "56_empty.ipynb": "It is not on the map. Its JSON is broken",
    }
    assert list(faults) == list(expected)
    assert [name for name in faults if expected[name] not in faults[name]] == [], faults


@pytest.mark.slow
def test_the_doctor_outlasts_a_lesson_that_never_ends(shelf_with, monkeypatch):
    first_cells = {"50_endless": "while True: pass", "51_next": "1 / 0"}
    files = {f"{n}.ipynb": notebook(code, opening(n), FINISH) for n, code in first_cells.items()}
    monkeypatch.setattr(lesson_faults, "CELL_PATIENCE", 3)
    assert lesson_faults.lesson_faults(Shelf(shelf_with(files).lessons[1:], {})) == {
        "50_endless.ipynb": "Cell 2 did not finish in 3 seconds.",
        "51_next.ipynb": "Cell 2 stops with ZeroDivisionError: division by zero",
    }


def test_the_template_can_be_solved():
    assert [notebooks.solving(each)[-1].stars for each in notebooks.exercises("template")] == [
        3
    ] * 3


def test_the_command_starts_lessons_that_are_on_the_map(tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "lessons").mkdir()
    shutil.copy(FOLDER / "template.ipynb", folder)
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.chdir(folder)
    titles = ["Long suits", "Long suits", '¿Qué "../pasa" \\ aquí?']
    assert [main(["new", title]) for title in [*titles, "?!"]] == [0, 0, 0, 1]
    assert "will not do as a title" in capsys.readouterr().err
    lessons, faults = read_lessons(folder, OTHER_PAGES)
    assert [each.name for each in lessons] == ["50_long_suits", "51_long_suits", "52_qué_pasa_aquí"]
    assert [each.title for each in lessons][:2] == titles[:2] and not faults
    nbformat.validate(nbformat.read(lessons[-1].path, 4))


IN_A_FORK = """
import json, sys
from pathlib import Path
import nbformat
from catalogues.files import TEMPLATE, read, template
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.weeks import class_numbered
from fantan.course.way_on import where_to_continue
from fantan.launch.lessons import copy_lessons, shipped_code
from fantan.progress.store import store
from fantan.ui.map.course_map import CourseMap

sections = CourseMap().shown["state"]["sections"]
tiles = [tile["page"]["link"] for section in sections for tile in section["tiles"]]
assert "50%20mine.ipynb" in tiles and "02_building.ipynb" in tiles and "numpy" not in sys.modules
assert not {"01_sevens.ipynb", "07_which_seven.ipynb"} & set(tiles)
assert where_to_continue(store().latest).name == "02_building"
assert where_to_continue(store().latest.with_stars({"mine": 3})).name == "02_building"
pupil.join(store(), class_numbered(40_000).code)
assert pupil.continue_in_class(store().latest).name == "02_building"
assert {each.id for each in template()} <= {each.id for each in read(TEMPLATE)}

import fantan.tactics, fantan.teacher

copy_lessons(Path("copies"))
page = nbformat.read("copies/50 mine.ipynb", 4)
nbformat.validate(page)
assert page.metadata.fantan == {"show_code": False} and page.metadata.kernelspec.name == "python3"
assert "50 mine.ipynb" in shipped_code() and "01_sevens.ipynb" not in shipped_code()
"""


@pytest.mark.slow
def test_a_fork_with_a_new_lesson_and_two_of_ours_broken_carries_on(tmp_path):
    for name in "fantan", "lessons", "catalogues":
        shutil.copytree(FOLDER.parent / name, tmp_path / name)
    (tmp_path / "lessons" / "50 mine.ipynb").write_text(notebook(), encoding="utf-8-sig")
    (tmp_path / "lessons" / "01_sevens.ipynb").write_text("{")
    (tmp_path / "lessons" / "07_which_seven.ipynb").unlink()
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", IN_A_FORK], cwd=tmp_path, env=env, check=True)
