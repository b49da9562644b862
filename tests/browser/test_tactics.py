from playwright.sync_api import expect

import fantan as ft
from fantan.course.puzzles import OPPONENTS, read_puzzle
from tests.browser.learner import answer, boards, button, solve, tap
from tests.course.notebooks import parts


def test_evidence_and_the_seven_explorer_by_taps(new_tab):
    tab = new_tab("phone", theme="dark")
    page = tab.open("07_which_seven")
    guesses = boards(page).nth(2)
    expect(guesses.locator(".ft-chart")).to_have_count(0)
    solve(guesses, parts("07_which_seven")[2][0])
    expect(guesses.get_by_role("listitem").first).to_contain_text("Most end cards")
    guesses.locator("summary").tap()
    expect(guesses.get_by_role("row")).to_have_count(5)

    explorer = page.locator(".ft-widget:has(.ft-explorer)")
    tap(explorer, button(explorer, "Clear the cards"))
    quick = explorer.locator('.ft-pick:is([data-card="7♦"], [data-card="7♣"], [data-card="K♣"])')
    quick.evaluate_all("cards => cards.forEach(card => card.click())")  # before any reply
    expect(explorer.locator("[aria-pressed=true]")).to_have_count(3)
    expect(explorer.locator(".ft-lead")).to_have_count(2)
    expect(explorer.get_by_role("listitem")).to_have_count(2)

    explorer.get_by_text("Type the cards instead").tap()
    typed = explorer.get_by_role("textbox")
    typed.fill("7s, 7h, <b>Kx</b>")
    tap(explorer, button(explorer, "Use these cards"))
    expect(explorer.locator(".ft-fault")).to_contain_text("“<b>Kx</b>” is not a card. Write cards")
    expect(typed).to_have_value("7s, 7h, <b>Kx</b>")
    typed.fill("7s, 7h, seven of clubs, KS")
    typed.press("Enter")
    expect(explorer.locator(".ft-lead")).to_have_count(3)
    assert tab.axe(".ft-widget") == []
    assert page.evaluate(
        "[...document.querySelectorAll('.ft-deck')].every(d => d.scrollWidth <= d.clientWidth)"
    )


def test_a_puzzle_by_taps_and_a_friends_code(new_tab):
    tab = new_tab("tablet")
    page = tab.open("practice")
    board, menu = boards(page), page.locator(".ft-widget:has(.ft-practice)")
    tap(menu, menu.get_by_role("button", name="Blocking"))
    code = menu.locator("code").inner_text()
    view = read_puzzle(code).view
    best = ft.hint(view, OPPONENTS).card
    answer(board, view.legal_cards.without(best)[0])
    expect(board.locator(".ft-coach")).to_have_attribute("data-tone", "bad")
    answer(board, best)
    expect(board.locator(".ft-chart")).to_be_visible()
    menu.get_by_role("link").click()  # to its lesson
    page.wait_for_url("**/09_blocking.ipynb")
    tab.wait_until_run()
    page.go_back()
    expect(menu.locator("code")).to_have_text(code)
    expect(board.locator(".ft-chart")).to_be_visible()
    expect(menu.get_by_role("button", name="Blocking")).to_contain_text("0 of 1 right")
    assert tab.axe(".ft-widget") == []
    tap(board, button(board, "Next"))
    expect(menu.locator("code")).not_to_have_text(code)

    menu.get_by_role("textbox").fill(code[:-1])
    tap(menu, button(menu, "Open"))
    expect(menu.locator(".ft-fault")).to_contain_text("code")
    menu.get_by_role("textbox").fill(code.lower().replace("-", " "))
    tap(menu, button(menu, "Open"))
    expect(menu.locator("code")).to_have_text(code)
    expect(board.locator(".ft-held")).to_have_count(len(view.hand))
