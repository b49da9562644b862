"""Builds static sites, and puts them on a host one after another."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.browser.server import FANTAN
from tests.browser.static_host import Host

CHECKOUT = Path(__file__).parents[1]
NEXT_EDITION = "Second edition."


def build_site(source, folder, pyodide):
    """With the fantan that is in `source`."""
    command = [*FANTAN, "site", folder, "--pyodide", pyodide]
    subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
    return folder


def write_next_edition(source):
    """Its notebooks need a module that is new, so they run with no other build's package."""
    for name in "fantan", "lessons":
        shutil.copytree(CHECKOUT / name, source / name)
    (source / "fantan" / "second_edition.py").touch()
    for lesson in (source / "lessons").glob("*.ipynb"):
        notebook = json.loads(lesson.read_bytes())
        first = {cell["cell_type"]: cell["source"] for cell in reversed(notebook["cells"])}
        first["code"].insert(0, "import fantan.second_edition\n")
        first["markdown"].append(f"\n\n{NEXT_EDITION}")
        lesson.write_text(json.dumps(notebook), encoding="utf-8")


class SiteHost(Host):
    def __init__(self, folder):
        super().__init__(folder)
        self.site_folder = folder / "school" / "cards"
        self.site = f"{self.start()}/school/cards/"

    def publish(self, built):
        """As on GitHub Pages, nothing is left of the site before."""
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(built, self.site_folder)

    def link(self, notebook):
        return f"{self.site}lab/index.html?path={notebook}.ipynb"

    close = Host.stop
