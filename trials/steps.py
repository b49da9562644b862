"""What several trials do."""

import os
import re
import socket
import subprocess
import venv
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

from fantan.course.syllabus import PAGES
from tests.browser.learner import boards, button, press, solve
from tests.browser.server import stop_process, wait_for
from tests.course.notebooks import FOLDER, parts

FIRST_LESSON = "01_sevens"


def shipped_pages():
    """The notebooks that run by themselves, which the template does not."""
    return sorted(FOLDER / unquote(page.link) for page in PAGES)


def clone_into(folder):
    """What is committed, and nothing else."""
    subprocess.run(["git", "clone", "-q", Path(__file__).parents[1], folder / "clone"], check=True)
    return folder / "clone"


def empty_environment(folder):
    """Make a virtual environment, and give the variables that put it first."""
    venv.create(folder, with_pip=True, symlinks=True)
    return os.environ | {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(command, port, **options):
    """Run a server for as long as the block lasts."""
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)

    def answers():
        assert process.poll() is None, f"{command[0]} has stopped"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        wait_for(answers, f"{command[0]} to listen")
        yield process
    finally:
        stop_process(process)


def follow(tab, name):
    """Take the first link to this page."""
    links = f'a[href="{name}.ipynb"], a[href$="/{name}.ipynb"]'  # "my_play" ends in "play"
    tab.page.locator(links).locator("visible=true").first.click()
    tab.page.wait_for_url(re.compile(rf"[/=]{name}\.ipynb"))
    return tab.wait_until_run()


def solve_part(page, number):
    board = boards(page).nth(number)
    for exercise in parts(FIRST_LESSON)[number]:
        solve(board, exercise)
        press(button(board, "Next"))


def finish_first_lesson(page, start=0):
    for number in range(start, len(parts(FIRST_LESSON))):
        solve_part(page, number)


def expect_stars(tab, earned):
    """The start page's map shows the first lesson with all of its stars, or with none."""
    page = follow(tab, "00_start")
    tile = page.locator(f'.ft-tile[href="{FIRST_LESSON}.ipynb"]')
    expect(tile.get_by_label(f"{3 if earned else 0} stars of 3")).to_be_visible()


def shot(tab, name, whole=False):
    if folder := os.environ.get("FANTAN_SHOTS"):
        tab.screenshot(Path(folder) / f"{name}.png", whole)
