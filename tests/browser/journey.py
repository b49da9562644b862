"""One lesson from the map and back to it, read aloud. Every way in must pass this same walk."""

import re

from playwright.sync_api import expect

from tests.browser.learner import boards, button, expect_stars, follow, hurried, press, tap
from tests.browser.voice import SIGNS, cards_in, hear, listen, with_voices
from tests.course.notebooks import parts, solving

LESSON = "01_sevens"
OPENING = [
    "1. Sevens first",
    "Fan Tan is a race to get rid of your cards.",
    "It always starts with a seven.",
    "Tap the 7 to play it.",
]
HEADINGS = ["Sevens first", "Meet the cards", "Win the race"]  # of the prose above each board
TABLET = {"device": "tablet", "reduced_motion": "reduce"}


def take_the_first_lesson(tab, address):
    """`tab` is a new one with the options `TABLET`, and `address` leads to the map."""
    page = with_voices(hurried(tab)).page
    page.add_init_script("window.sentenceTakes = 60")  # so that the page moves on meanwhile
    page.goto(address)
    tab.wait_until_run()
    assert listen(page) == []
    button(page, "Read aloud").dblclick()
    assert hear(page).endswith("Start Lesson 1: Sevens first")

    lines = _arrive(tab, page.get_by_role("link", name="Start Lesson 1"), "Sevens first")
    assert [line["text"] for line in lines[:4]] == OPENING
    for place, (heading, part) in enumerate(zip(HEADINGS, parts(LESSON), strict=True)):
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport(ratio=0.9)
        for exercise in part:
            assert exercise.goal in [line["text"] for line in lines[-20:]]
            lines += _solve_aloud(boards(page).nth(place), exercise)
    _check_what_was_said(lines)
    expect_stars(page.locator(".ft-ending:visible"), 3)

    onward = page.get_by_role("link", name="Next: Up and down")
    expect(onward).to_be_in_viewport()
    _arrive(tab, onward, "Up and down")
    _check_that_prose_lights_its_picture(page)
    _arrive(tab, page.get_by_role("link", name="Fan Tan", exact=True), "Learn Fan Tan")
    expect_stars(page.locator(f'.ft-tile[href="{LESSON}.ipynb"]'), 3)
    expect(page.get_by_role("link", name="Continue Lesson 2")).to_be_visible()


def _arrive(tab, link, title):
    """Follows the link, and returns what is then said."""
    page = tab.page
    assert not page.evaluate("window.refused")
    page.evaluate("window.isSameDocument = true")
    follow(tab, link, title)
    expect(page.locator(".ft-widget[data-number]").first).to_be_visible()
    if not page.evaluate("window.isSameDocument"):  # a new one may not speak before it is tapped
        press(button(page, "Tap to listen"))
    return listen(page)


def _solve_aloud(board, exercise):
    lines = []
    for attempt in solving(exercise)[:-1]:
        given = attempt.step.solve()
        tap(board, board.locator(f'[data-answer="{given}"], .ft-held[data-card="{given}"]'))
        lines += listen(board.page)
    assert lines[-1]["text"] == "Next"
    press(button(board, "Next"))
    return lines + listen(board.page)


def _check_what_was_said(lines):
    spoken = " ".join(line["text"] for line in lines)
    assert "four suits: spades, hearts, diamonds and clubs." in spoken
    order = ["Find a card", "Meet the cards", "Tap a club.", "Win the race", "Start a new suit."]
    assert re.findall("|".join(order), spoken) == order
    assert spoken.endswith("out of cards wins. Next: Up and down")
    assert not SIGNS.search(spoken)
    assert [line["text"] for line in lines if line["isCovered"]] == []
    fits = [line for line in lines if line["text"].endswith(" fits.")]
    assert len(fits) > 5
    assert all(line["lit"] == list(map(str, cards_in(line["text"]))) for line in fits)
    assert {line["voice"] for line in lines} == {"Bob"}


def _check_that_prose_lights_its_picture(page):
    press(button(page.locator(".jp-RenderedMarkdown", has_text="no gaps"), "Listen"))
    named = next(line for line in listen(page) if "two hearts can go next" in line["text"])
    assert named["lit"] == ["4♥", "10♥"]
