"""A run of exercises as one widget shows it. Lessons, the check and practice each extend it."""

from collections.abc import Sequence
from dataclasses import dataclass

from fantan.coach.why.imagined import Imagined
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.choosing import BestCard
from fantan.course.exercises.exercise import NO_HELP, Answer, Exercise
from fantan.course.syllabus import Page
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, whole_number
from fantan.locale.message import Message, say


@dataclass(frozen=True)
class Marker:
    """Stands for one exercise, in the row above the one that is open."""

    done: bool = False
    stars: int = 0


@dataclass(frozen=True)
class Finding:
    """One line of an ending: an idea, and where to learn it if it was missed."""

    text: str
    revisit: Page | None = None


@dataclass(frozen=True, kw_only=True)
class Ending:
    """The card at the end of a lesson or a check."""

    title: str
    text: Message | str
    stars: int = 0
    findings: tuple[Finding, ...] = ()
    code: str = ""  # shown large, to be copied
    code_caption: str = ""
    links: tuple[Page, ...] = ()
    leads_on: bool = False  # whether the first link is the one thing to do next


class Series:
    """The one thing here that changes: which exercise is open, and how it is going."""

    can_roam = True  # any exercise may be opened, or tried again
    has_hints = True
    keeps_going = False  # after the last exercise, "Next" brings something more

    def __init__(self, exercises: Sequence[Exercise], at: int = 0) -> None:
        self.exercises = list(exercises)
        self.ending: Ending | None = None  # when set, it is shown in place of an exercise
        self.open(at)

    def open(self, at: int) -> None:
        self.at = whole_number(at, "An exercise's number", 0, len(self.exercises) - 1)
        self.attempt = Attempt.start(self.exercises[at])
        self._answers: list[Answer] = []  # right or wrong, since it was opened

    def go_to(self, at: int) -> None:
        """The learner has chosen an exercise, or to try this one again."""
        self.open(at)
        self.on_effort()

    def restart(self) -> None:
        """Gives up the try that is under way, for a fresh one."""
        self.attempt = Attempt.start(self.attempt.exercise)
        self.on_effort()

    def answer(self, answer: Answer) -> None:
        self.attempt = self.attempt.answered(answer)
        self._answers.append(answer)
        self.on_effort()

    def hint(self) -> None:
        if not self.has_hints:
            raise FanTanError(say("There are no hints here."))
        self.attempt = self.attempt.with_hint(free=self.help > NO_HELP)
        self.on_effort()

    def show(self) -> None:
        self.attempt = self.attempt.with_solution()
        self.on_effort()

    @property
    def has_why(self) -> bool:
        """Whether there is a best card, which is no longer a secret."""
        is_known = self.attempt.solved or self.attempt.gave_up
        return self.has_hints and is_known and isinstance(self.attempt.exercise, BestCard)

    def why(self) -> Imagined:
        """Against the first legal card that the learner tried."""
        exercise = self.attempt.exercise
        assert isinstance(exercise, BestCard)
        cards = (answer for answer in self._answers if isinstance(answer, Card))
        return exercise.imagined(next((c for c in cards if c in exercise.view.legal_cards), None))

    def next(self) -> None:
        if not self.is_last:
            self.go_to(self.at + 1)

    @property
    def is_last(self) -> bool:
        """Whether "Next" leaves this widget for whatever follows it on the page."""
        return not self.keeps_going and self.at == len(self.exercises) - 1

    @property
    def help(self) -> int:
        return self.attempt.exercise.help or NO_HELP

    @property
    def markers(self) -> list[Marker]:
        return []

    def on_effort(self) -> None:
        """Called after each answer, hint, solution and fresh try."""

    def on_progress(self) -> None:
        """Called when the stored progress changes, from this page or from elsewhere."""
