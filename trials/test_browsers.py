"""A lesson and a coached hand in WebKitGTK and Firefox, in JupyterLab and as plain pages.

Screenshots are left in pytest's temporary folder; `--basetemp` chooses another. A browser that is
not installed is skipped.

Not tried: Safari, a real iPad or other tablet, printing on iOS, and the oldest versions that we
allow.
"""

import pytest

from tests.browser.server import Server, wait_for
from tests.browser.static_host import static_host
from tests.browser.tab import LESSON_HAS_RUN
from tests.browser.table import AT_REST
from tests.browser.test_page_errors import FAULTS
from tests.course.notebooks import parts, solving
from trials.other_browsers import Window, firefox, webkit
from trials.steps import FIRST_LESSON

NUMBER = "return document.querySelector(arguments[0]).dataset.number"
NAME_BOARDS = """document.querySelectorAll(".ft-widget:has(.ft-exercises)")
.forEach((board, place) => board.id = `board-${place}`)"""
TABLE = ".ft-widget:has(.ft-table)"


def visit(window, address):
    window.open(address)
    window.wait_for(LESSON_HAS_RUN)
    window.wait_for("body:is(.fantan-calm, .fantan-folded)")  # the page moves as Lab's menus go


def tap(window, widget, selector, text=None):
    """Waits for the answer, and for the other players' moves."""
    before = window.driver.execute_script(NUMBER, widget)
    window.press(f"{widget} {selector}", text)
    window.wait_for(f'{widget}:not([data-number="{before}"], :has([data-paced]))')


def do_the_first_lesson(window):
    boards = parts(FIRST_LESSON)
    wait_for(lambda: len(window.texts(".ft-exercises")) == len(boards), "every board")
    window.driver.execute_script(NAME_BOARDS)
    window.photograph("lesson")
    for place, exercises in enumerate(boards):
        board = f"#board-{place}"
        for exercise in exercises:
            assert window.texts(f"{board} .ft-goal") == [exercise.goal]
            for attempt in solving(exercise)[:-1]:
                given = attempt.step.solve()
                if isinstance(given, str):
                    tap(window, board, f'[data-answer="{given}"]')
                else:
                    tap(window, board, f'button[aria-label="{given.name}"]')
            if exercise is not exercises[-1]:
                tap(window, board, "button", "Next")
        window.photograph(f"board-{place}")
        window.press(f"{board} button", "Next")  # it scrolls on to the next board
    window.wait_for('.ft-ending .ft-stars[aria-label^="3 stars"]')
    window.photograph("stars")


def play_a_coached_hand(window):
    """Plays whatever fits, and asks for the coach's card at the first real choice."""
    window.wait_for(AT_REST)
    has_asked = False
    while not window.texts(".ft-results"):
        if window.texts("[data-key=keep_it]"):
            window.photograph("warning")
            tap(window, TABLE, "[data-key=keep_it]")
        elif len(window.texts("[data-playable]")) > 1 and not has_asked:
            has_asked = True
            tap(window, TABLE, "[data-key=hint]")  # a beginner is told the card at once
            tap(window, TABLE, "button", "Tell me more")
            window.photograph("hint")
            tap(window, TABLE, ".ft-held[data-mark=hint]")
        elif window.texts("[data-playable]"):
            tap(window, TABLE, "[data-playable]")
        else:
            tap(window, TABLE, "[data-key=pass]")
    window.photograph("result")
    assert has_asked
    tap(window, TABLE, "button", "Review")
    window.wait_for('[aria-label^="Win chance, turn by turn"]')
    window.photograph("review")


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_an_uncaught_error_fails_a_trial(launch, tmp_path):
    (tmp_path / "index.html").write_text(FAULTS)
    fails = pytest.raises(AssertionError, match=r"(?s)thrown.*rejected")
    with static_host(tmp_path) as address, fails, launch(tmp_path) as driver:
        driver.get(address)
        Window(driver, tmp_path).photograph("page")


@pytest.mark.parametrize("arguments", [(), ("app",)], ids=["lab", "app"])
@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_lesson_and_a_hand(launch, arguments, tmp_path):
    with launch(tmp_path) as driver, Server(*arguments) as server:
        window = Window(driver, tmp_path)
        try:
            visit(window, server.link(FIRST_LESSON))
            do_the_first_lesson(window)
            assert window.faults() == []
            visit(window, server.link("play"))
            play_a_coached_hand(window)
            assert window.faults() == []
        finally:
            window.photograph("last")
