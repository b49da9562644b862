"""The table as a computing class uses it, and as it fits the screen.

A student's bot calls `exit()` and is mended, and `.game` is observed into a box of pictures. A
hint of 30 words, the most that the coach says, must fit the first screen at 360 × 740 and at
1366 × 768.

Not tried: interrupting a bot's endless loop.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import button, press
from tests.browser.server import Server
from tests.browser.tab import Tab
from tests.browser.table import finish, hand, next_target, rest, set_option, tap

BOT = """
def my_bot(view, rng):
    if len(view.history) > 6:
        {fault}
    return view.legal_cards[0]

my_bot.__name__ = "<b>mine</b>"
"""
PLAY = """
import ipywidgets
import fantan as ft
from fantan.lesson import picture_widget

table = ft.play(seed=1, opponents=[my_bot, "blocker", "blocker"])
box = ipywidgets.HBox([picture_widget("6♥-8♥", "9♥ K♠")])

def show(change):
    box.children += (picture_widget(change.new),)

table.observe(show, "game")
display(table, box)
"""
# The coach's own words change, so the hint is given a length that they can reach.
LONG_HINT = """
from dataclasses import replace
import fantan as ft
from fantan.engine.naming import written
from fantan.table import talk

answer = talk.answer
words = written(
    "Play 7♠, and keep 7♥ for now. You have nothing else in hearts, so 7♥ would only open 6♥ and "
    "8♥ for the others. 7♠ leads towards your Q♠ there."
)
talk.answer = lambda hint: replace(answer(hint), lesson="09_blocking", text=words)
ft.play(4, 1, "play-or-pay")
"""


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def open_tab(browser, server):
    tabs = []

    def open_one(device):
        tabs.append(Tab(browser, server, device, reduced_motion="reduce"))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.close()
    server.reset()


def test_a_bot_fails_is_mended_and_gives_its_hand_back(open_tab, tmp_path):
    tab = open_tab("laptop")
    page = tab.run(BOT.format(fault="exit()"), PLAY)
    set_option(page, "Bot speed", "instant")
    while not button(rest(page), "Play a card for it").count():
        press(next_target(page))
    bubble = tap(page, "Ask it again").locator(".ft-bubble")
    for words in "<b>mine</b>", "It called exit()", "the line “exit()”":
        expect(bubble).to_contain_text(words)
    tab.screenshot(tmp_path / "fault.png")
    assert tab.axe(".ft-table") == []
    cards = hand(page)
    expect(tap(page, "New game").get_by_label("Player 2", exact=True)).to_have_value("own-bot-1")

    page = tab.run(BOT.format(fault="pass"), PLAY)
    assert hand(page) == cards
    pictures = page.locator(".widget-hbox .ft-picture")
    expect(pictures).to_have_count(1)
    finish(page)
    expect(pictures).to_have_count(2)
    left, right = (each.bounding_box() for each in pictures.all())
    assert left["width"] > 300 and left["x"] + left["width"] <= right["x"]
    tab.screenshot(tmp_path / "box.png", whole=True)


@pytest.mark.parametrize(("device", "also"), [("phone", ".ft-hand"), ("laptop", ".ft-moves")])
def test_a_long_hint_fits_the_first_screen(open_tab, device, also):
    page = open_tab(device).run(LONG_HINT)
    set_option(page, "Bot speed", "instant")
    while rest(page).locator("[data-playable]").count() < 2:
        press(next_target(page))
    page.locator(".ft-table").evaluate("table => table.scrollIntoView()")
    tap(page, "Hint")
    table = tap(page, "Show the card")
    for part in ".ft-others .ft-seat", ".ft-bubble", also:
        expect(table.locator(part).first).to_be_in_viewport(ratio=0.99)
