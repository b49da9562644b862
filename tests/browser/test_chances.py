from playwright.sync_api import expect

from tests.browser.learner import (
    answer,
    boards,
    button,
    hurried,
    press,
    press_key,
    tap,
    type_answer,
)
from tests.browser.voice import listen, with_voices


def test_typing_a_chance_and_dealing_to_test_it(new_tab):
    tab = with_voices(hurried(new_tab(reduced_motion="reduce")))
    page = tab.open("13_chances")
    board, cells = boards(page).first, page.locator(".jp-Cell").count()
    box, coach = board.get_by_role("textbox"), board.locator(".ft-bubble")
    box.click()
    page.keyboard.type("ddxabm 00")  # each is one of JupyterLab's commands
    press_key(page, "Enter")
    expect(coach).to_contain_text("I cannot read “ddxabm 00” as a number")
    expect(page.locator(".jp-Cell")).to_have_count(cells)
    box.fill("13")
    press_key(page, "Enter")
    expect(button(board, "Next")).to_be_focused()
    press_key(page, "Enter")
    expect(board.locator(".ft-goal")).to_contain_text("chance")
    expect(box).to_be_focused()

    press(button(page, "Read aloud"))
    assert any("A fraction, a decimal" in line["text"] for line in listen(page))
    type_answer(board, "25")
    assert "Do you mean 25%?" in [line["text"] for line in listen(page)]
    press(button(board, "Percent sign"))
    expect(box).to_have_value("25%")
    tap(board, button(board, "Check"))
    expect(coach).to_contain_text("Perfect!")

    board = boards(page).nth(1)
    type_answer(board, "1 in 10")
    for deals in 10, 100:
        answer(board, f"deal-{deals}")
    expect(board.locator(".ft-dots .ft-dot")).to_have_count(100)
    answer(board, "deal-10000")
    tab.reload()  # while it deals
    board.scroll_into_view_if_needed()
    expect(board.locator(".ft-bubble")).to_contain_text("3,010 out of 10,000")
    expect(boards(page).first.get_by_role("textbox")).to_have_value("25%")
    assert tab.axe(".ft-widget:has(.ft-exercises)") == []
