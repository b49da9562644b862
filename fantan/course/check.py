"""The rules check: only first tries count, and each miss points to its lesson."""

from dataclasses import replace
from typing import Protocol

from fantan.course.check_marks import (
    QUESTIONS,
    QUESTIONS_AN_IDEA,
    Marks,
    idea_asked,
    missed,
    stars_for,
    with_stars_for,
)
from fantan.course.check_questions import RuleIdea, questions
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.bookmarks import replayed, tries_in
from fantan.course.exercises.exercise import Exercise
from fantan.course.look_again import with_miss
from fantan.course.series import Ending, Finding, Marker, Series
from fantan.course.syllabus import CHECK, PLAY, START, page_after
from fantan.course.way_on import links_from, where_to_continue
from fantan.engine.dealing import seed_or_fresh
from fantan.locale.message import say
from fantan.progress import slots
from fantan.progress.progress import Progress
from fantan.progress.saved import CheckSitting, OpenQuestion
from fantan.progress.slot import Slot
from fantan.progress.store import Store
from fantan.progress.watch import Watch, restored


class Markbook(Protocol):
    """Where a check's questions come from and its marks go: a class's, or the learner's own."""

    open_question: Slot[OpenQuestion]

    def saved_in(self, progress: Progress) -> object: ...

    def open(self, store: Store) -> tuple[list[Exercise], Marks]: ...

    def with_marks(self, progress: Progress, marks: Marks) -> Progress: ...

    def with_new_sitting(self, progress: Progress) -> Progress: ...

    def ending(self, progress: Progress, marks: Marks) -> Ending: ...


class OwnMarkbook:
    """With a seed, everyone gets the same questions. Without, each sitting gets new ones."""

    def __init__(self, seed: int | None = None) -> None:
        self._slot = slots.CHECK.of("" if seed is None else str(seed))
        self.open_question = slots.OPEN_QUESTION.of("check" if seed is None else f"check:{seed}")
        self._given_seed = seed

    def saved_in(self, progress: Progress) -> CheckSitting | None:
        return progress.get(self._slot)

    def open(self, store: Store) -> tuple[list[Exercise], Marks]:
        # The first release kept a seeded check in the same slot as the other.
        sittings = filter(None, map(store.latest.get, (self._slot, slots.CHECK)))
        sat = next((sat for sat in sittings if self._given_seed in (None, sat.seed)), None)
        first = self.sat = sat or CheckSitting(seed_or_fresh(self._given_seed))
        store.update(lambda progress: progress.with_default(self._slot, first))
        return [exercise for _, exercise in questions(first.seed)], first.marks[:QUESTIONS]

    def with_marks(self, progress: Progress, marks: Marks) -> Progress:
        saved = self.saved_in(progress) or self.sat
        if marks[len(saved.marks) :] == (False,):
            progress = with_miss(progress, idea_asked(len(marks) - 1).page.name)
        self.sat = replace(self.sat, marks=marks)
        return with_stars_for(progress, marks).with_value(self._slot, self.sat)

    def with_new_sitting(self, progress: Progress) -> Progress:
        again = CheckSitting(seed_or_fresh(self._given_seed), before=self.sat.marks)
        return progress.with_value(self._slot, again)

    def ending(self, progress: Progress, marks: Marks) -> Ending:
        links = links_from(CHECK.name, where_to_continue(progress))
        return replace(ending_of(marks), links=links, leads_on=True)


class RulesCheck(Series):
    """Questions in order. It follows whatever is stored in its markbook's slot."""

    can_roam = has_hints = False
    keeps_going = True

    def __init__(self, store: Store, book: Markbook | None = None) -> None:
        self.store, self.book = store, book or OwnMarkbook()
        store.load()
        self._watch = Watch(store, self._saved_in)
        self._take_up()

    def _saved_in(self, progress: Progress) -> tuple[object, OpenQuestion | None]:
        return self.book.saved_in(progress), progress.get(self.book.open_question)

    def _take_up(self) -> None:
        exercises, self.marks = self.book.open(self.store)
        self._watch.catch_up()
        super().__init__(exercises, min(len(self.marks), len(exercises) - 1))
        _, place = self._watch.seen
        if place and (attempt := self._resumed(place)):
            self.at, self.attempt = place.at, attempt
        elif len(self.marks) == len(exercises):
            self.ending = self.book.ending(self.store.latest, self.marks)

    def _resumed(self, place: OpenQuestion) -> Attempt | None:
        """None if the marks have moved on without it."""
        attempt = restored(place, lambda place: replayed(place.tries, self.exercises[place.at]))
        return attempt if attempt and place.at + attempt.is_decided == len(self.marks) else None

    def _keep(self) -> None:
        is_open = self.attempt.is_begun and not self.ending
        place = OpenQuestion(self.at, tries_in(self.attempt)) if is_open else None
        slot = self.book.open_question
        self._watch.save(lambda old: self.book.with_marks(old, self.marks).with_value(slot, place))

    @property
    def markers(self) -> list[Marker]:
        return [
            Marker(done=at < self.at + self.attempt.solved) for at in range(len(self.exercises))
        ]

    def on_effort(self) -> None:
        if len(self.marks) == self.at and self.attempt.is_decided:
            self.marks += (self.attempt.clean,)
        self._keep()

    def on_progress(self) -> None:
        if self._watch.catch_up():
            self._take_up()
        elif self.ending:  # its way on moves as lessons are done
            self.ending = self.book.ending(self.store.latest, self.marks)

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
        stars=stars_for(marks),
        findings=tuple(
            Finding(idea.page.title, idea.page if idea in to_revisit else None) for idea in asked
        ),
        links=(PLAY, page_after(CHECK.name), START),
        leads_on=not to_revisit,
    )
