"""Endless puzzles, with more of the themes that the learner gets wrong, here or at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from fantan.coach.advice import Advice, advise
from fantan.coach.ideas import Idea, as_idea
from fantan.coach.reasons.because import main_reason
from fantan.coach.reasons.holding import holding_text
from fantan.coach.units.units import UNITS
from fantan.course.ask.codes import position_code, read_position
from fantan.course.ask.puzzle import as_puzzle
from fantan.course.exercises.bookmarks import replayed, tries_in
from fantan.course.exercises.choosing import BestCard
from fantan.course.exercises.exercise import Stage, Step
from fantan.course.puzzles import (
    OPPONENTS,
    THEMES,
    Difficulty,
    Puzzle,
    find_puzzle,
    read_puzzle,
    telling_moves,
)
from fantan.course.series import Series
from fantan.engine.cards import Cards
from fantan.engine.dealing import scramble
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.archive import archive_of
from fantan.progress.codes import CodeKind, read_any_code
from fantan.progress.findings import RECENT, habits
from fantan.progress.history import KeptHand
from fantan.progress.progress import Progress
from fantan.progress.saved import OpenPuzzle, PuzzleScore
from fantan.progress.slots import OPEN_PUZZLE, PUZZLES_TRIED
from fantan.progress.store import Store
from fantan.progress.watch import Watch, restored
from fantan.table.cast import NAMES

_TURNS_SHOWN = 8


@dataclass(frozen=True, kw_only=True)
class FromPlay(BestCard):
    """A choice from a hand that was really played. A subclass gives its view."""

    @property
    def has_a_clue(self) -> bool:
        return self.idea is Idea.TRACKING

    def stage(self, view: View | None = None) -> Stage:
        story = self.view.history[-_TURNS_SHOWN:]
        return replace(super().stage(view), seats=True, story=story, telling=self._telling)

    @property
    def _advised(self) -> Advice:
        return advise(self.view, self.opponents, as_idea(self.idea).so_far, self.aim)

    @cached_property
    def _telling(self) -> dict[int, Cards]:
        return telling_moves(self._advised) if self.has_a_clue else {}

    def first_step(self) -> Step:
        step = super().first_step()
        if not self.has_a_clue:
            return step
        why = main_reason(self._advised)
        # An old code may be of a position that the coach no longer decides by a clue.
        if not (why and why.rival and why.idea is Idea.TRACKING):
            return step
        # The telling move may be long past, and a learner who has just sat down did not see it.
        clue = holding_text(self.view, why.rival, why.tell, NAMES)
        return replace(step, prompt=sentences(clue, UNITS[self.aim].question))


@dataclass(frozen=True, kw_only=True)
class PuzzleExercise(FromPlay):
    puzzle: Puzzle

    @cached_property
    def view(self) -> View:
        return self.puzzle.view


def as_exercise(puzzle: Puzzle, chosen: Difficulty = Difficulty.EASY) -> PuzzleExercise:
    """Its goal owns up if it is below the level that was `chosen`."""
    goal = (
        say("Lead the best seven.")
        if puzzle.theme is Idea.WHICH_SEVEN
        else say("Play the best card.")
    )
    if puzzle.level < chosen:
        goal = sentences(say("This puzzle is easier than the level that you chose."), goal)
    return PuzzleExercise(goal, puzzle=puzzle, idea=puzzle.theme, opponents=OPPONENTS)


def weakest_first(
    themes: Mapping[str, PuzzleScore], rng: Random, hands: Sequence[KeptHand] = ()
) -> Idea:
    """A theme at random, weighted by how often it is missed in puzzles and in real play."""
    tallies = (themes.get(idea, PuzzleScore()) for idea in THEMES)
    misses = ((tally.wrong + 1) / (tally.right + tally.wrong + 2) for tally in tallies)
    # The floor keeps a mastered theme from vanishing.
    in_puzzles = (max(miss**2, 0.03) for miss in misses)
    # Mistakes a hand, with two hands more so that one bad hand does not settle it.
    in_play = {habit.idea: habit.weight / (len(hands[-RECENT:]) + 2) for habit in habits(hands)}
    weights = [weight + in_play[idea] for idea, weight in zip(THEMES, in_puzzles, strict=True)]
    return rng.choices(THEMES, weights)[0]


class Practice(Series):
    """One puzzle after another. It follows whatever is stored, so a reload changes nothing."""

    keeps_going = True

    def __init__(self, store: Store, rng: Random) -> None:
        self.store, self._archive, self._rng = store, archive_of(store), rng
        self._ready: Puzzle | None = None
        self._archive.load()
        self._watch = Watch(store, lambda progress: progress.get(OPEN_PUZZLE))
        self._take_up()

    def _take_up(self) -> None:
        self._ready = None
        if restored(self._watch.seen, self._restore):
            return
        self.theme: Idea | None = None  # None is a mix
        self.level = Difficulty.EASY
        self._set(self._fresh())
        self._watch.save(lambda progress: progress.with_default(OPEN_PUZZLE, self._saved))

    def _restore(self, saved: OpenPuzzle) -> bool:
        self.theme, self.level = Idea(saved.theme) if saved.theme else None, Difficulty(saved.level)
        self._open(saved.code)
        self.attempt = replayed(saved.tries, self.attempt.exercise) or self.attempt
        return True

    def _set(self, puzzle: Puzzle) -> None:
        self.puzzle: Puzzle | None = puzzle
        self.code = puzzle.code
        super().__init__([as_exercise(puzzle, self.level)])

    def _open(self, code: str) -> None:
        """A position that someone shared has no theme or level, and counts nowhere."""
        kind, _ = read_any_code([CodeKind.PUZZLE, CodeKind.POSITION], code)
        if kind is CodeKind.PUZZLE:
            self._set(read_puzzle(code))
        else:
            position = read_position(code)
            super().__init__([as_puzzle(position)])
            self.puzzle, self.code = None, position_code(position)

    @property
    def _saved(self) -> OpenPuzzle:
        theme = self.theme.value if self.theme else None
        return OpenPuzzle(self.code, tries_in(self.attempt), theme, self.level.value)

    def choose(self, theme: Idea | None, level: Difficulty) -> None:
        self.theme, self.level, self._ready = theme, level, None
        self.next()

    def open_code(self, code: str) -> None:
        self._open(code)
        self.on_effort()

    def next(self) -> None:
        self._set(self._fresh())
        self.on_effort()

    def prepare(self) -> Puzzle:
        """Finds the next puzzle, which can be done while the learner reads the last answer."""
        if self._ready is None:
            hands = self._archive.latest.hands
            theme = self.theme or weakest_first(self.store.latest.themes, self._rng, hands)
            self._ready = find_puzzle(theme, self.level, self._rng)
        return self._ready

    def _fresh(self) -> Puzzle:
        puzzle, self._ready = self.prepare(), None
        return puzzle

    def on_effort(self) -> None:
        code, before = self.code, self.store.latest.themes
        self._watch.save(lambda old: self._counted(old).with_value(OPEN_PUZZLE, self._saved))
        was_counted = self.puzzle and self.store.latest.themes != before
        if was_counted and not self.attempt.clean:
            self._archive.update(lambda history: history.with_puzzle(code, right=False))

    def _counted(self, progress: Progress) -> Progress:
        """Only the first try counts, since a second has seen the answer."""
        tried, mark = progress.get(PUZZLES_TRIED) or {}, f"{scramble(self.code):016x}"[:6]
        if mark in tried or not (self.puzzle and self.attempt.is_decided):
            return progress
        progress = progress.with_answer(self.puzzle.theme.value, self.attempt.clean)
        return progress.with_value(PUZZLES_TRIED, {mark: max(tried.values(), default=0) + 1})

    def on_progress(self) -> None:
        if self._watch.catch_up():
            self._take_up()
