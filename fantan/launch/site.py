"""The course as a static JupyterLite site: Python runs in each learner's browser."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from fantan import FanTanError
from fantan.launch.lessons import shipped_code, shipped_lessons, with_translations
from fantan.launch.page_start import page_start
from fantan.launch.pyodide import BUNDLE, PRELOADED, gather
from fantan.launch.settings import JUPYTER_FILES

PYODIDE = Path("static", "pyodide")
# JupyterLite's own redirect drops the query, and with it a class code.
REDIRECT = '<script>location.replace("lab/index.html" + location.search)</script>'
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
            shutil.copytree(_build(work), target, dirs_exist_ok=True)
    except OSError as error:
        raise FanTanError(f"Cannot build the site in {target}: {error}") from error
    print(f"The site is in {target}.")


def is_built(folder: Path) -> bool:
    return (folder / PYODIDE / BUNDLE).exists()


def _check_target(target: Path) -> None:
    if target.exists() and any(target.glob("[!.]*")) and not is_built(target):
        raise FanTanError(f"{target} has other files in it. Choose a new or empty folder.")
    if target.is_file():
        raise FanTanError(f"{target} is a file. Choose a new or empty folder.")


def _build(work: Path) -> Path:
    (work / "files").mkdir()
    for lesson in shipped_lessons():
        (work / "files" / lesson.name).write_bytes(with_translations(lesson))
    (work / "jupyter-lite.json").write_text(json.dumps(_configuration()), encoding="utf-8")
    overrides = _lab_config("default_setting_overrides.json")
    overrides["@jupyterlab/application-extension:shell"] = {"startMode": "single"}
    (work / "overrides.json").write_text(json.dumps(overrides), encoding="utf-8")
    extension = JUPYTER_FILES / "labextensions" / "fantan"
    built = subprocess.run(
        [
            *(sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=site"),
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
    (work / "site" / ".nojekyll").touch()  # or GitHub Pages hides files that begin with _
    _replace(work / "site" / "index.html", "<head>", f"<head>{REDIRECT}")
    _replace(work / "site" / "lab" / "index.html", "</head>", f"{page_start()}</head>")
    return work / "site"


def _replace(page: Path, old: str, new: str) -> None:
    page.write_text(page.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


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
            "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        },
    }


def _lab_config(name: str) -> dict[str, Any]:
    return dict(json.loads((JUPYTER_FILES / "labconfig" / name).read_bytes()))
