"""Puts a position on the projector, with the coach's answer held back until it is asked for."""

from dataclasses import replace
from functools import partial
from typing import TypedDict

from fantan.classroom.links import teacher_settings
from fantan.classroom.reports.slides import Slide, Solution, deal_slide, position_slide
from fantan.course.ask.codes import position_code
from fantan.course.ask.editing import with_typed
from fantan.course.ask.position import Position, pass_facts
from fantan.engine.cards import Card
from fantan.engine.errors import whole_number
from fantan.locale.message import Message, say
from fantan.progress.slots import PROJECTED
from fantan.table.talk import Talk, marked
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.editor.editor import EDIT, Editor, Scope, editor_from, saved_editor
from fantan.ui.editor.kept import KeptValue
from fantan.ui.editor.state import EditorState, editor_state
from fantan.ui.pictures import pictures
from fantan.ui.pictures.charts import Bar, bar_chart, options_chart

_EXAMPLE = with_typed(Position(), "6♠-10♠ 6♥-8♥ 3♦-9♦", "5♠ K♠ 4♥ J♥ A♦ K♦ 6♣ 7♣ Q♣", "")


class OnwardState(TypedDict):
    key: str
    label: Message


class SlideState(TypedDict):
    title: str
    question: Message
    picture: str
    facts: tuple[Message, ...]
    split: str
    canAnswer: bool
    coach: Talk | None
    chances: str
    onward: list[OnwardState]


class ProjectorState(TypedDict):
    slide: SlideState | None
    deals: int
    title: str
    editor: EditorState
    code: str


class SlideWidget(Widget):
    """A widget that can show slides. A subclass passes on the taps that are not its own."""

    _slide: Slide | None = None
    _solution: Solution | None = None

    def project(self, slide: Slide | None) -> None:
        self._slide, self._solution = slide, None

    def on_tap(self, action: str, tap: Tap) -> None:
        slide = self._slide
        if slide and action == "answer" and slide.solve:
            self._solution = slide.solve()
        elif slide and action == "onward":
            self.project(slide.onward[tap["key"]].slide())
        else:
            self.project(None)

    def slide_state(self) -> SlideState | None:
        return _slide_state(self._slide, self._solution) if self._slide else None


def _slide_state(slide: Slide, solution: Solution | None) -> SlideState:
    stage, advice = slide.stage, solution and solution.advice
    parts = []
    if stage.view and stage.look:
        parts.append(pictures.layout_picture(stage.view.layout, stage.look))
    if stage.cards:
        marks = marked(solution.cards if solution else (), "hint")
        parts.append(pictures.card_row(stage.cards, stage.caption, list(slide.split), marks))
    return {
        "title": slide.title,
        "question": Message(slide.question),
        "picture": pictures.on_felt(*parts) if parts else "",
        "facts": slide.facts,
        "split": split_chart(dict(slide.split), say("The class chose")) if slide.split else "",
        "canAnswer": bool(slide.solve and not solution),
        "coach": Talk(Message(solution.text), "hint") if solution else None,
        "chances": options_chart(advice) if advice and advice.options[1:] else "",
        "onward": [{"key": key, "label": way.label} for key, way in slide.onward.items()],
    }


def split_chart(split: dict[Card, int], title: str) -> str:
    total = sum(split.values())
    bars = [Bar(card, count / total, figure=str(count)) for card, count in split.items()]
    heading = say(
        "{title} ({count} learner)", "{title} ({count} learners)", title=title, count=total
    )
    return bar_chart(bars, title=heading, top=1)


class Projector(SlideWidget, ProgressWidget):
    """The class's own deals, or a position that the teacher sets up."""

    page = "teacher/reports/projector"

    def __init__(self) -> None:
        read = partial(editor_from, scope=Scope.EXAMPLE)
        self._kept = KeptValue(PROJECTED, Editor(_EXAMPLE, Scope.EXAMPLE), read, saved_editor)
        super().__init__()

    def on_tap(self, action: str, tap: Tap) -> None:
        if action == "deal":
            assignment = teacher_settings.current_work(self._store.latest)
            self.project(
                deal_slide(assignment, whole_number(tap["deal"], "A deal", 0, assignment.deals - 1))
            )
        elif action == EDIT:
            editor = self._kept.value = self._kept.value.after(tap)
            self.project(_slide_of(editor.position) if editor.is_done else None)
        else:
            super().on_tap(action, tap)

    def after_tap(self) -> None:
        self._kept.save()

    def state(self) -> ProjectorState:
        assignment, editor = teacher_settings.current_work(self._store.latest), self._kept.value
        return {
            "slide": self.slide_state(),
            "deals": assignment.deals,
            "title": say("Set up a position"),
            "editor": editor_state(editor, say("Show this position")),
            "code": _code_text(editor),
        }


def _slide_of(position: Position) -> Slide:
    slide = position_slide(position.view)
    return replace(slide, facts=(*slide.facts, *pass_facts(position.view)))


def _code_text(editor: Editor) -> str:
    if not editor.checked().is_done:
        return ""
    return say(
        "Learners can solve it as a puzzle in Ask the coach, with the code {code}.",
        code=position_code(editor.position),
    )
