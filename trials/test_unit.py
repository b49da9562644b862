"""The unit's second and third lessons, from the teacher's page to the report, in real JupyterLab.

Three learners, on a laptop, a phone and a tablet, do a lesson with a position of the teacher's
own. One loses the server in mid-check, and the report must agree with what they did. A tournament
of thirty is loaded beside an earlier list, and projected. Every puzzle in the class book must
still have its one best card. Set FANTAN_SHOTS to a folder to keep screenshots.

Not tried: a real class, and thirty browsers at once.
"""

import csv
import time
from contextlib import ExitStack
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import fantan as ft
from fantan.classroom.assignment.assignment import read_class
from fantan.classroom.assignment.puzzle_book import book
from fantan.classroom.assignment.results import read_result
from fantan.course.syllabus import STRATEGY
from tests.browser import table
from tests.browser.learner import answer, boards, button, hurried, press, solve, tap
from tests.browser.report import paste_sheet
from tests.browser.server import Server
from tests.browser.tab import Tab
from tests.classroom.pupils import OWN, WEEKS, pupil
from tests.course.notebooks import parts
from trials.steps import follow, shot

CLIPBOARD = ["clipboard-read", "clipboard-write"]
LABEL = "5B <b>Tuesday</b>"


class Plan(NamedTuple):
    name: str
    device: str
    theme: str
    lessons: int  # that they finish
    slips: tuple[int, ...]  # the questions that they get wrong
    in_report: str
    loses_server: bool = False  # in mid-check, as on Binder


PLANS = [
    Plan("Ada Quill", "laptop", "light", 3, (), "✓✓✓right7 of 7{}3 of 3"),
    Plan("Ben Okoro", "phone", "dark", 0, (2, 6), "✓½✓wrong5 of 7{}0 of 3", loses_server=True),
    Plan("Zoë Müller", "tablet", "light", 0, (2, 4, 5), "✓½✗right4 of 7{}0 of 3"),
]


def open_tab(browser, server, device="laptop", theme="light"):
    tab = Tab(browser, server, device, theme, permissions=CLIPBOARD, reduced_motion="reduce")
    tab.context.set_default_timeout(180_000)
    return hurried(tab)


