"""On the static site nothing is lost between visits, between tabs, or to a newer site.

In Chromium and WebKitGTK, a hand outlasts the browser, two tabs take turns at one hand, and what
the last release kept is carried over. In Chromium, links and Back keep to one Python. The release
is built from commit b7ff637, so the clone needs its history.

Not tried: Safari, and a notebook opened from JupyterLab's file browser.
"""

from tests.browser.server import wait_for
from trials.site_visits import (
    IS_AT,
    chromium_window,
    earn_a_star,
    finish_the_hand,
    finished_hands,
    go_to,
    hand,
    has_a_star,
    look_at,
    play_cards,
    visit,
    wait_until_kept,
    wait_until_run,
)
from trials.steps import FIRST_LESSON

# What an earlier site's Python has stored, which it does a moment after each change.
IN_THE_DATABASE = """return new Promise((done) => {
  indexedDB.open("/fantan").onsuccess = ({ target: { result: database } }) => {
    const asking = database.transaction("FILE_DATA").objectStore("FILE_DATA").count();
    asking.onsuccess = () => done(asking.result);
  };
})"""


def wander_back_to_the_table(window):
    for notebook in "00_start", FIRST_LESSON, "00_start", "play":
        go_to(window, notebook)


def test_a_return_visit_keeps_the_hand_and_counts_it_once(host, open_browser):
    with open_browser() as window:
        visit(window, host.link(FIRST_LESSON))
        earn_a_star(window)
    with open_browser() as window:
        visit(window, host.site)
        assert len(window.texts(".jp-NotebookPanel")) == 1
        go_to(window, "play")
        held = play_cards(window, 3)
        wander_back_to_the_table(window)
        assert hand(window) == held
    with open_browser() as window:
        visit(window, host.link("play"))
        assert hand(window) == held
        finish_the_hand(window)
        wander_back_to_the_table(window)
        assert hand(window) != held
        assert finished_hands(window) == 1
        assert has_a_star(window)


def test_two_tabs_take_turns_at_one_hand(host, open_browser):
    with open_browser() as window:
        visit(window, host.link("play"))
        first, held = window.tab, play_cards(window, 1)
        window.new_tab()
        visit(window, host.link("play"))
        assert hand(window) == held
        second, held = window.tab, play_cards(window, 2)

        look_at(window, first)
        wait_for(lambda: hand(window) == held, "the first tab to catch up")
        held = play_cards(window, 1)
        earn_a_star(window)

        look_at(window, second)
        wait_for(lambda: hand(window) == held, "the second tab to catch up")
        assert has_a_star(window)
        go_to(window, "play")
        assert hand(window) == held


def test_links_and_the_back_button_keep_to_one_python(host, browser, tmp_path):
    with chromium_window(browser, tmp_path) as window:
        visit(window, host.link(FIRST_LESSON))
    with chromium_window(browser, tmp_path) as window:
        pythons = []
        window.page.on("worker", lambda worker: pythons.append(worker.url))
        visit(window, host.site)
        go_to(window, "play")
        window.page.go_back()
        window.wait_for(".ft-tile")
        wait_until_run(window)
        assert window.run(IS_AT, "00_start.ipynb")
        go_to(window, FIRST_LESSON)
        assert len(pythons) == 1


def test_what_the_release_kept_is_carried_over_until_start_over(
    host, open_browser, released_site_folder, site_folder
):
    host.publish(released_site_folder)
    with open_browser() as window:
        visit(window, host.link("play"))
        finish_the_hand(window)
        window.press(".ft-table .ft-primary")
        wait_for(lambda: not window.texts(".ft-results"), "the next hand")
        held = play_cards(window, 2)
        earn_a_star(window)
        assert window.run(IN_THE_DATABASE) == 2
    host.publish(site_folder)
    with open_browser() as window:
        visit(window, f"{host.link('play')}&in=ten-minutes")  # an address that is in no cache
        assert hand(window) == held
        assert finished_hands(window) == 1
        assert has_a_star(window)
        assert window.run(IN_THE_DATABASE) == 0  # the browser's copy has it all by now
        go_to(window, "play")
        assert hand(window) == held

        go_to(window, "00_start")
        window.press("button", "Start over")
        window.press("button", "Yes, clear it")
        wait_for(lambda: "solved" not in "".join(window.texts(".ft-tile")), "an empty map")
        visit(window, f"{host.link('play')}&in=ten-minutes")
        assert len(hand(window)) > len(held)
        assert finished_hands(window) == 0
        assert not has_a_star(window)
        wait_until_kept(window)
    host.stop()
    with open_browser() as window:  # the release's service worker has made way
        visit(window, host.link("02_building"))
