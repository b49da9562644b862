"""Play a hand, find the mistake on My play and solve it: by touch on a phone, and by keyboard.

The page is reloaded on the way. Then, on a new server, the progress file is saved and opened, and
the hand's review is opened again.

Not tried: a real phone's downloads.
"""

import pytest
from playwright.sync_api import expect

from fantan.course.my_play.retries import exercise_for, next_round
from fantan.progress.archive import Archive
from fantan.progress.slots import TABLE, TABLE_OPTIONS
from fantan.progress.store import Store
from fantan.progress.table_options import Options
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.store import TableStore
from fantan.table.table import Table
from fantan.ui.my_play.my_play import OPENED
from tests.browser import table
from tests.browser.learner import boards, button, press, press_key
from tests.browser.server import Server, wait_for
from tests.browser.tab import Tab
from tests.progress.stored import keep

DEAL = 5  # on which the last card that fits is sometimes a mistake


def by_touch(target):
    target.page.wait_for_function("!document.querySelector('.ft-shield')")
    press(target)


def by_keyboard(target):
    """Tab leads to each control, and the arrow keys lead along a hand."""
    expect(target).to_be_visible()
    key_towards = """(target) => {
      const at = document.activeElement;
      if (at === target) return "Enter";
      const isAfter = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (at.matches(".ft-held") && target.matches(".ft-held"))
        return isAfter ? "ArrowRight" : "ArrowLeft";
      return isAfter ? "Tab" : "Shift+Tab";
    }"""
    for _ in range(60):
        press_key(target.page, key := target.evaluate(key_towards))
        if key == "Enter":
            return
    raise AssertionError("The keyboard does not reach it")


def deal(server):
    store = Store(server.home)
    keep(TABLE_OPTIONS, Options(speed="instant"), store)
    TableStore(store, TABLE, None).save(Table(Sitting.start(Setup(seed=DEAL))))


def named(page, start):
    return page.get_by_role("button", name=start)


@pytest.mark.parametrize(("device", "act"), [("phone", by_touch), ("laptop", by_keyboard)])
def test_a_mistake_is_found_and_mended_across_a_reload_and_a_new_server(browser, device, act):
    with Server() as first:
        deal(first)
        tab, archive = Tab(browser, first, device), Archive(Store(first.home))
        page = tab.open("play")
        table.finish(page, act)
        wait_for(lambda: archive.load().hands, "the hand to be kept")
        mistakes = [exercise_for(retry, archive.latest) for retry in next_round(archive)]
        assert mistakes

        tab.open("my_play")
        expect(named(page, "Hand 1")).to_contain_text("✗")
        assert tab.axe() == []
        act(named(page, "Try my mistakes again"))
        expect(boards(page).locator(".ft-held").last).to_be_in_viewport()
        tab.reload()
        for mistake in mistakes:
            act(button(boards(page), mistake.first_step().solve().name))
            expect(button(boards(page), "Show me why")).to_be_visible()
            act(button(boards(page), "Next"))
        expect(page.get_by_text("You got every one right")).to_be_visible()
        expect(named(page, "Try my mistakes again")).to_have_count(0)
        kept = archive.load()
        in_the_browser = "text => localStorage['fantan:history'] === text"
        page.wait_for_function(in_the_browser, arg=archive.text)
        page.goto("about:blank")

    with Server(port=first.port) as tab.server:
        tab.open("my_play")
        expect(named(page, "Hand 1")).to_contain_text("★")
        assert Archive(Store(tab.server.home)).load().hands == kept.hands
        with page.expect_download() as saved:
            act(button(page, "Save my progress"))
        assert kept.hands[0].record in saved.value.path().read_text()
        with page.expect_file_chooser() as chooser:
            act(button(page, "Open a progress file"))
        chooser.value.set_files(saved.value.path())
        expect(page.get_by_text(OPENED)).to_be_visible()
        act(named(page, "Hand 1"))
        expect(page.locator(".ft-review")).to_be_visible()
        act(button(table.rest(page), "Back to My play"))
        expect(named(page, "Hand 1")).to_be_visible()
        assert tab.outside == []
        tab.close()
