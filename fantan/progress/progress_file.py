"""The file in which a learner takes their stars, hands and places to another device."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.file_limit import check_size
from fantan.locale.message import say
from fantan.progress.archive import Archive
from fantan.progress.files import decode
from fantan.progress.history import History
from fantan.progress.history_json import entry_lines, line_of, read_history
from fantan.progress.progress import Progress
from fantan.progress.progress_json import Unreadable, read_progress, write_progress
from fantan.progress.resume import stars_in_code

FORMAT, VERSION = "fantan progress file", 1
FILE_NAME = "my-fan-tan-progress.txt"
_TEACHERS = "teacher:"  # these slots hold addresses and labels, which may name people
_MOST_LINES = 20_000

NOT_ONE = say("That is not a progress file. Choose the one called {name}.", name=FILE_NAME)
NEWER = say("That file is from a newer fantan. Update fantan to open it.")
NOTHING_LEFT = say("That file is damaged, and nothing in it can be read.")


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
    """Whatever is not damaged. Each line says what it is, so none depends on another."""
    text = decode(data)[0].replace("\N{NO-BREAK SPACE}", " ")  # as mail and word processors leave
    lines = [line for line in text.splitlines() if line.strip()]
    if not 0 < len(lines) <= _MOST_LINES:
        raise FanTanError(NOT_ONE)
    with suppress(FanTanError):  # Binder's file of stars ends with a resume code
        return Carried(Progress(stars=stars_in_code(lines[-1])), History())
    promised = [_entries_promised(line) for line in lines if f'"{FORMAT}"' in line]
    progress = next(_progress_in(lines), None)
    history, other_lines = read_history(lines)
    if not progress and history.is_empty:
        raise FanTanError(NOTHING_LEFT if promised else NOT_ONE)
    entries = bool(progress) + len(lines) - other_lines
    return Carried(progress or Progress(), history.without_runs(), 0 < sum(promised) <= entries)


def _progress_in(lines: Iterable[str]) -> Iterator[Progress]:
    for line in lines:
        with suppress(Unreadable):
            yield _for_travel(read_progress(line))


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
    """None are promised by a line that is damaged."""
    try:
        said: Any = json.loads(head)
        if whole_number(said["version"], "The version", 1) <= VERSION:
            return whole_number(said["entries"], "The number of entries")
    except (ValueError, LookupError, TypeError, RecursionError):
        return 0
    raise FanTanError(NEWER)
