"""Run it yourself, on a plain page: it has no editor, so the code is shown and never run."""

from html import escape
from itertools import groupby
from typing import Any

from nbformat.v4 import new_markdown_cell

from fantan.locale.message import Message, say, translated
from fantan.locale.side_by_side import in_each_language

TAG = "run-it-yourself"  # as in the extension's yourself.js

_TITLE = say("Run it yourself")
_ELSEWHERE = say(
    "This page can only show the code. To run it, open this lesson in JupyterLab, "
    "or copy the code into any notebook that has fantan."
)


def runs_by_itself(cell: Any) -> bool:
    return TAG not in cell["metadata"].get("tags", ())


def only_shown(cells: list[Any]) -> list[Any]:
    """Each row of tagged cells becomes one cell of Markdown, which opens at a tap."""
    rows = ((is_ordinary, list(row)) for is_ordinary, row in groupby(cells, runs_by_itself))
    return [cell for is_ordinary, row in rows for cell in (row if is_ordinary else [_folded(row)])]


def _folded(cells: list[Any]) -> Any:
    parts = [
        '<details class="fantan-shown">',
        f'<summary class="fantan-opener">{_in_each_language(_TITLE)}</summary>',
        f'<div class="fantan-elsewhere">{_in_each_language(_ELSEWHERE)}</div>',
        *(cell.source if cell.cell_type == "markdown" else _code(cell.source) for cell in cells),
        "</details>",
    ]
    return new_markdown_cell("\n\n".join(parts))  # type: ignore[no-untyped-call]


def _in_each_language(text: Message) -> str:
    """On one line, which Markdown leaves alone."""
    return in_each_language(lambda: escape(translated(text))).replace("\n", "")


def _code(source: str) -> str:
    """On one line too, and with no sign that could be taken for Markdown or mathematics."""
    text = "".join(sign if sign.isalnum() else f"&#{ord(sign)};" for sign in source)
    return f'<pre tabindex="0">{text}</pre>'
