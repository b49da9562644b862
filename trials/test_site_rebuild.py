"""A site is built again, on a host that lets its files be kept for ten minutes.

Chromium and WebKitGTK try a rebuild under an open tab, and behind a cache. Chromium also tries
plain http, a notebook that a learner changed, and a build into a released site's folder.

Not tried: GitHub Pages itself.
"""

import shutil

from playwright.sync_api import expect

from tests.browser.server import wait_for
from trials.site_hosting import CHECKOUT, build_site
from trials.site_visits import (
    NOTICE,
    chromium_window,
    earn_a_star,
    go_to,
    has_a_star,
    leave_for,
    shows_next_edition,
    try_again,
    visit,
    wait_until_kept,
)
from trials.steps import FIRST_LESSON

KEPT_BUILDS = """return caches.keys()
  .then((names) => names.filter((name) => name.includes("/builds/")).length)"""
SAVED = """return new Promise((done) => {
  const site = new URL("..", location.href).pathname;
  indexedDB.open(`JupyterLite Storage - ${site}`).onsuccess = (event) => {
    const database = event.target.result;
    const asking = database.transaction("files").objectStore("files").get(arguments[0]);
    asking.onsuccess = () => done(JSON.stringify(asking.result ?? ""), database.close());
  };
})"""


def test_an_open_tab_stays_whole_and_the_next_visit_is_new(host, open_browser, next_site_folder):
    with open_browser() as window:
        visit(window, host.site)
        wait_until_kept(window)
        host.publish(next_site_folder)
        earn_a_star(window)
        assert not shows_next_edition(window)

        old = window.tab
        window.new_tab()
        visit(window, host.site)
        assert shows_next_edition(window) and has_a_star(window)
        wait_until_kept(window)
        window.turn_to(old)
        go_to(window, "07_which_seven")
        assert not shows_next_edition(window)
    host.stop()
    with open_browser() as window:
        visit(window, host.link("07_which_seven"))
        assert shows_next_edition(window)
        host.start()
        go_to(window, "00_start")
        wait_until_kept(window)
        assert window.run(KEPT_BUILDS) == 1


def test_try_again_gets_past_a_cache_that_holds_a_build_that_is_gone(
    host, open_browser, next_site_folder
):
    host.put_behind_a_cache()
    host.faults["offline.json"] = "refused"  # so the browser has only what it has needed so far
    with open_browser() as window:
        visit(window, host.link(FIRST_LESSON))
        host.publish(next_site_folder)
        visit(window, host.link(FIRST_LESSON))
        assert not shows_next_edition(window)
        leave_for(window, "02_building")
        window.wait_for(NOTICE)
        try_again(window)
        assert shows_next_edition(window)
        assert window.texts("h1")[0].startswith("2.")


def test_plain_http_is_never_mixed_either(host, browser, tmp_path, next_site_folder):
    with chromium_window(browser, tmp_path) as window:
        visit(window, host.site.replace("127.0.0.1", "laptop.test"))
        assert window.run("return !navigator.serviceWorker")
        host.publish(next_site_folder)
        leave_for(window, FIRST_LESSON)
        try_again(window)
        assert shows_next_edition(window)


def save_with_the_keys(window, notebook):
    window.page.locator(".jp-Notebook .jp-Cell").first.click()
    window.page.keyboard.press("Control+s")
    wait_for(lambda: "cells" in window.run(SAVED, f"{notebook}.ipynb"), "the copy to be saved")


def save_a_lesson_unchanged(window, notebook):
    go_to(window, notebook)
    window.press(".fantan-bar > button", "Show the Python")
    save_with_the_keys(window, notebook)


def answer_in_the_lab(window):
    go_to(window, "lab")
    cell = window.page.locator(".jp-CodeCell").filter(has_text="hands_needed = ")
    cell.locator(".cm-line").first.click()
    for key in "End", "Backspace", "Backspace", "Backspace", *"7200", "Shift+Enter":
        window.page.keyboard.press(key)
    expect(cell.locator(".ft-bubble")).to_contain_text("Right. 7,200 hands")
    wait_for(lambda: "= 7200" in window.run(SAVED, "lab.ipynb"), "the answer to be saved")


def test_only_a_changed_copy_of_a_notebook_outlasts_its_build(
    host, browser, tmp_path, released_site_folder, site_folder, next_site_folder
):
    host.publish(released_site_folder)
    with chromium_window(browser, tmp_path) as window:
        visit(window, host.site)
        save_a_lesson_unchanged(window, FIRST_LESSON)
        answer_in_the_lab(window)
        host.publish(site_folder)
        visit(window, f"{host.link('00_start')}&in=ten-minutes")
        wait_until_kept(window)
        save_a_lesson_unchanged(window, "02_building")

        host.publish(next_site_folder)
        for notebook in FIRST_LESSON, "02_building":
            visit(window, host.link(notebook))
            assert shows_next_edition(window)
        go_to(window, "lab")
        expect(window.page.get_by_text("Right. 7,200 hands")).to_be_attached()


def test_the_folder_of_a_released_site_is_built_into_and_its_links_still_work(
    host, browser, tmp_path, released_site_folder, pyodide_archive
):
    host.publish(released_site_folder)
    with chromium_window(browser, tmp_path) as window:
        visit(window, f"{host.site}?path=teacher.ipynb")
        code = window.wait_for(".ft-made b")[0]
        links = window.run("return [...document.links].map((link) => link.href)")
        teach = next(link for link in links if link.startswith(host.site) and "teach=" in link)
        build_site(CHECKOUT, host.site_folder, pyodide_archive)
        go_to(window, FIRST_LESSON)  # the open tab carries on
    shutil.rmtree(tmp_path / "profile")
    with chromium_window(browser, tmp_path) as window:
        visit(window, teach)
        wait_until_kept(window)
        expect(window.page.locator(".ft-made b")).to_have_text(code)
        expect(window.page.locator(".ft-link a").last).to_have_text(f"{host.site}?class={code}")
        visit(window, f"{host.site}?class={code}")
        expect(window.page.get_by_role("button", name=f"Class {code}")).to_be_visible()
