"""The biggest button, from the end of the rules check to a match against Pip."""

from playwright.sync_api import expect

from fantan.course.check_marks import QUESTIONS
from fantan.course.syllabus import RULES
from fantan.progress import slots
from fantan.progress.saved import CheckSitting, DailyTries
from fantan.progress.store import Store
from tests.browser.learner import boards, button, follow, hurried, press, solve
from tests.course.notebooks import parts


def biggest(page):
    only = page.locator(".ft-primary:visible")
    expect(only).to_have_count(1)
    return only


def test_a_failed_check_leads_back_to_a_lesson_and_on_to_pip(new_tab, server):
    missed = RULES[:2]
    marks = (False, False, True, False, *[True] * (QUESTIONS - 4))
    Store(server.home).update(
        lambda progress: (
            progress.with_stars({page.name: 3 for page in RULES})
            .with_value(slots.CHECK, CheckSitting(5, marks))
            .with_value(slots.REDONE.of(missed[0].name), (missed[0].name,))
            .with_value(slots.DAILY, DailyTries("2027-01-31"))
            .with_value(slots.OPEN_ON_LADDER, "daily")
        )
    )
    tab = hurried(new_tab("phone", reduced_motion="reduce"))
    page = tab.open("check")
    expect(biggest(page)).to_be_in_viewport(ratio=1)
    follow(tab, biggest(page), missed[1].title)
    for place, part in enumerate(parts(missed[1].name)):
        board = boards(page).nth(place)
        for exercise in part:
            solve(board, exercise)
            press(button(board, "Next"))
    onward = biggest(page.locator(".ft-ending:visible"))
    expect(onward).to_have_text("Now beat Pip")
    follow(tab, onward, "The ladder")
    expect(button(page, "Play Pip")).to_be_in_viewport(ratio=1)
    press(biggest(page))
    expect(page.locator('.ft-seat [data-face="rabbit"]')).to_have_count(2)
