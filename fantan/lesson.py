"""Write a lesson: a few lines of data for each exercise.

    lesson = Lesson("my-lesson")
    lesson.exercises(PlayCard("Play a heart.", table="7♥", hand="8♥ K♠"))
    lesson.finish("Build in suit.")

docs/exercises.md has every kind.
"""

from html import escape
from typing import cast

from IPython.display import HTML, display

from fantan.course.check import OwnMarkbook, RulesCheck
from fantan.course.exercises.exercise import YOUR_CARDS, Exercise, checked_look
from fantan.course.exercises.number_questions import Chance, Number
from fantan.course.exercises.playing import PickAll, PlayCard, PlayOrPass
from fantan.course.exercises.question import Question
from fantan.course.exercises.scene import Scene
from fantan.course.exercises.simulation import Simulate
from fantan.course.exercises.spotting import SpotMistake
from fantan.course.scorecard import LessonPart, Scorecard
from fantan.engine.cards import Card, Cards
from fantan.engine.errors import FanTanError
from fantan.engine.layout import Layout
from fantan.engine.notation import CardsLike, cards, refuse_repeats
from fantan.locale.side_by_side import in_each_language
from fantan.progress.store import store
from fantan.progress.table_options import Look
from fantan.ui.core.mirror import Mirror
from fantan.ui.lesson.ending import Finish
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.map.course_map import CourseMap
from fantan.ui.pictures import pictures
from fantan.ui.pictures.boxed import Boxed

__all__ = [
    "Chance",
    "Lesson",
    "Number",
    "PickAll",
    "PlayCard",
    "PlayOrPass",
    "Question",
    "Scene",
    "Simulate",
    "SpotMistake",
    "course_map",
    "picture",
    "picture_widget",
    "rules_check",
]

_PICTURE_WIDTH = 460  # smaller than a board, so that nobody takes it for something to tap


class Lesson:
    """One notebook's exercises. Their stars are kept under `name`."""

    def __init__(self, name: str) -> None:
        self._scorecard = Scorecard(name, store())
        display(Mirror())

    def exercises(self, *exercises: Exercise) -> None:
        """Shows a board that sets these exercises, one after another."""
        display(Exercises(LessonPart(self._scorecard, exercises)))

    def finish(self, summary: str) -> None:
        """Shows the lesson's stars, its summary and a link to what comes next."""
        self._scorecard.complete()
        display(Finish(self._scorecard, str(summary)))

    def __repr__(self) -> str:
        return f"Lesson({self._scorecard.lesson!r})"


def picture(table: CardsLike = "", hand: CardsLike = "", *, look: Look = "spread") -> None:
    """Shows a still picture of the cards on the table, of a hand, or of both."""
    display(HTML(in_each_language(lambda: _cards_picture(table, hand, look))))


def picture_widget(table: object = "", hand: CardsLike = "", *, look: Look = "spread") -> Boxed:
    """What `picture` shows, as a widget for an ipywidgets box.

    In place of the cards it takes anything that has a picture, such as a game, a hint or a chart.
    """
    draw = getattr(table, "_repr_html_", None)
    if not draw or isinstance(table, Card | Cards):
        return Boxed(_cards_picture(cast(CardsLike, table), hand, look), _PICTURE_WIDTH)
    if hand:
        raise FanTanError("A hand goes only with the cards on a table. Leave it out here.")
    return Boxed(draw() or escape(str(table)))


def _cards_picture(table: CardsLike, hand: CardsLike, look: Look) -> str:
    layout, held = Layout.from_cards(table), cards(hand)
    if not (layout or held):
        raise FanTanError('A picture needs cards, such as picture(table="6♥-8♥", hand="9♥").')
    refuse_repeats([*layout.cards, *held])
    parts = [pictures.layout_picture(layout, checked_look(look))] if layout else []
    parts += [pictures.card_row(held, YOUR_CARDS if layout else "")] if held else []
    return f'<div style="max-width: {_PICTURE_WIDTH}px">{pictures.on_felt(*parts)}</div>'


def course_map() -> None:
    """Shows the map of the course, with the learner's stars."""
    from fantan.ui.pupil.class_page import ClassBanner  # loads the table, unlike a lesson

    display(Mirror(), ClassBanner(), CourseMap())


def rules_check(*, seed: int | None = None) -> None:
    """Shows the rules check, or the check of the class that the learner has joined.

    The same `seed` always gives the same questions.
    """
    from fantan.ui.pupil.class_page import ClassPath

    check = ClassPath() if seed is None else Exercises(RulesCheck(store(), OwnMarkbook(seed)))
    display(Mirror(), check)
