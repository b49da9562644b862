"""The notebooks that the package ships, as files."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fantan.engine.errors import FanTanError
from fantan.locale.message import say

Notebook = dict[str, Any]

_PACKAGE = Path(__file__).resolve().parents[2]
# Inside the installed package, or beside it in a checkout.
FOLDER = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"
TEMPLATE = "template.ipynb"


def notebooks_in(folder: Path) -> list[Path]:
    """With those that were meant for notebooks, such as 50_mine.ipynb.txt."""
    return sorted(path for path in folder.glob("[!.]*") if ".ipynb" in path.name.lower())


def read_notebook(path: Path) -> Notebook:
    """It has metadata and cells, and each cell has metadata, a type and its source as one text."""
    if path.suffix != ".ipynb":
        raise FanTanError(say("Its name must end in .ipynb."))
    try:
        notebook = _with_metadata(json.loads(path.read_bytes()))
        return notebook | {"cells": list(map(_cell, notebook["cells"]))}
    except json.JSONDecodeError as error:
        why = say("Its JSON is broken at line {line}. Save it from Jupyter.", line=error.lineno)
        raise FanTanError(why) from error
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise FanTanError(say("It cannot be read as a notebook. Save it from Jupyter.")) from error


def _cell(cell: dict[str, Any]) -> dict[str, Any]:
    cell = _with_metadata(cell)
    are_tags_sound = isinstance(cell["metadata"].get("tags", []), list)
    if cell["cell_type"] not in ("markdown", "code", "raw") or not are_tags_sound:
        raise ValueError(cell)
    return cell | {"source": "".join(cell["source"]).replace("\r\n", "\n")}


def _with_metadata(part: Mapping[str, Any]) -> dict[str, Any]:
    whole = {"metadata": {}, **part}
    return whole | {"metadata": {**whole["metadata"]}}


def sources(notebook: Mapping[str, Any], cell_type: str) -> list[str]:
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == cell_type]


def code_of(notebook: Mapping[str, Any]) -> list[str]:
    """All that running a notebook would run. This, not its name or metadata, makes it ours."""
    return sources(notebook, "code")


def settings_of(notebook: Mapping[str, Any]) -> dict[str, Any]:
    """Its metadata's "fantan" entry, which a lesson need not have."""
    settings = notebook["metadata"].get("fantan")
    return settings if isinstance(settings, dict) else {}
