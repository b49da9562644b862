"""The cell under a lesson's evidence: in JupyterLab it can be changed, and on a plain page read."""

import json

from playwright.sync_api import expect

LESSON = "08_far_cards"


def opener(page):
    return page.locator(".fantan-opener")


def change_and_run(page):
    """From a lesson that has just opened. Returns the cell."""
    cell = page.locator(".jp-CodeCell[data-fantan-yourself]")
    expect(cell.locator(".jp-OutputArea-child")).to_have_count(0)
    expect(cell.locator(".cm-content")).to_be_hidden()
    opener(page).click()
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell.locator(".ft-chart:visible")).to_contain_text("three blocker bots")
    cell.locator(".cm-line").last.click()
    page.keyboard.press("Control+End")
    for _ in ", hands=100_000)":
        page.keyboard.press("ArrowLeft")
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    page.keyboard.press("Shift+Enter")
    expect(cell.locator(".ft-chart:visible")).to_contain_text("two blocker bots")
    return cell


def test_an_edit_is_run_and_kept_and_the_lesson_still_opens_by_itself(new_server, new_tab):
    server = new_server()  # whose copy of the lesson may be changed
    tab = new_tab(server=server)
    page = tab.open(LESSON)
    cell = change_and_run(page)
    assert tab.axe("[data-fantan-yourself]") == []

    cell.locator(".cm-line").last.click()
    page.keyboard.press("Control+End")
    page.keyboard.type("\nwhile '<b>*$x$*': pass")
    page.keyboard.press("Shift+Enter")
    cell.get_by_role("button", name="Stop").click()
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_enabled()

    tab.reload()
    expect(cell.locator(".jp-OutputArea-child")).to_have_count(0)
    opener(page).click()
    expect(cell.locator(".cm-content")).to_contain_text("players=3")

    page.goto(server.plain_link(LESSON))  # which would never end if it ran that loop
    tab.wait_until_run()
    code = page.locator(".fantan-shown pre")
    expect(code).to_be_hidden()
    opener(page).click()
    expect(page.get_by_text("This page can only show the code.")).to_be_visible()
    notebook = json.loads((server.folder / f"{LESSON}.ipynb").read_bytes())
    (saved,) = (each for each in notebook["cells"] if each["id"] == "run-it-yourself")
    assert code.text_content() == "".join(saved["source"])
    assert code.text_content().endswith("\nwhile '<b>*$x$*': pass")
    expect(page.locator(".cm-content, .ft-chart")).to_have_count(0)
