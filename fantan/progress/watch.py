"""How a page follows what is kept, which another tab or the browser's copy may change."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from fantan.progress.progress import Progress
from fantan.progress.store import Change, Store

T = TypeVar("T")
Live = TypeVar("Live")


class Watch(Generic[T]):
    """Tells a page's own changes from those that it has yet to catch up with.

    `read` gives the part of the progress that the page shows, and `seen` is what it last was.
    """

    def __init__(self, store: Store, read: Callable[[Progress], T]) -> None:
        self._store, self._read = store, read
        self.seen = read(store.latest)

    def catch_up(self) -> bool:
        """Says whether there was anything new."""
        before, self.seen = self.seen, self._read(self._store.latest)
        return self.seen != before

    def noted(self, progress: Progress) -> Progress:
        """For the end of a change that the page is making itself."""
        self.seen = self._read(progress)
        return progress

    def save(self, change: Change) -> None:
        self._store.update(lambda progress: self.noted(change(progress)))


def restored(saved: T | None, build: Callable[[T], Live | None]) -> Live | None:
    """None if nothing is saved, or if it does not fit, as when a lesson has since been changed."""
    with suppress(ValueError, LookupError):
        return None if saved is None else build(saved)
    return None
