"""A position as an exercise, which keeps the answer to itself until it is found."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from fantan.coach.ideas import Idea
from fantan.course.ask.codes import position_code
from fantan.course.ask.position import TURNS_SHOWN, Position, pass_facts
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.bookmarks import (
    Fields,
    attempt_fields,
    read_bookmark,
    replayed,
    write_bookmark,
)
from fantan.course.exercises.choosing import BestCard
from fantan.course.exercises.exercise import Stage
from fantan.course.exercises.playing import PlayOrPass
from fantan.course.series import Series
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.progress.store import Store
from fantan.strategy.evaluation import Aim, as_aim

_SLOT = "ask:puzzle"


@dataclass(frozen=True, kw_only=True)
class GivenTurn(PlayOrPass):
    """Where there is no choice of cards, all that is left to find is what fits."""

    given: Position

    @cached_property
    def view(self) -> View:
        return self.given.view

    def stage(self, view: View | None = None) -> Stage:
        story, clues = self.view.history[-TURNS_SHOWN:], pass_facts(self.view)
        return replace(super().stage(view), seats=True, story=story, clues=clues)


@dataclass(frozen=True, kw_only=True)
class GivenChoice(GivenTurn, BestCard):
    pass


def as_puzzle(position: Position) -> GivenTurn:
    """Judged as Ask the coach judges it: against people, and for chips if there are any."""
    if len(position.view.legal_cards) < 2:
        return GivenTurn(say("Play a card, or pass."), given=position, rules=position.rules)
    for_chips = as_aim(None, position.rules) is Aim.CHIPS
    return GivenChoice(
        say("Play the card that leaves you most chips.")
        if for_chips
        else say("Play the best card."),
        given=position,
        rules=position.rules,
        idea=Idea.COUNTING_CHIPS if for_chips else Idea.ENDINGS,
        opponents=None,
    )


class SharedPuzzle(Series):
    """One position, with the tries at it kept. It earns no stars, and counts for no theme."""

    can_roam = False
    keeps_going = True

    def __init__(self, store: Store, position: Position, on_next: Callable[[], None]) -> None:
        self._store, self._code, self._on_next = store, position_code(position), on_next
        super().__init__([as_puzzle(position)])
        self._seen = ""
        self.on_progress()

    def next(self) -> None:
        self._on_next()

    def on_effort(self) -> None:
        self._seen = write_bookmark({"code": self._code, **attempt_fields(self.attempt)})
        self._store.update(lambda progress: progress.with_slot(_SLOT, self._seen))

    def on_progress(self) -> None:
        if (text := self._store.latest.slot(_SLOT)) != self._seen:
            self._seen = text
            self.attempt = read_bookmark(text, self._restored) or self.attempt

    def _restored(self, saved: Fields) -> Attempt | None:
        return replayed(saved, self.attempt.exercise) if saved["code"] == self._code else None
