"""Reload, two tabs, a link's parameters and a repeated press, outside the table."""

from playwright.sync_api import expect

from fantan.classroom.terms import Terms
from fantan.course.check_questions import questions
from fantan.course.resume import resume_code
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.saved import CheckSitting
from fantan.progress.slots import CHECK, CLASS
from tests.browser.learner import boards, button, press, press_key, tap
from tests.browser.test_course import follow
from tests.progress.stored import with_stars

SEED = 499
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def store_check(server, marks):
    server.home.mkdir(exist_ok=True)
    progress = Progress(runs=frozenset(["run"])).with_value(CHECK, CheckSitting(SEED, (*marks,)))
    (server.home / "progress.json").write_text(write_progress(progress))


def marks_on(server):
    progress = read_progress((server.home / "progress.json").read_bytes())
    return list(progress.get(CHECK).marks)


def test_no_repeated_press_answers_the_next_question_and_no_quick_one_is_lost(tab, server):
    store_check(server, [])
    page, asked = tab.open("check"), [exercise for _, exercise in questions(SEED)]
    board = boards(page)
    button(board, asked[0].view.legal_cards[0].name).focus()
    press_key(page, "Enter")
    expect(button(board, "Next")).to_be_focused()

    page.wait_for_function("!document.querySelector('.ft-shield')")
    page.keyboard.down("Enter")
    expect(board.locator(".ft-held:focus")).to_have_count(1)
    page.wait_for_function("!document.querySelector('.ft-shield')")
    page.keyboard.down("Enter")  # still held
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")  # and once more
    expect(board).not_to_have_attribute("data-waiting")
    assert marks_on(server) == [True]

    cards = (f'.ft-held[data-card="{card}"]' for card in asked[1].view.legal_cards)
    picks = [*cards, "[data-answer]"]
    board.evaluate("(board, all) => all.forEach(each => board.querySelector(each).click())", picks)
    expect(button(board, "Next")).to_be_visible()
    assert marks_on(server) == [True, True]


def test_a_result_outlasts_a_reload_but_not_starting_over_in_another_tab(new_tab, server):
    store_check(server, [False, *[True] * 11])
    tab = new_tab(permissions=CLIPBOARD)
    page = tab.open("check")
    code = page.locator(".ft-code").inner_text()
    tab.reload()
    expect(page.get_by_text("11 out of 12")).to_be_visible()
    page.get_by_label("Your name").fill(" Ada Quill ")
    press(button(page, "Copy my code"))
    expect(button(page, "Copied ✓")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"Ada Quill: {code}"
    tap(boards(page), button(page, "Try again"))

    first, stars = page, resume_code(with_stars({"01_sevens": 3}))
    tab.page = page = tab.context.new_page()
    page.goto(f"{server.link('00_start')}&class={Terms().code}&stars={stars}")
    expect(page.get_by_text("You have 3 of 39 stars.")).to_be_visible()
    expect(page.get_by_text("Look again")).to_have_count(1)
    expect(button(first, f"Class {Terms().code}")).to_be_visible()
    press(button(page, f"Class {Terms().code}"))
    press(button(page, "Leave this class"))
    press(button(page, "Start over"))
    expect(page.locator(".ft-losses")).to_contain_text(stars)
    press(button(page, "Yes, clear it"))
    expect(page.get_by_role("link", name="Start Lesson 1")).to_be_visible()
    expect(boards(first).locator(".ft-goal")).to_be_visible()

    tab.reload()  # the link does not bring back the class or the stars
    follow(tab, page.get_by_role("link", name="Start Lesson 1"), "Sevens first")
    progress = read_progress((server.home / "progress.json").read_bytes())
    assert (progress.stars, progress.get(CLASS)) == ({}, None)
    assert "Ada" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert tab.errors == []
