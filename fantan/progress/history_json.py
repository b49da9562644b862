"""A history as text, with one JSON entry on each line, so that damage costs only its own line."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from typing import Any, NamedTuple

from fantan.engine import notation
from fantan.engine.errors import whole_number
from fantan.engine.rules import MOST_PLAYERS
from fantan.progress.history import FoldedLog, History, KeptHand, Miss, OwnChoice, Totals
from fantan.progress.unreadable import WRONG_SHAPE, TooNew, Unreadable

FORMAT, VERSION = "fantan history", 2
LONGEST_RECORD = 1_400  # characters; only passing on purpose makes a longer one
LONGEST_CODE = 400
MOST_CHOICES = 400  # a hand has 18 cards at most, but each time of holding back counts too
_LARGEST = 2**53  # the page counts no further


class ParsedHistory(NamedTuple):
    history: History
    damaged: int  # how many lines were left out


def write_history(history: History) -> str:
    """The first line has a digest of the rest, so copies can be compared by that line alone."""
    entries = "".join(entry_lines(history))
    digest = sha256(entries.encode()).hexdigest()[:16]
    return line_of({"format": FORMAT, "version": VERSION, "digest": digest}) + entries


def line_of(entry: dict[str, object]) -> str:
    return json.dumps(entry, separators=(",", ":")) + "\n"


def entry_lines(history: History) -> Iterator[str]:
    for run in sorted(history.runs):
        yield line_of({"run": run})
    for log, (through, totals) in sorted(history.folded.items()):
        yield line_of({"folded": [log, through, *totals]})
    for code, miss in sorted(history.misses.items()):
        yield line_of({"miss": [code, *miss]})
    for hand in history.hands:
        yield line_of({"hand": hand._asdict()})


def read_history(saved: str | bytes) -> History:
    """A damaged line costs only itself: the others are the error's `rest`."""
    text = saved if isinstance(saved, str) else saved.decode("utf-8-sig", errors="replace")
    history, damaged = read_entries(text.splitlines())
    if damaged:
        raise Unreadable("The saved history is damaged.", None if history.is_empty else history)
    return history


def read_entries(lines: Iterable[str]) -> ParsedHistory:
    entries: defaultdict[str, list[Any]] = defaultdict(list)
    damaged, is_newer = 0, False
    for line in filter(str.strip, lines):
        try:
            entry = json.loads(line)
            if entry.get("format") == FORMAT:
                is_newer |= entry["version"] > VERSION
            else:
                [(kind, fields)] = entry.items()
                entries[kind].append(_READERS[kind](fields))
        except WRONG_SHAPE:
            damaged += 1
    if is_newer:
        raise TooNew("The saved history is from a newer fantan.")
    history = History.of(entries["hand"], entries["folded"], entries["miss"], entries["run"])
    return ParsedHistory(history, damaged)


def _hand(saved: dict[str, Any]) -> KeptHand:
    tries = saved.get("tries", ())
    if max(len(saved["choices"]), len(saved["mended"]), len(tries)) > MOST_CHOICES:
        raise ValueError("Too many choices")
    return KeptHand(
        order=_count(saved.get("order", saved["ended"])),  # version 1 had one time for both
        ended=_count(saved["ended"]),
        log=_word(saved["log"]),
        number=whole_number(saved["number"], "A number", 1, _LARGEST),
        record=_text(saved["record"], LONGEST_RECORD),
        seat=whole_number(saved["seat"], "A seat", 0, MOST_PLAYERS - 1),
        won=_flag(saved["won"]),
        choices=tuple(
            OwnChoice(_count(turn), _count(cost), _count(risk), _word(idea))
            for turn, cost, risk, idea in saved["choices"]
        ),
        helped=_count(saved["helped"]),
        mended=tuple(map(_count, saved["mended"])),
        tries=tuple(
            (_count(turn), str(notation.card(card)) if card else "") for turn, card in tries
        ),
    )


def _folded(saved: list[Any]) -> tuple[str, FoldedLog]:
    log, through, *totals = saved
    return _word(log), FoldedLog(_count(through), Totals._make(map(_count, totals)))


def _miss(saved: list[Any]) -> tuple[str, Miss]:
    code, changed, is_mended = saved
    return _text(code, LONGEST_CODE), Miss(_count(changed), _flag(is_mended))


def _count(value: object) -> int:
    return whole_number(value, "A count", 0, _LARGEST)


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError("Expected true or false")
    return value


def _text(value: object, longest: int) -> str:
    if not (isinstance(value, str) and len(value) <= longest and value.isascii()):
        raise TypeError("Expected a short text")
    return value


def _word(value: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{0,20}", value):
        raise ValueError("Expected a word")
    return value


_READERS: dict[str, Callable[[Any], object]] = {
    "hand": _hand,
    "folded": _folded,
    "miss": _miss,
    "run": _word,
}
