"""Finds every text for people: in the Python, the JavaScript and the notebooks."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fantan.course.notebooks.files import read_notebook, settings_of
from fantan.course.syllabus import OTHER_PAGES, SHELF
from fantan.locale.message import Wording
from fantan.ui.core.labels import labels_in

ROOT = Path(__file__).parents[1]
LESSON = "lesson"  # the context of a notebook's words, in which braces are only braces
NOT_TRANSLATED = {"lab.ipynb"}

_NOTE = "# Translators: "
_ANY_CALL = re.compile(r"(?<!function )(?<!`)\bsay(?:Around)?\(\s*(?![\s\"]|one, many).*")
_WORDS = {"goal", "hint", "after", "summary", "right", "wrong"}  # other arguments are keys or cards


@dataclass(frozen=True)
class Found:
    wording: Wording
    file: str
    note: str = ""


def everything() -> list[Found]:
    finders = {"fantan/**/*.py": _in_python, "fantan/**/*.js": _in_javascript}
    finders["lessons/*.ipynb"] = _in_notebook
    return [
        Found(wording, path.relative_to(ROOT).as_posix(), note)
        for pattern, find in finders.items()
        for path in sorted(ROOT.glob(pattern))
        for wording, note in find(path)
    ]


def _in_python(path: Path) -> Iterator[tuple[Wording, str]]:
    source = path.read_text(encoding="utf-8")
    lines = ["", "", *source.splitlines()]
    module = ast.parse(source)
    if path in (ROOT / "fantan/locale/message.py", ROOT / "fantan/ui/core/labels.py"):
        # Their functions pass on what was written elsewhere.
        module.body = [each for each in module.body if isinstance(each, ast.Assign)]
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if getattr(call.func, "id", "") in ("say", "Wording", "Claim"):
            context = [word.value for word in call.keywords if word.arg == "context"]
            one, many, *_ = [_text(node, path) for node in call.args] + [""]
            note = lines[call.lineno].partition(_NOTE)[2]  # of the line before
            yield Wording(one, many, *(_text(node, path) for node in context)), note


def _text(node: ast.expr, path: Path) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise SyntaxError(f"{path}:{node.lineno}: write the text out in the call")


def _in_javascript(path: Path) -> Iterator[tuple[Wording, str]]:
    script = path.read_text(encoding="utf-8")
    code = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", script, flags=re.DOTALL | re.MULTILINE)
    if call := _ANY_CALL.search(code):
        raise SyntaxError(f'{path}: write the text out in "double quotes": {call[0]}')
    return ((label, "") for label in labels_in(code))


def _in_notebook(path: Path) -> Iterator[tuple[Wording, str]]:
    """Only the course's own. A teacher's lesson stays in the language that it was written in."""
    built_in = {lesson.path.stem for lesson in SHELF.lessons if lesson.is_built_in}
    if path.name in NOT_TRANSLATED or path.stem not in built_in | OTHER_PAGES:
        return
    notebook = read_notebook(path)
    if blurb := settings_of(notebook).get("blurb"):
        yield Wording(blurb, context=LESSON), "Under the lesson's title on the map."
    for cell in notebook["cells"]:
        source = cell["source"]
        if cell["cell_type"] == "markdown":
            yield Wording(source, context=LESSON), "Markdown. Keep the addresses of links."
        else:
            yield from ((Wording(text, context=LESSON), "") for text in _prose(ast.parse(source)))


def _prose(cell: ast.AST) -> Iterator[str]:
    """The words of exercises and of `finish`, which pass through `written`."""
    calls = (node for node in ast.walk(cell) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name == "finish" or (name[:1].isupper() and name != "Lesson"):
            given = [*call.args[:1], *(word.value for word in call.keywords if word.arg in _WORDS)]
            for node in (node for each in given for node in ast.walk(each)):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield node.value
