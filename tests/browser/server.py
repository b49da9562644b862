"""The real `fantan` command, running in folders of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import psutil

PATIENCE = 90  # seconds; only a broken test waits this long
FANTAN = [sys.executable, "-m", "fantan"]


def wait_for(condition, what):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def stop_process(process):
    """End a process that we started, and whatever it started."""
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process(process.pid).children(recursive=True)
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(15)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
    process.kill()
    process.wait()


class Server:
    """`with Server() as server:` runs `fantan`; `Server("app")` runs `fantan app`.

    `folder` holds the lessons and `home` the progress. Give a stopped server's `port` to a new
    one, and a browser takes them for the same site, as it does on Binder.
    """

    def __init__(self, *arguments, port=0, command=FANTAN, env=None):
        self.root = Path(tempfile.mkdtemp(prefix="fantan-test-"))
        self.folder, self.home = self.root / "lessons", self.root / "home"
        self.log = self.root / "server.log"
        config = self.root / "config"
        config.mkdir()
        exposed = {"LabApp": {"expose_app_in_browser": True}}
        (config / "jupyter_server_config.json").write_text(json.dumps(exposed))
        own_folders = {
            "FANTAN_HOME": str(self.home),
            "IPYTHONDIR": str(self.root / "ipython"),
            "JUPYTER_CONFIG_DIR": str(config),
            "JUPYTER_DATA_DIR": str(self.root / "data"),
        }
        options = ["--dir", self.folder, "--port", str(port), "--no-browser"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, *arguments, *options],
                env=os.environ | own_folders | (env or {}),
                cwd=self.root,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            printed = wait_for(self._printed_address, "fantan to print its address")
        except BaseException:
            self.stop()
            raise
        self.address, self.url, self.port = printed[0], printed[1], int(printed[2])
        self.pages, self.token = printed[3], printed[4]

    def _printed_address(self):
        assert self.process.poll() is None, self.log.read_text()
        pattern = r"(http://127\.0\.0\.1:(\d+))(/\S*/)\S+\?token=(\w+)(?=\s)"
        return re.search(pattern, self.log.read_text())

    def link(self, lesson):
        """The address of a lesson, named with or without `.ipynb`."""
        return f"{self.url}{self.pages}{lesson.removesuffix('.ipynb')}.ipynb?token={self.token}"

    def plain_link(self, lesson):
        """The same lesson as a plain page, which every server offers."""
        return self.link(lesson).replace(self.pages, "/voila/render/", 1)

    def get(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(f"{self.url}/{path}", method=method, headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return response.read().decode()

    def api(self, path, method="GET"):
        return json.loads(self.get(f"api/{path}", method) or "null")

    def write_notebook(self, name, *cells, show_code=False):
        """A notebook that looks like a lesson. A cell is code, or Markdown after `md:`."""
        notebook = nbformat.v4.new_notebook()
        notebook.metadata.fantan = {"show_code": show_code}
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        notebook.cells = [
            nbformat.v4.new_markdown_cell(cell.removeprefix("md:"))
            if cell.startswith("md:")
            else nbformat.v4.new_code_cell(cell)
            for cell in cells
        ]
        nbformat.write(notebook, self.folder / f"{name}.ipynb")

    def stop_kernels(self):
        """As an idle cull does."""
        for kernel in self.api("kernels"):
            with suppress(OSError):  # the page may have just stopped it
                self.api(f"kernels/{kernel['id']}", "DELETE")

    def reset(self):
        """Forget kernels, progress and approvals, ready for the next test."""
        self.stop_kernels()
        for path in list(self.home.rglob("*")):
            if path.is_file():
                path.unlink(missing_ok=True)

    def stop(self):
        stop_process(self.process)
        shutil.rmtree(self.root, ignore_errors=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
