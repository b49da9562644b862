"""A learner's progress, and how two copies of it become one."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

MOST_STARS = 3
LAST_ID = 31  # of an exercise, as a resume code can carry it
SECRET = "secret:"  # starts the name of a slot that would give away hidden cards

T = TypeVar("T")


class PuzzleScore(NamedTuple):
    right: int = 0
    wrong: int = 0


class Slot(NamedTuple):
    """Text that is replaced and not added to, such as the hand in progress."""

    changed: int = 0  # milliseconds since 1970; the later change wins
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Progress:
    """Stars are kept under "01_sevens" for a whole lesson and "01_sevens/4" for an exercise.

    A run is everything done since the last "start over", and has a random token. The tokens of
    ended runs are remembered, so that a copy which missed the "start over" cannot undo it.
    """

    stars: Mapping[str, int] = field(default_factory=dict)
    tips: frozenset[str] = frozenset()
    themes: Mapping[str, PuzzleScore] = field(default_factory=dict)
    slots: Mapping[str, Slot] = field(default_factory=dict)
    runs: frozenset[str] = frozenset()
    ended_runs: frozenset[str] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not (self.stars or self.tips or self.themes or self.slots)

    def slot(self, name: str) -> str:
        return self.slots.get(name, Slot()).text

    def with_stars(self, stars: Mapping[str, int]) -> Progress:
        return replace(self, stars=_joined(self.stars, stars, max))

    def with_tip(self, key: str) -> Progress:
        return replace(self, tips=self.tips | {key})

    def with_answer(self, theme: str, right: bool) -> Progress:
        had = self.themes.get(theme, PuzzleScore())
        tally = PuzzleScore(had.right + bool(right), had.wrong + (not right))
        return replace(self, themes={**self.themes, theme: tally})

    def with_slot(self, name: str, text: str) -> Progress:
        """Empty text clears the slot."""
        if text == self.slot(name):
            return self
        changed = max(time.time_ns() // 10**6, self.slots.get(name, Slot()).changed + 1)
        return replace(self, slots={**self.slots, name: Slot(changed, text)})

    def with_first_slot(self, name: str, text: str) -> Progress:
        """Fills a slot that was never used, with text that any other copy's work replaces."""
        return replace(self, slots={name: Slot(0, text), **self.slots})

    def without_secrets(self) -> Progress:
        """All that may be sent to the page."""
        slots = {name: slot for name, slot in self.slots.items() if not name.startswith(SECRET)}
        return replace(self, slots=slots)

    def started_over(self) -> Progress:
        return Progress(ended_runs=self.ended_runs | self.runs)

    def merged(self, other: Progress) -> Progress:
        """The best of both. Neither the order of two copies nor a repeat changes the result."""
        ended = self.ended_runs | other.ended_runs
        ours, theirs = (Progress() if copy.runs & ended else copy for copy in (self, other))
        return Progress(
            stars=_joined(ours.stars, theirs.stars, max),
            tips=ours.tips | theirs.tips,
            themes=_joined(ours.themes, theirs.themes, lambda a, b: PuzzleScore(*map(max, a, b))),
            slots=_joined(ours.slots, theirs.slots, max),
            runs=ours.runs | theirs.runs,
            ended_runs=ended,
        )


def star_key(lesson: str, exercise: int | str) -> str:
    return f"{lesson}/{exercise}"


def solved_in(progress: Progress, lesson: str) -> dict[str, int]:
    """The stars of a lesson's exercises, by id."""
    prefix = star_key(lesson, "")
    stars = progress.stars.items()
    return {key.removeprefix(prefix): count for key, count in stars if key.startswith(prefix)}


def _joined(
    ours: Mapping[str, T], theirs: Mapping[str, T], best: Callable[[T, T], T]
) -> dict[str, T]:
    return {**ours, **{key: best(ours.get(key, value), value) for key, value in theirs.items()}}
