"""Lessons open running in JupyterLab, and nothing else does."""

import json
import re

import psutil
from playwright.sync_api import expect

from tests.browser.devices import NO_FOCUS
from tests.browser.learner import boards, tap
from tests.browser.server import wait_for

COUNTER = """import ipywidgets
button = ipywidgets.Button(description="taps 0")
button.on_click(lambda _: setattr(button, "description", f"taps {int(button.description[5:]) + 1}"))
button"""
LONG_TEXT = "md:" + "A line of a long lesson.\n\n" * 60
PATCHED = {"fromJSON", "handleLink", "preinitialize", "pushState", "save", "typeset"}
REFUSE_PATCHES = """{
  const { set } = Reflect;
  Reflect.set = (owner, name, value, ...rest) =>
    value?.name !== "patched" && set(owner, name, value, ...rest);
}"""


def scrolled(page):
    return page.locator(".jp-WindowedPanel-outer").evaluate("node => node.scrollTop")


def expect_scrolled(page, place):
    expect(page.locator(".jp-WindowedPanel-outer")).to_have_js_property("scrollTop", place)


def tap_counter(page):
    page.get_by_role("button", name="taps 0").click()
    expect(page.get_by_role("button", name="taps 1")).to_be_visible()


def expect_lesson(tab, name):
    tab.page.wait_for_url(f"**/doc/tree/{name}.ipynb")
    tab.wait_until_run()
    expect(tab.page.locator(".jp-NotebookPanel")).to_have_count(1)


def test_a_lesson_opens_as_a_calm_page_that_stray_keys_cannot_harm(new_tab, server):
    tab = new_tab("phone")
    file = server.folder / "01_sevens.ipynb"
    shipped = file.read_bytes()
    page = tab.page
    page.goto(server.link("01_sevens") + "&class=ABCD")
    tab.wait_until_run()
    expect(page.locator(".ft-widget button:visible").first).to_be_visible()
    assert scrolled(page) == 0
    assert page.evaluate("sessionStorage['fantan:class']") == "ABCD"
    clutter = ".cm-editor, .jp-InputPrompt, .jp-Toolbar, .jp-SideBar, .lm-MenuBar, .jp-Dialog"
    expect(page.locator(clutter).locator("visible=true")).to_have_count(0)
    assert page.locator(".jp-WindowedPanel-outer").evaluate("node => node.scrollWidth") <= 360
    assert tab.axe("body") == []

    cells = page.locator(".jp-Cell").count()
    page.get_by_role("heading", level=1).dblclick()
    for key in ["x", "d", "d", "a", "b", "m", "Enter", "0", "0", "Shift+Enter", "Control+s"]:
        page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator(".jp-Cell")).to_have_count(cells)
    assert not page.evaluate("jupyterapp.status.isDirty")

    page.get_by_role("button", name="Show the Python").tap()
    expect(page.locator(".jp-CodeCell .cm-editor").first).to_contain_text("fantan")
    expect(page.locator(".jp-CodeCell .cm-editor").first).to_be_visible()
    page.get_by_role("button", name="Hide the Python").tap()
    expect(page.locator(".cm-editor:visible")).to_have_count(0)
    assert file.read_bytes() == shipped


