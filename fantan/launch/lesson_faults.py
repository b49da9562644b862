"""What is wrong with each of the package's lessons. To find out, it runs them."""

import ast
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

from fantan.course.notebooks.files import read_notebook
from fantan.course.notebooks.lessons import Shelf
from fantan.launch.yourself import runs_by_itself

KERNEL_PATIENCE, CELL_PATIENCE = 60, 30  # seconds

Cells = dict[int, str]  # the code, by the cell's place in the notebook


def lesson_faults(shelf: Shelf) -> dict[str, str]:
    """By file name."""
    paths = [lesson.path for lesson in shelf.lessons]
    faults = {name: f"It is not on the map. {why}" for name, why in shelf.faults.items()}
    while paths:  # a lesson that never ends takes its kernel with it
        tried = dict(_try_in_a_kernel(paths))
        faults |= {path.name: fault for path, fault in tried.items() if fault}
        paths = paths[len(tried) :]
    return dict(sorted(faults.items()))


def _try_in_a_kernel(paths: Sequence[Path]) -> Iterator[tuple[Path, str]]:
    """It has a folder and progress of its own, so that nobody's stars are touched."""
    from jupyter_client.manager import run_kernel

    with TemporaryDirectory() as elsewhere:
        options = {"cwd": elsewhere, "env": os.environ | {"FANTAN_HOME": elsewhere}}
        quiet = {"startup_timeout": KERNEL_PATIENCE, "stdout": DEVNULL, "stderr": DEVNULL}
        with run_kernel(kernel_name="python3", **options, **quiet) as client:
            for path in paths:
                cells = _cells_that_run(path)
                try:
                    yield path, _first_error(client, cells) or _repeated_id(cells)
                except TimeoutError as stuck:
                    yield path, str(stuck)
                    return


def _cells_that_run(path: Path) -> Cells:
    return {
        place: cell["source"]
        for place, cell in enumerate(read_notebook(path)["cells"], 1)
        if cell["cell_type"] == "code" and runs_by_itself(cell)
    }


def _first_error(client: Any, cells: Cells) -> str:
    for place, code in {0: "%reset -f", **cells}.items():  # each lesson has to stand alone
        try:
            reply = client.execute(
                code, allow_stdin=False, stop_on_error=False, reply=True, timeout=CELL_PATIENCE
            )["content"]
        except TimeoutError:
            raise TimeoutError(f"Cell {place} did not finish in {CELL_PATIENCE} seconds.") from None
        if reply["status"] != "ok":
            why = re.sub(r"\(\S+\.py, (line \d+)\)$", r"(\1)", reply["evalue"])
            return f"Cell {place} stops with {reply['ename']}: {why}"
    return ""


def _repeated_id(cells: Cells) -> str:
    """A lesson refuses these only within a cell. In two cells, they look like a cell run twice."""
    from IPython.core.inputtransformer2 import TransformerManager

    as_python = TransformerManager().transform_cell  # a cell may have magics
    nodes = (node for code in cells.values() for node in ast.walk(ast.parse(as_python(code))))
    ids = Counter(
        word.value.value
        for call in nodes
        if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2][:1].isupper()
        for word in call.keywords
        if word.arg == "id" and isinstance(word.value, ast.Constant)
    )
    twice = (number for number, count in ids.items() if count > 1 and number is not None)
    return next(
        (f"Two exercises have id={n!r}, and share its stars. Change one." for n in twice), ""
    )
