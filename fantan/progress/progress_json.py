"""Progress as JSON text: the same in the file and in the browser."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.file_limit import check_size
from fantan.progress.progress import MOST_STARS, Progress, PuzzleScore, Slot

FORMAT, VERSION = "fantan progress", 1

T = TypeVar("T")


class Unreadable(FanTanError):
    """Saved progress that is damaged, or is too new."""


class TooNew(Unreadable):
    """It is from a newer fantan."""


def write_progress(progress: Progress) -> str:
    """Equal progress gives equal text, so copies can be compared without being read."""
    content = {
        "format": FORMAT,
        "version": VERSION,
        "stars": dict(progress.stars),
        "tips": sorted(progress.tips),
        "themes": {theme: tally._asdict() for theme, tally in progress.themes.items()},
        "slots": {name: slot._asdict() for name, slot in progress.slots.items()},
        "runs": sorted(progress.runs),
        "ended_runs": sorted(progress.ended_runs),
    }
    return json.dumps(content, indent=1, sort_keys=True) + "\n"


def read_progress(saved: str | bytes) -> Progress:
    try:
        check_size(saved)
        content = _of_type(dict, json.loads(saved))
        if content["format"] != FORMAT:
            raise ValueError(content["format"])
        if whole_number(content["version"], "The version", 1) <= VERSION:
            return _progress(content)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Unreadable("The saved progress is damaged.") from error
    raise TooNew("The saved progress is from a newer fantan.")


def _progress(content: dict[str, Any]) -> Progress:
    def mapping(name: str, read: Callable[[Any], T]) -> dict[str, T]:
        return {key: read(value) for key, value in _of_type(dict, content[name]).items()}

    def words(name: str) -> frozenset[str]:
        return frozenset(_of_type(str, word) for word in _of_type(list, content[name]))

    return Progress(
        stars=mapping("stars", lambda stars: whole_number(stars, "Stars", 1, MOST_STARS)),
        tips=words("tips"),
        themes=mapping("themes", lambda of: PuzzleScore(_count(of["right"]), _count(of["wrong"]))),
        slots=mapping("slots", lambda of: Slot(_count(of["changed"]), _of_type(str, of["text"]))),
        runs=words("runs"),
        ended_runs=words("ended_runs"),
    )


def _count(value: object) -> int:
    return whole_number(value, "A count")


def _of_type(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"Expected {kind.__name__}")
    return value