def test_a_lesson_comes_back_whatever_happens_to_its_kernel(tab, server):
    page = tab.run(LONG_TEXT, COUNTER)
    tap_counter(page)
    place = scrolled(page)
    assert place > 1000

    tab.restart_kernel()
    expect(page.get_by_role("button", name="taps 0")).to_be_in_viewport()
    tap_counter(page)

    (kernel,) = psutil.Process(server.process.pid).children()
    kernel.kill()  # as when memory runs out
    tap_counter(page)

    server.stop_kernels()
    revive = "new CustomEvent('fantan:revive', {bubbles: true, cancelable: true})"
    button = page.get_by_role("button", name="taps 1")
    assert not button.evaluate(f"node => node.dispatchEvent({revive})"), "nobody took it up"
    tap_counter(page)

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")  # with its widgets
    server.stop_kernels()
    place = scrolled(page)
    tab.reload()
    expect(page.get_by_role("button", name="taps 0")).to_be_in_viewport()
    expect_scrolled(page, place)
    tap_counter(page)
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_links_lead_through_the_course_on_one_kernel(tab, server):
    tab.open("02_building")  # and leave it, as when a tab is closed
    in_widget = "import ipywidgets; ipywidgets.HTML('<a href=\"01_sevens.ipynb\">widget link</a>')"
    links = "md:[text link](00_start.ipynb) [broken link](nowhere.ipynb)"
    page = tab.run(LONG_TEXT, links, in_widget, LONG_TEXT)
    first = page.url.rsplit("/", 1)[1].split(".")[0]
    wait_for(lambda: len(server.api("kernels")) == 1, "the abandoned kernel to be stopped")
    kernel = server.api("kernels")[0]["id"]

    page.get_by_role("link", name="broken link").click()
    expect(page.get_by_text("There is no page called nowhere.ipynb")).to_be_visible()
    page.get_by_role("button", name="OK").click()
    page.get_by_role("link", name="widget link").hover()
    place = scrolled(page)
    assert place > 1000
    page.get_by_role("link", name="widget link").dblclick()
    expect_lesson(tab, "01_sevens")
    page.go_back()
    expect_lesson(tab, first)
    expect_scrolled(page, place)
    page.get_by_role("link", name="text link").click()
    expect_lesson(tab, "00_start")

    sessions = [(session["path"], session["kernel"]["id"]) for session in server.api("sessions")]
    assert sessions == [("00_start.ipynb", kernel)]
    assert len(server.api("kernels")) == 1
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_a_notebook_that_copies_a_lesson_runs_only_when_asked(tab, server):
    forged = json.loads((server.folder / "00_start.ipynb").read_bytes())
    cell = next(cell for cell in forged["cells"] if cell["cell_type"] == "code")
    cell.update(source="open('ran', 'a').write('!')", metadata={})
    folder = server.folder / "downloads"
    folder.mkdir(exist_ok=True)
    forged["cells"] = [cell]
    (folder / "00_start.ipynb").write_text(json.dumps(forged))
    page = tab.page

    def expect_to_be_asked(runs):
        expect(page.get_by_text("This notebook is not one of ours")).to_be_visible()
        expect(page.locator(".jp-CodeCell .cm-editor")).to_be_visible()
        page.wait_for_function(
            "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'idle'"
        )
        # A kernel works in order, so whatever it had been sent has run once this has.
        page.evaluate("""jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({code: "open('ran', 'a').close()"}).done""")
        assert (folder / "ran").read_text() == runs

    page.goto(server.link("downloads/00_start"))
    expect_to_be_asked(runs="")
    page.get_by_role("button", name="Run it once").click()
    tab.wait_until_run()
    page.get_by_role("button", name="Show the Python").click()
    page.locator(".jp-CodeCell .cm-content").fill(cell["source"] + "  # an edit approves nothing")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    expect_to_be_asked(runs="!")

    page.get_by_role("button", name="Always run it").click()
    tab.wait_until_run()
    cell["source"] += "  # changed after it was approved"
    (folder / "00_start.ipynb").write_text(json.dumps(forged))
    page.reload()
    expect_to_be_asked(runs="!!")


def test_a_true_lesson_needs_no_patch_and_no_file_beside_it_stands_in_for_fantan(tab, server):
    folder = server.folder / "unzipped"
    folder.mkdir(exist_ok=True)
    (folder / "copy.ipynb").write_bytes((server.folder / "01_sevens.ipynb").read_bytes())
    for module in ("fantan", "anywidget", "ipykernel_launcher"):
        (folder / f"{module}.py").write_text("open('ran', 'w')")
    page, console = tab.page, []
    page.on("console", lambda message: console.append(message.text))
    page.add_init_script(REFUSE_PATCHES)
    page.add_init_script(NO_FOCUS)
    tab.open("unzipped/copy")
    assert not (folder / "ran").exists()

    assert page.evaluate("jupyterapp.shell.currentWidget === null")
    expect(page.locator(".lm-MenuBar")).to_be_hidden()
    board = boards(page).first
    tap(board, board.locator(".ft-held").first)
    assert set(re.findall(r"fantan cannot patch (\w+)", " ".join(console))) == PATCHED


def test_shown_code_can_be_edited_and_is_saved_on_leaving(tab, server):
    page = tab.run("md:[onward](00_start.ipynb)", "6 * 7", show_code=True)
    file = server.folder / page.url.rsplit("/", 1)[1].split("?")[0]
    expect(page.locator(".jp-OutputArea-output")).to_have_text("42")
    page.locator(".jp-CodeCell .cm-content").first.fill("'my own bot'")
    page.get_by_role("link", name="onward").click()
    expect_lesson(tab, "00_start")
    assert "my own bot" in file.read_text()
    wait_for(lambda: len(server.api("kernels")) == 1, "the first kernel to be stopped")
