"""A simulation on the static site, where Python has no threads.

Ten thousand deals come in steps, and another board answers in the middle of them.

Not tried: any browser but Chromium.
"""

from playwright.sync_api import expect

from tests.browser.learner import answer, boards, type_answer


def test_the_chart_grows_and_the_page_stays_alive(site, visitor):
    tab = visitor(device="tablet")
    tab.page.goto(f"{site}lab/index.html?path=13_chances.ipynb")
    first, dealing = (boards(tab.wait_until_run()).nth(at) for at in range(2))
    type_answer(dealing, "0,1")
    first.get_by_role("textbox").fill("13")
    for deals in 10, 100, 10_000:
        answer(dealing, f"deal-{deals}")
    first.locator("form").evaluate("form => form.requestSubmit()")
    expect(first.locator(".ft-bubble")).to_contain_text("Perfect!")
    expect(dealing.locator(".ft-bubble")).to_have_text("Dealing…")
    dealing.scroll_into_view_if_needed()
    expect(dealing.locator(".ft-bubble")).to_contain_text("3,010 out of 10,000")  # as in CPython
