"""A lesson's exercises, in parts, and the stars that they earn."""

from collections.abc import Sequence
from statistics import mean

from fantan.coach.words.phrases import counted
from fantan.course.bookmarks import read_attempt, write_attempt
from fantan.course.classroom.pupil import page_after_in_class
from fantan.course.exercise import FULL_HELP, NO_HELP, Exercise
from fantan.course.exercise_key import exercise_key
from fantan.course.progress.store import Store
from fantan.course.progress.value import MOST_STARS
from fantan.course.series import Ending, Level, Series
from fantan.course.syllabus import START, star_key
from fantan.engine.errors import FanTanError, quote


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
        store.load()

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
        earned = self.store.load().with_stars(stars).stars
        if self._complete and self.exercises and self.exercises.keys() <= earned.keys():
            stars = stars | {self.lesson: overall([earned[key] for key in self.exercises])}
        if stars:
            self.store.update(lambda progress: progress.with_stars(stars))

    def level(self, exercise: Exercise) -> Level:
        """A resume code brings a finished lesson's stars, but not those of its exercises."""
        earned = self.store.latest.stars
        stars = earned.get(self.key(exercise), 0)
        return Level(done=bool(stars) or self.lesson in earned, stars=stars)

    def ending(self, summary: str) -> Ending:
        stars = self.store.latest.stars.get(self.lesson, 0)
        left = sum(not self.level(exercise).done for exercise in self.exercises.values())
        cheer = "Three stars! Well done!" if stars == MOST_STARS else "Lesson done!"
        onward = page_after_in_class(self.store.latest, self.lesson)
        return Ending(
            title=f"{counted(left, 'puzzle').capitalize()} to go" if left else cheer,
            text=summary,
            stars=stars,
            links=tuple(dict.fromkeys([onward, START])),
        )


class Part(Series):
    """The exercises of one cell. It opens at the first that is not done."""

    def __init__(self, scorecard: Scorecard, exercises: Sequence[Exercise]) -> None:
        scorecard.add(exercises)
        self.scorecard, self.exercises = scorecard, list(exercises)
        super().__init__(exercises, self._first_to_do)
        self._placed = self.attempt

    @property
    def _first_to_do(self) -> int:
        return next((at for at, level in enumerate(self.levels) if not level.done), 0)

    @property
    def levels(self) -> list[Level]:
        return [self.scorecard.level(exercise) for exercise in self.exercises]

    @property
    def help(self) -> int:
        """Unless the exercise says otherwise, help fades by one notch at each level."""
        given = self.attempt.exercise.help
        return max(FULL_HELP - self.at, NO_HELP) if given is None else given

    def open(self, at: int) -> None:
        super().open(at)
        self.attempt = read_attempt(self._bookmark, self.attempt.exercise) or self.attempt

    @property
    def _key(self) -> str:
        return self.scorecard.key(self.attempt.exercise)

    @property
    def _bookmark(self) -> str:
        return self.scorecard.store.latest.slot(self._key)

    def on_solved(self) -> None:
        self.scorecard.award({self._key: self.attempt.stars})

    def on_effort(self) -> None:
        if (text := write_attempt(self.attempt)) != self._bookmark:
            self.scorecard.store.update(lambda progress: progress.with_slot(self._key, text))

    def on_progress(self) -> None:
        # On a new server the browser's stars arrive just after the page is drawn.
        moved = self.at != self._first_to_do or self._bookmark != write_attempt(self.attempt)
        if self.attempt is self._placed and moved:
            self.open(self._first_to_do)
            self._placed = self.attempt
