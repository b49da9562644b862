"""The teacher's page loses nothing, in real JupyterLab."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.addresses import read_addresses
from fantan.classroom.links.bookmark import Bookmark, read_bookmark
from fantan.progress.progress import Progress
from fantan.progress.progress_json import write_progress
from fantan.progress.slots import ADDRESS
from tests.browser.learner import button, hurried, press
from tests.browser.test_course import KEY

HELD, LINKED = Assignment(seed=52), Assignment(seed=101)


def open_the_folds(page):
    for fold in "The plan, minute by minute", "Put a deal or a position", "Print worksheets":
        press(page.get_by_text(fold))


def test_a_teacher_comes_back_by_their_link(tab):
    """The server is new, as on Binder, and only the browser knows of an earlier class."""
    page, copy = hurried(tab).page, teacher_settings.with_class(Progress(), HELD)
    copy = copy.with_value(ADDRESS.of("repository"), "https://github.com/c/d")
    tab.context.add_init_script(f"localStorage[{KEY!r}] ??= {write_progress(copy)!r}")
    page.goto(f"{tab.server.link('teacher')}&teach={Bookmark(LINKED, read_addresses('a/b'))}")
    tab.wait_until_run()
    made, asked = page.locator(".ft-made b"), page.get_by_text("Your link and this page differ")
    expect(asked).to_be_visible()
    expect(made).to_have_text(LINKED.code)
    assert tab.axe() == []
    press(button(page, "Use what the link has"))
    expect(asked).to_be_hidden()
    press(page.get_by_text("Your classes and extra work (2)"))
    expect(page.locator(".ft-kept small")).to_have_text([HELD.code, LINKED.code])

    press(page.get_by_text("Set extra work"))
    page.get_by_label("Shared deals").select_option("2")
    page.get_by_label("7. Which seven?").check()
    expect(page.get_by_label("Shared deals")).to_have_value("2")
    press(button(page, "Make this extra work"))
    expect(made).not_to_have_text(LINKED.code)
    newest = made.inner_text()

    press(page.get_by_text("Other ways in"))
    press(button(page, "Binder app"))
    address = page.get_by_label("Address of a public copy")
    address.fill("github.com/a/b/tree/new/lessons/docs")
    address.press("Enter")
    expect(page.get_by_text("so this is a guess")).to_be_visible()
    page.get_by_label("Branch", exact=True).fill("new/lessons")
    press(button(page, "Use this branch"))
    expect(page.get_by_text("opens the branch “new/lessons”")).to_be_visible()
    open_the_folds(page)
    short = button(page, "Plan 1 in 20 minutes")
    press(short)
    page.get_by_text("Type the cards instead").last.click()
    page.get_by_label("In your hand").last.fill("5s 2c")
    press(button(page, "Make another worksheet"))
    expect(page.get_by_role("heading", name="Worksheet 2", exact=True)).to_be_visible()

    tab.reload()
    open_the_folds(page)
    expect(page.get_by_role("heading", name="Worksheet 2", exact=True)).to_be_visible()
    expect(page.get_by_label("In your hand").last).to_have_value("5s 2c")
    for chosen in button(page, "Binder app"), short:
        expect(chosen).to_have_attribute("aria-pressed", "true")
    expect(made).to_have_text(newest)
    expect(asked).to_be_hidden()
    press(page.get_by_text("Take your classes to another computer"))
    link = page.get_by_role("link", name="Teach class").get_attribute("href")
    path, _, carried = parse_qs(urlsplit(link).query)["urlpath"][0].partition("?teach=")
    assert path == "voila/render/teacher.ipynb"
    assert read_bookmark(carried).addresses == read_addresses("github.com/a/b/tree/new%2Flessons")
