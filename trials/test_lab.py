"""The lab in JupyterLab: a student's bot at the table, and a league with pupils' usual faults.

A fault's code is copied and run. The league has bots that call `exit()` and `input()`, and one
that loops, with no time limit, and swallows the interrupt. The kernel must outlive them.
Screenshots are left in pytest's temporary folder.

test_site_lab.py has the lab on the static site.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server, wait_for
from tests.browser.table import finish, set_option

NOTEBOOK = "jupyterapp.shell.currentWidget"
A_CLASS = """
import itertools, pathlib
import fantan as ft
calls = itertools.count()

def leaves(view, rng):
    print("thinking")
    if len(view.hand) == 3 and view.seat == 0:
        exit()
    if len(view.hand) == 4 and view.seat == 1:
        input("Which card?")
    return view.hand[0] if len(view.hand) == 2 else view.legal_cards[0]

def dithers(view, rng):
    if next(calls) == 6000:
        pathlib.Path("stuck").touch()
        while True:
            try:
                while True: pass
            except: pass
    return view.legal_cards[-1]

names = ["<b>Ana</b>", "Maximiliana Wolkenstein-Oyelaran", "ليلى", "Di", "Ed", "Flo"]
bots = dict(zip(names, itertools.cycle(["blocker", "random", "end-cards", "long-suit"])))
ft.league(bots | {"Gus": leaves, "Hal": dithers}, rules="hoyle", time_limit=None)
"""


@pytest.fixture
def server():
    with Server() as server:
        yield server


def photograph(tab, parts, folder):
    for theme in "light", "dark":
        tab.page.emulate_media(color_scheme=theme)
        expect(tab.page.locator("body")).to_have_attribute(
            "data-jp-theme-light", str(theme == "light").lower()
        )
        for width in 1366, 360:
            tab.page.set_viewport_size({"width": width, "height": 1500})
            for name, part in parts.items():
                part.screenshot(path=folder / f"{name}-{theme}-{width}.png")
                assert part.evaluate("part => part.scrollWidth <= part.clientWidth + 1")
        assert tab.axe(".jp-OutputArea .ft-picture") == []


def test_a_student_plays_their_bot_and_repeats_a_fault(visitor, server, tmp_path):
    tab = visitor(server)
    tab.page.emulate_media(reduced_motion="reduce")
    page = tab.open("lab")
    expect(page.get_by_role("heading", name="The lab")).to_be_in_viewport()

    def cell(text):
        return page.locator(".jp-CodeCell").filter(has_text=text)

    table = cell("def show_hand")
    table.locator(".cm-content").press("Control+Enter")  # the box must follow the new table
    box = table.locator(".widget-vbox")
    expect(table.locator(".jp-InputPrompt")).not_to_contain_text("*")
    expect(box.locator(".widget-label")).to_contain_text("Finish the hand")
    set_option(page, "Bot speed", "instant")
    finish(page)
    expect(box.locator(".ft-felt")).to_have_count(2)

    page.locator(".ft-fault summary").click()
    page.locator(".ft-to-copy").click()
    copied = page.evaluate("getSelection().toString()")
    shown = {"worst": "worst_choices", "table": "ft.play(", "league": "entries"}
    photograph(tab, {k: cell(v).locator(".jp-OutputArea") for k, v in shown.items()}, tmp_path)
    tab.page.set_viewport_size({"width": 1366, "height": 768})
    last = page.locator(".jp-CodeCell").last
    last.locator(".cm-content").fill(copied)
    page.keyboard.press("Control+Enter")
    expect(last.locator(".jp-OutputArea")).to_contain_text("IndexError")


def test_a_league_outlives_exit_and_an_endless_loop(visitor, server, tmp_path):
    tab = visitor(server)
    page = tab.run("kept = 42", "kept", show_code=True)
    first, second = (page.locator(".jp-CodeCell").nth(at) for at in range(2))
    first.locator(".cm-content").fill(A_CLASS)
    page.keyboard.press("Control+Enter")
    wait_for((server.folder / "stuck").exists, "the bot to be stuck")
    page.wait_for_timeout(2500)
    page.screenshot(path=tmp_path / "running.png")
    page.evaluate(f"{NOTEBOOK}.sessionContext.session.kernel.interrupt()")

    output = first.locator(".jp-OutputArea")
    expect(output).to_contain_text("while “Hal” was choosing")
    expect(output.get_by_role("rowheader", name="<b>Ana</b>")).to_be_visible()
    expect(output.locator(".ft-fault")).to_have_count(4)
    expect(output.locator(".ft-fault").last).to_contain_text("never ends")
    expect(output).not_to_contain_text("thinking")
    photograph(tab, {"class": output}, tmp_path)
    second.locator(".cm-content").fill("ft.tournament([lambda view, rng: exit()] * 3)")
    page.keyboard.press("Control+Enter")
    expect(second.locator(".jp-OutputArea")).to_contain_text("called exit()")
    second.locator(".cm-content").fill("kept + 1")
    page.keyboard.press("Control+Enter")
    expect(second.locator(".jp-OutputArea")).to_contain_text("43")
