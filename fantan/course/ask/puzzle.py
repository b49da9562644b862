"""A position as an exercise, which keeps the answer to itself until it is found."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from fantan.coach.units.units import UNITS
from fantan.course.ask.codes import position_code
from fantan.course.ask.position import TURNS_SHOWN, Position, pass_facts
from fantan.course.exercises.bookmarks import replayed, tries_in
from fantan.course.exercises.choosing import AsAtTheTable
from fantan.course.exercises.exercise import Stage
from fantan.course.exercises.playing import PlayOrPass
from fantan.course.series import Series
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.progress.saved import OpenPuzzle
from fantan.progress.slots import SHARED_PUZZLE
from fantan.progress.store import Store
from fantan.progress.watch import Watch
from fantan.strategy.aims import aim_at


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
class GivenChoice(GivenTurn, AsAtTheTable):
    pass


def as_puzzle(position: Position) -> GivenTurn:
    """Judged as Ask the coach judges it: against people, and with the aim of its rules."""
    if len(position.view.legal_cards) < 2:
        return GivenTurn(say("Play a card, or pass."), given=position, rules=position.rules)
    task = UNITS[aim_at(position.view)].task
    return GivenChoice(task, given=position, rules=position.rules, opponents=None)


class SharedPuzzle(Series):
    """One position, with the tries at it kept. It earns no stars, and counts for no theme."""

    can_roam = False
    keeps_going = True

    def __init__(self, store: Store, position: Position, on_next: Callable[[], None]) -> None:
        self._code, self._on_next = position_code(position), on_next
        super().__init__([as_puzzle(position)])
        self._watch = Watch(store, lambda progress: progress.get(SHARED_PUZZLE))
        self._take_up()

    def next(self) -> None:
        self._on_next()

    def on_effort(self) -> None:
        saved = OpenPuzzle(self._code, tries_in(self.attempt))
        self._watch.save(lambda progress: progress.with_value(SHARED_PUZZLE, saved))

    def on_progress(self) -> None:
        if self._watch.catch_up():
            self._take_up()

    def _take_up(self) -> None:
        if (saved := self._watch.seen) and saved.code == self._code:
            self.attempt = replayed(saved.tries, self.attempt.exercise) or self.attempt
