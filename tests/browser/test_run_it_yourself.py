"""The cell under a lesson's evidence: in JupyterLab it can be changed, and on a plain page read."""

import json

from playwright.sync_api import expect

LESSON = "08_far_cards"
LOOP = "\nwhile '<b>*$x$*': pass"  # with signs that mean something in Markdown


def opener(page):
    return page.locator(".fantan-opener")


def change_run_and_stop(tab):
    """From the lesson as it has just opened, to an endless loop at the end of its cell."""
    page = tab.page
    cell = page.locator(".jp-CodeCell[data-fantan-yourself]")
    code, chart = cell.locator(".cm-content"), cell.locator(".ft-chart:visible")
    run = cell.get_by_role("button", name="Run", exact=True)
    expect(cell.locator(".jp-OutputArea-child")).to_have_count(0)
    expect(code).to_be_hidden()
    opener(page).click()
    run.click()
    expect(chart).to_contain_text("three blocker bots", timeout=60_000)

    code.click()
    page.keyboard.press("Control+End")
    for _ in ", hands=100_000)":
        page.keyboard.press("ArrowLeft")
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    page.keyboard.press("Shift+Enter")
    expect(chart).to_contain_text("two blocker bots", timeout=60_000)
    assert tab.axe("[data-fantan-yourself]") == []

    cell.get_by_role("button", name="Put the lesson's code back").click()
    expect(code).to_contain_text("players=4")
    cell.get_by_role("button", name="Put my code back").click()
    code.click()
    page.keyboard.press("Control+End")
    page.keyboard.type(LOOP)
    run.click()
    expect(cell.locator(".jp-InputPrompt")).to_contain_text("*")
    cell.get_by_role("button", name="Stop").click()
    expect(run).to_be_enabled(timeout=120_000)
    expect(run).to_be_visible(timeout=120_000)
    expect(page.locator(".ft-held").first).to_be_visible()

    tab.reload()
    expect(cell.locator(".jp-OutputArea-child")).to_have_count(0)
    opener(page).click()
    expect(code).to_contain_text("players=3, hands=100_000)while")


def test_an_edit_is_run_and_kept_and_the_lesson_still_opens_by_itself(new_server, new_tab):
    server = new_server()  # whose copy of the lesson may be changed
    tab = new_tab(server=server)
    page = tab.open(LESSON)
    expect(page.locator(".ft-asleep:visible")).to_have_count(0)
    change_run_and_stop(tab)

    page.goto(server.plain_link(LESSON))  # which would never end if it ran that loop
    tab.wait_until_run()
    code = page.locator(".fantan-shown pre")
    expect(code).to_be_hidden()
    opener(page).click()
    expect(page.get_by_text("This page can only show the code.")).to_be_visible()
    notebook = json.loads((server.folder / f"{LESSON}.ipynb").read_bytes())
    (saved,) = (each for each in notebook["cells"] if each["id"] == "run-it-yourself")
    assert code.text_content() == "".join(saved["source"])
    assert code.text_content().endswith(LOOP)
    expect(page.locator(".cm-content, .ft-chart, .ft-asleep:visible")).to_have_count(0)
