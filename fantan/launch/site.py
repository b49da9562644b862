"""The course as a static JupyterLite site: Python runs in each learner's browser."""

import json
import secrets
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any

from fantan import FanTanError
from fantan.course.notebooks.files import settings_of
from fantan.launch.lessons import (
    as_file,
    for_learners,
    report_faults,
    shipped_code,
    shipped_lessons,
)
from fantan.launch.pyodide import BUNDLE, PRELOADED, gather
from fantan.launch.settings import JUPYTER_FILES
from fantan.launch.site_page import BUILDS, KERNEL_PLUGIN, add_page

PYODIDE = Path("static", "pyodide")
UNWANTED_EXTENSIONS = ["@voila-dashboards/jupyterlab-preview"]


def build_site(target: Path, *, pyodide: str | None) -> None:
    """Nothing in `target` is touched until the whole site has been built."""
    target = target.resolve()
    _check_target(target)
    try:
        from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION
    except ImportError as error:
        raise FanTanError(
            "Building a site needs JupyterLite. In the fantan folder, run "
            '`python3 start.py site DIR`, or first `pip install ".[site]"`.'
        ) from error
    try:
        print("Building the site. This takes about a minute.", flush=True)
        with tempfile.TemporaryDirectory() as name:
            work = Path(name)
            gather(pyodide, work / PYODIDE, release=PYODIDE_VERSION, official=PYODIDE_CDN_URL)
            publish(_build(work), target)
    except OSError as error:
        raise FanTanError(f"Cannot build the site in {target}: {error}") from error
    report_faults()
    print(f"The site is in {target}.")


def is_built(folder: Path) -> bool:
    """Earlier sites had their one build at the top."""
    return _is_a_build(folder) or bool(_builds_in(folder))


def _builds_in(site: Path) -> list[Path]:
    return list(filter(_is_a_build, site.glob(f"{BUILDS}/*")))


def _is_a_build(folder: Path) -> bool:
    return (folder / PYODIDE / BUNDLE).exists()


def _check_target(target: Path) -> None:
    if target.exists() and any(target.glob("[!.]*")) and not is_built(target):
        raise FanTanError(f"{target} has other files in it. Choose a new or empty folder.")
    if target.is_file():
        raise FanTanError(f"{target} is a file. Choose a new or empty folder.")


def _build(work: Path) -> Path:
    """All but a few files go in a folder with a new name, so no cache can mix two builds."""
    (work / "files").mkdir()
    for lesson in shipped_lessons():
        (work / "files" / lesson.name).write_bytes(_with_checksum(for_learners(lesson)))
    (work / "jupyter-lite.json").write_text(json.dumps(_configuration()), encoding="utf-8")
    overrides = _lab_config("default_setting_overrides.json")
    overrides["@jupyterlab/application-extension:shell"] = {"startMode": "single"}
    (work / "overrides.json").write_text(json.dumps(overrides), encoding="utf-8")
    extension = JUPYTER_FILES / "labextensions" / "fantan"
    built = subprocess.run(
        [
            *(sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=lite"),
            *("--apps=lab", "--no-sourcemaps", "--no-unused-shared-packages"),
            f"--LiteBuildConfig.federated_extensions={extension}",
        ],
        cwd=work,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if built.returncode:
        raise FanTanError(f"JupyterLite could not build the site:\n{built.stderr[-2000:]}")
    (work / "site" / BUILDS).mkdir(parents=True)
    build = (work / "lite").rename(work / "site" / BUILDS / secrets.token_hex(6))
    add_page(build)
    return work / "site"


def publish(site: Path, target: Path) -> None:
    """The folder may be served meanwhile, so its page never names a build that is not there."""
    replaced = _builds_in(target)
    shutil.copytree(site / BUILDS, target / BUILDS, dirs_exist_ok=True)
    shutil.copytree(site, target, ignore=shutil.ignore_patterns(BUILDS), dirs_exist_ok=True)
    for build in replaced:
        shutil.rmtree(build)


def _with_checksum(lesson: bytes) -> bytes:
    """By this, the extension's saved-lessons.js tells an old copy from an edited one."""
    notebook = json.loads(lesson)
    text = "\0".join("".join(cell["source"]) for cell in notebook["cells"])
    if settings := settings_of(notebook):  # without them it is no page, and must not become one
        settings["checksum"] = zlib.crc32(text.encode(errors="replace"))
    return as_file(notebook)


def _configuration() -> dict[str, Any]:
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": PRELOADED}}
    disabled = [*_lab_config("page_config.json")["disabledExtensions"], *UNWANTED_EXTENSIONS]
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "appName": "Fan Tan",
            "disabledExtensions": disabled,
            "fantanLessons": shipped_code(),
            "fantanSite": True,
            "mode": "single-document",
            "litePluginSettings": {KERNEL_PLUGIN: kernel},
            # A kept layout would reopen the last notebook out of sight, with a Python of its own.
            "enableMemoryStorage": True,
            "workspacesStorageDrivers": ["memoryStorageDriver"],
        },
    }


def _lab_config(name: str) -> dict[str, Any]:
    return dict(json.loads((JUPYTER_FILES / "labconfig" / name).read_bytes()))
