"""The rules check: only first tries count, and each miss points to its lesson."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fantan.course.check_questions import RuleIdea, questions
from fantan.course.exercises.bookmarks import (
    OPEN,
    Fields,
    read_bookmark,
    read_place,
    write_bookmark,
    write_place,
)
from fantan.course.exercises.exercise import Exercise
from fantan.course.series import Ending, Finding, Level, Series
from fantan.course.syllabus import CHECK, PLAY, START, Page, page_after
from fantan.engine.dealing import seed_or_fresh
from fantan.engine.errors import whole_number
from fantan.progress.progress import Progress
from fantan.progress.store import Store

EACH = 2  # questions on an idea
QUESTIONS = EACH * len(RuleIdea)
MISSES_ALLOWED = {3: 0, 2: 2, 1: 5}  # for each number of stars

Marks = tuple[bool, ...]  # for each question answered: right at the first try?


@dataclass(frozen=True)
class Outcome:
    """For each idea, whether each of its questions was right at the first try."""

    seed: int
    marks: Mapping[RuleIdea, Marks]

    @property
    def missed(self) -> list[RuleIdea]:
        return [idea for idea, marks in self.marks.items() if not all(marks)]

    @property
    def right(self) -> int:
        return sum(map(sum, self.marks.values()))

    @property
    def asked(self) -> int:
        return sum(map(len, self.marks.values()))

    @property
    def stars(self) -> int:
        misses = self.asked - self.right
        return max((stars for stars, most in MISSES_ALLOWED.items() if misses <= most), default=0)


def _outcome(seed: int, marks: Sequence[bool]) -> Outcome:
    pairs = (tuple(marks[at : at + EACH]) for at in range(0, QUESTIONS, EACH))
    return Outcome(seed, dict(zip(RuleIdea, pairs, strict=True)))


class Sat(NamedTuple):
    """A sitting of the check outside a class."""

    seed: int
    marks: Marks = ()
    before: Marks = ()  # those of the last sitting that was finished

    @property
    def standing(self) -> Marks:
        return self.marks if len(self.marks) == QUESTIONS else self.before or self.marks

    @property
    def text(self) -> str:
        return write_bookmark(self._asdict())


def _read_sat(text: str) -> Sat | None:
    def build(saved: Fields) -> Sat:
        marks, before = (
            tuple(map(bool, each[:QUESTIONS])) for each in (saved["marks"], saved.get("before", ()))
        )
        return Sat(whole_number(saved["seed"], "A seed", None), marks, before)

    return read_bookmark(text, build)


def lessons_to_revisit(progress: Progress) -> list[Page]:
    """Those with a miss in the latest check, until another has been finished."""
    slots = (slot for name, slot in progress.slots.items() if name.split(":")[0] == CHECK.name)
    sittings = filter(None, (_read_sat(slot.text) for slot in sorted(slots, reverse=True)))
    sat = next((sat for sat in sittings if sat.standing), None)
    return [idea.page for idea in _outcome(sat.seed, sat.standing).missed] if sat else []


class Check(Series, ABC):
    """Questions in order, whose marks are kept in `slot`. It follows whatever is stored there."""

    can_roam = has_hints = False
    marks: Marks

    def __init__(self, store: Store, slot: str) -> None:
        self.store, self._slot, self._open_slot = store, slot, f"{OPEN}{slot}"
        store.load()
        self._take_up()

    @abstractmethod
    def _load(self) -> tuple[list[Exercise], Marks]: ...

    @abstractmethod
    def _with_marks(self, progress: Progress) -> Progress: ...

    @abstractmethod
    def _ending(self) -> Ending: ...

    @property
    def _stored(self) -> tuple[str, str]:
        return self.store.latest.slot(self._slot), self.store.latest.slot(self._open_slot)

    def _take_up(self) -> None:
        exercises, self.marks = self._load()
        self._seen = self._stored
        super().__init__(exercises, min(len(self.marks), len(exercises) - 1))
        place = read_place(self.store.latest.slot(self._open_slot), exercises)
        if place and place[0] + place[1].is_decided == len(self.marks):
            self.at, self.attempt = place
        elif len(self.marks) == len(exercises):
            self.ending = self._ending()

    def _keep(self) -> None:
        place = "" if self.ending else write_place(self.at, self.attempt)
        self.store.update(lambda old: self._with_marks(old).with_slot(self._open_slot, place))
        self._seen = self._stored

    @property
    def levels(self) -> list[Level]:
        return [Level(done=at < self.at + self.attempt.solved) for at in range(len(self.exercises))]

    @property
    def is_last(self) -> bool:
        return False

    def on_effort(self) -> None:
        if len(self.marks) == self.at and self.attempt.is_decided:
            self.marks += (self.attempt.clean,)
        self._keep()

    def on_progress(self) -> None:
        if self._stored != self._seen:
            self._take_up()

    def next(self) -> None:
        if self.at + 1 < len(self.exercises):
            self.open(self.at + 1)
        else:
            self.ending = self._ending()
        self._keep()


class RulesCheck(Check):
    """With a seed, everyone gets the same questions. Without, each sitting gets new ones."""

    def __init__(self, store: Store, seed: int | None = None) -> None:
        self._given_seed = seed
        super().__init__(store, CHECK.name if seed is None else f"{CHECK.name}:{seed}")

    @property
    def seed(self) -> int:
        return self._sat.seed

    @property
    def outcome(self) -> Outcome:
        """Of the questions marked so far."""
        return _outcome(self.seed, self.marks)

    def _load(self) -> tuple[list[Exercise], Marks]:
        # The first release kept a seeded check in the same slot as the other.
        slots = map(self.store.latest.slot, (self._slot, CHECK.name))
        sittings = filter(None, map(_read_sat, slots))
        sat = next((sat for sat in sittings if self._given_seed in (None, sat.seed)), None)
        first = self._sat = sat or Sat(seed_or_fresh(self._given_seed))
        self.store.update(lambda progress: progress.with_first_slot(self._slot, first.text))
        return [exercise for _, exercise in questions(self.seed)], self._sat.marks

    def _with_marks(self, progress: Progress) -> Progress:
        self._sat = self._sat._replace(marks=self.marks)
        if len(self.marks) == QUESTIONS and self.outcome.stars:
            progress = progress.with_stars({CHECK.name: self.outcome.stars})
        return progress.with_slot(self._slot, self._sat.text)

    def _ending(self) -> Ending:
        return ending_of(self.outcome)

    def next(self) -> None:
        if not self.ending:
            return super().next()
        again = Sat(seed_or_fresh(self._given_seed), before=self.marks)
        self.store.update(lambda progress: progress.with_slot(self._slot, again.text))
        return self._take_up()


def ending_of(outcome: Outcome) -> Ending:
    missed = outcome.missed
    return Ending(
        title=f"{outcome.right} out of {outcome.asked}",
        text="Here is what to look at once more." if missed else "You know all the rules!",
        stars=outcome.stars,
        findings=tuple(
            Finding(idea.page.title, idea.page if idea in missed else None) for idea in RuleIdea
        ),
        links=(PLAY, page_after(CHECK.name), START),
    )
