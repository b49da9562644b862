"""Set Fan Tan up in .venv, if need be, and start it.

python3 start.py            open the course; takes the options and commands of `fantan`
python3 start.py test       run every check and test; given arguments, only pytest, with those
python3 start.py quick      the same without the browser, the notebooks and the slow tests
python3 start.py trials     slowly try Binder's steps, JupyterHub and the static site
python3 start.py catalogues refresh the translations; given a language's tag, start its own
"""

from __future__ import annotations  # so that an old Python gets as far as our message

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

OLDEST_PYTHON = (3, 11)
TYPESCRIPT = "typescript@5.9.3"
PRETTIER = "prettier@3.6.2"
CORES = os.cpu_count() or 1
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
TESTED_VERSIONS = ROOT / "binder" / "requirements.txt"


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Fan Tan needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    command = arguments[0] if arguments else ""
    extras = {"site": "site", "trials": "trials"}
    extras |= dict.fromkeys(["test", "quick", "catalogues"], "test")
    install(extras.get(command, ""))
    if command == "catalogues":
        return subprocess.call([PYTHON, "-m", "catalogues", *arguments[1:]], cwd=ROOT)
    if command == "trials":
        return check({"trials": [PYTHON, "-m", "pytest", "trials", *arguments[1:]]})
    if command == "test":
        chosen = {"pytest": [PYTHON, "-m", "pytest", *arguments[1:]]}
        return check(chosen if arguments[1:] else every_check())
    if command == "quick":
        return check(quick_checks(arguments[1:]))
    fantan = [PYTHON, "-P", "-m", "fantan", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, fantan)
    return subprocess.call(fantan)


def install(extra: str) -> None:
    """Does nothing if this very set-up has been done to the end before."""
    recipe = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + TESTED_VERSIONS.read_bytes()
    wanted = hashlib.sha256(recipe).hexdigest()
    stamp = VENV / f"installed-{extra or 'course'}"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up. The first time, this takes a minute or two.", flush=True)
    make_venv()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Tests run on the versions that Binder gets. Learners get whatever suits their Python.
    pins = ["--constraint", str(TESTED_VERSIONS)] if extra in ("test", "trials") else []
    if subprocess.call([*pip, *pins, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit(
            "The install failed, and pip says why above.\n"
            "- If it could not connect, check the network and try again.\n"
            "- If it could not build a package, there may be none ready for this Python "
            f"({platform.python_version()} on {platform.machine()}). "
            f"Delete {VENV} and try another version.\n"
            "- If it could not write, make room on the disk, or use a folder of your own."
        )
    for done in (stamp, VENV / "installed-course"):
        done.write_text(wanted)


def make_venv() -> None:
    probe = [PYTHON, "-m", "pip", "--version"]
    if Path(PYTHON).exists() and subprocess.run(probe, capture_output=True).returncode == 0:
        return
    try:  # what is there, if anything, was half made, or its Python has gone
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {VENV}: {error}\nOn Debian or Ubuntu: apt install python3-venv")


def every_check() -> dict[str, list[str]]:
    nbval = [PYTHON, "-m", "pytest", "-q", "--nbval-current-env", "--nbval-lax", "lessons"]
    # Browser tests often wait for the page, so it takes a spare worker to keep the cores busy.
    return {**static_checks(), "nbval": nbval, "pytest": pytest_in_parallel(CORES + 1)}


def quick_checks(options: list[str]) -> dict[str, list[str]]:
    chosen = ["--ignore=tests/browser", "-m", "not slow", *options]
    return {**static_checks(), "pytest, quick": [*pytest_in_parallel(CORES), *chosen]}


def pytest_in_parallel(workers: int) -> list[str]:
    """Tests are handed out one by one. The long browser tests come first, and short ones last."""
    sharing = [f"--numprocesses={min(workers, 4)}", "--dist=load", "--maxschedchunk=1"]
    return [PYTHON, "-m", "pytest", "-q", "-p", "no:nbval", *sharing]


def static_checks() -> dict[str, list[str]]:
    lint_imports = "from importlinter.cli import lint_imports_command as run; run()"
    checks = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PYTHON, "-c", lint_imports],
    }
    npx = shutil.which("npx")
    if npx:
        checks["prettier"] = [npx, "--yes", PRETTIER, "--check", "fantan/**/*.{js,css}"]
        checks["the page's types"] = [PYTHON, "-m", "tests.ui.contract"]
        checks["tsc"] = [npx, "--yes", "--package", TYPESCRIPT, "tsc"]
    else:
        print("Node is not installed, so the JavaScript's form and types are not checked.")
    return checks


def check(commands: dict[str, list[str]]) -> int:
    """Run them all, even after a failure, and away from the developer's own progress.

    The last is the long one, and prints as it goes. The others run beside it, in their order.
    """
    *short, long = commands
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(1) as beside:
        env = {**os.environ, "FANTAN_HOME": home, "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of a hundred kernels compiles us afresh

        def run(name: str) -> tuple[bool, str]:
            output, began = None if name == long else PIPE, time.monotonic()
            done = subprocess.run(commands[name], cwd=ROOT, env=env, stdout=output, stderr=STDOUT)
            if done.returncode and done.stdout:
                print(f"\n== {name}\n{done.stdout.decode(errors='replace')}", flush=True)
            verdict = "FAILED" if done.returncode else "passed"
            return done.returncode == 0, f"{verdict}  {name} ({time.monotonic() - began:.0f} s)"

        others = beside.map(run, short)
        try:
            last = run(long)
            results = [*others, last]
        finally:
            beside.shutdown(cancel_futures=True)  # after Ctrl+C, no further check may start
    print("", *(line for _, line in results), sep="\n")
    return int(not all(passed for passed, _ in results))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
