"""A family answers lesson 14's questions, plays, prints, and comes back another day.

Set FANTAN_SHOTS to a folder for a picture of each step. Not tried: a real printer.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fantan.locale.languages import catalogue
from tests.browser import table
from tests.browser.learner import press
from tests.browser.server import Server
from tests.browser.tour import Tour

NOTE_PRINTS = "window.print = () => (window.prints = (window.prints ?? 0) + 1)"
ANSWERS = {"people": "2", "first_card": "7♥", "scoring": "pips", "play_on": "play_on"}


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.mark.parametrize(
    ("device", "language", "way_in"),
    [
        ("phone", "es", "plain_link"),
        ("phone", "en", "link"),
        ("laptop", "es", "link"),
        ("laptop", "en", "plain_link"),
    ],
)
def test_a_family_sets_its_table_and_finds_it_again(visitor, server, device, language, way_in):
    tab = visitor(server, device=device, locale=language)
    tab.context.add_init_script(NOTE_PRINTS)
    page, form = tab.page, tab.page.locator(".ft-family")

    def look(name):
        if folder := os.environ.get("FANTAN_SHOTS"):
            tab.screenshot(Path(folder) / f"{device}-{language}-{name}.png", whole=name == "lesson")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def visit(name):
        page.goto(getattr(server, way_in)(name))
        tab.wait_until_run()

    def answer(question, key):
        press(form.locator(f'[data-key="{question}"] [data-key="{key}"]'))

    tour = Tour(tab, catalogue(language), look)
    visit("14_family")
    expect(form).to_be_visible()
    tour.look("opening")
    tour.look("lesson")
    for question, key in ANSWERS.items():  # with no wait for Python between them
        answer(question, key)
    tour.look("answered")
    assert tab.axe(".ft-family") == []
    tour.tap(".ft-family [data-key=play]")
    expect(page.locator(".ft-table")).to_be_in_viewport(ratio=0.5)
    tour.look("table")
    expect(page.locator(".ft-more-below:visible")).to_have_count(0)

    tour.tap(".ft-family [data-key=print]")
    expect(page.locator(".ft-printing")).to_contain_text(tour.said("Keeping score"))
    tour.tap(".ft-curtain button")
    tour.look("cards")
    press(table.next_target(page))
    tour.look("begun")
    assert page.evaluate("window.prints") == 1

    tab.reload()
    expect(page.locator(".ft-table")).to_be_attached()
    tour.look("reloaded")
    assert not page.evaluate("window.prints")
    tour.tap(".ft-family [data-key=change]")
    answer("first_card", "7♣")
    tour.tap(".ft-family [data-key=play]")
    expect(page.get_by_role("alertdialog")).to_be_in_viewport(ratio=1)
    tour.look("asked")
    tour.choose("Keep my game")

    page.evaluate("sessionStorage.clear()")
    visit("00_start")
    page.locator('.ft-widget a[href="14_family.ipynb"]').scroll_into_view_if_needed()
    tour.look("map")
    visit("play")
    tour.choose("New game")
    expect(page.get_by_role("radio", name="Badam Satti")).to_be_checked()
    visit("14_family")
    expect(form.locator("[aria-pressed=true]")).to_have_count(len(ANSWERS))
    for question, key in ANSWERS.items():
        chosen = form.locator(f'[data-key="{question}"] [aria-pressed=true]')
        expect(chosen).to_have_attribute("data-key", key)
    expect(form.locator("[data-key=play]")).to_have_text(tour.said("Go on with our game"))
