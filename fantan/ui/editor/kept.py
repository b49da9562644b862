"""What a widget is working on, kept in a slot of the progress."""

from collections.abc import Callable
from typing import Generic, TypeVar

from fantan.progress.slot import Slot
from fantan.progress.store import store
from fantan.progress.watch import Watch, restored

T = TypeVar("T")
Saved = TypeVar("Saved")


class KeptValue(Generic[T, Saved]):
    """The value follows the slot, which another tab or the browser's copy may change.

    A widget sets it in `on_tap` and saves it in `after_tap`. Saving any sooner would draw one tap
    twice, and the page would take the second drawing for the answer to its next tap.
    """

    def __init__(
        self, slot: Slot[Saved], first: T, read: Callable[[Saved], T], write: Callable[[T], Saved]
    ) -> None:
        self._slot, self._first, self._read, self._write = slot, first, read, write
        self._watch = Watch(store(), lambda progress: progress.get(slot))
        self._take_up()

    def _take_up(self) -> None:
        self._value = restored(self._watch.seen, self._read) or self._first

    @property
    def value(self) -> T:
        if self._watch.catch_up():
            self._take_up()
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        self._watch.catch_up()
        self._value = value

    def save(self) -> None:
        saved = self._write(self.value)
        if saved != (self._watch.seen or self._write(self._first)):
            self._watch.save(lambda progress: progress.with_value(self._slot, saved))
