"""Reload, two tabs, a link's parameters and a repeated press, outside the table."""

import json

import pytest
from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import Assignment
from fantan.course.check_questions import questions
from fantan.course.resume import resume_code
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.saved import CheckSitting
from fantan.progress.slots import CHECK, CLASS
from tests.browser.learner import boards, button, follow, press, press_key, tap
from tests.browser.report import paste_sheet
from tests.browser.table import hand
from tests.classroom.pupils import pupil
from tests.progress.stored import with_stars

SEED, PUZZLE = 499, "PRK1-98D0-VPFD-PX8B-0T3"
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
    page.goto(f"{server.link('00_start')}&class={Assignment().code}&stars={stars}")
    expect(page.get_by_text("You have 3 of 39 stars.")).to_be_visible()
    expect(page.get_by_text("Look again")).to_have_count(1)
    expect(button(first, f"Class {Assignment().code}")).to_be_visible()
    press(button(page, f"Class {Assignment().code}"))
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


@pytest.mark.parametrize("pages", ["doc/tree", "voila/render"])
def test_the_box_on_the_map_takes_any_code(tab, server, pages):
    def use(code):
        page.get_by_label("Your code").fill(code)
        press_key(page, "Enter")

    def open_map():
        page.goto(f"{server.url}/{pages}/00_start.ipynb?token={server.token}")
        tab.wait_until_run()

    page = tab.page
    open_map()
    expect(page.get_by_text("Been here before?")).to_be_in_viewport()
    use("R3YN-2")
    expect(page.get_by_text("Your stars are here!")).to_be_in_viewport()
    expect(page.get_by_text("Been here before?")).to_have_count(0)
    use("R3YN-2")
    expect(page.get_by_text("You already have all the stars")).to_be_in_viewport()
    assert tab.axe(".ft-widget:has(.ft-map)") == []
    use(PUZZLE)
    expect(page.locator(".ft-about")).to_contain_text(PUZZLE)
    page.get_by_label("A friend's puzzle code").fill("D754-9")
    press_key(page, "Enter")
    expect(page.locator('.ft-table .ft-held[data-card="A♥"]')).to_be_visible()
    page.wait_for_function("localStorage['fantan:progress'].includes('\"seed\":1,')")
    assert " ".join(hand(page)) == "8♠ A♥ 4♥ 4♦ 5♦ 6♦ 8♦ J♦ K♦ 2♣ 3♣ 4♣ 9♣"


def test_start_over_clears_the_report_in_every_tab_and_keeps_the_classes(tab):
    def paste_a_list():
        page = tab.open("teacher")
        expect(paste_sheet(page, f"Ada Quill: {pupil(1).code}")).to_contain_text("Ada Quill")
        return page

    left_open = paste_a_list()
    press(left_open.get_by_text("Your classes and extra work"))
    press(button(left_open, "Add another class"))
    expect(left_open.get_by_text("Your classes and extra work (2)")).to_be_visible()
    tab.page = tab.context.new_page()
    page = paste_a_list()
    tab.open("00_start")
    press(button(page, "Start over"))
    expect(page.locator(".ft-stays")).to_contain_text("The teacher's classes.")
    press(button(page, "Yes, clear it"))
    expect(page.get_by_text("All clear.")).to_be_visible()

    tab.open("teacher")
    for each in left_open, page:
        expect(each.get_by_text("Your classes and extra work (2)")).to_be_visible()
        each.wait_for_function("!JSON.stringify(sessionStorage).includes('Ada')")
        expect(each.get_by_text("Ada Quill")).to_have_count(0)


def test_a_newer_history_in_the_browser_is_set_aside(tab):
    newer = json.dumps({"format": "fantan history", "version": 99}) + '\n{"match":1}\n'
    tab.context.add_init_script(f"localStorage['fantan:history'] ??= {newer!r}")
    page = tab.open("my_play")
    expect(page.locator(".ft-mirror")).to_contain_text("from a newer fantan")
    page.wait_for_function("localStorage['fantan:history']?.includes('digest')")
    assert newer in page.evaluate("Object.values(localStorage)")
