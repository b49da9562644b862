"""The notebooks that we ship, and the learner's working copies of them."""

import hashlib
import json
import os
from functools import partial
from pathlib import Path

from fantan import FanTanError
from fantan.course.notebooks.files import (
    FOLDER,
    Notebook,
    code_of,
    notebooks_in,
    read_notebook,
    settings_of,
)
from fantan.course.syllabus import SHELF
from fantan.locale.languages import catalogue, current_language
from fantan.locale.side_by_side import in_each_language
from fantan.ui.core.asleep import asleep_note

START_PAGE = "00_start.ipynb"
RECORD = ".fantan-copies.json"  # what we last wrote, to tell an old copy from an edited one
RECORD_VERSION = 1
KERNEL = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def shipped_lessons() -> list[Path]:
    """The package's notebooks, but for any that cannot be read. The doctor names those."""
    return list(filter(_is_readable, notebooks_in(FOLDER)))


def _is_readable(path: Path) -> bool:
    try:
        read_notebook(path)
    except FanTanError:
        return False
    return True


def default_folder() -> Path:
    return Path.home() / "fantan-lessons"


def shipped_code() -> dict[str, list[str]]:
    return {path.name: code_of(read_notebook(path)) for path in shipped_lessons()}


def for_learners(path: Path) -> bytes:
    """The notebook as a learner gets it: its prose in each language, and its code untouched."""
    notebook = read_notebook(path)
    if any(lesson.path == path for lesson in SHELF.lessons):
        _make_a_page(notebook)
    _say_how_to_run(notebook)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = in_each_language(partial(_translated, cell["source"]))
        cell["source"] = cell["source"].splitlines(keepends=True)
    return as_file(notebook)


def _make_a_page(lesson: Notebook) -> None:
    """Whichever Jupyter its author saved it from, it runs here, and shows no old answers."""
    lesson |= {"nbformat": 4, "nbformat_minor": 5}
    lesson["metadata"] |= {"fantan": {"show_code": False} | settings_of(lesson), **KERNEL}
    lesson["metadata"].pop("widgets", None)
    for at, cell in enumerate(lesson["cells"], 1):
        cell.setdefault("id", f"untitled-{at}")
        if cell["cell_type"] == "code":
            cell |= {"execution_count": None, "outputs": []}


def _say_how_to_run(notebook: Notebook) -> None:
    """For a Jupyter that is not ours. Running the first cell takes the note away."""
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    if code and not settings_of(notebook).get("show_code"):
        code[0]["outputs"] = [
            {"output_type": "display_data", "data": asleep_note(), "metadata": {}}
        ]


def as_file(notebook: Notebook) -> bytes:
    text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # which is how JSON writes half a character too


def report_faults() -> None:
    for name, fault in SHELF.faults.items():
        print(f"{name} is not on the map. {fault}", flush=True)


def _translated(prose: str) -> str:
    return catalogue(current_language()).pgettext("lesson", prose)


def copy_lessons(folder: Path) -> list[str]:
    """Bring the folder up to date, and name the files left alone because they were changed."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        recorded = _read_record(folder)
        written = dict(recorded)
        kept = []
        for lesson in shipped_lessons():
            copy, latest = folder / lesson.name, for_learners(lesson)
            found = _digest(copy.read_bytes()) if copy.exists() else None
            if found not in (None, _digest(latest), recorded.get(lesson.name)):
                kept.append(lesson.name)
                continue
            if found != _digest(latest):
                _replace(copy, latest)
            written[lesson.name] = _digest(latest)
        if written != recorded:
            record = {"version": RECORD_VERSION, "sha256": written}
            _replace(folder / RECORD, json.dumps(record, indent=1).encode())
    except OSError as error:
        raise FanTanError(
            f"Cannot put the lessons in {folder}: {error.strerror}. "
            "Choose another folder with --dir."
        ) from error
    return kept


def _read_record(folder: Path) -> dict[str, str]:
    """With no readable record, every copy that differs counts as the learner's."""
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["sha256"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _replace(path: Path, content: bytes) -> None:
    """Half a lesson would look like the learner's edit, and never be mended."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)
