"""A learner's browser tab, which notes all that it sends and receives."""

import os
import shutil
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import PATIENCE

DEVICES = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "tablet": {"viewport": {"width": 768, "height": 1024}, "has_touch": True},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
}
BROWSERS = [
    "chromium-headless-shell",  # with no window to build, a page load takes a quarter less work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
]
NO_BROWSER = (
    "No Chromium or Chrome found. Install one (on Debian: apt install chromium), "
    "or set FANTAN_BROWSER to its path."
)
LESSON_HAS_RUN = '[data-fantan-run="done"]'
_scratch_numbers = count(1)

expect.set_options(timeout=PATIENCE * 1000 / 3)


def find_browser():
    names = [os.environ["FANTAN_BROWSER"]] if "FANTAN_BROWSER" in os.environ else BROWSERS
    return next(filter(None, (shutil.which(os.path.expandvars(name)) for name in names)), None)


@contextmanager
def chromium():
    path = find_browser()
    assert path, NO_BROWSER
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


class Tab:
    """`page` is Playwright's. Further options go to its `new_context`.

    `outside` lists requests to other machines (which are never sent), and `frames` the websocket
    messages from the kernel.
    """

    def __init__(self, browser, server, device="laptop", theme="light", **options):
        self.server = server
        self.outside, self.frames = [], []
        # Whatever is not loopback goes to a proxy that is not there.
        nowhere = {"server": "http://proxy.invalid", "bypass": "127.0.0.1,localhost"}
        self.context = browser.new_context(
            **DEVICES[device] | {"color_scheme": theme, "proxy": nowhere} | options
        )
        self.context.set_default_timeout(PATIENCE * 1000 / 2)
        self.context.on("request", lambda request: self._note_address(request.url))
        self.page = self.context.new_page()
        self.page.on("websocket", self._watch)

    def _note_address(self, url):
        parts = urlsplit(url)
        if parts.scheme not in ("data", "blob") and parts.hostname != "127.0.0.1":
            self.outside.append(url)

    def _watch(self, socket):
        self._note_address(socket.url)
        socket.on("framereceived", self._note_frame)

    def _note_frame(self, frame):
        self.frames.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    def open(self, lesson):
        """Follow a link to one of our lessons, and wait until it has run by itself."""
        self.page.goto(self.server.link(lesson))
        return self.wait_until_run()

    def run(self, *cells, show_code=False):
        """Open a new notebook of these cells and approve it, so that it acts as a lesson."""
        name = f"scratch-{next(_scratch_numbers)}"
        # Approval goes by code, so a last comment makes this notebook a new one.
        self.server.write_notebook(name, *cells, f"# {name}", show_code=show_code)
        self.page.goto(self.server.link(name))
        self.page.get_by_role("button", name="Always run it").click()
        return self.wait_until_run()

    def wait_until_run(self):
        self.page.locator(LESSON_HAS_RUN).wait_for(state="attached")
        failures = self.page.locator('[data-mime-type="application/vnd.jupyter.error"]')
        assert not failures.count(), failures.all_inner_texts()
        return self.page

    def reload(self):
        self.page.reload()
        return self.wait_until_run()

    def restart_kernel(self):
        """As the Kernel menu does. Returns once the lesson has run again."""
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        return self.wait_until_run()

    def axe(self, selector=".jp-Notebook"):
        """What axe-core finds serious or critical there, a line each."""
        found = Axe().run(self.page, context=selector).response["violations"]
        return [
            f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    def screenshot(self, path, whole=False):
        """`whole` takes in the full lesson, which scrolls inside the page and not with it."""
        size = self.page.viewport_size
        if whole:
            hidden = "Math.max(...[...document.querySelectorAll('*')].map(e => e.clientHeight > 300 ? e.scrollHeight - e.clientHeight : 0))"  # noqa: E501
            self.page.set_viewport_size(
                size | {"height": size["height"] + self.page.evaluate(hidden)}
            )
            self.page.wait_for_timeout(500)
        self.page.screenshot(path=Path(path))
        self.page.set_viewport_size(size)

    def close(self):
        self.context.close()
