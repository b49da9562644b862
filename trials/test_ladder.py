"""Climbs a rung and plays the deal of the day, by touch on a phone and by keyboard on a laptop.

It crosses a reload and a new server, in time zones on either side of UTC. Each state is checked
with axe-core and photographed in both themes. `--basetemp=FOLDER` says where the pictures go.

Not tried: winning the higher rungs by taps.
"""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

import fantan as ft
from fantan.course.ladder import climb
from fantan.course.ladder.rungs import RUNGS
from fantan.progress.slots import DAILY, LADDER_TABLE, TABLE_OPTIONS
from fantan.progress.store import Store
from fantan.progress.table_options import Options
from fantan.table.saving import table_from
from tests.browser.learner import button, hurried, press, press_key
from tests.browser.server import Server, wait_for
from tests.browser.tab import Tab
from tests.browser.table import hand, next_target, rest
from tests.progress.stored import keep
from trials.steps import follow

# At any hour, one of the two has another date than a server in UTC.
ZONES = {"phone": "Pacific/Kiritimati", "laptop": "Pacific/Pago_Pago"}


class Climber:
    def __init__(self, browser, server, device, pictures):
        self.tab = hurried(Tab(browser, server, device, timezone_id=ZONES[device]))
        self.page, self.device, self.pictures, self.taken = self.tab.page, device, pictures, 0

    @property
    def store(self):
        return Store(self.tab.server.home)

    def use(self, target):
        """On the laptop only Tab, the arrows and Enter, starting from wherever the focus is."""
        expect(target).to_be_visible()
        if self.device == "phone":
            self.page.wait_for_function("!document.querySelector('.ft-shield')")
            return press(target)
        in_hand = "el => el.matches('.ft-held') && document.activeElement.matches('.ft-held')"
        for _ in range(80):
            if target.evaluate("el => el === document.activeElement"):
                return press_key(self.page, "Enter")
            is_behind = target.evaluate(
                "el => el.compareDocumentPosition(document.activeElement) & 4"
            )
            keys = ("ArrowRight", "ArrowLeft") if target.evaluate(in_hand) else ("Tab", "Shift+Tab")
            self.page.keyboard.press(keys[bool(is_behind)])
        raise AssertionError(f"The keyboard does not reach {target}")

    def choose(self, name):
        self.use(button(self.page, name).first)

    def at_table(self, target):
        widget = self.page.locator(".ft-widget:has(.ft-table)")
        number = widget.get_attribute("data-number")
        self.use(target)
        expect(widget).not_to_have_attribute("data-number", number)

    def play_well(self, turns=99):
        """The cards come from the server's file, and the choice from a bot that sees only ours."""
        while turns and not rest(self.page).locator(".ft-results").count():
            saved = self.store.load().get(LADDER_TABLE.of("random"))
            view = table_from(saved).sitting.after_bots().game.view(0)
            card = view.legal_cards and ft.BOTS["blocker"](view, Random())
            css = f'.ft-held[data-card="{card}"]' if card else "[data-key=pass]"
            self.at_table(self.page.locator(css))
            turns -= 1

    def play_carelessly(self, turns=99):
        while turns and (target := next_target(self.page)):
            self.at_table(target)
            turns -= 1

    def photograph(self, name, selector=".ft-ladder"):
        self.taken += 1
        for theme, is_light in ("dark", "false"), ("light", "true"):
            self.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            self.page.locator(f'body[data-jp-theme-light="{is_light}"]').wait_for(state="attached")
            expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
            self.tab.screenshot(self.pictures / f"{self.taken:02}-{name}-{theme}.png", whole=True)
            assert self.tab.axe(selector) == []
        assert self.page.locator(selector).evaluate("el => el.scrollWidth <= el.clientWidth")
        self.page.emulate_media(reduced_motion="no-preference")


