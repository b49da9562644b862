"""Progress as JSON text: the same on the disk, in the browser and in a progress file."""

import json
from contextlib import suppress
from dataclasses import dataclass, make_dataclass
from functools import cache
from typing import Any

from dacite import Config, DaciteError, from_dict

from fantan.engine.errors import whole_number
from fantan.engine.file_limit import check_size
from fantan.progress.progress import Progress
from fantan.progress.slot import Owner, Slot, SlotEntry
from fantan.progress.slots import NEWER_WORK, SLOTS
from fantan.progress.unreadable import WRONG_SHAPE, TooNew, Unreadable
from fantan.progress.version_1 import upgraded

FORMAT, VERSION = "fantan progress", 2

_OWNERS = Config(cast=[Owner])
_DAMAGED = "The saved progress is damaged."


@dataclass(frozen=True, kw_only=True)
class _Stored:
    slot: str
    key: str = ""
    version: int = 1
    owner: Owner = Owner.LEARNER
    changed: int
    restarted: int = 0
    value: Any


@dataclass(frozen=True)
class _Content:
    slots: list[Any]
    runs: list[str]
    ended_runs: list[str]


def write_progress(progress: Progress) -> str:
    """One line. Equal progress gives equal text, so copies can be compared without being read."""
    in_order = sorted(progress.entries, key=lambda slot: (slot.name, slot.key, slot.version))
    content = {
        "format": FORMAT,
        "version": VERSION,
        "slots": [_stored(slot, progress.entries[slot]) for slot in in_order],
        "runs": sorted(progress.runs),
        "ended_runs": sorted(progress.ended_runs),
    }
    return json.dumps(content, default=vars, sort_keys=True, separators=(",", ":")) + "\n"


def _stored(slot: Slot[Any], entry: SlotEntry[Any]) -> dict[str, object]:
    fields = {"slot": slot.name, "key": slot.key, "version": slot.version, "owner": slot.owner}
    return fields | vars(entry)


def read_progress(saved: str | bytes) -> Progress:
    """A damaged slot costs only itself: the others are the error's `rest`."""
    try:
        check_size(saved)
        fields = json.loads(saved)
        if fields["format"] != FORMAT:
            raise ValueError(fields["format"])
        version = whole_number(fields["version"], "The version", 1)
        if version == 1:
            fields = upgraded(fields)
        content = from_dict(_Content, fields) if version <= VERSION else None
    except (*WRONG_SHAPE, DaciteError) as error:
        raise Unreadable(_DAMAGED) from error
    if content is None:
        raise TooNew("The saved progress is from a newer fantan.")
    entries = list(filter(None, map(_entry, content.slots)))
    runs, ended_runs = frozenset(content.runs), frozenset(content.ended_runs)
    progress = Progress(entries=dict(entries), runs=runs, ended_runs=ended_runs)
    if len(entries) < len(content.slots):
        raise Unreadable(_DAMAGED, rest=progress)
    return progress


def _entry(fields: Any) -> tuple[Slot[Any], SlotEntry[Any]] | None:
    """What only a newer fantan knows is carried along as it is, in a slot that no page opens."""
    with suppress(*WRONG_SHAPE, DaciteError):
        stored = from_dict(_Stored, fields, _OWNERS)
        slot, value = SLOTS.get(stored.slot), stored.value
        if not slot or slot.version != stored.version:
            slot = Slot(stored.slot, Any, NEWER_WORK, stored.version, stored.owner)
        elif value is not None:
            value = from_dict(_holder_of(slot.type), {"value": _frozen(value)}).value
        restarted = min(stored.restarted, stored.changed)
        return slot.of(stored.key), SlotEntry(value, stored.changed, restarted)
    return None


@cache
def _holder_of(kind: Any) -> Any:
    """dacite reads only dataclasses, and some slots hold a plain value."""
    return make_dataclass("Holder", [("value", kind)])


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(each) for key, each in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
