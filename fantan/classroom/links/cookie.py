"""The text of the cookie that follows a browser from one of Binder's hubs to the next.

It holds codes and counts, and nothing that anyone typed. Any other repository's server on Binder
can read and write it, so each field is checked by itself, and one that is wrong is left out.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import accumulate
from typing import Any, NamedTuple

from fantan.classroom.assignment.assignment import class_named, read_class
from fantan.classroom.assignment.results import read_result
from fantan.classroom.assignment.saved_work import all_work, with_work
from fantan.coach.ideas import Idea
from fantan.course.ladder.rungs import rung_of
from fantan.course.resume import resume_code, stars_in_code
from fantan.progress.progress import Progress
from fantan.progress.saved import KeptClass, PuzzleScore
from fantan.progress.slot import Slot, SlotEntry, now
from fantan.progress.slots import (
    CLASS,
    HANDED_IN,
    KEPT_CLASS,
    LADDER_MATCH,
    OPEN_CLASS,
    PUZZLE_SCORES,
)

VERSION = 1  # it is in the cookie's name, so no release writes over another's
LONGEST = 3_000  # characters; a browser drops a cookie of over 4,096
_MOST_ENDED = 30  # learners after whom a hub's old copy can still be told from the new one's
_MOST_HANDED = 30
_RUN = re.compile("[0-9a-f]{8}")
_FIELDS, _PARTS = ".", "_"

Field = list[object]


class Cookie(NamedTuple):
    """Every copy that meets the cookie takes on its `run`, so that one token can end them all."""

    progress: Progress
    run: str = ""
    ended: tuple[str, ...] = ()  # the runs of earlier learners, the latest first

    def after(self, progress: Progress) -> "Cookie":
        """What the browser should hold next. `progress` has taken this cookie in."""
        is_ended = self.run in progress.ended_runs
        ended = (self.run, *self.ended) if is_ended else self.ended
        run = self.run if self.run in progress.runs else min(progress.runs, default="")
        return Cookie(progress, run, ended[:_MOST_ENDED])


def write_cookie(cookie: Cookie) -> str:
    """What does not fit is left out: the oldest results, then the teacher's oldest classes."""
    fields: list[Field] = [["run", cookie.run], ["ended", *cookie.ended]]
    texts = [_PARTS.join(map(str, field)) for field in [*fields, *_fields_of(cookie.progress)]]
    lengths = accumulate(len(text) + len(_FIELDS) for text in texts)
    return _FIELDS.join(text for text, end in zip(texts, lengths, strict=True) if end <= LONGEST)


def _fields_of(progress: Progress) -> Iterator[Field]:
    """The most needed first."""
    yield ["stars", resume_code(progress)]
    for theme in Idea:
        if score := progress.themes.get(theme):
            yield ["puzzles", theme.value, score.right, score.wrong]
    for bot, match in _entries(progress, LADDER_MATCH):
        yield ["match", match.changed, match.restarted, bot, *map(int, match.value or ())]
    for name, slot in ("class", CLASS), ("open", OPEN_CLASS):
        for _, entry in _entries(progress, slot):
            yield [name, entry.changed, entry.value or ""]
    yield ["handed", *(progress.get(HANDED_IN) or ())[-_MOST_HANDED:]]
    results: list[Field] = [["result", work.code] for work in all_work(progress)]
    yield from results[:5]
    for name, kept in _entries(progress, KEPT_CLASS):
        if kept.value:
            yield ["kept", kept.changed, kept.value.place, kept.value.code]
        else:
            yield ["removed", kept.changed, name]
    yield from results[5:]


def _entries(progress: Progress, family: Slot[Any]) -> list[tuple[str, SlotEntry[Any]]]:
    """The latest first, with those that were cleared, or another hub's copy would undo that."""
    found = [(slot.key, entry) for slot, entry in progress.entries.items() if family.is_like(slot)]
    return sorted(found, key=lambda keyed: (-keyed[1].changed, keyed[0]))


def read_cookie(text: str) -> Cookie:
    fields = [field.split(_PARTS) for field in text[:LONGEST].split(_FIELDS)]
    tokens = {name: tuple(filter(_RUN.fullmatch, parts)) for name, *parts in fields}
    ended = tokens.get("ended", ())[:_MOST_ENDED]
    runs = frozenset(tokens.get("run", ())[:1]).difference(ended)
    read = reduce(_with_field, fields, Progress()).entries.items()
    # Stars and results have no time here, or every reading of them would count as a change.
    entries = {slot: SlotEntry(entry.value, 0) if slot.join else entry for slot, entry in read}
    progress = Progress(entries=entries, runs=runs, ended_runs=frozenset(ended))
    return Cookie(progress, min(runs, default=""), ended)


def _with_field(progress: Progress, field: list[str]) -> Progress:
    with suppress(ValueError):
        match field:
            case ["stars", code]:
                return progress.with_stars(stars_in_code(code))
            case ["puzzles", theme, right, wrong]:
                score = PuzzleScore(_count(right), _count(wrong))
                return progress.with_value(PUZZLE_SCORES, {Idea(theme).value: score})
            case ["result", code]:
                return with_work(progress, read_result(code))
            case ["handed", *names] if names:
                return progress.with_value(HANDED_IN, tuple(class_named(n).name for n in names))
            case ["match", changed, restarted, bot, *hands]:
                won = tuple(hand == "1" for hand in hands[: rung_of(bot).hands])
                return _with_entry(progress, LADDER_MATCH.of(bot), won or None, changed, restarted)
            case ["class" | "open" as name, changed, code]:
                slot = CLASS if name == "class" else OPEN_CLASS
                return _with_entry(progress, slot, read_class(code).code if code else None, changed)
            case ["kept", changed, place, code]:
                assignment = read_class(code)
                kept = KeptClass(assignment.code, _count(place))
                return _with_entry(progress, KEPT_CLASS.of(assignment.name), kept, changed)
            case ["removed", changed, name]:
                return _with_entry(progress, KEPT_CLASS.of(class_named(name).name), None, changed)
    return progress


def _with_entry(
    progress: Progress, slot: Slot[Any], value: object, changed: str, restarted: str = "0"
) -> Progress:
    """A time in the future would outrank all that the learner does from now on."""
    when = min(int(changed), now())
    return progress.merged(
        Progress(entries={slot: SlotEntry(value, when, min(int(restarted), when))})
    )


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise ValueError(text)
    return int(text)
