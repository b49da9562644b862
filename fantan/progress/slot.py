"""What a slot is, and how two copies of one become one. slots.py lists them all."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Size = tuple[int, ...]


class Owner(StrEnum):
    """The values are stored."""

    LEARNER = "learner"  # goes with Start over, and travels in the progress file
    DEVICE = "device"  # stays for the next learner, and a file changes it only after asking
    TEACHER = "teacher"  # stays, and is in no progress file


@dataclass(frozen=True)
class SlotEntry(Generic[T]):
    """One copy of a slot. Its times are in milliseconds since 1970."""

    value: T | None  # None once it has been cleared
    changed: int
    # When work was last given up on purpose, as by Undo or New game. No older copy brings it back.
    restarted: int = 0

    @classmethod
    def default(cls, value: T) -> SlotEntry[T]:
        """What a page chose by itself, such as a first deal.

        Its times are below zero, so anything that a person did outranks it, and so does a default
        that was chosen earlier.
        """
        stamp = -now()
        return cls(value, stamp, stamp)

    @property
    def is_default(self) -> bool:
        return self.changed < 0


@dataclass(frozen=True)
class Slot(Generic[T]):
    """One thing that is kept, or with `of` one of a family, such as the match on each rung.

    Two copies become one in one of three ways:

    - With `join`, everything in both is kept.
    - With `size`, it is work, and the fuller copy is kept.
    - With neither, it is a place or a preference, and the later copy is kept.
    """

    name: str
    type: Any = field(compare=False)  # of its value
    words: str = field(compare=False)  # name it to a person, as an item in a list
    version: int = 1  # goes up whenever the type changes
    owner: Owner = field(default=Owner.LEARNER, compare=False)
    join: Callable[[T, T], T] | None = field(default=None, compare=False)
    size: Callable[[T], Size] | None = field(default=None, compare=False)
    most: int | None = field(default=None, compare=False)  # of a family: the latest are kept
    key: str = ""

    def of(self, key: str) -> Slot[T]:
        return replace(self, key=key)

    def is_like(self, other: Slot[Any]) -> bool:
        """Whether the two are of one family."""
        return (self.name, self.version) == (other.name, other.version)

    def holds_work(self, entry: SlotEntry[T]) -> bool:
        return not entry.is_default and any(self._size_of(entry.value))

    def written(self, old: SlotEntry[T] | None, value: T | None, changed: int) -> SlotEntry[T]:
        """The entry after someone has given it this value. A slot that joins can only gain."""
        if old is None or old.is_default:
            return SlotEntry(value, changed)
        if self.join:
            return self.merged(old, SlotEntry(value, changed))
        gives_up = self._size_of(value) < self._size_of(old.value)
        return SlotEntry(value, changed, changed if gives_up else old.restarted)

    def merged(self, one: SlotEntry[T], other: SlotEntry[T]) -> SlotEntry[T]:
        """Neither the order of the two nor a repeat changes the result."""
        if one == other:
            return one
        earlier, later = sorted((one, other), key=lambda entry: (entry.changed, repr(entry.value)))
        value = later.value
        if self.join and earlier.value is not None:
            value = earlier.value if value is None else self.join(earlier.value, value)
        elif later.restarted <= earlier.changed:
            value = max(value, earlier.value, key=self._size_of)
        return SlotEntry(value, later.changed, max(one.restarted, other.restarted))

    def _size_of(self, value: T | None) -> Size:
        return self.size(value) if self.size and value is not None else ()


def now() -> int:
    return time.time_ns() // 10**6
