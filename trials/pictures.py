"""Takes the pictures of the README and the manual from the real pages: python -m trials.pictures"""

from dataclasses import replace
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import read_class
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.weeks import WEEK_TITLES, weeks_of
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS
from fantan.strategy.fixed_bots import bot_move
from fantan.ui.teacher.paper import paper
from tests.browser import table
from tests.browser.learner import button, press
from tests.browser.report import paste_sheet
from tests.browser.server import Server
from tests.browser.tab import Tab, chromium
from tests.classroom.pupils import pupil

FOLDER = Path(__file__).parents[1] / "docs"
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


def result_of(number, assignment):
    """A made-up learner, who plays well but for a random card now and then."""
    rng = Random(number)
    work = replace(pupil(number, assignment), choices=Result.blank(assignment).choices)
    for deal in range(assignment.deals):
        while cards := (game := work.game(deal)).legal_cards:
            is_careless = rng.random() < 0.3
            card = rng.choice(cards) if is_careless else bot_move("blocker", game.view())
            work = work.with_choices(deal, (*work.choices[deal], card))
    return work


def teach_and_collect(page, week):
    press(button(page.locator(".ft-weeks"), WEEK_TITLES[week]))
    assignment = weeks_of(read_class(page.locator(".ft-made b").inner_text()))[week]
    rows = (f"{name}\t{result_of(number, assignment).code}" for number, name in enumerate(NAMES))
    paste_sheet(page, "\n".join(["Your name\tYour code", *rows]))


def take_the_pages(tab):
    page = tab.open("00_start")
    tile = page.locator('a[href$="teacher.ipynb"]').first
    tile.evaluate("(tile) => tile.scrollIntoView({ block: 'center' })")
    tile.focus()
    take(page, "teaching/start", clip=WINDOW | {"x": 0, "y": 0, "height": 545})

    tab.open("teacher")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.set_viewport_size(WINDOW | {"height": 820})
    take(page, "teaching/link")
    fold = page.locator("details", has_text="Let learners hand in with one tap")
    press(fold.locator("summary"))
    take(fold, "teaching/form")
    press(button(page, "Show on the projector"))
    take_the_wall(page, "teaching/projector")

    teach_and_collect(page, "tactics")
    page.locator(".ft-report").evaluate("(report) => report.scrollIntoView()")
    take(page, "teaching/report")
    press(button(page, "Clear the report"))
    button(page, "Clear the report").wait_for(state="hidden")
    teach_and_collect(page, "tournament")
    press(button(page, "Show the top few"))
    take_the_wall(page, "teaching/tournament")


def take_the_table(tab):
    """At the first hint in mid-hand that has one best card out of three or more."""
    page = tab.run("import fantan as ft\nft.play(4, 1, 'pennies')")
    table.set_option(page, "Bot speed", "instant")
    while target := table.next_target(page):
        if page.locator("[data-playable]").count() > 2 and len(table.hand(page)) < 11:
            table.tap(page, "Hint")
            shown = table.tap(page, "Show the card")
            if " or " not in shown.locator(".ft-bubble").inner_text().partition(".")[0]:
                page.mouse.move(0, 0)
                return take(shown, "table")
        press(target)
    raise SystemExit("That deal has no such hint. Choose another seed.")


def take_the_paper(page):
    sheets = [paper.worksheet_sheet(WORKSHEETS[name], 1) for name in ("tactics", "tournament")]
    page.set_viewport_size({"width": 1500, "height": 1060})
    page.set_content("<body style='display:flex;margin:0;height:100vh'><iframe></iframe><iframe>")
    for frame, sheet in zip(page.locator("iframe").all(), sheets, strict=True):
        frame.evaluate("(frame) => { frame.style.flex = 1 }")
        frame.element_handle().content_frame().set_content(sheet)
    take(page, "teaching/worksheets")


if __name__ == "__main__":
    with chromium() as browser, Server(env=ON_BINDER) as server:
        take_the_pages(Tab(browser, server, viewport=WINDOW))
        take_the_table(Tab(browser, server, reduced_motion="reduce"))
        take_the_paper(browser.new_page(device_scale_factor=0.8))
