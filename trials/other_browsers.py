"""Real WebKit and real Firefox, which Playwright cannot drive, through Selenium.

As with Chromium, an error that a page does not catch fails the trial when the browser closes.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.page_errors import fail_on
from tests.browser.server import stop_process, wait_for

UNCAUGHT = "Uncaught in the page:"
REPORT_ERRORS = f"""() => {{
  const report = (error) => console.log(`{UNCAUGHT} ${{error}}`);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}}"""
# Where to click, if the target is uncovered and has kept still for some frames. A board measures
# itself in its first frames, which a slow browser may not have drawn yet.
AIM = """const [selector, text] = arguments;
const target = window.aimedAt = [...document.querySelectorAll(selector)]
  .findLast((each) => text === null || each.textContent === text);
if (!target) return null;
const spot = () => { // cards overlap, so only the top left of each is sure to be free
  const { x, y } = target.getBoundingClientRect();
  return [Math.round(x + 22), Math.round(y + 22)];
};
const frame = () => new Promise(requestAnimationFrame);
const before = spot();
return frame().then(frame).then(frame).then(() => {
  if (`${spot()}` !== `${before}`) return null;
  const onTop = document.elementFromPoint(...before);
  if (target.contains(onTop)) return before;
  if (!onTop?.matches(".ft-shield")) target.scrollIntoView({ block: "center" });
});"""
NOTE_LANDING = """addEventListener("click", ({ target }) => {
  window.landed = window.aimedAt?.contains(target) || target.cloneNode().outerHTML;
}, { capture: true, once: true });"""
DRAWN = "const frame = () => new Promise(requestAnimationFrame); return frame().then(frame)"
TAKE_LANDING = "const { landed } = window; window.landed = null; return landed"


def program(*names, install):
    """Selenium is always told where a program is, or it would download one."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not on the PATH. {install}")


@contextmanager
def hidden_screen():
    """Gives the variables that put a program's windows there."""
    xvfb = program("Xvfb", install="On Debian: apt install xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
        finally:
            stop_process(screen)


@contextmanager
def webkit(folder):
    """What sites store is kept in the folder, and outlasts the browser."""
    path = program("WebKitWebDriver", install="On Debian: apt install webkit2gtk-driver")
    options, console = webdriver.WebKitGTKOptions(), folder / "console.txt"
    options.binary_location = sys.executable
    options.add_argument(str(Path(__file__).with_name("webkit_browser.py")))
    options.add_argument(str(folder / "profile"))
    options.add_argument(f"({REPORT_ERRORS})()")
    with hidden_screen() as env, console.open("w") as log:
        service = webdriver.WebKitGTKService(path, env=env, log_output=log)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
    fail_on([line for line in console.read_text().splitlines() if UNCAUGHT in line])


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(
        "firefox", "firefox-esr", install="On Debian: apt install firefox-esr"
    )
    options.add_argument("-headless")
    path = program("geckodriver", install="It is in Homebrew and conda-forge under that name.")
    options.enable_bidi, console = True, []
    service = webdriver.FirefoxService(path, log_output=str(folder / "console.txt"))
    with webdriver.Firefox(options, service) as driver:
        driver.script.pin(REPORT_ERRORS)
        driver.script.add_console_message_handler(lambda entry: console.append(entry.text))
        yield driver
    fail_on([line for line in console if UNCAUGHT in line])


class Window:
    """Finds things by CSS selector, and clicks them with the browser's own pointer."""

    def __init__(self, driver, pictures: Path):
        self.driver, self.pictures = driver, pictures
        driver.set_window_size(1366, 900)

    def open(self, address):
        self.driver.get(address)

    def run(self, script, *arguments):
        """The script is the body of a function."""
        return self.driver.execute_script(script, *arguments)

    def click_at(self, x, y):
        mouse = webdriver.ActionChains(self.driver, duration=0)
        mouse.w3c_actions.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    @property
    def tab(self):
        return self.driver.current_window_handle

    def turn_to(self, tab):
        self.driver.switch_to.window(tab)

    def new_tab(self):
        self.driver.switch_to.new_window()

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)"
        return self.run(script, selector)

    def wait_for(self, selector):
        return wait_for(lambda: self.texts(selector), selector)

    def press(self, selector, text=None):
        """The last match, or the one with this text, once it has stopped moving."""
        x, y = wait_for(lambda: self.run(AIM, selector, text), selector)
        self.run(NOTE_LANDING)
        self.click_at(x, y)
        landed = wait_for(lambda: self.run(TAKE_LANDING), "the click to land")
        assert landed is True, f"The page moved, and a click for {selector} landed on {landed}"

    def press_to_leave(self, selector):
        """Waits for the next page."""
        self.run("window.isLeft = true")
        self.driver.find_element("css selector", selector).click()
        wait_for(lambda: not self.run("return window.isLeft"), "the next page")

    def faults(self):
        """The errors that the page shows."""
        return self.texts('.ft-error:not([hidden]), [data-mime-type$="jupyter.error"]')

    def photograph(self, name):
        self.driver.execute_script(DRAWN)
        self.driver.save_screenshot(self.pictures / f"{name}.png")
