"""The file in which a learner takes their stars, hands and places to another device."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.file_limit import check_size
from fantan.progress.archive import Archive
from fantan.progress.files import decode
from fantan.progress.history import History
from fantan.progress.history_json import entry_lines, line_of, read_history
from fantan.progress.progress import Progress
from fantan.progress.progress_json import Unreadable, read_progress, write_progress

FORMAT, VERSION = "fantan progress file", 1
FILE_NAME = "my-fan-tan-progress.txt"
_TEACHERS = "teacher:"  # these slots hold addresses and labels, which may name people
_MOST_LINES = 20_000

NOT_ONE = f"That is not a progress file. Choose the one called {FILE_NAME}."
NEWER = "That file is from a newer fantan. Update fantan to open it."
NOTHING_LEFT = "That file is damaged, and nothing in it can be read."


class Carried(NamedTuple):
    progress: Progress
    history: History
    is_whole: bool = True


def write_progress_file(progress: Progress, history: History) -> str:
    lines = [
        line_of(json.loads(write_progress(_for_travel(progress)))),
        *entry_lines(history.without_runs()),
    ]
    return line_of({"format": FORMAT, "version": VERSION, "entries": len(lines)}) + "".join(lines)


def read_progress_file(data: bytes) -> Carried:
    """Whatever is not damaged."""
    head, *lines = [line for line in decode(data)[0].splitlines() if line.strip()] or [""]
    entries = _entries_promised(head)
    if len(lines) > _MOST_LINES:
        raise FanTanError(NOT_ONE)
    try:
        progress = _for_travel(read_progress(lines[0] if lines else ""))
    except Unreadable:
        history, _ = read_history(lines)
        if history.is_empty:
            raise FanTanError(NOTHING_LEFT) from None
        return Carried(Progress(), history.without_runs(), is_whole=False)
    history, damaged = read_history(lines[1:])
    return Carried(progress, history.without_runs(), len(lines) - damaged >= entries)


def take_in(archive: Archive, carried: Carried) -> None:
    """Adds to what is here, as any other copy does."""

    def merged(ours: Progress) -> Progress:
        both = ours.merged(carried.progress)
        check_size(write_progress(both))  # or the store could not read its own file
        return both

    archive.store.update(merged)
    archive.merge(carried.history)


def _for_travel(progress: Progress) -> Progress:
    """It has no runs, so a file opens after a "start over", and cannot bring one with it."""
    slots = progress.without_secrets().slots.items()
    own = {name: slot for name, slot in slots if not name.startswith(_TEACHERS)}
    return replace(progress, slots=own, runs=frozenset(), ended_runs=frozenset())


def _entries_promised(head: str) -> int:
    try:
        said: Any = json.loads(head)
        if said["format"] != FORMAT:
            raise ValueError(said["format"])
        if whole_number(said["version"], "The version", 1) <= VERSION:
            return whole_number(said["entries"], "The number of entries")
    except (ValueError, LookupError, TypeError, RecursionError):
        raise FanTanError(NOT_ONE) from None
    raise FanTanError(NEWER)
