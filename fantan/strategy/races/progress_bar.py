"""A progress bar that only appears once a run has turned out to be long."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from tqdm.auto import tqdm

PATIENCE = 2.0  # seconds


class _Bar(tqdm):  # type: ignore[misc]
    monitor_interval = 0  # the monitor is a thread, and Pyodide has none


@contextmanager
def progress_bar(hands: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of hands played so far."""
    # tqdm's own `delay` would open a widget for every short run too.
    start, bar = monotonic(), None
    wanted = not os.environ.get("TQDM_DISABLE")  # tqdm ignores its own switch in a notebook

    def show(played: int) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(played - bar.n)
        elif wanted and monotonic() - start >= PATIENCE and played < hands:
            bar = stack.enter_context(
                _Bar(total=hands, initial=played, unit=" hands", unit_scale=True, leave=False)
            )

    with ExitStack() as stack:
        yield show
