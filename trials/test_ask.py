"""Ask the coach in a real page: by touch on a phone, and by keyboard on a laptop.

A position is entered in under a minute, asked about and played out, and a real game is followed to
its review. The phone also crosses reloads and new servers, and opens the code as a puzzle. A
teacher's position is projected, and its code opened in Puzzles. Each screen is checked with
axe-core. Set FANTAN_SHOTS to a folder to get a picture of each, in both themes.

Not tried: a person's own speed.
"""

import os
import re
import shutil
import time
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import fantan as ft
from fantan.course.ask.editing import written_moves
from fantan.engine.turns import play_on
from tests.browser import table
from tests.browser.learner import button, press, press_key
from tests.browser.server import Server
from tests.browser.tab import Tab

RUN_ENDS = "5♠ 9♠ 6♥ 8♥ 10♦"
HAND = "4♠ K♠ 9♥ Q♥ 2♦ 6♦ 3♣ 8♣ J♣"
A_MINUTE = 60
PAUSE = 1.5  # seconds that a person takes to find each thing to tap

IS_BEFORE_THE_FOCUS = """(el) =>
  el.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING"""
TOO_SMALL = """() =>
  [...document.querySelectorAll('.ft-ask :is(button, select, summary, .ft-input)')]
    .filter((each) => {
      const { width, height, right } = each.getBoundingClientRect();
      return width && (Math.min(width, height) < 43.5 || right > innerWidth);
    })
    .map((each) => each.outerHTML)"""


@pytest.fixture
def open_ask(browser):
    """Opens the page. `look` checks the screen that is showing, and takes its pictures."""
    tabs = []

    def open_tab(server, device, lesson="ask"):
        tabs.append(tab := Tab(browser, server, device))
        page = tab.open(lesson)

        def look(name):
            expect(page.locator("[data-waiting]")).to_have_count(0)
            expect(page.locator(".ft-widget > .ft-error:visible")).to_have_count(0)
            assert page.evaluate(TOO_SMALL) == [], name
            for theme in "dark", "light":
                page.emulate_media(color_scheme=theme)
                is_light = str(theme == "light").lower()
                expect(page.locator("body")).to_have_attribute("data-jp-theme-light", is_light)
                if folder := os.environ.get("FANTAN_SHOTS"):
                    tab.screenshot(Path(folder) / f"{name}-{device}-{theme}.png", whole=True)
            assert tab.axe(".ft-widget") == [], name

        return tab, page, look

    yield open_tab
    for tab in tabs:
        tab.close()
        assert tab.outside == []


def pick(page, card):
    return page.locator(f'.ft-pick[data-card="{card}"]:visible')


def passed_on(page, name, card):
    return button(page.get_by_role("group", name=f"What {name} passed on"), ft.card(card).name)


def coach(page):
    return page.locator(".ft-ask .ft-bubble:visible")


def held(page, card):
    return page.locator(f'.ft-held[data-card="{card}"]:visible')


def test_by_touch_a_position_is_entered_in_a_minute_asked_about_and_played_out(open_ask):
    with Server() as first:
        tab, page, look = open_ask(first, "phone")
        look("empty")
        taps = [
            *(pick(page, card) for card in RUN_ENDS.split()),
            page.locator("[data-destination=hand]"),
            *(pick(page, card) for card in HAND.split()),
            page.get_by_text("The others’ cards and passes"),
            button(page, "One card fewer for Theo"),
            passed_on(page, "Mina", "10♠"),
            button(page, "Ask the coach"),
        ]
        start = time.monotonic()
        for target in taps:
            time.sleep(PAUSE)
            press(target)
        expect(page.locator(".ft-held")).to_have_count(9)
        seconds = time.monotonic() - start
        print(f"\n{len(taps)} taps, {PAUSE} s before each: {seconds:.0f} s")
        assert seconds < A_MINUTE
        code = page.locator(".ft-big-code").inner_text()
        look("unasked")
        press(held(page, "K♠"))
        expect(coach(page)).to_contain_text("K♠")
        look("cannot")
        press(held(page, "9♥"))
        expect(page.locator(".ft-chart")).to_be_visible()
        look("verdict")
        press(button(page, "Show me why"))
        expect(page.locator(".ft-why")).to_be_visible()
        look("why")
        press(button(page, "Back to the real cards"))

        press(button(page, "Change the position"))
        press(pick(page, "9♠"))
        expect(page.locator(".ft-fault")).to_contain_text("is on the table")
        look("refused")
        page.get_by_text("Type the cards instead").first.tap()
        page.get_by_label("Last turns").fill("pass 5x")
        press(button(page, "Ask the coach"))
        expect(page.locator(".ft-fault")).to_contain_text("“5x” is not a card")
        page.get_by_text("Rules: Family").tap()
        look("mistyped")
        tab.reload()
        expect(page.get_by_label("Last turns")).to_have_value("pass 5x")
        page.get_by_label("Last turns").fill("")
        press(button(page, "Ask the coach"))
        expect(page.locator(".ft-big-code")).to_have_text(code)

        press(button(page, "Play on"))
        table.rest(page)
        look("playing")
        while len(table.hand(page)) == 9:
            press(table.next_target(page))
        cards = table.hand(page)
        tab.reload()
        assert table.hand(page) == cards
        home = shutil.copytree(first.home, first.root.with_name(f"{first.root.name}-home"))

    with Server(port=first.port, env={"FANTAN_HOME": str(home)}) as tab.server:
        tab.open("ask")
        assert table.hand(page) == cards
        table.finish(page)
        look("played")
        table.rest(page).locator("[data-key=leave]").tap()
        expect(page.locator(".ft-big-code")).to_have_text(code)
    shutil.rmtree(home)

    with Server(port=first.port) as tab.server:  # as on Binder, where only the browser remembers
        tab.open("ask")
        expect(page.locator(".ft-big-code")).to_have_text(code)
        press(button(page, "A code"))
        page.get_by_label("The code of a position").fill(code[:-2])
        press(button(page, "Solve it as a puzzle"))
        expect(page.get_by_text("has a typo")).to_be_visible()
        look("code")
        page.get_by_label("The code of a position").fill(code)
        press(button(page, "Solve it as a puzzle"))
        expect(page.locator(".ft-clue-list")).to_contain_text("Mina passed on")
        look("puzzle")
        press(button(page, "Leave the puzzle"))
        follow_a_game(tab, look, lambda card: press(pick(page, card)), press)


