"""Runs in a static site's kernel before each lesson."""

import asyncio
import os
import sys
from pathlib import Path

import pyodide_js
from IPython.core.interactiveshell import InteractiveShell
from pyodide.ffi import create_once_callable, to_js

HOME = Path("/fantan")


async def set_up() -> None:
    """Keep the progress folder in the browser's database, so that a hand outlasts a reload."""
    if HOME.exists():
        return
    # The working folder is JupyterLite's drive, where each look for a module is a slow request.
    sys.path[:] = [folder for folder in sys.path if folder not in ("", str(Path.cwd()))]
    InteractiveShell.instance().Completer.use_jedi = False  # a site does without it
    HOME.mkdir()
    os.environ["FANTAN_HOME"] = str(HOME)
    files = pyodide_js.FS
    files.mount(files.filesystems.IDBFS, to_js({"autoPersist": True}), str(HOME))
    loaded = asyncio.Event()  # even if the browser refuses: the lesson can do without
    files.syncfs(True, create_once_callable(lambda *_: loaded.set()))
    await loaded.wait()
