"""A learner on the static site, in Chromium or WebKit, with a profile that outlasts the browser."""

from contextlib import closing, contextmanager

from tests.browser.server import PATIENCE, wait_for
from tests.browser.tab import DEVICES, LESSON_HAS_RUN, find_browser
from tests.browser.table import AT_REST
from trials.other_browsers import Window, webkit
from trials.site_hosting import NEXT_EDITION
from trials.steps import FIRST_LESSON

TABLE = ".ft-widget:has(.ft-table)"
NUMBER = "return document.querySelector(arguments[0]).dataset.number"
IS_AT = "return new URLSearchParams(location.search).get('path') === arguments[0]"
HAND = "return [...document.querySelectorAll('.ft-table .ft-held')].map((it) => it.dataset.card)"
HURRY_THE_BOTS = """const wait = window.unhurried ??= setTimeout;
window.setTimeout = (then, ms, ...rest) => wait(then, ms === 900 ? 10 : ms, ...rest);"""
WARNING = "[data-key=keep_it]"
NOTICE = ".fantan-cover [role=alert]"
STOPPED = f'[data-fantan-run="asking"], [data-fantan-run="stopped"], {NOTICE}'
RUN_OR_STOPPED = f"{LESSON_HAS_RUN}, {STOPPED}"


class ChromiumWindow(Window):
    """The same calls, made through Playwright."""

    def __init__(self, context, pictures):
        self.page, self.pictures = context.pages[0], pictures

    def open(self, address):
        self.page.goto(address)
        self.page.wait_for_url("**/lab/index.html*")

    def run(self, script, *arguments):
        function = f"(all) => (function () {{ {script} }})(...all)"
        return self.page.evaluate(function, list(arguments))

    def click_at(self, x, y):
        self.page.mouse.click(x, y)

    def press_to_leave(self, selector):
        with self.page.expect_navigation():
            self.page.click(selector)

    @property
    def tab(self):
        return self.page

    def turn_to(self, tab):
        self.page = tab
        tab.bring_to_front()

    def new_tab(self):
        self.page = self.page.context.new_page()

    def photograph(self, name):
        self.page.screenshot(path=self.pictures / f"{name}.png")


@contextmanager
def chromium_window(browser, folder):
    # Browsers trust loopback, so laptop.test stands for a plain http host.
    names = "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    context = browser.browser_type.launch_persistent_context(
        folder / "profile",
        executable_path=find_browser(),
        args=["--disable-gpu", "--no-proxy-server", names],
        **DEVICES["laptop"],
    )
    context.set_default_timeout(PATIENCE * 1000)
    with closing(context), _photographed(ChromiumWindow(context, folder)) as window:
        yield window


@contextmanager
def webkit_window(folder):
    with webkit(folder) as driver, _photographed(Window(driver, folder)) as window:
        yield window


@contextmanager
def _photographed(window):
    try:
        yield window
    finally:
        window.photograph("last")


def visit(window, address):
    window.open(address)
    wait_until_run(window)


def wait_until_run(window):
    """The lab plays many thousands of hands as it opens, so each cell has a wait of its own."""
    while not window.texts(RUN_OR_STOPPED):
        _wait_for_a_cell(window)
    assert not (notices := window.texts(STOPPED)), notices
    wait_for(lambda: not window.texts(".fantan-cover"), "the cover to go")
    window.run(HURRY_THE_BOTS)
    assert not (faults := window.faults()), faults


def _wait_for_a_cell(window):
    before = window.texts(".jp-InputPrompt")
    wait_for(
        lambda: window.texts(RUN_OR_STOPPED) or window.texts(".jp-InputPrompt") != before,
        "the next cell",
    )


def wait_until_kept(window):
    """Until the browser has the whole site."""
    window.wait_for("html[data-fantan-kept]")


def leave_for(window, notebook):
    """By the link at the top, which every page has."""
    path = f"{notebook}.ipynb"
    window.run("document.querySelector('.fantan-home').href = arguments[0]", path)
    window.press(".fantan-home")
    wait_for(lambda: window.run(IS_AT, path), path)


def go_to(window, notebook):
    leave_for(window, notebook)
    wait_until_run(window)


def look_at(window, tab):
    """A driven browser takes all of its tabs to be in view, and tells them nothing."""
    window.turn_to(tab)
    window.run("document.dispatchEvent(new Event('visibilitychange'))")


def try_again(window):
    window.wait_for(NOTICE)
    window.press_to_leave(".fantan-cover button")
    wait_until_run(window)


def shows_next_edition(window):
    return NEXT_EDITION in "".join(window.texts(".jp-RenderedMarkdown"))


def hand(window):
    window.wait_for(AT_REST)
    return window.run(HAND)


def tap_table(window, selector):
    """Waits for the answer, and for the other players' moves."""
    before = window.run(NUMBER, TABLE)
    window.press(f"{TABLE} {selector}")
    window.wait_for(f'{TABLE}:not([data-number="{before}"], :has([data-paced]))')


def take_a_turn(window):
    moves = WARNING, "[data-playable]", "[data-key=pass]"
    tap_table(window, next(filter(window.texts, moves)))


def play_cards(window, count):
    """Passes where it must. Gives the cards that are left."""
    left = len(hand(window)) - count
    while len(hand(window)) > left or window.texts(WARNING):  # which holds a card up
        take_a_turn(window)
    return hand(window)


def finish_the_hand(window):
    window.wait_for(AT_REST)
    while not window.texts(".ft-results"):
        take_a_turn(window)


def finished_hands(window):
    go_to(window, "my_play")
    window.wait_for(".ft-my-play")
    return len(window.texts(".ft-played-result"))


def earn_a_star(window):
    """In lesson 1's first exercise."""
    go_to(window, FIRST_LESSON)
    window.wait_for(".ft-exercises")
    window.run("document.querySelector('.ft-widget:has(.ft-exercises)').id = 'first'")
    window.press('#first button[aria-label="7 of hearts"]')
    wait_for(lambda: "Next" in window.texts("#first button"), "the answer")


def has_a_star(window):
    go_to(window, "00_start")
    window.wait_for(".ft-tile")
    return "1 solved" in "".join(window.texts(f'.ft-tile[href="{FIRST_LESSON}.ipynb"]'))
