"""Cheap ways to look at the clock while somebody else's function runs. None needs a thread."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import current_thread, main_thread
from types import CodeType, FrameType

from fantan.strategy.races.time_limit.own_code import is_own

Tick = Callable[[FrameType | None], None]  # is given the frame that is running, and may raise in it

BETWEEN_ALARMS = 0.05  # seconds
STEPS_PER_TICK = 8  # in a browser, reading the clock costs as much as several steps


def ticking(tick: Tick) -> AbstractContextManager[None] | None:
    """The cheapest way that this Python has. Python 3.11 on Windows has none."""
    if _alarm_is_free():
        return _alarms(tick)
    if sys.version_info >= (3, 12):
        return _monitored(tick)
    return None


def hears_signals() -> bool:
    return current_thread() is main_thread()


@contextmanager
def handling(number: int, handler: Tick) -> Iterator[None]:
    usual = signal.signal(number, lambda _, frame: handler(frame))
    try:
        yield
    finally:
        signal.signal(number, usual)


def _alarm_is_free() -> bool:
    # Pyodide's alarm waits for the browser's event loop, which a busy Python never returns to.
    has_alarm = hasattr(signal, "SIGALRM") and sys.platform != "emscripten" and hears_signals()
    return has_alarm and not any(signal.getitimer(signal.ITIMER_REAL))


@contextmanager
def _alarms(tick: Tick) -> Iterator[None]:
    with handling(signal.SIGALRM, tick):
        try:
            signal.setitimer(signal.ITIMER_REAL, BETWEEN_ALARMS, BETWEEN_ALARMS)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


if sys.version_info >= (3, 12):

    @contextmanager
    def _monitored(tick: Tick) -> Iterator[None]:
        """Code that never ends must keep jumping back or calling. Libraries run at full speed."""
        monitoring, steps_left = sys.monitoring, STEPS_PER_TICK
        own_files: set[str] = set()

        def on_step(code: CodeType, offset: int, target: int = 0) -> object:
            nonlocal steps_left
            if code.co_filename not in own_files:
                if not is_own(code):
                    return monitoring.DISABLE
                own_files.add(code.co_filename)
            steps_left -= 1
            if not steps_left:
                steps_left = STEPS_PER_TICK
                tick(sys._getframe(1))
            return None

        # The lowest numbers are meant for debuggers, coverage and profilers.
        tool = next(tool for tool in range(4, -1, -1) if monitoring.get_tool(tool) is None)
        events = monitoring.events.JUMP, monitoring.events.PY_START
        monitoring.use_tool_id(tool, "fantan")
        try:
            for event in events:
                monitoring.register_callback(tool, event, on_step)
            monitoring.set_events(tool, sum(events))
            yield
        finally:
            monitoring.set_events(tool, 0)
            for event in events:
                monitoring.register_callback(tool, event, None)
            monitoring.free_tool_id(tool)
