"""Where a learner had got to in an exercise, so that it opens again just as it was left."""

from dataclasses import replace

from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.exercise import Answer, Exercise
from fantan.engine.errors import whole_number
from fantan.progress.saved import Tries
from fantan.progress.watch import restored

_FIRST_GUESSES = {
    **dict.fromkeys(["Most end cards", "Far cards first", "Keep big blocks"], "way-0"),
    **dict.fromkeys(["Save it for later", "Passes and choices", "Look ahead"], "way-0"),
    **dict.fromkeys(["Any seven", "Longest suit", "Longest suit first", "Ignore blocks"], "way-1"),
    **dict.fromkeys(["Use it at once", "Only passes", "Rules of thumb"], "way-1"),
    **dict.fromkeys(["Any card", "Play big blocks first", "Nothing"], "way-2"),
}


def tries_in(attempt: Attempt) -> Tries:
    return Tries(
        taps=tuple(map(str, attempt.path)),
        slips=attempt.slips,
        gave_up=attempt.gave_up,
        helped=tuple(sorted(attempt.helped)),
        tried=tuple(sorted(map(str, attempt.tried))),
        hinted=attempt.hinted,
        shown=attempt.shown is not None,
        tapped=None if attempt.tapped is None else str(attempt.tapped),
    )


def replayed(saved: Tries | None, exercise: Exercise) -> Attempt | None:
    """None if a later release changed the exercise, so that the taps no longer fit."""
    return restored(saved, lambda tries: _replayed(tries, exercise))


def _replayed(saved: Tries, exercise: Exercise) -> Attempt | None:
    attempt = replace(Attempt.start(exercise), helped=frozenset(saved.helped))
    for tap in saved.taps:
        attempt = attempt.answered(_answer(attempt, tap))
    if attempt.slips:
        return None
    tried = frozenset(_answer(attempt, tap) for tap in saved.tried)
    if saved.tapped is None:
        attempt = replace(attempt, reply=None, tapped=None)
    elif saved.tapped in saved.tried and not attempt.solved:
        attempt = attempt.answered(_answer(attempt, saved.tapped))
    return replace(
        attempt,
        tried=tried,
        slips=whole_number(saved.slips, "Slips"),
        hinted=saved.hinted,
        shown=attempt.step.solve() if saved.shown else None,
        gave_up=saved.gave_up,
    )


def _answer(attempt: Attempt, tap: str) -> Answer:
    if attempt.step.box:
        return tap
    answers = {str(answer): answer for answer in (*attempt.step.answers, *attempt.step.retired)}
    return answers[tap if tap in answers else _key_of_label(tap)]


def _key_of_label(label: str) -> str:
    """The first release stored a button's label, such as "Pass", "Deal 2" or "Any card"."""
    return _FIRST_GUESSES.get(label, label.lower().replace(" ", "-"))
