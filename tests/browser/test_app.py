"""`fantan app`: the course as plain pages."""

from playwright.sync_api import expect

from fantan.classroom.links.teacher_settings import FIRST_CLASS
from tests.browser.devices import NO_RETRIES, OLDEST, SLOW_TO_START, states_late_by
from tests.browser.learner import boards, button, tap
from tests.browser.relay import Relay
from tests.browser.server import wait_for

# As JupyterLab stores it, in version 0.1.0 of our settings.
APPROVALS = """{
    // Approved notebooks
    "approved": {"mine.ipynb": ["print('approved and run')"]}
}"""


def test_the_course_is_plain_pages_that_link_to_each_other(new_server, new_tab):
    server = new_server("app")
    tab = new_tab("tablet", server=server, theme="dark")
    page = tab.page
    page.goto(server.address + f"&class={FIRST_CLASS.code}")
    in_the_class = button(page, f"Class {FIRST_CLASS.code}")
    expect(in_the_class).to_be_visible()
    page.locator('.ft-widget a[href="01_sevens.ipynb"]').first.tap()
    page.wait_for_url("**/voila/render/01_sevens.ipynb")
    widget = page.locator(".ft-widget:has(button:visible)").first
    before = widget.get_attribute("data-number")
    widget.get_by_role("button", name=" of ").first.tap()
    expect(widget).not_to_have_attribute("data-number", before)

    assert "import" not in page.locator("body").inner_text()
    expect(page.locator(".lm-MenuBar, .jp-Dialog")).to_have_count(0)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    wait_for(lambda: len(server.api("kernels")) == 1, "the start page's kernel to be stopped")

    page.get_by_role("link", name="Fan Tan", exact=True).tap()
    page.wait_for_url("**/voila/render/00_start.ipynb")
    expect(in_the_class).to_be_visible()

    # A page lives on while the next one loads, and may still have something to tell its kernel.
    page.evaluate("dispatchEvent(new Event('beforeunload'))")
    wait_for(lambda: not server.api("kernels"), "the page's kernel to be stopped")
    expect(page.locator(".ft-widget[data-stopped]").first).to_be_attached()
    page.evaluate("dispatchEvent(new Event('fantan:language'))")

    # Voilà itself would run any notebook.
    server.write_notebook("foreign", "open('ran', 'w')")
    assert 'id="rendered_cells"' not in server.get("voila/render/foreign.ipynb")
    assert not (server.folder / "ran").exists()

    settings = server.home / "jupyterlab" / "settings" / "fantan"
    settings.mkdir(parents=True)
    (settings / "lessons.jupyterlab-settings").write_text(APPROVALS)
    server.write_notebook("mine", "print('approved and run')")
    assert "approved and run" in server.get("voila/render/mine.ipynb")


def test_a_plain_page_holds_on_a_slow_old_device_and_a_bad_line(tab, server):
    page = tab.page
    for script in (OLDEST, SLOW_TO_START, states_late_by(3)):
        page.add_init_script(script)
    with Relay(server.port, megabits=100, round_trip=0) as relay:
        lesson = server.plain_link("01_sevens")
        page.goto(relay.address(lesson), wait_until="commit")
        expect(page.locator(".fantan-cover")).to_contain_text("Getting the cards ready")
        tab.wait_until_run()
        first, second = boards(page).first, boards(page).nth(1)
        with page.expect_response("**/api/kernels/*no_track_activity*"):
            tap(first, first.locator(".ft-held").first)
        assert page.evaluate("window.statesWereLate && window.heldUp")
        expect(page.get_by_text("model not found")).to_have_count(0)
        assert relay.down.carried < 3e6

        page.evaluate(NO_RETRIES)
        relay.cut()
        expect(page.get_by_text("The game has stopped.")).to_be_in_viewport(ratio=1)
        relay.mend()
        expect(page.get_by_text("The game has stopped.")).to_be_hidden()
        tap(second, second.locator(".ft-held").first)
