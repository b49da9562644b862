"""The course as plain pages, which Voilà serves from the same Jupyter server."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

import json5
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import Finish

from fantan.course.notebooks.files import code_of
from fantan.launch.lessons import shipped_code
from fantan.launch.yourself import only_shown


def admit(handler: JupyterHandler, notebook: Any, cwd: str) -> None:
    """Voilà runs any notebook that it is asked for, so ask first whether it may run by itself.

    The others go to JupyterLab, which asks the reader; so do those whose code is the lesson.
    """
    trusted = [*shipped_code().values(), *_approved().values()]
    marks = notebook.metadata.get("fantan")
    if code_of(notebook) not in trusted or not isinstance(marks, Mapping) or marks.get("show_code"):
        handler.redirect(f"{handler.base_url}doc/tree/{quote(handler.path_args[0])}")
        raise Finish
    handler.xsrf_token  # noqa: B018 - sets the cookie that the page needs to stop its kernel
    notebook.metadata.title = _title(notebook)
    notebook.cells = only_shown(notebook.cells)


def _approved() -> dict[str, list[str]]:
    """What the reader chose to always run, as the JupyterLab extension stored it."""
    settings = Path(os.environ["JUPYTERLAB_SETTINGS_DIR"], "fantan", "lessons.jupyterlab-settings")
    try:
        return dict(json5.loads(settings.read_text(encoding="utf-8"))["approved"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _title(notebook: Any) -> str:
    """The first heading, until the extension's title.js knows the reader's language."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# (.+)", prose, re.MULTILINE)
    return heading[1] if heading else "Fan Tan"
