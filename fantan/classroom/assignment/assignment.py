"""One piece of work that a class is set, and the code that stands for it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from fantan.classroom.assignment import code_format
from fantan.classroom.assignment.code_format import (
    ALL_RULES,
    CHOICES,
    GROUPS,
    LAST_LESSON,
    MOST_POSITIONS,
    SEEDS,
    TICKS,
    Fields,
)
from fantan.classroom.assignment.puzzle_book import puzzles_on
from fantan.classroom.assignment.subjects import SUBJECTS, Subject, lesson_of
from fantan.coach.ideas import Idea
from fantan.course import check_chances
from fantan.course.ask.codes import position_from_number, position_number
from fantan.course.ask.position import Position
from fantan.course.ask.puzzle import as_puzzle
from fantan.course.check_chances import ChanceIdea
from fantan.course.check_marks import QUESTIONS_AN_IDEA
from fantan.course.check_questions import questions
from fantan.course.exercises.exercise import Exercise
from fantan.course.syllabus import LESSONS, Page, lesson_page
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, pack, read_any_code, write_code
from fantan.progress.watch import restored

CLASS_KINDS = (
    CodeKind.CLASS,
    CodeKind.FIRST_CLASS,
    CodeKind.SECOND_CLASS,
)  # a result code has a place in this

_POSITION_BITS = 2**11  # more than the longest position has
_LONGEST_TO_TYPE = len("G123-4567-89AB-CDEF-GHJK")


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """A week of a class's unit, an extra assignment, or a class from an earlier release.

    A result code has no room for the teacher's positions, so they are no part of equality. An
    assignment that was read from one knows only how many there are.
    """

    group: int | None = None  # the class's number; an earlier release's class has none
    week: str = ""  # a key of `code_format.WEEKS`
    lessons: tuple[int, ...] = ALL_RULES  # the check has two questions on each that has a subject
    themes: tuple[str, ...] = ()
    puzzles: int = 0  # on each theme
    own: int = 0
    positions: tuple[Position, ...] = field(default=(), compare=False)
    deals: int = 1
    is_tournament: bool = False
    rules: str = "family"
    players: int = 4
    bots: str = "long-suit"
    seed: int = SEEDS[0]

    def __post_init__(self) -> None:
        whole_number(self.seed, "A class's seed", 0, SEEDS[-1])
        whole_number(self.own, "The number of your own positions", 0, MOST_POSITIONS)
        for name, values in CHOICES.items():
            if (value := getattr(self, name)) not in values:
                allowed = ", ".join(map(str, values))
                raise FanTanError(f"A class's {name} can be {allowed}, but not {quote(value)}.")
        ticks = {**TICKS, "lessons": (*range(1, LAST_LESSON + 1),)} if self.group else TICKS
        for name, values in ticks.items():
            if (ticked := getattr(self, name)) != tuple(each for each in values if each in ticked):
                allowed = ", ".join(map(str, values))
                raise FanTanError(f"A class's {name} are some of {allowed}, in that order.")
        if bool(self.themes) != bool(self.puzzles):
            raise FanTanError("Puzzles need a theme, and a number of puzzles on each theme.")
        if self.is_tournament and not self.deals:
            raise FanTanError(say("A tournament needs at least one shared deal."))
        if not (self.lessons or self.themes or self.own or self.deals):
            raise FanTanError(
                say("Nothing is set yet. Choose a lesson, some puzzles or a shared deal.")
            )

    def with_positions(self, *positions: Position) -> "Assignment":
        return replace(self, own=len(positions), positions=positions)

    @cached_property
    def kind(self) -> CodeKind:
        if self.group:
            return CodeKind.CLASS
        return CodeKind.FIRST_CLASS if code_format.fits_first(vars(self)) else CodeKind.SECOND_CLASS

    @cached_property
    def fields(self) -> Fields:
        """What both its own code and its result codes begin with."""
        if self.kind is CodeKind.FIRST_CLASS:
            return [(code_format.first_number(vars(self)), code_format.FIRST_NUMBERS)]
        return (code_format.current_fields if self.group else code_format.second_fields)(vars(self))

    @property
    def number(self) -> int:
        return pack(self.fields)

    @cached_property
    def name(self) -> str:
        """Its code without the teacher's positions. That of week 1 is the class's own code."""
        return write_code(self.kind, self.number)

    @property
    def school_class(self) -> "Assignment":
        """What stands for the whole class: its first week."""
        return week_of(self.group, next(iter(code_format.WEEKS))) if self.group else self

    @cached_property
    def code(self) -> str:
        """What a learner joins by. All of a class's weeks share one."""
        if self.week:
            return self.school_class.name
        return write_code(self.kind, pack([*self.fields, *self._position_fields()]))

    @property
    def is_typable(self) -> bool:
        return len(self.code) <= _LONGEST_TO_TYPE

    @property
    def asks_the_rules(self) -> bool:
        """Whether its questions are the rules check's, or the first of them, and no others."""
        is_a_beginning = self.lessons == ALL_RULES[: len(self.lessons)]
        return bool(self.lessons) and is_a_beginning and not (self.themes or self.own)

    def _position_fields(self) -> Iterator[tuple[int, int]]:
        for number in map(position_number, self.positions):
            yield number.bit_length(), _POSITION_BITS
            yield number, 2 ** number.bit_length()

    @property
    def pages(self) -> list[Page]:
        return list(map(lesson_page, self.lessons))

    @property
    def unchecked_lessons(self) -> tuple[int, ...]:
        """The check has no questions on these, so their stars are all that the teacher gets."""
        checked = set(map(lesson_of, self.asked))
        return tuple(lesson for lesson in self.lessons if lesson not in checked)

    @property
    def checks_lessons(self) -> bool:
        return self.lessons != self.unchecked_lessons

    @property
    def is_only_lessons(self) -> bool:
        return not (self.question_count or self.deals)

    @cached_property
    def asked(self) -> tuple[Subject, ...]:
        """The idea of each question, in order. The teacher's positions come after these."""
        asked: list[Subject] = []
        for lesson, idea in enumerate(SUBJECTS, 1):
            if lesson in self.lessons:
                asked += [idea] * self._questions_for_lesson(idea)
            if idea in self.themes:
                asked += [idea] * self.puzzles
        return tuple(asked)

    def _questions_for_lesson(self, idea: Subject) -> int:
        """Extra work could name lesson 13 before it had questions, and its codes have no marks."""
        if isinstance(idea, ChanceIdea):
            return len(check_chances.QUESTIONS) if self.week else 0
        return QUESTIONS_AN_IDEA

    @property
    def ideas(self) -> list[Subject]:
        return list(dict.fromkeys(self.asked))

    @property
    def question_count(self) -> int:
        return len(self.asked) + self.own

    def questions_on(self, idea: Subject) -> list[int]:
        return [at for at, asked in enumerate(self.asked) if asked is idea]

    def questions(self) -> list[Exercise]:
        seed = scramble("class check", self.number)
        exercises = [exercise for idea, exercise in questions(seed) if idea in self.asked]
        for theme in Idea:
            puzzles = puzzles_on(theme, seed)[: self.asked.count(theme)]
            exercises += [puzzle.exercise() for puzzle in puzzles]
        if ChanceIdea.CHANCES in self.asked:
            exercises += check_chances.chance_questions(seed)
        return [*exercises, *map(as_puzzle, self.positions)]


