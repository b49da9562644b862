"""Every board comes alive in JupyterLab, on a slow device and in an old browser."""

import re

from playwright.sync_api import expect

from fantan.launch.page_start import page_start
from tests.browser.devices import OLDEST, SLOW_TO_START
from tests.browser.learner import boards, tap
from tests.browser.relay import Relay

# As without our extension: nothing can stop anywidget's clock.
CLOCK_RUNS = """{
  const { timeout } = AbortSignal;
  void Object.defineProperty(AbortSignal, "timeout", { get: () => timeout, set() {} });
}"""
ANYWIDGET_GAVE_UP = "Error: [anywidget] Failed to initialize model."
LOSE_A_WIDGET = """void jupyterapp.shell.currentWidget.content.widgets[1].model.outputs.add({
  output_type: "display_data",
  data: { "application/vnd.jupyter.widget-view+json": { model_id: "lost", version_major: 2 } },
  metadata: {},
})"""


def tap_the_first_card(page):
    board = boards(page).first
    tap(board, board.locator(".ft-held").first)


def test_a_widget_that_takes_three_seconds_to_start_answers_in_the_oldest_browser(
    tab, server, page_errors
):
    page = tab.page
    page.add_init_script(OLDEST)
    page.add_init_script(SLOW_TO_START)
    with Relay(server.port, megabits=100, round_trip=0) as relay:
        page.goto(relay.address(server.link("01_sevens")), wait_until="commit")
        expect(page.locator(".fantan-cover")).to_contain_text("Getting the cards ready")
        tap_the_first_card(tab.wait_until_run())
        assert page.evaluate("window.heldUp")
        assert relay.down.carried < 3e6
        expect(page.get_by_text("Run All Cells, to wake")).to_be_hidden()

        assert page_errors == []
        page.evaluate(CLOCK_RUNS)
        page.locator(".fantan-home").click()
        page.locator('.ft-tile[href="02_building.ipynb"]').click()
        tap_the_first_card(page)

        offer = page.get_by_role("alert").get_by_role("button", name="Try again")
        expect(offer).to_be_hidden()
        page.evaluate(LOSE_A_WIDGET)
        expect(offer).to_be_in_viewport(ratio=1)

        relay.cut()
        page.get_by_role("button", name="Carry on").click()
        expect(page.get_by_text("Fan Tan has stopped.")).to_be_visible()
        expect(page.locator(".ft-gone")).to_be_hidden()

    # With its clock running anywidget gives up, and the board has answered all the same.
    assert {error.splitlines()[0] for error in page_errors} == {ANYWIDGET_GAVE_UP}
    page_errors.clear()


def show_page_start(page, before="", after=""):
    page.set_content(f"<head><script>{before}</script>{page_start()}</head><body>{after}</body>")
    return page.locator(".fantan-cover")


def test_a_browser_that_is_too_old_is_told_so(tab):
    cover = show_page_start(tab.page, before="CSS.supports = () => false")
    expect(cover).to_contain_text("This browser is too old")
    expect(cover).to_contain_text("Safari 16.4")
    assert tab.axe(".fantan-cover") == []
    cover.get_by_role("button", name="Try anyway").click()
    expect(cover).to_have_count(0)


def test_a_load_that_breaks_or_stalls_offers_another_try(tab):
    tab.page.clock.install()
    cover = show_page_start(tab.page)
    expect(cover).to_contain_text("Getting the cards ready")
    expect(cover.get_by_role("button")).to_have_count(0)
    tab.page.clock.fast_forward(45_000)
    expect(cover.get_by_role("button", name="Try again")).to_be_visible()

    cover = show_page_start(tab.page, after='<script src="blob:nothing"></script>')
    expect(cover).to_contain_text("The cards did not arrive.")
    expect(cover.get_by_role("button", name="Try again")).to_be_visible()


def test_the_page_start_has_none_of_the_syntax_that_old_browsers_refuse():
    scripts = "".join(re.findall(r"<script>(.*?)</script>", page_start(), re.DOTALL))
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", scripts, flags=re.DOTALL)
    assert "too old" in code
    assert not re.search(r"=>|`|\?\.|\?\?|\.\.\.|,\s*\)|catch \{|\b(let|const|class|async) ", code)
