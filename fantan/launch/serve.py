"""Start a Jupyter server on the course."""

import os
import secrets
import shutil
import signal
import sys
import sysconfig
import threading
import warnings
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from fantan import FanTanError
from fantan.launch.lessons import copy_lessons, report_faults
from fantan.launch.network import free_port
from fantan.launch.settings import environment

LOOPBACK = "127.0.0.1"


def serve(folder: Path, page: str, *, port: int | None, browser: bool) -> None:
    """Serve the course to this computer alone, behind a token, until interrupted."""
    port = free_port(LOOPBACK, port)
    _prepare(folder)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # an import can swallow a KeyboardInterrupt
    skip_iri_grammar()
    from jupyterlab.labapp import LabApp  # reads the environment as it is imported

    token = secrets.token_hex(24)
    # Options outrank the user's Jupyter configuration, and no other process sees these.
    options = [
        f"--ServerApp.ip={LOOPBACK}",
        f"--ServerApp.port={port}",
        "--ServerApp.port_retries=0",
        "--ServerApp.base_url=/",
        f"--IdentityProvider.token={token}",
        "--ServerApp.allow_root=True",
        "--ServerApp.answer_yes=True",
        "--ServerApp.log_level=ERROR",
        "--LabApp.log_level=ERROR",
        "--LanguageServerManager.autodetect=False",  # a slow search, which Ctrl+C would wait for
        "--no-browser",
    ]
    with warnings.catch_warnings(record=True):  # Jupyter's packages warn about one another
        server = LabApp.initialize_server(options)  # type: ignore[no-untyped-call]
    server.no_browser_open_file = True
    address = f"{server.connection_url.rstrip('/')}{page}?token={token}"
    server.io_loop.add_callback(_announce, address, browser)
    server.start()


def host(folder: Path, command: Sequence[str]) -> NoReturn:
    """Become someone else's Jupyter server, Binder's or a hub's, with the course in it."""
    # A hub need not have this environment on its path.
    nearby = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    program = shutil.which(command[0], path=nearby)
    if program is None:
        raise FanTanError(f"There is no command called {command[0]!r}.")
    _prepare(folder)
    os.execv(program, [program, *command[1:]])


def skip_iri_grammar() -> None:
    """Saves over a second as Jupyter is imported.

    If this optional package is there, jsonschema has it build dozens of parsers for the "iri"
    format, which none of Jupyter's schemas uses.
    """
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def _prepare(folder: Path) -> None:
    folder = folder.resolve()
    kept = copy_lessons(folder)
    print(f"Your lessons are in {folder}", flush=True)
    for name in kept:
        print(f"Kept your changed {name}. Move or delete it to get ours back.", flush=True)
    report_faults()
    os.environ.update(environment(folder))


def _announce(address: str, browser: bool) -> None:
    print(f"Fan Tan is ready at\n\n    {address}\n\nPress Ctrl+C here to stop.", flush=True)
    if browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
