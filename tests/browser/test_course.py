"""The course in real JupyterLab. No cell is ever run by hand."""

import json
import re

from playwright.sync_api import expect

from fantan.course.check_questions import questions
from fantan.course.syllabus import RULES, page_after
from fantan.progress.progress_json import read_progress, write_progress
from tests.browser.learner import (
    answer,
    boards,
    button,
    expect_stars,
    follow,
    hurried,
    press,
    press_key,
    solve,
    tap,
)
from tests.course.notebooks import parts
from tests.progress.stored import with_stars

KEY = "fantan:progress"


def wait_for_browser_copy(page, text):
    page.wait_for_function("([key, text]) => localStorage[key]?.includes(text)", arg=[KEY, text])


def test_a_child_finishes_six_lessons_by_taps_alone(new_tab, server):
    tab = hurried(new_tab("tablet", reduced_motion="reduce"))
    page = tab.open("00_start")
    link = page.get_by_role("link", name="Start Lesson 1")
    for lesson in RULES:
        follow(tab, link, lesson.title)
        for place, part in enumerate(parts(lesson.name)):
            board = boards(page).nth(place)
            for exercise in part:
                solve(board, exercise)
                press(button(board, "Next"))
        expect_stars(page.locator(".ft-ending:visible"), 3)
        link = page.get_by_role("link", name=f"Next: {page_after(lesson.name).title}")
        expect(link).to_be_in_viewport()
    follow(tab, page.get_by_role("link", name="The map"), "Learn Fan Tan")
    expect(page.get_by_text("You have 18 of 39 stars.")).to_be_visible()
    expect(page.get_by_role("link", name="Continue Rules check")).to_be_visible()
    assert tab.axe(".ft-map") == []


def test_the_first_minute_on_a_phone(new_tab):
    tab = new_tab("phone", theme="dark")
    page = tab.open("01_sevens")
    board = boards(page).first
    coach = board.get_by_role("status")
    expect(button(board, "7 of hearts")).to_be_in_viewport(ratio=1)
    expect(board.get_by_text("Your cards")).to_be_visible()

    tap(board, button(board, "3 of spades"))
    expect(coach).to_contain_text("3♠ must wait")
    expect(coach).to_be_in_viewport(ratio=1)
    tap(board, board.locator('.ft-place[data-card="7♥"]'))  # the place will do for the card
    expect_stars(board.locator(".ft-prize"), 2)
    assert tab.axe(".ft-exercises") == []

    # The second half of a double tap lands where "Hint" has just appeared.
    button(board, "Next").dblclick(delay=20)
    expect(board.locator(".ft-goal")).to_have_text(parts("01_sevens")[0][1].goal)
    expect(button(board, "10 of clubs")).to_be_in_viewport(ratio=1)  # the last of six
    tap(board, button(board, "7 of clubs"))
    expect_stars(board.locator(".ft-prize"), 3)

    press(button(page, "Take me there"))  # at the foot of the lesson
    expect(board.locator(".ft-goal")).to_have_text(parts("01_sevens")[0][2].goal)
    expect(board.locator(".ft-goal")).to_be_in_viewport()


def test_a_lesson_by_keyboard(tab):
    page = tab.open("05_dealing")
    first, second = boards(page).nth(0), boards(page).nth(1)
    expect(first.locator('[data-answer="seat-0"]')).to_be_in_viewport(ratio=1)
    first.locator('[data-answer="seat-0"]').focus()
    for tabs, level in (2, 0), (1, 1):
        expect(first.locator('[data-answer="seat-0"]')).to_be_focused()
        for key in ["Tab"] * tabs + ["Enter"]:
            page.keyboard.press(key)
        expect_stars(first.locator(".ft-marker").nth(level), 3)
        expect(button(first, "Next")).to_be_focused()
        press_key(page, "Enter")
    expect(second.locator(".ft-exercises")).to_be_focused()
    expect(second.locator('[data-answer="seat-2"]').get_by_text("Dealer")).to_be_visible()
    expect(page.get_by_role("heading", name="Shuffle, cut, deal")).to_be_in_viewport()
    assert tab.axe(".ft-exercises") == []


def test_stars_outlive_the_kernel_and_the_server_but_not_starting_over(new_tab, new_server):
    old = new_server()
    tab = new_tab(server=old)
    page = tab.open("01_sevens")
    solve(boards(page).first, parts("01_sevens")[0][0])
    tab.restart_kernel()
    expect_stars(boards(page).first.locator(".ft-prize"), 3)
    expect(button(boards(page).first, "Next")).to_be_visible()
    wait_for_browser_copy(page, "01_sevens/1")

    page.goto("about:blank")
    old.stop()
    tab.server = new_server(port=old.port)
    saved = tab.server.home / "progress.json"
    tab.open("00_start")
    solved = page.get_by_text("1 solved")
    expect(solved).to_be_visible()
    assert read_progress(saved.read_bytes()).stars == {"01_sevens/1": 3}
    code = page.locator(".ft-resume").inner_text()

    button(page, "Start over").dblclick()  # only asks
    button(page, "Yes, clear it").click()
    expect(solved).to_have_count(0)
    page.wait_for_function("key => !localStorage[key].includes('01_sevens')", arg=KEY)
    assert read_progress(saved.read_bytes()).entries == {}

    page.get_by_label("Your code").fill(f"{code}7")
    page.keyboard.press("Enter")
    expect(page.locator(".ft-returning")).to_contain_text("has a typo")
    page.get_by_label("Your code").fill(code.lower())
    button(page, "Use my code").click()
    expect(solved).to_be_visible()

    # A tab on another server writes its own stars over the browser's copy. Both are kept.
    other = tab.context.new_page()
    other.goto(f"{tab.server.url}/api")
    theirs = write_progress(with_stars({"06_chips": 2}))
    other.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, theirs])
    expect(page.get_by_text("You have 2 of 39 stars.")).to_be_visible()
    wait_for_browser_copy(other, "01_sevens/1")


def test_the_check_sends_the_learner_back_and_damage_is_set_aside(tab, server):
    server.home.mkdir(exist_ok=True)
    (server.home / "progress.json").write_text("{")
    newer = json.dumps({"format": "fantan progress", "version": 99})
    tab.context.add_init_script(f"localStorage[{KEY!r}] ??= {newer!r}")
    page = hurried(tab).run("from fantan.lesson import rules_check; rules_check(seed=5)")
    expect(page.locator(".ft-mirror p")).to_contain_text(["is damaged", "from a newer fantan"])

    board = boards(page).first
    for at, (_, exercise) in enumerate(questions(5)):
        if at == 6:
            step = exercise.first_step()
            answer(board, next(each for each in step.answers if not step.judge(each).right))
        solve(board, exercise)
        tap(board, button(board, "Next"))
    expect(board).to_contain_text("11 out of 12")
    wait_for_browser_copy(page, '"check":2')
    assert newer in page.evaluate("Object.values(localStorage)")
    assert tab.axe(".ft-exercises") == []
    follow(tab, board.get_by_role("link", name=re.compile("^Lesson")), "Play or pass")
    page.go_back()
    expect(board).to_contain_text("11 out of 12")
