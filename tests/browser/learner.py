"""Works through exercises in a real page, by taps alone."""

import re

from playwright.sync_api import expect

from tests.course.notebooks import solving

# The pause between two players' moves, and the guard against double taps, are for people.
HURRY = """{
  const wait = setTimeout, paced = [350, 550, 650, 900];
  window.setTimeout = (then, ms, ...rest) => wait(then, paced.includes(ms) ? 10 : ms, ...rest);
}"""


def hurried(tab):
    tab.context.add_init_script(HURRY)
    return tab


def boards(page):
    return page.locator(".ft-widget:has(.ft-exercises)")


def press(target):
    """A finger where there is a touch screen, and otherwise the mouse."""
    # Cards overlap, so only the top left of each is sure to be free.
    corner = {"x": 22, "y": 22}
    has_touch = target.page.evaluate("navigator.maxTouchPoints > 0")
    (target.tap if has_touch else target.click)(position=corner)


def press_key(page, key):
    """As someone does who has looked at the screen first, and is not just pressing again."""
    page.wait_for_function("!document.querySelector('.ft-shield[data-press]')")
    page.keyboard.press(key)


def tap(board, target):
    """Taps, and waits for the answer and for the other players' moves."""
    number = board.get_attribute("data-number")
    press(target)
    expect(board).not_to_have_attribute("data-number", number)
    expect(board.locator("[data-paced]")).to_have_count(0)


def button(board, name):
    return board.get_by_role("button", name=name, exact=True)


def answer(board, given):
    if isinstance(given, str):
        tap(board, board.locator(f'[data-answer="{given}"]'))
    else:
        tap(board, button(board, given.name))


def type_answer(board, text):
    board.get_by_role("textbox").fill(text)
    tap(board, board.locator("[type=submit]"))


def solve(board, exercise):
    expect(board.locator(".ft-goal")).to_have_text(exercise.goal)
    for attempt in solving(exercise)[:-1]:
        (type_answer if attempt.step.box else answer)(board, attempt.step.solve())
    expect(button(board, "Next")).to_be_visible()


def follow(tab, link, title):
    press(link)
    expect(tab.page.get_by_role("heading", level=1, name=title)).to_be_visible()
    tab.wait_until_run()


def expect_stars(target, count):
    stars = target.locator(".ft-stars").first
    expect(stars).to_have_attribute("aria-label", re.compile(f"^{count} star"))
