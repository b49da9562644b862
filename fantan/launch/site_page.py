"""The few files of a static site whose addresses never change. Its page names one build."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

from fantan.launch.page_start import page_start
from fantan.launch.settings import JUPYTER_FILES
from fantan.locale.languages import languages
from fantan.locale.message import say, translated

BUILDS = "builds"
PAGE = "lab/index.html"
# JupyterLite's own redirect drops the query, and with it a class code.
REDIRECT = f'<!DOCTYPE html><script>location.replace("{PAGE}" + location.search)</script>'
HOME_SCREEN = ("manifest.webmanifest", "icon-*.png")  # the manifest's links are relative to itself
UNUSED_FONTS = ("*.eot", "*.ttf", "fa-*.svg")  # every browser takes the WOFF beside each
# JupyterLite names its database after its base address, which here changes with each build.
DATABASE = "JupyterLite Storage - {site}/"
KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
LOADER = "static/pyodide/load-pyodide.js"  # the kernel looks for Pyodide's files beside it


def add_page(build: Path) -> None:
    """Makes a site of the folder that holds `build`, a JupyterLite site, in its BUILDS."""
    site = build.parents[1]
    for file in (file for pattern in HOME_SCREEN for file in list(build.glob(pattern))):
        file.rename(site / file.name)
    for file in list(build.rglob("*.html")):  # an address inside a build would not last
        file.unlink()
    (build / LOADER).write_text(_scripts("watch-fetch.js", "load-pyodide.js"), encoding="utf-8")
    worker = (build / "service-worker.js").read_text(encoding="utf-8")
    (build / "service-worker.js").unlink()  # or it could be started there, and outrank ours
    page = _page(build)
    offline = {"files": _checksums(build), "page": page}
    files = {
        build / "offline.json": json.dumps(offline),
        site / ".nojekyll": "",  # or GitHub Pages hides files that begin with _
        site / "index.html": REDIRECT,
        site / "service-worker.js": _scripts("service-worker.js") + worker,
        site / PAGE: page,
    }
    for file, text in files.items():
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")


def _scripts(*names: str) -> str:
    return "".join((JUPYTER_FILES / "site" / name).read_text(encoding="utf-8") for name in names)


def _page(build: Path) -> str:
    """JupyterLite's own page would fetch its settings from addresses that every build shares."""
    folder = f"{BUILDS}/{build.name}/"
    configuration = json.dumps(_configuration(build)).replace("<", r"\u003c")
    note = say("Fan Tan needs JavaScript. Ask a grown-up to turn it on.")
    notes = "".join(f'<p lang="{tag}">{translated(note, tag)}</p>' for tag in languages())
    return f"""<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fan Tan</title>
<link rel="icon" href="../{folder}lab/favicon.ico">
<link rel="manifest" href="../manifest.webmanifest">
<script type="application/json" id="jupyter-config-data">{{}}</script>
<script type="application/json" id="fantan-configuration">{configuration}</script>
{page_start()}
<script type="module">{_scripts("watch-fetch.js", "start.js")}</script>
</head>
<body class="jp-ThemedContainer" data-notebook="lab" data-fantan-build="{folder}">
<noscript>{notes}</noscript>
</body>
</html>
"""


def _configuration(build: Path) -> dict[str, Any]:
    """start.js fills in {site} and {build}."""
    whole, lab = (
        json.loads(file.read_bytes(), object_hook=_inside_build)["jupyter-config-data"]
        for file in (build / "jupyter-lite.json", build / "lab" / "jupyter-lite.json")
    )
    whole["litePluginSettings"][KERNEL_PLUGIN]["pyodideUrl"] = "{build}/" + LOADER
    return {
        **whole,
        **lab,
        "appUrl": "../../lab",
        "settingsUrl": "{build}/build/schemas",
        "contentsStorageName": DATABASE,
        "settingsStorageName": DATABASE,
    }


def _inside_build(options: dict[str, Any]) -> dict[str, Any]:
    def moved(address: str) -> str:
        return "{build}" + address[1:] if address.startswith("./") else address

    for name, value in options.items():
        if name.endswith("Urls"):
            options[name] = list(map(moved, value))
        elif name.endswith("Url") and name not in ("licensesUrl", "themesUrl"):  # joined to baseUrl
            options[name] = moved(value)
    return options


def _checksums(build: Path) -> dict[str, str]:
    """Of each file that a browser may ask for, in the form that its `fetch` can check."""
    unused = ".*", *UNUSED_FONTS  # many hosts refuse hidden files
    return {
        file.relative_to(build).as_posix(): _integrity(file)
        for file in sorted(build.rglob("*"))
        if file.is_file() and not any(map(file.match, unused))
    }


def _integrity(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"
