"""A class from the teacher's link to the teacher's report, in real JupyterLab."""

import csv
import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.assignment.results import read_result
from fantan.classroom.links.teacher_settings import FIRST_CLASS
from tests.browser import table
from tests.browser.learner import answer, boards, button, follow, hurried, press, solve, tap
from tests.browser.report import confirm_names
from tests.classroom.pupils import pupil

ASSIGNMENT = Assignment(lessons=(1, 2, 3, 4), deals=1, players=8, seed=52)
HOSTILE = "=<img src=x onerror=alert(1)>"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# As on iOS, whichever frame asks, it is the top page that is printed.
NO_PRINTER = "window.print = () => (top.printed = top.document.title)"


def copied(page, label):
    press(button(page, label))
    expect(button(page, "Copied ✓")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def make_class(teacher):
    page = teacher.open("teacher")
    press(page.get_by_text("Set extra work"))
    page.get_by_label("5. Deal the cards").uncheck()
    page.get_by_label("Shared deals").select_option("1")
    page.get_by_label("Players at each table").select_option("8")  # for a short hand
    press(button(page, "Make this extra work"))
    made = page.locator(".ft-made b")
    expect(made).not_to_have_text(FIRST_CLASS.code)
    assert replace(read_class(made.inner_text()), group=None, seed=ASSIGNMENT.seed) == ASSIGNMENT

    # A class from an earlier release goes on working.
    press(page.get_by_text("Your classes and extra work"))
    press(page.get_by_text("I have a code from before"))
    page.get_by_label("Class code").fill(ASSIGNMENT.code)
    press(button(page, "Use this code"))
    expect(made).to_have_text(ASSIGNMENT.code)
    address = page.get_by_label("Address of a public copy")
    address.fill("https://reed:s3cret@github.com/a-school/fantan.git")
    address.press("Enter")
    expect(address).to_have_value("https://github.com/a-school/fantan")
    return copied(page, "Copy the link")


def take_part(learner, link):
    """Returns the result code. Binder sends a learner on to `urlpath`, and so does this."""
    page, server = learner.page, learner.server
    (inner,) = parse_qs(urlsplit(link).query)["urlpath"]
    page.goto(f"{server.url}/{inner}&token={server.token}")
    learner.wait_until_run()
    expect(button(page, f"Class {ASSIGNMENT.code}")).to_be_visible()
    follow(learner, page.get_by_role("link", name="Class game"), "Show what you know")

    table.set_option(page, "Bot speed", "instant")
    table.finish(page)
    press(button(page, "Next"))
    board = boards(page)
    for number, exercise in enumerate(ASSIGNMENT.questions()):
        if number:
            tap(board, button(board, "Next"))
        else:
            step = exercise.first_step()
            answer(board, next(each for each in step.answers if not step.judge(each).right))
        solve(board, exercise)
    press(button(board, "Next"))
    expect(page.get_by_text("7 out of 8")).to_be_visible()
    expect(page.locator(".ft-code")).to_be_in_viewport(ratio=1)
    assert learner.axe() == []
    return copied(page, "Copy my code")


def type_another_class(page):
    press(button(page, f"Class {ASSIGNMENT.code}"))
    for typed, shown in ("c112 st9x", "has a typo"), ("cll2 st9t", "Class C112-ST9T"):
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(f"{typed}\n")
        expect(page.get_by_text(shown)).to_be_visible()


def print_each_sheet(teacher):
    """A sheet is never wider than A4, so one that fits the shorter Letter fits both."""
    page = teacher.page
    for fold in "The plan, minute by minute", "Print worksheets":
        press(page.get_by_text(fold))
    names = "Rules sheet", "Worksheet 1", "Answers to worksheet 1"
    printers = [button(page.get_by_role("region", name=n, exact=True), "Print") for n in names]
    titles = "Fan Tan rules", "Fan Tan worksheet 1", "Answers to Fan Tan worksheet 1"
    sheets = (
        *zip(printers, titles, strict=True),
        (button(page, "Print this plan"), "Fan Tan week 1"),
    )
    for printer, title in sheets:
        page.evaluate("window.printed = null")
        press(printer)
        assert page.wait_for_function("printed").json_value().startswith(title)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1, title
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", level=1)).to_have_text(["Fan Tan week 1: the rules"])
    page.keyboard.press("Shift")  # as Ctrl+P does, which must print the page itself again
    expect(page.get_by_role("heading", level=1)).to_contain_text(["Teach Fan Tan"])
    page.emulate_media(media="null")


def test_the_whole_round(new_tab, tmp_path):
    teacher = hurried(new_tab(permissions=CLIPBOARD))
    teacher.context.add_init_script(NO_PRINTER)
    link = make_class(teacher)
    page, screen = teacher.page, teacher.page.get_by_role("dialog", name="Projector")
    assert link.startswith("https://mybinder.org/v2/gh/a-school/fantan/HEAD?")
    press(button(page, "Show on the projector"))
    expect(screen).to_contain_text(ASSIGNMENT.code)
    expect(screen.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")

    learner = hurried(new_tab("phone", theme="dark", permissions=CLIPBOARD))
    code = take_part(learner, link)
    assert read_result(code).game(0).is_over
    type_another_class(learner.page)
    learner.page.close()

    form = [
        ["Name", "Code"],
        [HOSTILE, f"mine is {code}"],
        ["Ben", pupil(1, ASSIGNMENT).code],
        ["Cy"],
    ]
    (tmp_path / "form.csv").write_text("\n".join(map(";".join, form)), encoding="utf-16")
    with page.expect_file_chooser() as choosing:
        press(button(page, "Load a CSV or Excel file"))
    choosing.value.set_files(tmp_path / "form.csv")
    report = confirm_names(page)
    expect(report).to_contain_text(f"2 learners in class {ASSIGNMENT.code}")
    expect(report).to_contain_text("One learner has not handed in.")
    press(report.get_by_text("Show each learner"))
    expect(report.get_by_role("row", name=HOSTILE)).to_contain_text("½✓✓✓7 of 8")
    assert report.locator("img").count() == 0
    assert teacher.axe() == []

    with page.expect_download() as saving:
        press(button(page, "Export as CSV"))
    with saving.value.path().open(encoding="utf-16", newline="") as file:
        first = next(csv.DictReader(file, delimiter="\t"))
    assert (first["Name"], first["Result code"], first["Right"]) == (f"'{HOSTILE}", code, "7")

    press(report.get_by_text("Shared deal 1"))
    press(button(page, "Projector: Deal 1, first choice"))
    expect(screen).to_contain_text("The class chose (2 learners)")
    expect(screen.locator(".ft-bubble")).to_be_hidden()
    press(button(screen, "Show the coach's answer"))
    expect(screen.locator(".ft-bubble")).to_be_in_viewport(ratio=1)
    assert teacher.axe("dialog[open]") == []
    press(button(screen, "Close"))

    print_each_sheet(teacher)
