"""Keeps what a pupil's function does from reaching the rest of the notebook."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import StringIO
from typing import NoReturn


@contextmanager
def kernel_kept() -> Iterator[None]:
    """Meanwhile `exit()` raises SystemExit. In a notebook it would shut the kernel down."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    with ExitStack() as stack:
        if hasattr(shell, "ask_exit"):
            stack.enter_context(_swapped(shell, "ask_exit", sys.exit))
        yield


@contextmanager
def contained() -> Iterator[None]:
    """What is printed is dropped, and `input()` waits for nobody."""
    with (
        _swapped(sys, "stdout", _Unheard()),
        _swapped(sys, "stdin", StringIO()),  # which `exit()` closes in a terminal
        _swapped(builtins, "input", _unanswered),
    ):
        yield


@contextmanager
def _swapped(owner: object, name: str, stand_in: object) -> Iterator[None]:
    usual = getattr(owner, name)
    try:
        setattr(owner, name, stand_in)
        yield
    finally:
        setattr(owner, name, usual)


class _Unheard(StringIO):
    def write(self, text: str) -> int:
        return len(text)


def _unanswered(prompt: object = "") -> NoReturn:
    raise EOFError("A bot has nobody to ask, so it cannot use input().")
