"""`fantan doctor`: look at each thing that the course needs, and say how to mend it."""

import ast
import json
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from fantan import FanTanError
from fantan.course.notebooks.files import code_of
from fantan.course.syllabus import SHELF
from fantan.launch.lesson_faults import KERNEL_PATIENCE, lesson_faults
from fantan.launch.lessons import START_PAGE, shipped_code
from fantan.launch.settings import JUPYTER_FILES
from fantan.progress.store import progress_folder

PYTHON = f'"{sys.executable}"'
REINSTALL = f"In the fantan folder, run: {PYTHON} -m pip install --force-reinstall ."
WIDGET_EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
}


class FailedCheck(FanTanError):
    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(problem)
        self.remedy = remedy


def examine(folder: Path) -> bool:
    """Print a line for each check, and say whether all is well."""
    checks: dict[str, Callable[[], str]] = {
        "Versions": check_versions,
        "Widget extensions": check_extensions,
        "Kernel": check_kernel,
        "Notebooks": lambda: check_lessons(folder),
        "Lessons": check_lessons_run,
        "Progress folder": check_progress,
    }
    faults = 0
    for name, check in checks.items():
        try:
            print(f"ok     {name}: {check()}", flush=True)
        except (FailedCheck, ImportError) as fault:
            remedy = fault.remedy if isinstance(fault, FailedCheck) else REINSTALL
            print(f"FAULT  {name}: {fault}\n       To mend it: {remedy}", flush=True)
            faults += 1
    print("\nAll is well." if not faults else f"\n{faults} of {len(checks)} checks found a fault.")
    return not faults


def check_versions() -> str:
    from packaging.requirements import Requirement

    unmet = {}
    for need in map(Requirement, requires("fantan") or []):
        if need.marker and not need.marker.evaluate({"extra": ""}):  # an extra, or not for here
            continue
        try:
            if not need.specifier.contains(version(need.name), prereleases=True):
                unmet[need] = f"{need.name} is {version(need.name)}, not {need.specifier}"
        except PackageNotFoundError:
            unmet[need] = f"{need.name} is missing"
    if unmet:
        needs = " ".join(f'"{need}"' for need in unmet)
        raise FailedCheck("; ".join(unmet.values()), f"{PYTHON} -m pip install {needs}")
    shown = ("fantan", "jupyterlab", "ipywidgets", "anywidget", "numpy")
    return ", ".join([f"Python {sys.version.split()[0]}", *(f"{n} {version(n)}" for n in shown)])


def check_extensions() -> str:
    from jupyter_core.paths import jupyter_path
    from jupyterlab.commands import get_app_dir
    from jupyterlab_server.config import get_page_config

    folders = [str(JUPYTER_FILES / "labextensions"), *jupyter_path("labextensions")]
    page = get_page_config(folders, str(Path(get_app_dir(), "settings")))
    found = {extension["name"] for extension in page["federated_extensions"]}
    for name in [*WIDGET_EXTENSIONS, "fantan"]:
        if name not in found:
            pip = f"{PYTHON} -m pip install --force-reinstall --no-deps"
            remedy = f"{pip} {WIDGET_EXTENSIONS[name]}" if name in WIDGET_EXTENSIONS else REINSTALL
            raise FailedCheck(f"JupyterLab cannot find {name}", remedy)
        if name in page["disabledExtensions"]:
            enable = f"{PYTHON} -m jupyter labextension enable --level=user {name}"
            raise FailedCheck(f"{name} is switched off", enable)
    return "JupyterLab finds ipywidgets, anywidget and fantan"


def check_kernel() -> str:
    """Start the kernel that any Jupyter here would give a lesson, and ask it where it lives."""
    register = f"{PYTHON} -m ipykernel install --user --name python3"
    try:
        where, loaded = _ask_kernel("", "import anywidget, numpy, fantan.lesson")
        home = Path(ast.literal_eval(where["user_expressions"]["prefix"]["data"]["text/plain"]))
    except (OSError, LookupError, RuntimeError, ValueError) as error:
        raise FailedCheck(f"the python3 kernel does not start ({error})", register) from error
    if home.resolve() != Path(sys.prefix).resolve():
        raise FailedCheck(
            f"kernel and server are in different environments: the python3 kernel runs in {home}, "
            f"but fantan and its JupyterLab are in {sys.prefix}",
            f"start the course with `fantan`, which brings its own kernel, or run: {register}",
        )
    if loaded["status"] != "ok":
        raise FailedCheck(f"the kernel cannot load the course ({loaded.get('evalue')})", REINSTALL)
    return f"starts, and loads the course from {sys.prefix}"


def _ask_kernel(*cells: str) -> list[dict[str, Any]]:
    from jupyter_client.manager import run_kernel

    where = {"prefix": "__import__('sys').prefix"}
    options = {"startup_timeout": KERNEL_PATIENCE, "stdout": DEVNULL, "stderr": DEVNULL}
    client: Any  # its declared type leaves out that it can wait for a reply
    with (
        tempfile.TemporaryDirectory() as elsewhere,
        run_kernel(kernel_name="python3", cwd=elsewhere, **options) as client,
    ):
        replies = [
            client.execute(code, user_expressions=where, reply=True, timeout=KERNEL_PATIENCE)
            for code in cells
        ]
    return [reply["content"] for reply in replies]


def check_lessons(folder: Path) -> str:
    shipped = shipped_code()
    if START_PAGE not in shipped:
        raise FailedCheck("the package has no lessons", REINSTALL)
    _check_writable(folder, "choose another folder with --dir, or let yourself write to this one")
    different = []
    for name, code in shipped.items():
        copy = folder / name
        try:
            if copy.exists() and code_of(json.loads(copy.read_bytes())) != code:
                different.append(name)
        except (OSError, ValueError, LookupError, TypeError) as error:
            remedy = "move or delete that file, and `fantan` will put a new copy there"
            raise FailedCheck(f"{copy} cannot be read as a notebook", remedy) from error
    note = f" (older or changed: {', '.join(different)})" if different else ""
    return f"{len(shipped)} notebooks, for {folder}{note}"


def check_lessons_run() -> str:
    try:
        faults = lesson_faults(SHELF)
    except (OSError, LookupError, RuntimeError) as error:
        raise FailedCheck("no kernel starts to run them in", "mend the kernel first") from error
    if faults:
        lines = "".join(f"\n       {name}: {fault}" for name, fault in faults.items())
        raise FailedCheck(
            f"not all of them work{lines}", "change each in your repository's lessons folder"
        )
    return f"{len(SHELF.lessons)} lessons are on the map, and each runs to its end"


def check_progress() -> str:
    folder = progress_folder()
    _check_writable(folder, "set FANTAN_HOME to a folder that you may write to")
    return f"{folder} can be written to"


def _check_writable(folder: Path, remedy: str) -> None:
    """A folder that is not there yet will do if it can be made. The doctor makes none."""
    folder = folder.absolute()
    try:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise FailedCheck(f"cannot write to {folder} ({error.strerror})", remedy) from error
