"""Turns the JSON of version 1 of the progress into that of version 2.

Version 1 kept stars, tips and puzzle scores by themselves, and all else as text under a name.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from fantan.engine.record import read_record
from fantan.progress.unreadable import WRONG_SHAPE

Fields = dict[str, Any]

_TRIES = "taps", "slips", "gave_up", "helped", "tried", "hinted", "shown", "tapped"
_SET_ASIDE = "-set-aside"  # ended the name of a hand that a table had failed to open


def upgraded(old: Fields) -> Fields:
    tallies = {"stars": old["stars"], "tips": old["tips"], "puzzle-scores": old["themes"]}
    slots = [{"slot": name, "changed": 0, "value": it} for name, it in tallies.items() if it]
    # Of two for one slot the last counts, so a hand that was set aside fills only an empty place.
    texts = sorted(old["slots"].items(), key=lambda named: _rank(named[0], named[1]["text"]))
    for name, slot in texts:
        slots += _upgraded_slot(name.removesuffix(_SET_ASIDE), slot["text"], slot["changed"])
    return old | {"slots": [*slots, *_only_class(slots)]}


def _rank(name: str, text: str) -> tuple[bool, bool]:
    return bool(text), not name.endswith(_SET_ASIDE)


def _upgraded_slot(name: str, text: str, changed: int) -> Iterator[Fields]:
    """Text that version 1 could not read either is left behind."""
    times = {"changed": changed or -1, "restarted": (0 if text else changed) if changed else -1}
    for pattern, slot, read in _SLOTS:
        if found := re.fullmatch(pattern, name):
            with suppress(*WRONG_SHAPE):
                key, value = "".join(found.groups("")), read(text) if text else None
                if slot == "table-with-arguments":
                    key = _fields(text)["occasion"]
                yield {"slot": slot, "key": key, "value": value, **times}


def _only_class(slots: list[Fields]) -> Iterator[Fields]:
    """The first release kept a teacher's open class, and no list of them."""
    kept = [
        each["value"]["code"] for each in slots if each["slot"] == "kept-class" and each["value"]
    ]
    for each in slots:
        if each["slot"] == "open-class" and (code := each["value"]) and code not in kept:
            yield each | {"slot": "kept-class", "key": code, "value": {"code": code, "place": 0}}


def _fields(text: str) -> Fields:
    fields = dict(json.loads(text))
    if fields.pop("format", 1) != 1:
        raise ValueError("No other format was ever written.")
    return fields


def _with_tries(text: str) -> Fields:
    """An exercise's fields stood beside those that say which exercise it is."""
    fields = _fields(text)
    return fields | {"tries": {name: fields[name] for name in _TRIES if name in fields}}


def _my_play(text: str) -> Fields:
    return _fields(text) if "review" in _fields(text) else {"round": _with_tries(text)}


def _daily(text: str) -> Fields:
    fields = _fields(text)
    return fields | {"review": {"turn": fields["review"]} if "review" in fields else None}


def _table(text: str) -> Fields:
    fields = _fields(text)
    opened = fields.get("opened")
    return fields | {"own": _sitting(fields), "opened": opened and _sitting(opened)}


def _sitting(fields: Fields) -> Fields:
    was_dealt_here = fields["seed"] is not None
    missing: Fields = {"fresh": was_dealt_here, "tally": None}
    if "tally" not in fields and was_dealt_here and not fields["match"]:
        game = read_record(fields["hand"]).game
        if game.rules.uses_chips:  # the first release kept no total, so it begins with this hand
            missing["tally"] = {"chips": [fields["stack"]] * game.players, "hands_played": 0}
    return missing | fields


# The old name, with the key in brackets; the slot; and how its text is read.
_SLOTS: list[tuple[str, str, Callable[[str], object]]] = [
    ("(?!open:)(.+/.+)", "exercise", _fields),
    ("open:(.+/.+)", "open-exercise", str),
    ("check(?::([^/]+))?", "check", _fields),
    ("open:(check|check:[^/]+|class:[^/]+)", "open-question", _with_tries),
    ("explorer:(.+)", "explorer", _fields),
    ("puzzles-tried", "puzzles-tried", lambda text: dict(zip(text.split(), count()))),
    ("puzzle", "open-puzzle", _with_tries),
    ("secret:table", "table", _table),
    ("secret:table-asked-[0-9]", "table-with-arguments", _table),
    ("table-options", "table-options", _fields),
    ("open:my-play", "open-on-my-play", _my_play),
    ("secret:my-play", "my-play-review", _table),
    ("ladder:(.+)", "ladder-match", lambda text: _fields(text)["won"]),
    ("secret:ladder:(.+)", "ladder-table", _table),
    ("daily", "daily", _daily),
    ("open:ladder", "open-on-ladder", str),
    ("ask", "question", _fields),
    ("secret:ask", "question-table", _table),
    ("ask:puzzle", "shared-puzzle", _with_tries),
    ("ask:game", "real-game", _fields),
    ("secret:ask-review", "real-game-review", _table),
    ("class", "class", str),
    ("class:(.+)", "class-work", lambda text: {"codes": [text]}),
    ("open:step:(.+)", "open-step", int),
    ("open:review", "class-review", _fields),
    ("teacher:class:(.+)", "kept-class", _fields),
    ("teacher:class:(.+)", "class-label", lambda text: _fields(text)["label"] or None),
    ("teacher:class", "open-class", str),
    ("teacher:(repository|site|hub)", "address", str),
    ("teacher:language", "link-language", str),
    ("teacher:aloud", "link-reads-aloud", bool),
    ("teacher:worksheet", "worksheet", int),
    ("teacher:position", "projected", _fields),
    ("teacher:positions", "own-positions", _fields),
]
