"""The rules check: only first tries count, and each miss points to its lesson."""

from typing import NamedTuple, Protocol

from fantan.course.check_questions import RuleIdea, questions
from fantan.course.exercises.bookmarks import (
    OPEN,
    Fields,
    read_bookmark,
    read_place,
    write_attempt,
    write_bookmark,
)
from fantan.course.exercises.exercise import Exercise
from fantan.course.series import Ending, Finding, Level, Series
from fantan.course.syllabus import CHECK, PLAY, START, Page, page_after
from fantan.engine.dealing import seed_or_fresh
from fantan.engine.errors import whole_number
from fantan.locale.message import say
from fantan.progress.progress import Progress
from fantan.progress.store import Store

QUESTIONS_AN_IDEA = 2
QUESTIONS = QUESTIONS_AN_IDEA * len(RuleIdea)
MISSES_ALLOWED = {3: 0, 2: 2, 1: 5}  # for each number of stars

Marks = tuple[bool, ...]  # for each question answered: right at the first try?


def marks_for(marks: Marks, idea: RuleIdea) -> Marks:
    first = list(RuleIdea).index(idea) * QUESTIONS_AN_IDEA
    return marks[first : first + QUESTIONS_AN_IDEA]


def missed(marks: Marks) -> list[RuleIdea]:
    return [idea for idea in RuleIdea if not all(marks_for(marks, idea))]


def _stars(marks: Marks) -> int:
    misses = marks.count(False)
    return max((stars for stars, most in MISSES_ALLOWED.items() if misses <= most), default=0)


def with_stars_for(progress: Progress, marks: Marks) -> Progress:
    """Only a whole check on all the rules earns stars on the map."""
    earned = len(marks) == QUESTIONS and _stars(marks)
    return progress.with_stars({CHECK.name: earned}) if earned else progress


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
    return [idea.page for idea in missed(sat.standing)] if sat else []


class Markbook(Protocol):
    """Where a check's questions come from and its marks go: a class's, or the learner's own."""

    slot: str

    def open(self, store: Store) -> tuple[list[Exercise], Marks]: ...

    def with_marks(self, progress: Progress, marks: Marks) -> Progress: ...

    def with_new_sitting(self, progress: Progress) -> Progress: ...

    def ending(self, progress: Progress, marks: Marks) -> Ending: ...


class OwnMarkbook:
    """With a seed, everyone gets the same questions. Without, each sitting gets new ones."""

    def __init__(self, seed: int | None = None) -> None:
        self.slot = CHECK.name if seed is None else f"{CHECK.name}:{seed}"
        self._given_seed = seed

    def open(self, store: Store) -> tuple[list[Exercise], Marks]:
        # The first release kept a seeded check in the same slot as the other.
        sittings = filter(None, map(_read_sat, map(store.latest.slot, (self.slot, CHECK.name))))
        sat = next((sat for sat in sittings if self._given_seed in (None, sat.seed)), None)
        first = self.sat = sat or Sat(seed_or_fresh(self._given_seed))
        store.update(lambda progress: progress.with_first_slot(self.slot, first.text))
        return [exercise for _, exercise in questions(self.sat.seed)], self.sat.marks

    def with_marks(self, progress: Progress, marks: Marks) -> Progress:
        self.sat = self.sat._replace(marks=marks)
        return with_stars_for(progress, marks).with_slot(self.slot, self.sat.text)

    def with_new_sitting(self, progress: Progress) -> Progress:
        again = Sat(seed_or_fresh(self._given_seed), before=self.sat.marks)
        return progress.with_slot(self.slot, again.text)

    def ending(self, progress: Progress, marks: Marks) -> Ending:
        return ending_of(marks)


class RulesCheck(Series):
    """Questions in order. It follows whatever is stored in its markbook's slot."""

    can_roam = has_hints = False
    keeps_going = True

    def __init__(self, store: Store, book: Markbook | None = None) -> None:
        self.store, self.book = store, book or OwnMarkbook()
        self._open_slot = f"{OPEN}{self.book.slot}"
        store.load()
        self._take_up()

    @property
    def _stored(self) -> tuple[str, str]:
        return self.store.latest.slot(self.book.slot), self.store.latest.slot(self._open_slot)

    def _take_up(self) -> None:
        exercises, self.marks = self.book.open(self.store)
        self._seen = self._stored
        super().__init__(exercises, min(len(self.marks), len(exercises) - 1))
        place = read_place(self.store.latest.slot(self._open_slot), exercises)
        if place and place[0] + place[1].is_decided == len(self.marks):
            self.at, self.attempt = place
        elif len(self.marks) == len(exercises):
            self.ending = self.book.ending(self.store.latest, self.marks)

    def _keep(self) -> None:
        place = "" if self.ending else write_attempt(self.attempt, at=self.at)
        self.store.update(
            lambda old: self.book.with_marks(old, self.marks).with_slot(self._open_slot, place)
        )
        self._seen = self._stored

    @property
    def levels(self) -> list[Level]:
        return [Level(done=at < self.at + self.attempt.solved) for at in range(len(self.exercises))]

    def on_effort(self) -> None:
        if len(self.marks) == self.at and self.attempt.is_decided:
            self.marks += (self.attempt.clean,)
        self._keep()

    def on_progress(self) -> None:
        if self._stored != self._seen:
            self._take_up()

    def next(self) -> None:
        if self.ending:
            self.store.update(self.book.with_new_sitting)
            self._take_up()
            return
        if self.at + 1 < len(self.exercises):
            self.open(self.at + 1)
        else:
            self.ending = self.book.ending(self.store.latest, self.marks)
        self._keep()


def ending_of(marks: Marks) -> Ending:
    to_revisit, asked = missed(marks), list(RuleIdea)[: len(marks) // QUESTIONS_AN_IDEA]
    praise = (
        say("You know all the rules!") if len(marks) == QUESTIONS else say("You know how to play!")
    )
    return Ending(
        title=say("{right} out of {asked}", right=sum(marks), asked=len(marks)),
        text=say("Here is what to look at once more.") if to_revisit else praise,
        stars=_stars(marks),
        findings=tuple(
            Finding(idea.page.title, idea.page if idea in to_revisit else None) for idea in asked
        ),
        links=(PLAY, page_after(CHECK.name), START),
    )
