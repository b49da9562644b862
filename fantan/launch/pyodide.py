"""Gather the part of Pyodide (Python for browsers) that the course needs, so no CDN is used."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution, version
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

from fantan import FanTanError
from fantan.course.notebooks.files import FOLDER, notebooks_in, read_notebook, settings_of
from fantan.course.syllabus import OTHER_PAGES

LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
BUNDLE = "fantan.zip"
FROM_PYODIDE = ("ipython", "micropip", "numpy")
# Plain Python, so a site can have the very versions that are installed here.
FROM_HERE = (
    "anywidget",
    "comm",
    "dacite",
    "ipywidgets",
    "platformdirs",
    "psygnal",
    "segno",
    "tqdm",
    "typing_extensions",
)
SELDOM_USED = {"chardet": ["chardet"], "openpyxl": ["openpyxl", "et_xmlfile"]}
ON_DEMAND = ("numpy", *SELDOM_USED)
STAND_IN = "from fantan.launch.on_demand import fetch_and_import\n\nfetch_and_import(__name__)\n"
# The kernel insists on jedi, 1.4 MB that IPython can complete names without. It gets an empty one.
PRELOADED = ("ipython", "jedi", "micropip", "fantan")
UNUSED_FOLDERS = {"..", "labextension", "nbextension", "sboms", "tests"}
UNUSED_SUFFIXES = {".map", ".po", ".pot", ".pyc", ".pyd", ".so"}


def gather(source: str | None, target: Path, *, release: str, official: str) -> None:
    """Fill `target` from a folder, archive or address; with none, from the `official` address."""
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        source = source or _reachable(official) or _from_npm(release, official, scratch)
        address = _address_of(source, scratch)
        for file in RUNTIME:
            if not _fetch(address, target / file):
                raise FanTanError(f"{source} is not Pyodide {release}: it has no {file}.")
        lock = json.loads((target / LOCK).read_bytes())
        packages = _with_dependencies(FROM_PYODIDE, lock["packages"])
        for package in packages.values():
            wheel = target / Path(package["file_name"]).name
            if not _fetch(address, wheel):  # the small builds of Pyodide come without packages
                package.update(_from_pip(package, lock["info"], target))
            elif _sha256(wheel) != package["sha256"]:
                raise FanTanError(f"{wheel.name} from {source} is damaged: its checksum is wrong.")
    stand_ins = {f"{name}.py": STAND_IN.encode() for name in ON_DEMAND}
    own_files = _own_files() | _outlines()
    packages["fantan"] = _pack(target / BUNDLE, own_files | _files_of(FROM_HERE) | stand_ins)
    packages["jedi"] = _pack(target / "jedi.zip", {})
    for name, distributions in SELDOM_USED.items():
        packages[name] = _pack(target / f"{name}.zip", _files_of(distributions))
    packages["numpy"]["imports"] = []  # or the kernel would fetch it a second time
    (target / LOCK).write_text(json.dumps(lock | {"packages": packages}), encoding="utf-8")


def _reachable(address: str) -> str | None:
    try:
        urlopen(f"{address}/{LOCK}", timeout=15).close()
    except OSError:
        return None
    return address


def _from_npm(release: str, official: str, scratch: Path) -> str:
    """Schools often block CDNs, and allow package registries."""
    npm = shutil.which("npm")
    command = [npm or "", "pack", f"pyodide@{release}"]
    if not npm or subprocess.run(command, cwd=scratch, capture_output=True).returncode:
        raise FanTanError(
            f"Cannot reach {official}. Get Pyodide {release} another way, and give it to --pyodide."
        )
    print(f"Cannot reach {official}, so Pyodide comes from npm.", flush=True)
    return str(next(scratch.glob("*.tgz")))


def _address_of(source: str, scratch: Path) -> str:
    """Where the folder of Pyodide's files is, as something that `urlopen` takes."""
    if source.startswith(("http://", "https://")):
        return source.rstrip("/")
    path = Path(source).expanduser().resolve()
    if not path.is_dir():
        try:
            with tarfile.open(path) as archive:
                for member in archive:  # flat, so that no name can lead outside
                    if member.isfile() and (content := archive.extractfile(member)):
                        (scratch / Path(member.name).name).write_bytes(content.read())
        except (OSError, EOFError, tarfile.TarError) as error:
            raise FanTanError(f"{source} is not a folder, a tar archive or an address.") from error
        path = scratch
    return path.as_uri()


