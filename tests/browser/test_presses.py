"""The guard against repeated presses, and the presses that it must let through."""

from playwright.sync_api import expect

import fantan as ft
from fantan.ui.core import bundle
from tests.browser.learner import button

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


def test_two_quick_passes_or_undos_in_a_real_game_both_count(tab, server):
    tab.page.goto(server.plain_link("ask"))
    page = tab.wait_until_run()
    button(page, "A real game").click()
    for card in ft.cards("A♠-6♠ A♥-6♥ A♦"):
        page.locator(f'.ft-real-game .ft-pick[data-card="{card}"]:visible').click()
    button(page, "Start the game").click()
    log = page.locator(".ft-turn-log li")
    button(page, "Pass").dblclick()
    page.locator('.ft-pick[data-card="7♣"]:visible').click()
    expect(log).to_have_text(["You passed.", "Mina passed.", "Theo played 7♣."])
    button(page, "Undo").dblclick()
    expect(log).to_have_text(["You passed."])
