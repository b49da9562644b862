"""Cold loads over a school's line, with a tap on every board. See docs/figures.md.

It also cuts the network, and opens lesson 9 as a plain page with the processor 10 times slower.
FANTAN_LOADS and FANTAN_SITE_LOADS say how many loads. The figures are printed after each test.

Not tried: a real school's network.
"""

import os
import sys
import time
from contextlib import closing
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import OLDEST, SLOW_TO_START
from tests.browser.learner import boards, tap
from tests.browser.relay import Relay
from tests.browser.server import FANTAN, Server
from tests.browser.tab import Tab
from tests.course.notebooks import parts
from trials.steps import FIRST_LESSON, free_port, listening

LOADS = int(os.environ.get("FANTAN_LOADS", "20"))
SITE_LOADS = int(os.environ.get("FANTAN_SITE_LOADS", "5"))
SLOWDOWNS = [1, 6]  # of the page's processor, by turns
BUDGET = 3e6  # bytes before the first card
LONGEST_LOAD = 600  # seconds
CUT = 20  # seconds without a network
CARD_IS_DRAWN = "document.querySelector('.ft-held')?.offsetHeight"
ANSWERS = ":is(.ft-held, [data-answer]):not([aria-disabled=true])"
NOTICES = ".fantan-cover, .fantan-undrawn:visible, .ft-gone:visible"
WAYS_IN = {"JupyterLab": "doc/tree", "plain pages": "voila/render"}


class Load(NamedTuple):
    slowdown: int
    seconds: float
    size: int


@pytest.fixture
def report(capsys):
    def write(line):
        with capsys.disabled():
            print(f"\n{line}", end="", flush=True)

    return write


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


def link(server, way_in, lesson=FIRST_LESSON):
    return f"{server.url}/{WAYS_IN[way_in]}/{lesson}.ipynb?token={server.token}"


def open_slowly(tab, relay, address, slowdown):
    throttle = tab.context.new_cdp_session(tab.page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    began = time.monotonic()
    tab.page.goto(relay.address(address), wait_until="commit")
    tab.page.wait_for_function(CARD_IS_DRAWN, polling=100, timeout=LONGEST_LOAD * 1000)
    return Load(slowdown, time.monotonic() - began, relay.down.carried)


def tap_every_board(tab, lesson):
    page = tab.wait_until_run()
    expect(boards(page)).to_have_count(len(parts(lesson)))
    for board in boards(page).all():
        tap(board, board.locator(ANSWERS).first)
    expect(page.locator(NOTICES)).to_have_count(0)
    assert tab.outside == []


def cold_load(browser, address, slowdown, lesson=FIRST_LESSON):
    """In a new profile, at the relay's 5 Mbit/s and 40 ms."""
    with Relay(urlsplit(address).port) as relay, closing(Tab(browser, None)) as tab:
        load = open_slowly(tab, relay, address, slowdown)
        tap_every_board(tab, lesson)
    return load


def figures(name, loads):
    lines = []
    for slowdown in sorted({load.slowdown for load in loads}):
        alike = [load for load in loads if load.slowdown == slowdown]
        seconds = [load.seconds for load in alike]
        lines.append(
            f"{name}, processor {slowdown} times slower, {len(alike)} loads: first card after "
            f"{max(load.size for load in alike) / 1e6:.2f} MB at most, "
            f"median {median(seconds):.1f} s, longest {max(seconds):.1f} s"
        )
    return "\n".join(lines)


def by_turns(count):
    return [SLOWDOWNS[number % len(SLOWDOWNS)] for number in range(count)]


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_every_board_answers_after_every_cold_load(browser, server, way_in, report):
    loads = []
    for slowdown in by_turns(LOADS):
        server.reset()
        loads.append(cold_load(browser, link(server, way_in), slowdown))
    report(figures(way_in, loads))
    assert max(load.size for load in loads) <= BUDGET


def test_every_board_answers_after_every_cold_load_of_the_site(browser, site, report):
    address = f"{site}?path={FIRST_LESSON}.ipynb"
    loads = [cold_load(browser, address, slowdown) for slowdown in by_turns(SITE_LOADS)]
    report(figures("static site", loads))


def test_the_site_holds_in_the_oldest_browser_when_widgets_are_slow_to_start(site, visitor):
    tab = visitor()
    tab.page.add_init_script(OLDEST)
    tab.page.add_init_script(SLOW_TO_START)
    tab.page.goto(f"{site}lab/index.html?path={FIRST_LESSON}.ipynb", wait_until="commit")
    expect(tab.page.locator(".fantan-cover")).to_contain_text("Getting the cards ready")
    tap_every_board(tab, FIRST_LESSON)
    assert tab.page.evaluate("window.heldUp")


def test_a_long_lesson_draws_as_a_plain_page_on_a_very_slow_device(browser, server, report):
    server.reset()
    load = cold_load(browser, link(server, "plain pages", "09_blocking"), 10, "09_blocking")
    report(figures("lesson 9 as a plain page", [load]))


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_a_hosted_server_keeps_to_the_budget(browser, way_in, tmp_path, report):
    port = free_port()
    lab = [sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1", f"--port={port}", "--allow-root"]
    lab += ["--ServerApp.base_url=/user/ada/", "--IdentityProvider.token=secret", "--no-browser"]
    env = os.environ | {"FANTAN_HOME": str(tmp_path / "home")}
    host = [*FANTAN, "host", "--dir", tmp_path / "lessons", "--", *lab]
    with listening(host, port, env=env):
        page = f"user/ada/{WAYS_IN[way_in]}/{FIRST_LESSON}.ipynb?token=secret"
        load = cold_load(browser, f"http://127.0.0.1:{port}/{page}", slowdown=1)
    report(figures(f"{way_in} under fantan host", [load]))
    assert load.size <= BUDGET


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_a_page_carries_on_by_itself_after_a_network_cut(browser, server, way_in, report):
    server.reset()
    with Relay(server.port) as relay, closing(Tab(browser, None)) as tab:
        open_slowly(tab, relay, link(server, way_in), slowdown=1)
        page = tab.wait_until_run()
        page.wait_for_event("response", lambda reply: "no_track_activity" in reply.url)
        relay.cut()
        page.wait_for_timeout(CUT * 1000)
        expect(page.locator(".ft-gone")).to_be_visible()
        relay.mend()
        mended = time.monotonic()
        expect(page.locator(".ft-gone")).to_be_hidden()
        board = boards(page).first
        tap(board, board.locator(".ft-held").first)
        seconds = time.monotonic() - mended
        tap_every_board(tab, FIRST_LESSON)
    report(f"{way_in}: a tap is answered {seconds:.1f} s after a cut of {CUT} s")
    assert seconds < 8
