"""The notebooks that we ship, and the learner's working copies of them."""

import hashlib
import json
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from fantan import FanTanError
from fantan.locale.languages import catalogue, current_language
from fantan.locale.side_by_side import in_each_language

START_PAGE = "00_start.ipynb"
RECORD = ".fantan-copies.json"  # what we last wrote, to tell an old copy from an edited one
RECORD_VERSION = 1


def shipped_lessons() -> list[Path]:
    """The notebooks inside the installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    folder = package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"
    return sorted(folder.glob("*.ipynb"))


def default_folder() -> Path:
    return Path.home() / "fantan-lessons"


def code_of(notebook: Mapping[str, Any]) -> list[str]:
    """All that running a notebook would run. This, not its name or metadata, makes it ours."""
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def shipped_code() -> dict[str, list[str]]:
    return {path.name: code_of(json.loads(path.read_bytes())) for path in shipped_lessons()}


def with_translations(lesson: Path) -> bytes:
    """The notebook as a learner gets it: its prose in each language, and its code untouched."""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            prose = in_each_language(partial(_translated, "".join(cell["source"])))
            cell["source"] = prose.splitlines(keepends=True)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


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
            copy, latest = folder / lesson.name, with_translations(lesson)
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
