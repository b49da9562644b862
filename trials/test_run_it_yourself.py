"""Run it yourself on the static site, where Python is slower and cannot be interrupted."""

from time import monotonic

from playwright.sync_api import expect

from tests.browser.test_run_it_yourself import LESSON, change_run_and_stop, opener


def test_an_edit_is_run_stopped_and_kept(site, visitor):
    tab = visitor()
    tab.page.goto(f"{site}lab/index.html?path={LESSON}.ipynb")
    tab.wait_until_run()
    expect(tab.page.locator(".ft-asleep:visible")).to_have_count(0)
    change_run_and_stop(tab)


def test_the_slowest_cell_draws_its_chart(site, visitor):
    tab = visitor()
    tab.page.goto(f"{site}lab/index.html?path=10_tracking.ipynb")
    page = tab.wait_until_run()
    opener(page).click()
    page.get_by_role("button", name="Run", exact=True).click()
    start = monotonic()
    page.get_by_text("Your experiment").wait_for()
    print(f"{monotonic() - start:.0f} s")
    expect(page.locator("[data-fantan-yourself] [role=listitem]:visible")).to_have_count(3)
