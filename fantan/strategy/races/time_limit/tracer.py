"""Ticks at every line of a pupil's code, even after a tick has raised.

That gets past a bare `except:`. Its own line raises again, and so does each one further out.
"""

import sys
from dis import opmap
from functools import partial
from types import FrameType
from typing import Any

from fantan.strategy.races.time_limit.own_code import is_own, own_frames
from fantan.strategy.races.time_limit.ticks import Tick

_JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])  # `while True: pass`, which starts no new line


class Tracer:
    def __init__(self, tick: Tick) -> None:
        self._tick = tick
        self._caller: FrameType | None = None
        self._usual: Any = None  # a debugger's trace function, or coverage's
        self._usual_in: dict[FrameType, Any] = {}

    def start(self, caller: FrameType) -> None:
        """Traces what `caller` has called, and what it calls from now on."""
        if not self._caller:
            self._usual, self._caller = sys.gettrace(), caller
            self._usual_in = {x: x.f_trace for x in own_frames(sys._getframe(), caller)}
            self._switch_on()

    def stop(self) -> None:
        if self._caller:
            self._caller, self._usual_in = None, {}
            sys.settrace(self._usual)

    def revive(self) -> None:
        if self._caller and sys.gettrace() is None:
            self._switch_on()

    def _switch_on(self) -> None:
        for frame in own_frames(sys._getframe(), self._caller):
            frame.f_trace = self._on_call(frame)
        sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, *_: object) -> Any:
        if not is_own(frame.f_code):
            return None  # a library must be left to release its locks
        frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        return _Reviving(Tracer._on_event, self)

    def _on_event(self, frame: FrameType, event: str, value: object) -> None:
        if event in ("line", "opcode"):
            self._tick(frame)
        elif event == "return" and (usual := self._usual_in.get(frame)):
            usual(frame, event, value)  # it saw the call, and keeps a stack


class _Reviving(partial[None]):
    """One frame's trace function.

    When a trace function raises, CPython switches tracing off and then drops the function. Nothing
    else refers to this one, so it is finalised there and then, before any handler has run.
    """

    def __del__(self) -> None:
        self.args[0].revive()
