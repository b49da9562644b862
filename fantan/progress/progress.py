"""All that is kept, slot by slot, and how two copies of it become one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from fantan.progress.saved import PuzzleScore
from fantan.progress.slot import Owner, Slot, SlotEntry, now
from fantan.progress.slots import PUZZLE_SCORES, STARS, TIPS

MOST_STARS = 3
LAST_ID = 31  # of an exercise, as a resume code can carry it

T = TypeVar("T")
Entries = Mapping[Slot[Any], SlotEntry[Any]]


@dataclass(frozen=True, kw_only=True)
class Progress:
    """A run is all that a learner has done since the last Start over, and has a random token.

    The tokens of ended runs are remembered, so that a copy which missed Start over cannot undo it.
    """

    entries: Entries = field(default_factory=dict)
    runs: frozenset[str] = frozenset()
    ended_runs: frozenset[str] = frozenset()

    def get(self, slot: Slot[T]) -> T | None:
        entry: SlotEntry[T] | None = self.entries.get(slot)
        return entry.value if entry else None

    def each(self, family: Slot[T]) -> dict[str, T]:
        """By key, from the one that changed longest ago."""
        kept = ((slot, self.entries[slot].value) for slot in _oldest_first(self.entries, family))
        return {slot.key: value for slot, value in kept if value is not None}

    def with_value(self, slot: Slot[T], value: T | None) -> Progress:
        """None clears the slot, unless it has a `join`: such a slot can only gain."""
        old = self.entries.get(slot)
        # It comes after whatever it follows, even if the clock has gone back.
        rivals = _oldest_first(self.entries, slot) if slot.most else [slot] * bool(old)
        changed = max([now(), *(self.entries[rival].changed + 1 for rival in rivals)])
        entry = slot.written(old, value, changed)
        if entry.value == self.get(slot):
            return self
        return replace(self, entries=_trimmed({**self.entries, slot: entry}))

    def with_default(self, slot: Slot[T], value: T) -> Progress:
        """Fills an empty slot with what a page chose by itself, which any other copy outranks."""
        if slot in self.entries:  # it was cleared, and a default would not outrank that
            return self.with_value(slot, value) if self.get(slot) is None else self
        return replace(self, entries=_trimmed({**self.entries, slot: SlotEntry.default(value)}))

    def only(self, wanted: Callable[[Slot[Any]], bool]) -> Progress:
        return replace(self, entries={s: entry for s, entry in self.entries.items() if wanted(s)})

    @property
    def has_learner(self) -> bool:
        return any(slot.owner is Owner.LEARNER for slot in self.entries)

    def started_over(self) -> Progress:
        kept = self.only(lambda slot: slot.owner is not Owner.LEARNER)
        return Progress(entries=kept.entries, ended_runs=self.ended_runs | self.runs)

    def merged(self, other: Progress) -> Progress:
        """The best of both. Neither the order of two copies nor a repeat changes the result."""
        ended = self.ended_runs | other.ended_runs
        ours, theirs = (
            copy.started_over() if copy.runs & ended else copy for copy in (self, other)
        )
        entries = dict(ours.entries)
        for slot, entry in theirs.entries.items():
            entries[slot] = slot.merged(entries.get(slot, entry), entry)
        return Progress(entries=_trimmed(entries), runs=ours.runs | theirs.runs, ended_runs=ended)

    # The three slots that most pages use.

    @property
    def stars(self) -> Mapping[str, int]:
        return self.get(STARS) or {}

    @property
    def tips(self) -> frozenset[str]:
        return frozenset(self.get(TIPS) or ())

    @property
    def themes(self) -> Mapping[str, PuzzleScore]:
        return self.get(PUZZLE_SCORES) or {}

    def with_stars(self, stars: Mapping[str, int]) -> Progress:
        return self.with_value(STARS, dict(stars)) if stars else self

    def with_tip(self, key: str) -> Progress:
        return self.with_value(TIPS, (key,))

    def with_answer(self, theme: str, right: bool) -> Progress:
        had = self.themes.get(theme, PuzzleScore())
        score = PuzzleScore(had.right + bool(right), had.wrong + (not right))
        return self.with_value(PUZZLE_SCORES, {theme: score})


def star_key(lesson: str, exercise: int | str) -> str:
    return f"{lesson}/{exercise}"


def solved_in(progress: Progress, lesson: str) -> dict[str, int]:
    """The stars of a lesson's exercises, by id."""
    prefix = star_key(lesson, "")
    stars = progress.stars.items()
    return {key.removeprefix(prefix): count for key, count in stars if key.startswith(prefix)}


def _oldest_first(entries: Entries, family: Slot[Any]) -> list[Slot[Any]]:
    return sorted(filter(family.is_like, entries), key=lambda s: (entries[s].changed, s.key))


def _trimmed(entries: dict[Slot[Any], SlotEntry[Any]]) -> Entries:
    for family, most in {slot.of(""): slot.most for slot in entries if slot.most}.items():
        for slot in _oldest_first(entries, family)[:-most]:
            del entries[slot]
    return entries
