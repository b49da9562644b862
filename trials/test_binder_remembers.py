"""Week after week on Binder, whose launches land on different hubs, each time with an empty disk.

In JupyterLab and as plain pages, a learner does week 2 on a second hub, taps Carry on after the
server is removed, and finds that Start over holds on a hub that missed it. A teacher's classes
follow her too. The three hubs have made-up names, which this Chromium alone takes to be loopback.

Not tried: the cookie over https, in Safari, or on mybinder.org.
"""

import re
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import Assignment
from tests.browser import table
from tests.browser.learner import boards, button, press, solve
from trials.binderhub import HUBS, LAUNCHER, REQUEST, Binder
from trials.steps import FIRST_LESSON, expect_stars, finish_first_lesson, follow

ONE, TWO, THREE = HUBS
ASSIGNMENT = Assignment(lessons=(1, 2, 3, 4), deals=1, seed=100)

each_way_in = pytest.mark.parametrize("pages", ["doc/tree", "voila/render"])


@pytest.fixture
def tab(at_school):
    return at_school()


def next_week(tab, binder, path):
    tab.page.goto("about:blank")
    binder.remove_servers()
    tab.page.goto(f"{binder.address}{REQUEST}?urlpath={quote(path, safe='')}")
    return tab.wait_until_run()


def cookie_of(tab):
    [cookie] = (each for each in tab.context.cookies() if each["name"].startswith("fantan"))
    return cookie


@each_way_in
def test_a_learner_carries_on_at_any_hub_until_start_over(this_checkout, tmp_path, tab, pages):
    on_map = f"{pages}/00_start.ipynb"
    with Binder(this_checkout, tmp_path, name=LAUNCHER, hubs=[ONE, TWO, THREE, ONE]) as binder:
        page = next_week(tab, binder, f"{on_map}?class={ASSIGNMENT.code}")
        expect(page.get_by_text("Been here before?")).to_be_in_viewport()
        finish_first_lesson(follow(tab, FIRST_LESSON))
        expect(page.locator(".ft-take-away")).to_have_count(0)
        follow(tab, "00_start")
        follow(tab, "check")
        table.set_option(page, "Bot speed", "instant")
        table.finish(page)
        press(button(table.rest(page), "Next"))
        solve(boards(page), ASSIGNMENT.questions()[0])
        press(page.get_by_role("button", name="My code"))
        code = page.locator(".ft-code").inner_text()
        expect(page.locator(".ft-take-away")).to_have_count(1)

        next_week(tab, binder, on_map)
        assert urlsplit(page.url).hostname == TWO
        expect(button(page, f"Class {ASSIGNMENT.code}")).to_be_visible()
        expect(page.get_by_text("You have 3 of 39 stars.")).to_be_visible()
        follow(tab, "check")
        press(page.get_by_role("button", name="My code"))
        expect(page.locator(".ft-code")).to_have_text(code)
        cookie = cookie_of(tab)
        print(f"The cookie has {len(cookie['value'])} characters: {cookie['value']}")
        assert (cookie["domain"], cookie["path"]) == (f".{LAUNCHER}", "/user/")
        assert cookie["httpOnly"] and cookie["expires"] > 0

        binder.remove_servers()
        press(button(page, "Carry on"))
        page.wait_for_url(re.compile(f"{THREE}.*/{pages}/00_start"))
        expect(button(tab.wait_until_run(), f"Class {ASSIGNMENT.code}")).to_be_visible()
        press(button(page, "Start over"))
        expect(page.locator(".ft-losses")).to_contain_text(code)
        press(button(page, "Yes, clear it"))
        expect(page.get_by_text("Been here before?")).to_be_visible()

        next_week(tab, binder, on_map)  # the first hub's copy has not heard of it
        expect(button(page, f"Class {ASSIGNMENT.code}")).to_be_visible()
        page.wait_for_function("!localStorage['fantan:progress'].includes('01_sevens')")
        expect_stars(tab, earned=False)
        assert code not in cookie_of(tab)["value"]


def test_a_teachers_classes_follow_her_and_their_labels_stay_behind(this_checkout, tmp_path, tab):
    teachers_page = "doc/tree/teacher.ipynb"
    with Binder(this_checkout, tmp_path, name=LAUNCHER, hubs=[ONE, TWO]) as binder:
        page = next_week(tab, binder, teachers_page)
        press(page.get_by_text("Your classes and extra work (1)"))
        press(button(page, "Add another class"))
        expect(page.locator(".ft-kept small")).to_have_count(2)
        page.get_by_label("Name of this class").fill("Quill")
        press(button(page, "Save the name"))
        expect(page.locator(".ft-kept")).to_contain_text("Quill")
        codes = page.locator(".ft-kept small").all_text_contents()

        next_week(tab, binder, teachers_page)
        expect(page.locator(".ft-kept small")).to_have_text(codes)
        expect(page.locator(".ft-made b")).to_have_text(codes[-1])
        assert "Quill" not in cookie_of(tab)["value"]
