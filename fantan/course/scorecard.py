"""A lesson's exercises, in parts, and the stars that they earn."""

from collections.abc import Sequence
from statistics import mean

from fantan.course.exercises.bookmarks import replayed, tries_in
from fantan.course.exercises.exercise import FULL_HELP, NO_HELP, Exercise
from fantan.course.exercises.key import exercise_key
from fantan.course.look_again import is_set_again, with_redone
from fantan.course.resume import with_lessons_named
from fantan.course.series import Ending, Marker, Series
from fantan.course.syllabus import START, Page
from fantan.course.way_on import links_from
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.naming import written
from fantan.locale.message import say
from fantan.progress.progress import MOST_STARS, Progress, star_key
from fantan.progress.saved import Tries
from fantan.progress.slots import EXERCISE, OPEN_EXERCISE
from fantan.progress.store import Store
from fantan.progress.watch import Watch


def overall(stars: Sequence[int]) -> int:
    """The mean, to the nearest star; a half goes to the learner."""
    return int(mean(stars) + 0.5)


class Scorecard:
    """Learns of a lesson's exercises as its cells run."""

    def __init__(self, lesson: str, store: Store) -> None:
        if not isinstance(lesson, str) or not lesson.strip() or "/" in lesson:
            raise FanTanError(f"A lesson needs a name with no slash in it, not {quote(lesson)}.")
        self.lesson, self.store = lesson, store
        self.exercises: dict[str, Exercise] = {}
        self._complete = False
        if with_lessons_named(progress := store.load()) != progress:
            store.update(with_lessons_named)

    def key(self, exercise: Exercise) -> str:
        return star_key(self.lesson, exercise_key(exercise))

    def add(self, exercises: Sequence[Exercise]) -> None:
        if not exercises:
            raise FanTanError("Give at least one exercise.")
        for exercise in exercises:
            if not isinstance(exercise, Exercise):
                raise FanTanError(f"{quote(exercise)} is not an exercise, such as PlayCard(...).")
        ids = [exercise.id for exercise in exercises if exercise.id is not None]
        if twice := [number for number in ids if ids.count(number) > 1]:
            raise FanTanError(f"Two exercises have id={twice[0]}. Change one, or leave it out.")
        self.exercises |= {self.key(exercise): exercise for exercise in exercises}

    def complete(self) -> None:
        """No more exercises are coming, so the lesson can be finished."""
        self._complete = True
        self.award({})

    def award(self, stars: dict[str, int]) -> None:
        had = self.store.load().stars
        if stars and self.lesson in had:  # a resume code brought no more than the lesson's stars
            stars = {key: had[self.lesson] for key in self.exercises if key not in had} | stars
        earned = self.store.latest.with_stars(stars).stars
        if self._complete and self.exercises and self.exercises.keys() <= earned.keys():
            stars = stars | {self.lesson: overall([earned[key] for key in self.exercises])}
        if stars:
            self.store.update(lambda progress: progress.with_stars(stars))

    def note_solved(self, key: str, stars: int) -> None:
        self.award({key: stars})
        if self.is_set_again(key):
            every_key = self.exercises.keys() if self._complete else ()
            self.store.update(lambda old: with_redone(old, self.lesson, key, every_key))

    def is_set_again(self, key: str) -> bool:
        return is_set_again(self.store.latest, self.lesson, key)

    def marker(self, exercise: Exercise) -> Marker:
        """A resume code brings a finished lesson's stars, but not those of its exercises."""
        if self.is_set_again(self.key(exercise)):
            return Marker()
        earned = self.store.latest.stars
        stars = earned.get(self.key(exercise), 0)
        return Marker(done=bool(stars) or self.lesson in earned, stars=stars)

    def ending(self, summary: str, onward: Page = START) -> Ending:
        left = sum(not self.marker(exercise).done for exercise in self.exercises.values())
        stars = 0 if left else self.store.latest.stars.get(self.lesson, 0)
        cheer = say("Three stars! Well done!") if stars == MOST_STARS else say("Lesson done!")
        return Ending(
            title=say("One exercise to go", "{count} exercises to go", count=left)
            if left
            else cheer,
            text=written(summary),
            stars=stars,
            links=links_from(self.lesson, onward),
            leads_on=bool(stars),
        )


class LessonPart(Series):
    """The exercises of one cell. It opens as it was left, or else at the first that is not done."""

    def __init__(self, scorecard: Scorecard, exercises: Sequence[Exercise]) -> None:
        scorecard.add(exercises)
        self.scorecard, self.exercises = scorecard, list(exercises)
        self._keys = list(map(scorecard.key, exercises))
        self._open_slot = OPEN_EXERCISE.of(self._keys[0])
        self._watch = Watch(scorecard.store, self._place_in)
        super().__init__(exercises, self._watch.seen[0])

    @property
    def markers(self) -> list[Marker]:
        return [self.scorecard.marker(exercise) for exercise in self.exercises]

    @property
    def help(self) -> int:
        """Unless the exercise says otherwise, help fades by one notch at each exercise."""
        given = self.attempt.exercise.help
        return max(FULL_HELP - self.at, NO_HELP) if given is None else given

    def _place_in(self, progress: Progress) -> tuple[int, Tries | None, bool]:
        """The exercise to open, how far it has got, and whether the check has set it again."""
        starts_afresh = all(map(self.scorecard.is_set_again, self._keys))
        if (key := progress.get(self._open_slot)) in self._keys and not starts_afresh:
            at = self._keys.index(key)
        else:
            at = next((at for at, marker in enumerate(self.markers) if not marker.done), 0)
        key = self._keys[at]
        return at, progress.get(EXERCISE.of(key)), self.scorecard.is_set_again(key)

    def open(self, at: int) -> None:
        super().open(at)
        tries = self.scorecard.store.latest.get(EXERCISE.of(self._keys[at]))
        left = replayed(tries, self.attempt.exercise)
        if left and not (left.solved and self.scorecard.is_set_again(self._keys[at])):
            self.attempt = left

    def go_to(self, at: int) -> None:
        """A solved exercise is put away, and one that is part-way through waits."""
        at = whole_number(at, "An exercise's number", 0, len(self.exercises) - 1)
        self._keep(at, is_put_away=self.attempt.solved)
        self.open(at)

    def on_effort(self) -> None:
        if self.attempt.solved:
            self.scorecard.note_solved(self._keys[self.at], self.attempt.stars)
        self._keep(self.at)

    def _keep(self, opened: int, is_put_away: bool = False) -> None:
        tries = tries_in(self.attempt) if self.attempt.is_begun and not is_put_away else None
        slot, open_key = EXERCISE.of(self._keys[self.at]), self._keys[opened]
        self._watch.save(
            lambda progress: progress.with_value(slot, tries).with_value(self._open_slot, open_key)
        )

    def on_progress(self) -> None:
        if self._watch.catch_up():
            self.open(self._watch.seen[0])
