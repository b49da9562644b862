"""Calls a pupil's function, and gets control back when its time is up or the user interrupts.

Tracing every line is slow. So something cheaper keeps looking at the clock (ticks.py), and lines
are traced only once the function has to stop (tracer.py).
"""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from numbers import Real
from threading import get_ident
from time import monotonic
from types import FrameType
from typing import TypeVar

from fantan.engine.errors import FanTanError, quote
from fantan.strategy.races.time_limit.own_code import own_frames, stuck_line
from fantan.strategy.races.time_limit.ticks import handling, hears_signals, ticking
from fantan.strategy.races.time_limit.tracer import Tracer

TIME_LIMIT = 2.0  # seconds for one card
MOST_SLOW_TURNS = 3  # after which a bot is no longer asked

Answer = TypeVar("Answer")


class TooSlow(Exception):
    def __init__(self, seconds: float, line: str) -> None:
        super().__init__(seconds, line)
        self.seconds, self.line = seconds, line


class _TimeIsUp(BaseException):
    """Raised inside the function, where `except Exception` lets it by."""


def as_seconds(time_limit: object) -> float:
    if time_limit is None:
        return inf
    if isinstance(time_limit, Real) and not isinstance(time_limit, bool) and float(time_limit) > 0:
        return float(time_limit)
    raise FanTanError(
        "time_limit must be a number of seconds above 0, or None for no limit, "
        f"not {quote(repr(time_limit))}."
    )


class Stopwatch:
    def __init__(self, time_limit: float | None) -> None:
        self._seconds, self._thread = as_seconds(time_limit), get_ident()
        self._tracer, self._must_trace = Tracer(self._on_line), False
        # Of the call that is under way:
        self._caller: FrameType | None = None
        self._deadline, self._modules = inf, 0
        self._stop: type[BaseException] | None = None
        self._line = ""

    @contextmanager
    def running(self) -> Iterator[None]:
        """Once round a whole race, since it costs far more than a turn does."""
        with ExitStack() as stack:
            stack.callback(self._tracer.stop)
            if hears_signals() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                stack.enter_context(handling(signal.SIGINT, self._on_interrupt))
            if self._seconds < inf:
                if ticks := ticking(self._on_tick):
                    stack.enter_context(ticks)
                self._must_trace = not ticks
            yield

    def call(self, function: Callable[..., Answer], *arguments: object) -> Answer:
        """Raises TooSlow or KeyboardInterrupt, whatever the function does to hide them."""
        self._stop, self._line, self._modules = None, "", len(sys.modules)
        try:
            self._deadline, self._caller = monotonic() + self._seconds, sys._getframe()
            if self._must_trace:
                self._tracer.start(self._caller)
            answer = function(*arguments)
        except BaseException as error:
            if not self._stop or isinstance(error, KeyboardInterrupt):
                raise
        finally:
            deadline, self._deadline, self._caller = self._deadline, inf, None
            self._tracer.stop()
        if self._stop is KeyboardInterrupt:
            raise KeyboardInterrupt
        if self._stop or (monotonic() > deadline and len(sys.modules) == self._modules):
            raise TooSlow(self._seconds, self._line)
        return answer

    def _on_tick(self, frame: FrameType | None) -> None:
        if monotonic() < self._deadline or self._stop or get_ident() != self._thread:
            return
        if len(sys.modules) != self._modules:  # a first `import pandas` is not thinking
            self._deadline, self._modules = monotonic() + self._seconds, len(sys.modules)
        elif self._caller and frame is not self._caller:
            self._stop = _TimeIsUp
            self._line = stuck_line(list(own_frames(frame, self._caller)))
            self._tracer.start(self._caller)
            raise self._stop

    def _on_line(self, frame: FrameType | None) -> None:
        if self._stop and self._caller:
            raise self._stop
        self._on_tick(frame)

    def _on_interrupt(self, frame: FrameType | None) -> None:
        if self._caller:
            self._stop = KeyboardInterrupt
            self._tracer.start(self._caller)
        raise KeyboardInterrupt
