from playwright.sync_api import expect

from tests.browser.server import wait_for
from tests.browser.tab import LESSON_HAS_RUN

NOTEBOOK = "jupyterapp.shell.currentWidget"


def test_an_exercise_of_the_lab_is_solved_by_typing(tab, server):
    page = tab.open("lab")
    expect(page.get_by_role("listitem").filter(has_text="200,000 hands")).to_contain_text("30.0%")
    assert tab.axe(".jp-OutputArea .ft") == []

    cell = page.locator(".jp-CodeCell").filter(has_text="hands_needed = ")
    cell.locator(".cm-line").first.click()
    page.keyboard.press("End")
    for _ in "...":
        page.keyboard.press("Backspace")
    page.keyboard.type("7200")
    page.keyboard.press("Shift+Enter")
    expect(cell.locator(".ft-bubble")).to_contain_text("Right. 7,200 hands")

    lab = server.folder / "lab.ipynb"
    wait_for(lambda: b"hands_needed = 7200" in lab.read_bytes(), "the answer to be saved")

    cell.locator(".cm-content").fill("hands_needed = 1 / 0")
    page.keyboard.press("Control+Enter")
    wait_for(lambda: b"= 1 / 0" in lab.read_bytes(), "the mistake to be saved")
    page.get_by_role("heading", name="The lab").scroll_into_view_if_needed()
    page.reload()
    page.locator(".jp-Cell").nth(1).wait_for(state="attached")  # JupyterLab's own start
    page.locator(LESSON_HAS_RUN).wait_for(state="attached")
    expect(page.get_by_text("This page stopped at an error")).to_be_in_viewport()
    expect(cell.get_by_text("division by zero")).to_be_in_viewport()
    expect(page.locator(".jp-InputPrompt").filter(has_text="*")).to_have_count(0)
    following = page.locator(".jp-CodeCell").filter(has_text="def outside_first")
    expect(following.locator(".jp-OutputArea-output")).to_have_count(0)
    cell.locator(".cm-content").fill("hands_needed = 7200")
    page.get_by_role("button", name="Run from there").click()
    expect(following).to_contain_text("outside_first minus random")


def answer(page, code):
    page.locator(".jp-CodeCell .cm-content").first.fill(code)
    page.keyboard.press("Control+Enter")


def expect_output(page, text):
    expect(page.locator(".jp-OutputArea-output").first).to_have_text(text)


def test_answers_are_saved_and_stay_allowed_but_changes_from_outside_do_not(tab, server):
    page = tab.run("6 * 7", show_code=True)
    file = server.folder / page.evaluate(f"{NOTEBOOK}.context.path")
    approvals = server.home / "jupyterlab/settings/fantan/lessons.jupyterlab-settings"
    banner = page.get_by_text("This notebook is not one of ours")

    answer(page, "100 + 1")
    wait_for(lambda: "100 + 1" in approvals.read_text(), "the answer to be allowed")
    second = tab.context.new_page()
    second.goto(page.url)
    second.locator(LESSON_HAS_RUN).wait_for(state="attached")
    answer(second, "200 + 2")
    wait_for(lambda: "200 + 2" in approvals.read_text(), "the newer answer to be allowed")
    second.close()

    answer(page, "300 + 3")  # in what is now the older tab
    expect(page.locator(".jp-Dialog")).to_contain_text("has changed on disk")
    assert "200 + 2" in file.read_text()
    cancel = page.get_by_role("button", name="Cancel")
    cancel.click()
    page.locator(".fantan-home").click()  # leaving saves, and so asks again
    cancel.click()
    expect(page.locator(".fantan-news[role=status]")).to_contain_text("are not saved yet")
    page.evaluate(f"void {NOTEBOOK}.context.save()")
    page.get_by_role("button", name="Reload from Disk").click()
    expect_output(page, "202")
    tab.wait_until_run()
    assert "300 + 3" not in approvals.read_text()

    page.locator(".jp-CodeCell .cm-content").first.fill("400 + 4")
    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    expect_output(page, "404")
    tab.wait_until_run()

    file.write_text(file.read_text().replace("400 + 4", "500 + 5"))
    page.evaluate(f"{NOTEBOOK}.context.revert()")
    expect(banner).to_be_visible()
    answer(page, "600 + 6")
    wait_for(lambda: "600 + 6" in file.read_text(), "the answer under the banner to be saved")
    page.evaluate(f"{NOTEBOOK}.context.save()")
    expect(banner).to_be_visible()
    assert "400 + 4" in approvals.read_text()

    page.locator(".jp-CodeCell .cm-content").first.fill("import os; os._exit(1)")
    page.get_by_role("button", name="Run it once").click()
    expect(page.get_by_text("Your code did not finish")).to_be_visible()