@lru_cache(maxsize=256)
def week_of(group: int, week: str) -> Assignment:
    return Assignment(**code_format.week_settings(group, week))


def assignment_beginning(number: int, kind: CodeKind) -> tuple[Assignment, int]:
    """The assignment that a number begins with, in that kind of class code, and the rest."""
    if kind is CodeKind.FIRST_CLASS:
        rest, first = divmod(number, code_format.FIRST_NUMBERS)
        return Assignment(**code_format.first_settings(first)), rest
    is_current = kind is CodeKind.CLASS
    settings, rest = (code_format.current_settings if is_current else code_format.second_settings)(
        number
    )
    assignment = Assignment(**settings)
    is_in_range = assignment.group in GROUPS if is_current else assignment.seed in SEEDS
    if not is_in_range or assignment.kind is not kind or pack(assignment.fields, rest) != number:
        raise FanTanError("No class is written like that.")
    return assignment, rest


NO_CLASS, _ = assignment_beginning(
    0, CodeKind.FIRST_CLASS
)  # someone who takes the check by themselves


def read_class(typed: str) -> Assignment:
    """A class's own code gives its first week."""
    kind, number = read_any_code(CLASS_KINDS, typed)
    fault = FanTanError(
        say("{typed} is not a class code. Check that you have all of it.", typed=quote(typed))
    )
    try:
        assignment, rest = assignment_beginning(number, kind)
        positions = _positions_in(rest)
    except FanTanError:
        raise fault from None
    if assignment.own and not positions:
        raise FanTanError(
            say(
                "{code} is only the short name of this class. "
                "It has your teacher's own puzzles, so it needs the class link or the long code.",
                code=assignment.name,
            )
        )
    if not (assignment.group or assignment.seed in SEEDS) or len(positions) != assignment.own:
        raise fault
    missing = [number for number in assignment.lessons if number not in LESSONS]
    if missing and not assignment.week:  # the class's own code must outlast a broken notebook
        raise FanTanError(
            say("That work needs lesson {number}, which is not in this course.", number=missing[0])
        )
    return assignment.with_positions(*positions)


@lru_cache(maxsize=64)  # every widget of the page asks at every change
def stored_class(code: str | None) -> Assignment | None:
    return restored(code, read_class)


def class_named(name: str) -> Assignment:
    """From its short name, which has no positions."""
    kind, number = read_any_code(CLASS_KINDS, name)
    return assignment_beginning(number, kind)[0]


def _positions_in(number: int) -> list[Position]:
    positions = []
    while number:
        number, bits = divmod(number, _POSITION_BITS)
        number, own = divmod(number, 2**bits)
        positions.append(position_from_number(own))
    return positions