def climb_the_first_rung(climber):
    tab, page = climber.tab, climber.tab.open("00_start")
    expect(page.locator(".ft-map .ft-primary")).to_have_count(1)
    expect(page.locator(".ft-map .ft-primary")).to_be_in_viewport()
    climber.photograph("new-map", ".ft-map")
    follow(tab, "ladder")
    climber.photograph("rungs")
    climber.choose("Vera comes later.")
    expect(button(page, "Beat Bruno first")).to_be_disabled()
    climber.photograph("later-rung")
    climber.choose("Pip is next.")
    climber.choose("Play Pip")
    expect(page.locator("[data-key=pass]")).to_be_in_viewport()
    climber.play_well(turns=3)
    expect(page.locator('.ft-seat [data-face="rabbit"]')).to_have_count(2)
    climber.photograph("match")
    held = hand(page)
    tab.reload()
    assert hand(page) == held
    while True:
        climber.play_well()
        wait_for(lambda: climb.score_on(climber.store.load(), RUNGS[0]).won, "the score")
        is_won = rest(page).locator(".ft-confetti").count()
        if is_won:
            expect(page.locator(".ft-ladder-head")).to_contain_text("You beat Pip!")
            climber.photograph("match-won")
        climber.choose("Next")
        expect(page.locator(".ft-results")).to_have_count(0)
        if is_won:
            break
        if page.locator(".ft-match-end").count():
            climber.choose("Play Pip")
    expect(page.locator(".ft-match-end[data-cheer]")).to_be_in_viewport()
    climber.photograph("cheer")


def finish_the_deal_of_the_day(climber):
    page = climber.page
    climber.play_carelessly()
    climber.choose("You and the coach")
    expect(page.locator(".ft-comparison li").first).to_be_visible()
    climber.photograph("comparison")
    why = button(page, "Show me why").last
    climber.use(why)
    expect(page.locator(".ft-why")).to_be_visible()
    climber.photograph("why", ".ft-why")
    climber.choose("Back to the real cards")
    expect(why).to_be_focused()
    expect(why).to_be_in_viewport()
    climber.choose("Review")
    expect(page.locator(".ft-review")).to_be_visible()
    climber.photograph("review")
    climber.choose("The ladder")


def stand_at_the_top(climber):
    """With a match under way, and then lost, on the last rung."""

    def after(rung, *results):
        for won in results:
            climber.store.update(lambda progress, won=won: climb.with_result(progress, rung, won))

    for rung in RUNGS[1:-1]:
        after(rung, True, True)
    after(RUNGS[-1], True, False, False)
    page = climber.tab.open("ladder")
    expect(page.get_by_label("Hands won: 1. Hands lost: 2.")).to_be_visible()
    climber.photograph("top-rung")
    climber.choose("Play on against Vera")
    rest(page)
    after(RUNGS[-1], False)
    climber.tab.reload()
    climber.choose("The ladder")
    expect(page.locator(".ft-match-end:not([data-cheer])")).to_be_visible()
    climber.photograph("match-lost")


@pytest.mark.parametrize("device", ZONES)
def test_a_climb_and_the_deal_of_the_day_outlast_their_server(browser, device, tmp_path):
    with Server() as server:
        climber = Climber(browser, server, device, tmp_path)
        keep(TABLE_OPTIONS, Options(speed="instant"), climber.store)
        climb_the_first_rung(climber)
        climber.choose("Play today’s deal")
        climber.play_carelessly(turns=2)
        climber.photograph("daily")
        held, today = hand(climber.page), datetime.now(ZoneInfo(ZONES[device])).date()
        assert climber.store.load().get(DAILY).date == today.isoformat()
        climber.page.goto("about:blank")
    with Server(port=server.port) as climber.tab.server:
        assert hand(climber.tab.open("ladder")) == held
        finish_the_deal_of_the_day(climber)
        expect(button(climber.page, "You have beaten Pip.")).to_be_visible()
        tile = follow(climber.tab, "00_start").locator('.ft-tile[href="ladder.ipynb"]')
        expect(tile.get_by_label("You have beaten Pip.")).to_be_visible()
        expect(tile).to_contain_text("Gigi is next.")
        climber.photograph("map", ".ft-map")
        stand_at_the_top(climber)
        assert climber.tab.outside == []
        climber.tab.close()
