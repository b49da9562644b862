"""What a widget is working on, kept in a slot of the progress."""

from collections.abc import Callable
from typing import Generic, TypeVar

from fantan.course.exercises.bookmarks import Fields, read_bookmark, write_bookmark
from fantan.progress.store import store

T = TypeVar("T")


class Kept(Generic[T]):
    """The value follows the slot, which another tab or the browser's copy may change.

    A widget sets it in `on_tap` and saves it in `after_tap`. Saving any sooner would draw one tap
    twice, and the page would take the second drawing for the answer to its next tap.
    """

    def __init__(
        self, slot: str, first: T, read: Callable[[Fields], T], write: Callable[[T], Fields]
    ) -> None:
        self._store, self._slot, self._read, self._write = store(), slot, read, write
        self._first = self._value = first
        self._seen = ""

    @property
    def value(self) -> T:
        if (text := self._store.latest.slot(self._slot)) != self._seen:
            self._seen, self._value = text, read_bookmark(text, self._read) or self._first
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        self._seen, self._value = self._store.latest.slot(self._slot), value

    def save(self) -> None:
        text, seen = write_bookmark(self._write(self.value)), self._seen
        if text != seen:
            self._seen = text
            self._store.update(lambda progress: progress.with_slot(self._slot, text))
