"""The file in which a learner takes their stars, hands and places to another device."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.file_limit import check_size
from fantan.locale.message import say
from fantan.progress.archive import Archive
from fantan.progress.files import decode
from fantan.progress.history import History
from fantan.progress.history_json import entry_lines, line_of, read_entries
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.slot import Owner, Slot
from fantan.progress.unreadable import WRONG_SHAPE, TooNew, Unreadable

FORMAT, VERSION = "fantan progress file", 2
FILE_NAME = "my-fan-tan-progress.txt"
_MOST_LINES = 20_000

NOT_ONE = say("That is not a progress file. Choose the one called {name}.", name=FILE_NAME)
NEWER = say("That file is from a newer fantan. Update fantan to open it.")
NOTHING_LEFT = say("That file is damaged, and nothing in it can be read.")


class ProgressFile(NamedTuple):
    progress: Progress
    history: History
    is_whole: bool = True


def write_progress_file(progress: Progress, history: History) -> str:
    lines = [write_progress(_for_travel(progress)), *entry_lines(history.without_runs())]
    return line_of({"format": FORMAT, "version": VERSION, "entries": len(lines)}) + "".join(lines)


def lines_of(data: bytes) -> list[str]:
    text = decode(data)[0].replace("\N{NO-BREAK SPACE}", " ")  # as mail and word processors leave
    lines = [line for line in text.splitlines() if line.strip()]
    if not 0 < len(lines) <= _MOST_LINES:
        raise FanTanError(NOT_ONE)
    return lines


def read_progress_file(lines: list[str]) -> ProgressFile:
    """Whatever is not damaged. Each line says what it is, so none depends on another."""
    promised = [_entries_promised(line) for line in lines if f'"{FORMAT}"' in line]
    try:
        progress, is_whole = _progress_in(lines)
        history, other_lines = read_entries(lines)
    except TooNew:
        raise FanTanError(NEWER) from None
    if not progress and history.is_empty:
        raise FanTanError(NOTHING_LEFT if promised else NOT_ONE)
    entries = is_whole + len(lines) - other_lines
    carried = _for_travel(progress or Progress())
    return ProgressFile(carried, history.without_runs(), 0 < sum(promised) <= entries)


def _progress_in(lines: Iterable[str]) -> tuple[Progress | None, bool]:
    """And whether it is whole."""
    for line in lines:
        try:
            return read_progress(line), True
        except Unreadable as fault:
            if isinstance(fault, TooNew):
                raise
            if fault.rest:
                return fault.rest, False
    return None, False


def take_in(archive: Archive, carried: ProgressFile) -> Progress:
    """Adds to what is here. Gives back what would replace something, to be asked about."""
    clashes: list[Slot[Any]] = []

    def merged(ours: Progress) -> Progress:
        theirs = carried.progress
        check_size(write_progress(ours.merged(theirs)))  # or the store could not read its own file
        clashes.extend(slot for slot in theirs.entries if _would_replace(slot, ours, theirs))
        return ours.merged(theirs.only(lambda slot: slot not in clashes))

    with archive.store.as_one_change():
        archive.store.update(merged)
        archive.merge(carried.history)
    return carried.progress.only(clashes.__contains__)


def with_replacements(ours: Progress, theirs: Progress) -> Progress:
    """After a yes to what `take_in` gave back."""
    for slot, entry in theirs.entries.items():
        ours = ours.with_value(slot, entry.value)
    return ours


def _would_replace(slot: Slot[Any], ours: Progress, theirs: Progress) -> bool:
    if slot.owner is Owner.DEVICE:
        return theirs.get(slot) != ours.get(slot)
    own = ours.entries.get(slot)
    if own is None or not slot.holds_work(own):
        return False
    return slot.merged(own, theirs.entries[slot]).value != own.value


def _for_travel(progress: Progress) -> Progress:
    """It has no runs, so a file opens after a Start over, and cannot bring one with it."""

    def travels(slot: Slot[Any]) -> bool:
        is_set = progress.get(slot) is not None
        return slot.owner is Owner.LEARNER or (slot.owner is Owner.DEVICE and is_set)

    return Progress(entries=progress.only(travels).entries)


def _entries_promised(head: str) -> int:
    """None are promised by a line that is damaged."""
    try:
        said: Any = json.loads(head)
        if whole_number(said["version"], "The version", 1) <= VERSION:
            return whole_number(said["entries"], "The number of entries")
    except WRONG_SHAPE:
        return 0
    raise FanTanError(NEWER)