def follow_a_game(tab, look, choose, push):
    page, start, rng = tab.page, ft.Game.deal(4, 3), Random(1)
    history = play_on(start, lambda view: rng.choice(view.legal_cards))[-1].history
    log = page.locator(".ft-turn-log li")
    push(button(page, "A real game"))
    for card in start.hands[0]:
        choose(card)
    page.get_by_label("Who went first?").select_option(str(start.turn))
    expect(page.get_by_text("Cards so far: 13")).to_be_visible()
    look("game-hand")
    push(button(page, "Start the game"))
    expect(button(page, "Pass")).to_be_visible()
    for turn, move in enumerate(history[:8], 1):
        choose(move.card) if move.card else push(button(page, "Pass"))
        expect(log).to_have_count(turn)
    look("game-turns")
    choose(next(move.card for move in history if move.card))
    expect(coach(page)).to_contain_text("already on the table")
    while not button(page, "It really happened").count():
        push(button(page, "Pass"))
        expect(page.locator("[data-waiting]")).to_have_count(0)
    look("game-doubt")
    tab.reload()
    while (turns := log.count()) > 8:
        push(button(page, "Undo"))
        expect(log).to_have_count(turns - 1)
    push(page.get_by_text("Type the turns instead"))
    page.get_by_label("The next turns").fill(written_moves(move.card for move in history[8:]))
    page.keyboard.press("Enter")
    expect(log).to_have_count(len(history))
    look("game-over")
    push(button(page, "See the review"))
    expect(page.locator(".ft-review")).to_be_visible()
    look("game-review")


def test_by_keyboard_a_position_is_entered_in_a_minute_asked_about_and_played_out(open_ask):
    with Server() as server:
        tab, page, look = open_ask(server, "laptop")
        keys = []

        def key(name):
            keys.append(name)
            press_key(page, name) if name == "Enter" else page.keyboard.press(name)

        def tab_to(target):
            way = "Shift+Tab" if target.evaluate(IS_BEFORE_THE_FOCUS) else "Tab"
            for _ in range(150):
                if target.evaluate("el => el.contains(document.activeElement)"):
                    return
                key(way)
            raise AssertionError(f"Tab never reaches {target}")

        def push(target):
            tab_to(target)
            key("Enter")

        def choose(card):
            tab_to(page.locator(".ft-suits:visible"))
            here = ft.card(page.evaluate("document.activeElement.dataset.card"))
            goal = ft.card(card)
            for _ in range((goal.suit - here.suit) % 4):
                key("ArrowDown")
            for _ in range(abs(goal.rank - here.rank)):
                key("ArrowRight" if goal.rank > here.rank else "ArrowLeft")
            key("Enter")

        tab_to(button(page, "A position"))
        keys.clear()
        start = time.monotonic()
        for card in RUN_ENDS.split():
            choose(card)
        push(page.locator("[data-destination=hand]"))
        for card in HAND.split():
            choose(card)
        push(page.get_by_text("The others’ cards and passes"))
        push(button(page, "One card fewer for Theo"))
        push(passed_on(page, "Mina", "10♠"))
        push(button(page, "Ask the coach"))
        expect(held(page, "4♠")).to_be_focused()
        seconds = time.monotonic() - start
        print(f"\n{len(keys)} keys: {seconds:.0f} s")
        assert seconds < A_MINUTE
        key("Enter")
        expect(page.locator(".ft-chart")).to_be_visible()
        look("verdict")
        push(button(page, "Change the position"))
        expect(page.locator(".ft-pick:focus")).to_have_count(1)
        look("editor")
        tab.reload()
        push(button(page, "Ask the coach"))
        push(button(page, "Play on"))
        table.rest(page)
        look("playing")
        table.finish(page, push)
        push(button(page.locator(".ft-ask"), "Back to the position"))
        follow_a_game(tab, look, choose, push)


def test_a_teachers_position_goes_on_the_projector_and_its_code_opens_in_puzzles(open_ask):
    with Server() as server:
        tab, page, look = open_ask(server, "laptop", "teacher")
        press(page.get_by_text("Put a deal or a position on the projector"))
        press(pick(page, "J♠"))
        press(page.get_by_text("The others’ cards and passes").locator("visible=true"))
        press(passed_on(page, "Theo", "Q♠"))
        expect(passed_on(page, "Theo", "Q♠")).to_have_attribute("aria-pressed", "true")
        look("teacher")
        told = page.get_by_text("Learners can solve it as a puzzle").inner_text()
        press(button(page, "Show this position"))
        expect(page.get_by_role("dialog", name="Projector")).to_contain_text("Theo passed on Q♠")

        tab.open("practice")
        page.get_by_label("A friend's puzzle code").fill(re.search(r"Q[-\w]+", told)[0])
        page.keyboard.press("Enter")
        expect(page.locator(".ft-clue-list")).to_contain_text("Theo passed on Q♠")
        look("in-puzzles")
