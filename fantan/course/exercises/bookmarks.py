"""Where a learner had got to, as text, so that a page opens again just as it was left."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.exercise import Answer, Exercise
from fantan.engine.errors import whole_number

FORMAT = 1
OPEN = "open:"  # starts the name of a slot that says which of several things is showing

_FIRST_GUESSES = {
    **dict.fromkeys(["Most end cards", "Far cards first", "Keep big blocks"], "way-0"),
    **dict.fromkeys(["Save it for later", "Passes and choices", "Look ahead"], "way-0"),
    **dict.fromkeys(["Any seven", "Longest suit", "Longest suit first", "Ignore blocks"], "way-1"),
    **dict.fromkeys(["Use it at once", "Only passes", "Rules of thumb"], "way-1"),
    **dict.fromkeys(["Any card", "Play big blocks first", "Nothing"], "way-2"),
}

T = TypeVar("T")
Fields = Mapping[str, Any]


def write_bookmark(fields: Fields) -> str:
    return json.dumps({"format": FORMAT, **fields}, ensure_ascii=False)


def read_bookmark(text: str, build: Callable[[Fields], T | None]) -> T | None:
    """A bookmark that cannot be read is no reason to stop: that part starts afresh."""
    try:
        saved = json.loads(text)
        return build(saved) if saved["format"] == FORMAT else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def attempt_fields(attempt: Attempt) -> Fields:
    return {
        "taps": list(map(str, attempt.path)),
        "slips": attempt.slips,
        "gave_up": attempt.gave_up,
        "tried": sorted(map(str, attempt.tried)),
        "hinted": attempt.hinted,
        **({"helped": sorted(attempt.helped)} if attempt.helped else {}),
        "shown": attempt.shown is not None,
        "tapped": attempt.tapped and str(attempt.tapped),
    }


def replayed(saved: Fields, exercise: Exercise) -> Attempt | None:
    """None if a later release changed the exercise, so that the taps no longer fit."""
    helped = frozenset(whole_number(step, "A step") for step in saved.get("helped", ()))
    attempt = replace(Attempt.start(exercise), helped=helped)
    for tap in saved["taps"]:
        attempt = attempt.answered(_answer(attempt, tap))
    if attempt.slips:
        return None
    tried = frozenset(_answer(attempt, tap) for tap in saved.get("tried", ()))
    if saved.get("tapped") is None:
        attempt = replace(attempt, reply=None, tapped=None)
    elif saved["tapped"] in saved["tried"] and not attempt.solved:
        attempt = attempt.answered(_answer(attempt, saved["tapped"]))
    return replace(
        attempt,
        tried=tried,
        slips=whole_number(saved["slips"], "Slips"),
        hinted=bool(saved.get("hinted")),
        shown=attempt.step.solve() if saved.get("shown") else None,
        gave_up=bool(saved["gave_up"]),
    )


def _answer(attempt: Attempt, tap: str) -> Answer:
    answers = {str(answer): answer for answer in (*attempt.step.answers, *attempt.step.retired)}
    return answers[tap if tap in answers else _key_of_label(tap)]


def _key_of_label(label: str) -> str:
    """The first release stored a button's label, such as "Pass", "Deal 2" or "Any card"."""
    return _FIRST_GUESSES.get(label, label.lower().replace(" ", "-"))


def write_attempt(attempt: Attempt, **place: int) -> str:
    return write_bookmark({**place, **attempt_fields(attempt)}) if attempt.is_begun else ""


def read_attempt(text: str, exercise: Exercise) -> Attempt | None:
    return read_bookmark(text, lambda saved: replayed(saved, exercise))


def read_place(text: str, exercises: Sequence[Exercise]) -> tuple[int, Attempt] | None:
    """Which of the exercises is open, and how it is going."""

    def place(saved: Fields) -> tuple[int, Attempt] | None:
        at = whole_number(saved["at"], "A place")
        attempt = replayed(saved, exercises[at])
        return (at, attempt) if attempt else None

    return read_bookmark(text, place)
