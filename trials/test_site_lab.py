"""The lab on the static site, where Python cannot be interrupted.

A student's cell never ends, and is left by Stop, by the toolbar and by a reload. Then the time
limit meets every kind of stuck bot in Pyodide. Screenshots are left in pytest's temporary folder.

Not tried: any browser but Chromium.
"""

import inspect

from playwright.sync_api import expect

from benchmarks import league
from tests.browser.tab import LESSON_HAS_RUN
from tests.strategy import stuck_bots

LOOP = "hands_needed = 1\nwhile hands_needed: pass"
WAIT = {"timeout": 240_000}
EVERY_STUCK_BOT = """
for bot, line in STUCK.items():
    result = ft.league({"Ana": bot, "Ben": "blocker"}, 2, time_limit=0.1)
    [fault] = result.faults
    assert fault.line.startswith(line) and "no longer asked" in fault.text, fault
print("Stopped", len(STUCK), "bots.")
"""


def open_the_lab(tab, site):
    tab.page.goto(f"{site}lab/index.html?path=lab.ipynb")
    return tab.wait_until_run()


def cell_with(page, text):
    return page.locator(".jp-CodeCell").filter(has_text=text)


def run(cell, code):
    cell.locator(".cm-content").fill(code)
    cell.page.keyboard.press("Control+Enter")


def test_a_runaway_cell_has_ways_out_that_keep_the_edit(site, visitor, tmp_path):
    page = open_the_lab(visitor(device="phone"), site)
    page.screenshot(path=tmp_path / "opened.png")
    expect(page.locator("#filebrowser")).to_be_hidden()
    assert page.locator(".jp-Notebook").bounding_box()["width"] > 280
    cell, following = cell_with(page, "hands_needed = "), cell_with(page, "def outside_first")

    def expect_to_be_held(at):
        expect(page.get_by_text("Your code did not finish")).to_be_in_viewport(**WAIT)
        expect(cell.get_by_text(at)).to_be_in_viewport()
        expect(page.locator(".jp-InputPrompt").filter(has_text="*")).to_have_count(0)
        expect(following.locator(".jp-OutputArea-output")).to_have_count(0)

    run(cell, LOOP)
    stop = page.locator(".fantan-news").get_by_role("button", name="Stop")
    expect(stop).to_be_in_viewport()
    page.screenshot(path=tmp_path / "running.png")
    stop.click()
    expect_to_be_held("while hands_needed")
    page.screenshot(path=tmp_path / "stopped.png")

    run(cell, f"{LOOP}  # by the toolbar")
    expect(stop).to_be_visible()
    page.set_viewport_size({"width": 900, "height": 740})  # where ■ is not in the toolbar's menu
    page.locator('[data-command="notebook:interrupt-kernel"]').click()
    expect_to_be_held("by the toolbar")

    run(cell, f"{LOOP}  # by a reload")
    page.wait_for_timeout(1500)
    page.reload()
    expect_to_be_held("by a reload")

    page.get_by_role("button", name="Run from there").click()
    expect(stop).to_be_visible(**WAIT)
    cell.locator(".cm-content").fill("hands_needed = 1 / 0")  # while the loop still runs
    page.wait_for_timeout(3000)
    page.reload()
    expect(page.get_by_text("This page stopped at an error")).to_be_in_viewport(**WAIT)
    expect(cell.get_by_text("division by zero")).to_be_in_viewport()
    expect(page.locator(".jp-InputPrompt").filter(has_text="*")).to_have_count(0)
    page.screenshot(path=tmp_path / "error.png")

    cell.locator(".cm-content").fill("hands_needed = 7200")
    page.get_by_role("button", name="Run from there").click()
    expect(cell_with(page, "league.rows()")).to_contain_text("of 400", **WAIT)
    expect(page.locator(f"{LESSON_HAS_RUN} .fantan-news[role=status]")).to_be_empty()


def test_the_time_limit_holds_in_pyodide(site, visitor, tmp_path):
    page = open_the_lab(visitor(), site)
    cell = page.locator(".jp-CodeCell").last
    output = cell.locator(".jp-OutputArea")
    run(cell, inspect.getsource(stuck_bots) + EVERY_STUCK_BOT)
    expect(output).to_contain_text(f"Stopped {len(stuck_bots.STUCK)} bots.", **WAIT)

    run(cell, 'ft.play(seed=1, opponents={"Ana": swallows, "Ben": swallows})')
    expect(output).to_contain_text("time limit of 2 s", **WAIT)
    output.screenshot(path=tmp_path / "table.png")

    benchmark = inspect.getsource(league).partition("if __name__")[0]
    run(cell, f'{benchmark}\nprint(f"The time limit adds {{cost_of_the_limit():.0%}}.")')
    expect(output).to_contain_text("The time limit adds", **WAIT)
    print(output.inner_text())
