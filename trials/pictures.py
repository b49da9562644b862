"""Takes the pictures of docs/teaching.md from the real pages: python -m trials.pictures"""

from pathlib import Path

from playwright.sync_api import expect

from fantan.classroom.terms import read_class
from fantan.classroom.worksheets.sheets import WORKSHEETS
from fantan.ui.paper import paper
from tests.browser.learner import button, press
from tests.browser.server import Server
from tests.browser.tab import Tab, chromium
from tests.classroom.pupils import pupil

FOLDER = Path(__file__).parents[1] / "docs" / "teaching"
ON_BINDER = {"BINDER_REQUEST": "v2/gh/OWNER/NAME/HEAD"}
NAMES = "Ada", "Ben", "Chen", "Dara", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena"
WINDOW = {"width": 900, "height": 640}


def take(what, name, **options):
    what.screenshot(path=FOLDER / f"{name}.png", animations="disabled", **options)


def take_the_wall(page, name):
    page.set_viewport_size(WINDOW | {"height": 506})
    expect(page.get_by_role("dialog", name="Projector")).to_be_visible()
    take(page, name)
    page.keyboard.press("Escape")
    page.set_viewport_size(WINDOW)


def set_and_collect(page, lesson):
    """Made-up learners play the lesson at random."""
    press(button(page, lesson))
    expect(button(page, lesson)).to_have_attribute("aria-pressed", "true")
    terms = read_class(page.locator(".ft-made b").inner_text())
    codes = (f"{name}: {pupil(number, terms).code}" for number, name in enumerate(NAMES))
    page.get_by_label("Paste the result codes").fill("\n".join(codes))
    press(button(page, "Show the report"))
    expect(page.locator(".ft-report")).to_contain_text("Twelve learners")


def take_the_pages(tab):
    page = tab.open("00_start")
    tile = page.locator('a[href$="teacher.ipynb"]').first
    tile.evaluate("(tile) => tile.scrollIntoView({ block: 'center' })")
    tile.focus()
    take(page, "start")

    tab.open("teacher")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    take(page, "link")
    press(button(page, "Show on the projector"))
    take_the_wall(page, "projector")

    set_and_collect(page, "Lesson 2: tactics")
    page.locator(".ft-report").evaluate("(report) => report.scrollIntoView()")
    take(page, "report")
    press(button(page, "Clear the report"))
    set_and_collect(page, "Lesson 3: tournament")
    press(button(page, "Show the top few"))
    take_the_wall(page, "tournament")


def take_the_paper(page):
    sheets = [paper.worksheet_sheet(WORKSHEETS[name], 1) for name in ("tactics", "tournament")]
    page.set_viewport_size({"width": 1500, "height": 1060})
    page.set_content("<body style='display:flex;margin:0;height:100vh'><iframe></iframe><iframe>")
    for frame, sheet in zip(page.locator("iframe").all(), sheets, strict=True):
        frame.evaluate("(frame) => { frame.style.flex = 1 }")
        frame.element_handle().content_frame().set_content(sheet)
    take(page, "worksheets")


if __name__ == "__main__":
    with chromium() as browser, Server(env=ON_BINDER) as server:
        take_the_pages(Tab(browser, server, viewport=WINDOW))
        take_the_paper(browser.new_page(device_scale_factor=0.6))