def copied(page, label):
    press(button(page, label))
    expect(button(page, "Copied ✓")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def set_second_lesson(teacher):
    """Returns the part of the class link that Binder sends a learner on to."""
    page = teacher.open("teacher")
    address = page.get_by_label("Address of a public copy")
    address.fill("github.com/a-school/fantan")
    address.press("Enter")
    press(week := button(page, "Week 2: tactics"))
    expect(week).to_have_attribute("aria-pressed", "true")
    shot(teacher, "teacher-lesson-2")

    press(page.get_by_text("Set extra work"))
    press(button(page, "Add a position of your own"))
    editor = page.locator(".ft-editor:visible").first
    for card in ft.cards("5♠ K♠ 7♥ A♦ K♦ 4♣ 10♣"):
        press(editor.locator(f'button[data-card="{card}"]'))
    press(editor.locator("[data-destination=hand]"))
    for card in OWN.hand:
        press(editor.locator(f'button[data-card="{card}"]'))
    shot(teacher, "teacher-editor", whole=True)
    press(button(page, "Add this position"))
    expect(page.get_by_text("Position 1: you hold")).to_contain_text("will mark 8♥ right")
    shot(teacher, "teacher-position-added")
    press(button(page, "Make this extra work"))
    expect(button(page, "Copy the long code")).to_be_visible()

    press(page.get_by_text("Your classes and extra work (2)"))
    page.get_by_label("Name of this class").fill(LABEL)
    press(button(page, "Save the name"))
    expect(page.locator(".ft-kept")).to_contain_text(f"{LABEL} · Extra work")
    assert teacher.axe() == []
    shot(teacher, "teacher-classes")
    (inner,) = parse_qs(urlsplit(copied(page, "Copy the link")).query)["urlpath"]
    return inner


def do_lessons(learner, count):
    page = learner.page
    expect(page.get_by_text("Welcome! First do lessons 7 to 9.")).to_be_visible()
    onward = page.get_by_role("link", name="Start Lesson 7")
    expect(onward).to_be_visible()
    for lesson, after in list(zip(STRATEGY, ["Far cards", "Blocking", "Class game"]))[:count]:  # noqa: B905
        press(onward)
        expect(page.get_by_role("heading", level=1, name=lesson.title)).to_be_visible()
        learner.wait_until_run()
        for place, part in enumerate(parts(lesson.name)):
            board = boards(page).nth(place)
            for exercise in part:
                solve(board, exercise)
                press(button(board, "Next"))
        onward = page.get_by_role("link", name=f"Next: {after}")
        expect(onward).to_be_visible()
    follow(learner, "check")


def do_check(learner, plan, assignment, numbers):
    board = boards(learner.page)
    for number in numbers:
        exercise = assignment.questions()[number]
        expect(board.locator(".ft-goal")).to_have_text(exercise.goal)
        if number in plan.slips:
            step = exercise.first_step()
            answer(board, next(c for c in exercise.view.legal_cards if not step.judge(c).right))
        if number == 6:
            shot(learner, f"{plan.device}-own-position")
        solve(board, exercise)
        if number < 6:
            tap(board, button(board, "Next"))
        else:
            press(button(board, "Next"))


def take_part(browser, plan, inner, assignment):
    """Returns what the learner hands in, and whether they won."""
    with ExitStack() as running:
        server = running.enter_context(Server())
        learner = open_tab(browser, server, plan.device, plan.theme)
        page = learner.page
        page.goto(f"{server.url}/{inner}&token={server.token}")
        learner.wait_until_run()
        expect(button(page, f"Class {assignment.school_class.name}")).to_be_visible()
        shot(learner, f"{plan.device}-map")
        do_lessons(learner, plan.lessons)
        table.set_option(page, "Bot speed", "instant")
        table.finish(page)
        has_won = page.get_by_text("You win").count() > 0
        press(button(page, "Next"))
        do_check(learner, plan, assignment, range(3))
        if plan.loses_server:
            running.close()
            learner.server = running.enter_context(Server(port=server.port))
            learner.open("check")
        expect(page.locator(".ft-class-steps [aria-current]")).to_contain_text("Check")
        do_check(learner, plan, assignment, range(3, 7))
        expect(page.get_by_text(f"{7 - len(plan.slips)} out of 7")).to_be_visible()
        page.get_by_label("Your name, to copy with it").fill(plan.name)
        signed = copied(page, "Copy my code")
        shot(learner, f"{plan.device}-code")
        assert (learner.axe(), learner.outside) == ([], [])
        learner.close()
    return signed, has_won


def test_a_second_lesson_with_a_position_of_the_teachers_own(browser):
    with Server() as server:
        teacher = open_tab(browser, server)
        inner = set_second_lesson(teacher)
        assignment = read_class(inner.partition("class=")[2])
        assert assignment.positions == (OWN,)
        handed_in = [take_part(browser, plan, inner, assignment) for plan in PLANS]

        page, report = teacher.page, teacher.page.locator(".ft-report")
        paste_sheet(page, "\n".join(signed for signed, _ in handed_in))
        expect(report).to_contain_text(f"3 learners in class {assignment.school_class.name}{LABEL}")
        press(report.get_by_text("Show each learner"))
        for plan, (signed, has_won) in zip(PLANS, handed_in, strict=True):
            assert read_result(signed.partition(":")[2]).has_won(0) == has_won
            line = plan.in_report.format("won" if has_won else "lost")
            expect(report.get_by_role("row", name=plan.name)).to_contain_text(line)
        expect(report.locator(".ft-misses li").first).to_contain_text("“Far cards”2 of 3 got it")
        expect(report).to_contain_text("Your position 12 of 3 got it right.")
        shot(teacher, "report", whole=True)

        screen = page.locator("dialog[open]")
        press(button(page, "Projector: Your position 1"))
        expect(screen).to_contain_text("The class chose (3 learners)")
        press(button(screen, "Show the coach's answer"))
        expect(screen.locator(".ft-bubble")).to_contain_text("8♥")
        shot(teacher, "own-position-on-the-wall")
        assert teacher.outside == []


def test_a_tournament_of_thirty_beside_an_earlier_week(browser):
    tactics, tournament = WEEKS["tactics"], WEEKS["tournament"]
    names = [f"{first} {last}" for first in ("Ada", "Ben", "Cy", "Di", "Eli") for last in "KLMNOP"]
    results = [pupil(number, tournament) for number in range(30)]
    results[29] = results[29].with_choices(2, ())
    rows = (f"{name}\t{pupil(n, tactics).code}\t{results[n].code}" for n, name in enumerate(names))
    sheet = "\n".join(["Name\tWeek 2\tWeek 3", *rows])
    with Server() as server:
        teacher = open_tab(browser, server)
        page = teacher.open("teacher")
        report, started = page.locator(".ft-report"), time.monotonic()
        paste_sheet(page, sheet)
        expect(button(page, "Show the top few")).to_be_visible()
        print(f"Their wins showed in {time.monotonic() - started:.1f} s.")
        expect(report.get_by_role("progressbar")).to_be_visible()
        with page.expect_download() as saving:  # while the coach is still at work
            press(button(page, "Export all the weeks"))
        shot(teacher, "judging")
        button(page, "Export the places").wait_for(timeout=600_000)
        print(f"Thirty learners were ranked in {time.monotonic() - started:.0f} s.")
        with saving.value.path().open(encoding="utf-16", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        assert [row["Name"] for row in rows] == names
        assert [int(row["Week 3: tournament: wins"]) for row in rows] == [r.wins for r in results]

        teacher.reload()
        expect(report).to_contain_text("29 of 30 finished every deal.")
        expect(report).to_contain_text("handed in every time: 30 of 30.")
        press(report.get_by_text("Show every place"))
        press(report.get_by_text("Follow each learner"))
        places = report.locator(".ft-ranking tbody th").all_inner_texts()
        assert (sorted(places), places[-1]) == (names, names[29])
        assert teacher.axe() == []
        shot(teacher, "tournament", whole=True)
        press(button(page, "Show the top few"))
        best = page.locator("dialog[open] section").first
        expect(best).to_contain_text(places[0])
        assert set(best.locator("bdi").all_inner_texts()) <= set(places[:8])
        shot(teacher, "top-few")
        assert "Ada K" not in page.evaluate("JSON.stringify(localStorage)")
        page.keyboard.press("Escape")

        page.set_viewport_size({"width": 360, "height": 740})
        page.emulate_media(color_scheme="dark")
        press(page.get_by_text("Set extra work"))
        press(button(page, "Add a position of your own"))
        card = page.locator(".ft-editor:visible button[data-card]").first
        assert card.bounding_box()["width"] >= 44
        shot(teacher, "teacher-phone", whole=True)
        assert teacher.outside == []


@pytest.mark.parametrize("puzzle", book(), ids=lambda puzzle: puzzle.code)
def test_the_coach_still_takes_only_the_card_that_a_book_puzzle_was_chosen_for(puzzle):
    exercise = puzzle.exercise()
    right = [card for card in exercise.view.legal_cards if exercise.first_step().judge(card).right]
    assert list(map(str, right)) == [puzzle.best]
