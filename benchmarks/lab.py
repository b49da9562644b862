"""How long each cell of the lab takes. With --write, stores its outputs for nbval to compare.

python -m benchmarks.lab [--write]
"""

import os
import sys
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

LAB = Path(__file__).parents[1] / "lessons" / "lab.ipynb"


def main() -> None:
    os.environ["TQDM_DISABLE"] = "1"
    notebook = nbformat.read(LAB, as_version=4)
    language = notebook.metadata.language_info
    with TemporaryDirectory() as home:
        os.environ["FANTAN_HOME"] = home  # the lab's table keeps its hand
        NotebookClient(notebook).execute()
    notebook.metadata.language_info = language
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        times = cell.metadata.pop("execution")
        start, end = (datetime.fromisoformat(times[f"iopub.status.{x}"]) for x in ("busy", "idle"))
        print(f"{(end - start).total_seconds():5.1f} s  {cell.source.splitlines()[-1][:80]}")
        if "nbval-ignore-output" in cell.metadata.get("tags", []):
            cell.outputs = []  # live widgets, and the coach's wording
        # The text has every figure. The pictures would only add the same style sheets many times.
        for output in cell.outputs:
            output.get("data", {}).pop("text/html", None)
    if "--write" in sys.argv:
        nbformat.write(notebook, LAB)


if __name__ == "__main__":
    main()