def _fetch(address: str, file: Path) -> bool:
    try:
        with urlopen(f"{address}/{file.name}", timeout=60) as response:
            file.write_bytes(response.read())
    except OSError as error:
        absent = error.code == 404 if isinstance(error, HTTPError) else address.startswith("file:")
        if not absent:
            raise FanTanError(f"Cannot fetch {file.name} from {address}: {error}") from error
        return False
    return True


def _with_dependencies(names: Iterable[str], lock: Mapping[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop().lower().replace("_", "-")
        if name not in found:
            found[name] = lock[name]
            waiting += lock[name]["depends"]
    return found


def _from_pip(package: Mapping[str, Any], info: Mapping[str, str], target: Path) -> dict[str, str]:
    """The same release if pip has it for browsers, else the newest that it has."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--pre"]
    pip += [f"--platform=pyemscripten_{info['abi_version']}_wasm32"]
    pip += [f"--python-version={info['python']}", f"--dest={target}"]
    before = set(target.iterdir())
    for wanted in (f"{package['name']}=={package['version']}", package["name"]):
        if subprocess.run([*pip, wanted], capture_output=True).returncode == 0:
            (wheel,) = set(target.iterdir()) - before
            release = wheel.name.split("-")[1]
            if release != package["version"]:
                print(f"Using {package['name']} {release}: no {package['version']} for browsers.")
            return {"file_name": wheel.name, "version": release, "sha256": _sha256(wheel)}
    raise FanTanError(f"Neither this Pyodide nor pip has {package['name']}. Use the full Pyodide.")


def _own_files() -> dict[str, bytes]:
    package = Path(__file__).resolve().parent.parent
    files = {path.relative_to(package.parent).as_posix(): path for path in package.rglob("*")}
    for_servers = ("fantan/launch/jupyter/", "fantan/lessons/")
    return _read({name: path for name, path in files.items() if not name.startswith(for_servers)})


def _outlines() -> dict[str, bytes]:
    """The lessons, from which the browser's Python makes the syllabus."""
    paths = (path for path in notebooks_in(FOLDER) if path.stem not in OTHER_PAGES)
    return {f"fantan/lessons/{path.name}": _outline(path) for path in paths}


def _outline(path: Path) -> bytes:
    """Without its pictures and outputs. One that is broken stays so, for the teacher to be told."""
    try:
        notebook = read_notebook(path)
    except FanTanError:
        return path.read_bytes() if path.is_file() else b""
    cells = [{key: cell[key] for key in ("cell_type", "source")} for cell in notebook["cells"]]
    return json.dumps({"metadata": {"fantan": settings_of(notebook)}, "cells": cells}).encode()


def _files_of(distributions: Iterable[str]) -> dict[str, bytes]:
    files = (file for name in distributions for file in distribution(name).files or [])
    return _read({str(file): Path(file.locate()) for file in files})


def _read(files: Mapping[str, Path]) -> dict[str, bytes]:
    """Only those that a kernel in a browser can use."""
    return {
        name: path.read_bytes()
        for name, path in files.items()
        if path.is_file()
        and path.suffix not in UNUSED_SUFFIXES
        and UNUSED_FOLDERS.isdisjoint(name.split("/"))
    }


def _pack(archive: Path, files: Mapping[str, bytes]) -> dict[str, Any]:
    """Make a Pyodide package, and give its entry in the lock file."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in sorted(files.items()):
            package.writestr(name, content)
    return {
        "name": archive.stem,
        "version": version("fantan"),
        "file_name": archive.name,
        "sha256": _sha256(archive),
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
