"""`fantan new`: start a lesson from the template."""

import re
from pathlib import Path

from fantan import FanTanError
from fantan.course.notebooks.files import FOLDER, TEMPLATE, notebooks_in, read_notebook
from fantan.course.notebooks.headings import first_heading, one_line
from fantan.course.notebooks.lessons import FOR_TEACHERS
from fantan.engine.errors import quote
from fantan.launch.lessons import as_file

TEMPLATE_TITLE, TEMPLATE_NAME = "My lesson", "my_lesson"


def new_lesson(title: str) -> Path:
    """It gets the first of the teachers' numbers that is free."""
    folder, title = _lessons_of_a_clone(), one_line(title)
    if not (words := re.findall(r"[^\W_]+", first_heading(f"# {title}").lower())):
        raise FanTanError(f'{quote(title)} will not do as a title. Try: fantan new "Long suits"')
    taken = {path.name[:2] for path in notebooks_in(folder)}
    if not (number := next((each for each in FOR_TEACHERS if str(each) not in taken), None)):
        raise FanTanError(f"{folder} has a lesson for every number from 50 to 99.")
    name = "_".join([str(number), *words[:4]])
    notebook = read_notebook(FOLDER / TEMPLATE)
    for cell in notebook["cells"]:
        source = cell["source"].replace(f'Lesson("{TEMPLATE_NAME}")', f'Lesson("{name}")')
        cell["source"] = source.replace(f"# {TEMPLATE_TITLE}\n", f"# {title}\n").splitlines(True)
    path = folder / f"{name}.ipynb"
    try:
        path.write_bytes(as_file(notebook))
    except OSError as error:
        raise FanTanError(f"Cannot write {path}: {error.strerror}.") from error
    return path


def _lessons_of_a_clone() -> Path:
    """Never those inside an installed package, where the next install would remove the lesson."""
    for root in (Path.cwd(), *Path.cwd().parents, FOLDER.parent):
        if (root / "pyproject.toml").is_file() and (root / "lessons" / TEMPLATE).is_file():
            return root / "lessons"
    raise FanTanError("A lesson goes in a clone of the repository. Run this command in yours.")
