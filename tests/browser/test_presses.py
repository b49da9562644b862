"""The guard against repeated presses, alone on a page."""

from fantan.ui.core import bundle

GUARD = f"""() => {{
  {bundle.script("core/presses")};
  guardAgainstRepeats(document.body);
}}"""
# On a busy device, Python's answer can be drawn straight after a key's event, before any timer.
CLICK_AFTER_A_KEY = """(link) => {
  document.querySelector("button").dispatchEvent(new KeyboardEvent("keyup", { key: "Enter" }));
  link.click();
}"""


def test_a_link_that_the_page_follows_by_itself_is_no_repeated_press(browser):
    page = browser.new_page()
    page.clock.install()
    page.clock.pause_at("2100-01-01")  # so that the first press never grows old
    page.set_content('<button>Open</button><a onclick="window.isFollowed = true">Play</a>')
    page.evaluate(GUARD)
    page.get_by_role("button").press("Enter")
    assert page.locator(".ft-shield[data-press=Enter]").count() == 1
    page.locator("a").evaluate(CLICK_AFTER_A_KEY)
    assert page.evaluate("window.isFollowed")
