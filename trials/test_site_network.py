"""The static site with no network, and with one that fails.

After one visit, every page must open in Chromium and WebKitGTK with the host gone. In Chromium
each kind of download fails in turn, and Try again must mend it.

Not tried: a real school's network.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.server import wait_for
from tests.browser.table import AT_REST
from trials.site_visits import (
    NOTICE,
    chromium_window,
    finish_the_hand,
    finished_hands,
    go_to,
    leave_for,
    try_again,
    visit,
    wait_until_kept,
)
from trials.steps import FIRST_LESSON, shipped_pages

TAP_IF_AT_REST = """const table = document.querySelector(arguments[0]);
const moves = ["[data-key=keep_it]", "[data-playable]", "[data-key=pass]"];
moves.map((move) => table?.querySelector(move)).find(Boolean)?.click();"""


def test_after_one_visit_every_page_opens_with_the_host_gone(host, open_browser):
    host.keep_for = 0  # or the browser's ordinary cache would answer
    with open_browser() as window:
        visit(window, host.site)
        wait_until_kept(window)
    host.stop()
    with open_browser() as window:
        visit(window, host.site)
        go_to(window, "play")
        finish_the_hand(window)
        assert finished_hands(window) == 1  # which the coach has graded, with NumPy
        for lesson in sorted(shipped_pages(), key=lambda path: path.stem == "lab"):
            go_to(window, lesson.stem)
            assert not window.texts(".jupyter-widgets-error-widget")
    with open_browser() as window:
        visit(window, host.link(FIRST_LESSON))


@pytest.fixture
def window(browser, tmp_path):
    with chromium_window(browser, tmp_path) as window:
        yield window


def expect_the_notice(window):
    """The later offer of another try, after a long wait, has other words."""
    window.wait_for(NOTICE)
    expect(window.page.locator(NOTICE)).to_contain_text("The cards did not arrive.")
    expect(window.page.get_by_role("button", name="Try again").last).to_be_visible()
    covered = "return document.elementFromPoint(9, 9).matches('.fantan-cover')"
    assert window.run(covered) and window.run("return document.body.inert")


# Jupyter and Pyodide leave some of these failures uncaught. `thrown` is part of what they then say.
@pytest.mark.parametrize(
    ("file", "fault", "thrown"),
    [
        ("jlab_core", "cut", "ChunkLoadError"),
        ("schemas/all.json", "refused", None),
        ("fantan/static/links.js", "refused", None),
        ("fantan/static/page.css", "missing", None),
        ("contents/all.json", "refused", None),
        (f"files/{FIRST_LESSON}", "cut", None),
        ("comlink.worker", "missing", None),
        ("pyodide.asm.mjs", "missing", "pyodide.asm.mjs"),
        ("pyodide.asm.wasm", "missing", "status 404"),
        ("pyodide.asm.wasm", "cut", "Failed to fetch"),
        ("python_stdlib.zip", "refused", "Failed to fetch"),
        ("fantan.zip", "cut", "Failed to fetch"),
        ("pyodide_kernel-", "refused", "_pyodide/_base.py"),
    ],
)
def test_a_page_that_cannot_start_offers_another_try(
    host, window, page_errors, file, fault, thrown
):
    host.faults[file] = fault
    window.open(host.link(FIRST_LESSON))
    expect_the_notice(window)
    host.faults.clear()
    try_again(window)
    if thrown:
        assert {thrown in error for error in page_errors} == {True}, page_errors
        page_errors.clear()


def test_a_cut_on_the_way_to_a_lesson_offers_another_try(host, window):
    host.faults["offline.json"] = "refused"  # the cut comes before the site has been kept
    visit(window, f"{host.site}?language=es")
    host.stop()
    leave_for(window, FIRST_LESSON)
    window.wait_for(NOTICE)
    expect(window.page.locator(NOTICE)).to_contain_text("Las cartas no llegaron.")
    window.photograph("laptop")
    window.page.set_viewport_size({"width": 360, "height": 740})
    window.photograph("phone")
    host.start()
    try_again(window)
    window.wait_for(".ft-exercises")


@pytest.mark.parametrize("notebook", ["play", "lab"])
def test_a_missing_numpy_offers_another_try(host, window, notebook):
    host.faults["numpy"] = "missing"
    visit(window, host.site)
    leave_for(window, notebook)
    if notebook == "play":
        play_until_the_notice(window)
        assert "Error" not in "".join(window.texts(".ft-widget"))
    expect_the_notice(window)
    window.photograph("numpy")
    host.faults.clear()
    try_again(window)
    wait_until_kept(window)


def play_until_the_notice(window):
    """The coach needs NumPy by the first real choice. Taps are scripted, as the cover may come."""
    wait_for(lambda: window.texts(NOTICE) or window.run(TAP_IF_AT_REST, AT_REST), NOTICE)
