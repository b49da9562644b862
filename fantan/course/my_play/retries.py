"""The learner's own mistakes and missed puzzles, set again until each is right at the first try."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from fantan.coach.ideas import Idea
from fantan.course.exercises.choosing import AsAtTheTable
from fantan.course.exercises.exercise import Exercise
from fantan.course.practice import FromPlay, as_exercise
from fantan.course.puzzles import from_seat_zero, read_puzzle
from fantan.course.series import Marker, Series
from fantan.engine.errors import FanTanError
from fantan.engine.record import read_record
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.progress.archive import Archive
from fantan.progress.findings import usual_mistake
from fantan.progress.history import HOLDING_BACK, History
from fantan.progress.keeping import opponents_of

ROUND, _PUZZLES_IN_A_ROUND = 5, 2


@dataclass(frozen=True)
class Retry:
    source: str  # a hand's key, or a puzzle's code
    turn: int | None = None  # in that hand

    def mended_in(self, history: History) -> History:
        if self.turn is None:
            return history.with_puzzle(self.source, right=True)
        return history.with_mended(self.source, self.turn)


@dataclass(frozen=True, kw_only=True)
class OwnMistake(AsAtTheTable, FromPlay):
    seen: View
    turns_on_a_clue: bool

    @cached_property
    def view(self) -> View:
        return self.seen

    @property
    def has_a_clue(self) -> bool:
        return self.turns_on_a_clue


def mistakes_waiting(history: History) -> list[Retry]:
    """Those of the usual kind first, and then the costliest."""
    usual = usual_mistake(history.hands)
    waiting = [
        (bool(usual and usual.idea == choice.idea), choice.cost, hand.key, choice.turn)
        for hand in history.hands
        for choice in hand.choices
        if choice.cost and hand.record and choice.turn not in hand.mended
        if choice.idea != HOLDING_BACK  # there is no best card to find
    ]
    return [Retry(key, turn) for _, _, key, turn in sorted(waiting, reverse=True)]


def puzzles_waiting(history: History) -> list[Retry]:
    """The one missed longest ago comes first."""
    return [Retry(code) for code, miss in history.misses.items() if not miss.is_mended]


def waiting(history: History) -> list[Retry]:
    return [*mistakes_waiting(history), *puzzles_waiting(history)]


def next_round(archive: Archive) -> list[Retry]:
    """One whose hand or code turns out to be damaged is struck off."""
    while True:
        history = archive.latest
        puzzles = puzzles_waiting(history)
        mistakes = mistakes_waiting(history)[: ROUND - len(puzzles[:_PUZZLES_IN_A_ROUND])]
        chosen = [*mistakes, *puzzles][:ROUND]
        damaged = [retry for retry in chosen if not _can_be_set(retry, history)]
        if not damaged:
            return chosen
        archive.update(damaged[0].mended_in)


def _can_be_set(retry: Retry, history: History) -> bool:
    try:
        exercise_for(retry, history)
    except FanTanError:
        return False
    return True


def exercise_for(retry: Retry, history: History) -> Exercise:
    if retry.turn is None:
        return as_exercise(read_puzzle(retry.source))
    if not (hand := history.hand(retry.source)):
        raise FanTanError(say("That hand is no longer kept."))
    record = read_record(hand.record)
    if not 0 <= retry.turn < len(record.game.history):
        raise FanTanError(say("That hand is damaged."))
    seen = record.game.timeline()[retry.turn].view(hand.seat)
    return OwnMistake(
        say(
            "You had this choice in hand {number}. Find the best card.",
            number=history.numbers[hand.key],
        ),
        seen=from_seat_zero(seen),
        rules=seen.rules,
        opponents=opponents_of(hand.seat, record.players),
        turns_on_a_clue=any(
            (choice.turn, choice.idea) == (retry.turn, Idea.TRACKING) for choice in hand.choices
        ),
    )


class Round(Series):
    """A few of them in a row. One that needs a second try or a hint stays for a later round."""

    can_roam = False
    keeps_going = True

    def __init__(
        self,
        archive: Archive,
        retries: Sequence[Retry],
        on_change: Callable[[], None],
        on_end: Callable[[], None],
    ) -> None:
        self.retries, self._archive = retries, archive
        self._on_change, self._on_end = on_change, on_end
        super().__init__([exercise_for(retry, archive.latest) for retry in retries])

    @property
    def markers(self) -> list[Marker]:
        reached = self.at + self.attempt.solved
        return [Marker(done=at < reached) for at in range(len(self.retries))]

    def next(self) -> None:
        if self.at + 1 < len(self.retries):
            self.go_to(self.at + 1)
        else:
            self._on_end()

    def on_effort(self) -> None:
        if self.attempt.solved and self.attempt.clean:
            self._archive.update(self.retries[self.at].mended_in)
        self._on_change()
