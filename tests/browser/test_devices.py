"""Every board comes alive, on a slow device and in an old browser."""

from tests.browser.devices import SLOW_TO_START
from tests.browser.learner import boards, tap


def tap_the_first_card(page):
    board = boards(page).first
    tap(board, board.get_by_role("button", name=" of ").first)


def test_a_widget_that_takes_three_seconds_to_start_still_answers(tab):
    tab.page.add_init_script(SLOW_TO_START)
    page = tab.open("01_sevens")
    tap_the_first_card(page)
    assert page.evaluate("window.heldUp")
    assert tab.errors == []
