"""Nothing is lost at the table, and no second press shows another person's cards."""

from playwright.sync_api import expect

import fantan as ft
from fantan.table.coaching import review_of
from fantan.table.setup import deal_code
from fantan.table.store import CAUGHT_UP
from tests.browser.learner import button, press, press_key
from tests.browser.table import hand, next_target, rest, tap
from tests.ui import at_table


def leave_a_finished_match(server, monkeypatch):
    """Played with no page, which is quicker. Returns a turn whose verdict links to a lesson."""
    monkeypatch.setenv("FANTAN_HOME", str(server.home))
    table = ft.play()
    at_table.tap(table, "option", name="coach", value=False)
    at_table.tap(table, "option", name="speed", value="instant")
    form = at_table.filled_form(table, rounds=1, code=deal_code(3, 5))
    at_table.tap(table, "deal", **form)
    while not at_table.finish(table)["code"]:
        at_table.tap(table, "next_hand")
    return next(choice.turn for choice in review_of(table.current, 0).choices if choice.grade.idea)


def test_a_match_and_its_review_outlast_reload_back_and_a_second_tab(tab, server, monkeypatch):
    turn = leave_a_finished_match(server, monkeypatch)
    page = tab.open("play")
    table = rest(page)
    result = table.locator(".ft-results").inner_text()
    assert "match" in result and "Save this hand" in result
    tap(page, "Review")
    tap(page, "Step through").get_by_role("slider").fill(str(turn))
    expect(table.locator(".ft-bubble")).to_contain_text("Here you chose")
    step = table.inner_text()

    press(table.locator(".ft-bubble a"))
    expect(page.locator(".ft-exercises, .ft-practice").first).to_be_visible()
    page.go_back()
    expect(table).to_have_text(step, use_inner_text=True)
    tab.reload()
    expect(table).to_have_text(step, use_inner_text=True)
    tap(page, "Summary")
    expect(tap(page, "Back").locator(".ft-results")).to_have_text(result, use_inner_text=True)

    tap(page, "New match")
    other = tab.context.new_page()
    other.goto(server.link("play"))
    for _ in range(2):
        press(next_target(other))
    moves = rest(other).locator(".ft-moves").inner_text()
    press(next_target(page))
    expect(table.get_by_text(CAUGHT_UP)).to_be_in_viewport()
    assert (hand(page), table.locator(".ft-moves").inner_text()) == (hand(other), moves)


def test_people_share_a_device_and_press_twice(new_tab):
    tab = new_tab(reduced_motion="reduce")
    page = tab.open("play")
    table = tap(page, "New game")
    table.get_by_role("radio", name="3", exact=True).check()
    for player in 2, 3:
        table.get_by_label(f"Player {player}", exact=True).select_option("person")
    expect(table.get_by_label("Name of player 1")).to_have_attribute("placeholder", "Player 1")
    table.get_by_role("radio", name="Pennies").check()
    table.get_by_text("Your own rules and stakes").click()
    table.get_by_label("Ante", exact=True).fill("10")
    table.get_by_label("Deal code").fill(deal_code(3, 5))
    expect(tap(page, "Deal").locator(".ft-pot")).to_contain_text("32")  # two hands are shorter
    tap(page, "Options").get_by_label("Stop me after a mistake").uncheck()
    tap(page, "Options")
    show, moves = table.locator(".ft-curtain button"), table.locator(".ft-moves > li")

    def double_enter(target):
        target.focus()
        press_key(page, "Enter")
        expect(show).to_be_visible()
        page.keyboard.press("Enter")

    def held_enter(target):
        target.focus()
        page.keyboard.down("Enter")
        expect(show).to_be_visible()
        for _ in range(8):
            page.wait_for_timeout(100)
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")

    def double_click(target):
        box = target.bounding_box()
        page.mouse.click(box["x"] + 22, box["y"] + 22)
        page.wait_for_timeout(400)
        page.mouse.click(box["x"] + 22, box["y"] + 22)

    for played, repeat in enumerate([double_enter, held_enter, double_click], 1):
        press(show)
        room = rest(page).locator(".ft-hand-room").bounding_box()
        repeat(next_target(page))
        expect(moves).to_have_count(played)
        assert hand(page) == []
        expect(show).not_to_be_focused()
        box = show.bounding_box()
        assert box["y"] + box["height"] < room["y"]

    press_key(page, "Tab")
    expect(show).to_be_focused()
    press_key(page, "Enter")
    expect(button(table, "Hint")).to_be_visible()
    # Where QWERTY has W and H: AZERTY's Z, Dvorak's comma and D, and last a Russian letter.
    for key, code in ("z", "KeyW"), (",", "KeyW"), ("d", "KeyH"), ("\u0446", "KeyW"):
        expect(button(rest(page), "Who has what?")).to_have_attribute("aria-pressed", "false")
        table.dispatch_event("keydown", {"key": key, "code": code})
    expect(button(rest(page), "Who has what?")).to_have_attribute("aria-pressed", "true")
    expect(button(table, "Hint")).to_be_visible()

    tap(page, "Options")
    expect(button(tap(page, "Replay this deal"), "Keep playing")).to_be_focused()
    assert tab.axe(".ft-table") == []
    expect(tap(page, "Keep playing").get_by_role("alertdialog")).to_have_count(0)
    expect(moves).to_have_count(3)
    tap(page, "Undo")
    tap(page, "Take it back")
    expect(moves).to_have_count(2)
