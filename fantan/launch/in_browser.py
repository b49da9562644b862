"""Runs in a static site's kernel before each lesson."""

import asyncio
import sys
from pathlib import Path

import pyodide_js
from IPython.core.interactiveshell import InteractiveShell
from pyodide.ffi import create_once_callable, to_js

from fantan.launch.browser_copy import catch_up

# Earlier sites kept their progress folder here, in a database of the browser's with this name.
EARLIER = Path("/fantan")


async def set_up(progress: list[str], history: list[str]) -> None:
    """Takes the browser's copy of the progress, so that the first cell starts from it."""
    if not EARLIER.exists():
        _set_up_python()
    await _sync_earlier(from_database=True)
    if catch_up(progress, history, EARLIER) and (files := list(EARLIER.iterdir())):
        for file in files:
            file.unlink()
        await _sync_earlier(from_database=False)


def _set_up_python() -> None:
    # The working folder is JupyterLite's drive, where each look for a module is a slow request.
    sys.path[:] = [folder for folder in sys.path if folder not in ("", str(Path.cwd()))]
    InteractiveShell.instance().Completer.use_jedi = False  # a site does without it
    EARLIER.mkdir()
    pyodide_js.FS.mount(pyodide_js.FS.filesystems.IDBFS, to_js({}), str(EARLIER))


async def _sync_earlier(*, from_database: bool) -> None:
    done = asyncio.Event()  # even if the browser refuses: the lesson can do without
    pyodide_js.FS.syncfs(from_database, create_once_callable(lambda *_: done.set()))
    await done.wait()
