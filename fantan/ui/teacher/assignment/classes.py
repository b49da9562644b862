"""The teacher's classes: their weeks, extra work, and arriving by the teacher's link."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypedDict

from fantan.classroom.any_code import kind_if_any
from fantan.classroom.assignment.assignment import CLASS_KINDS, Assignment, read_class
from fantan.classroom.assignment.instructions import what_is_set
from fantan.classroom.assignment.results import RESULT_KINDS, read_result
from fantan.classroom.assignment.weeks import WEEK_TITLES, as_extra, new_class, title_of, weeks_of
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.bookmark import Bookmark, read_bookmark
from fantan.engine.errors import FanTanError
from fantan.locale.message import say
from fantan.progress.codes import CodeKind
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress
from fantan.progress.slots import OWN_POSITIONS
from fantan.progress.store import browser_key
from fantan.progress.unreadable import Unreadable
from fantan.ui.core.any_code import takes_elsewhere
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap
from fantan.ui.editor.kept import KeptValue
from fantan.ui.teacher.assignment.class_form import ClassFormState, assignment_chosen, form_state
from fantan.ui.teacher.assignment.own_positions import (
    OwnPositions,
    OwnPositionsState,
    positions_from,
    saved_positions,
)

_UNFINISHED = say("Your position is not added yet. Tap “Add this position” first, or “Cancel”.")


class WeekTabState(TypedDict):
    key: str
    label: str
    isCurrent: bool


class ClassState(TypedDict):
    code: str
    name: str
    isTypable: bool
    title: str
    label: str
    about: str


class KeptClassState(TypedDict):
    name: str
    title: str


class OfferState(TypedDict):
    text: str
    changes: dict[str, tuple[str, str]]


class ClassesState(TypedDict):
    made: ClassState
    weeks: list[WeekTabState]
    kept: list[KeptClassState]
    form: ClassFormState
    own: OwnPositionsState
    offer: OfferState | None
    browserKey: str
    refusal: dict[str, str]  # by the action that was refused


class Classes(ProgressWidget):
    page = "teacher/assignment/classes"

    def __init__(self) -> None:
        self._action = ""  # the latest
        self._offered: Bookmark | None = None
        self._own = KeptValue(OWN_POSITIONS, OwnPositions(), positions_from, saved_positions)
        super().__init__()

    def on_news(self, action: str, news: Tap) -> None:
        self._arrive_by(news["text"], news["copy"])
        self.redraw()

    def _arrive_by(self, text: str, browsers_copy: str | None) -> None:
        """A new Binder server may not have heard yet of what the browser holds."""
        if browsers_copy:
            with suppress(Unreadable):  # the mirror says so
                self._store.update(read_progress(browsers_copy).merged)
        self._action = "bookmark"
        with self._noting_refusal(), self._positions_following():
            bookmark = read_bookmark(text)
            self._offered = bookmark if bookmark.replaces(self._store.latest) else None
            self._store.update(bookmark.with_classes if self._offered else bookmark.restored)

    def on_tap(self, action: str, tap: Tap) -> None:
        self._action = action
        with self._noting_refusal(), self._positions_following():
            self._answer(action, tap)

    @contextmanager
    def _positions_following(self) -> Iterator[None]:
        """The form takes another class's positions, unless it has some that no class has yet."""
        before = teacher_settings.current_class(self._store.latest)
        yield
        now, own = teacher_settings.current_class(self._store.latest), self._own.value
        is_in_a_class = own.added in ((), before.positions, now.positions)
        if now != before and is_in_a_class and not own.editor:
            self._own.value = OwnPositions(now.positions)

    def after_tap(self) -> None:
        self._own.save()

    def _answer(self, action: str, tap: Tap) -> None:
        current, kept = teacher_settings.current_class(self._store.latest), self._classes
        match action:
            case "week":
                self._store.update(
                    lambda old: teacher_settings.with_week(old, weeks_of(current)[tap["key"]])
                )
            case "make":
                if self._own.value.editor:
                    raise FanTanError(_UNFINISHED)
                school_class = current if current.group else new_class(kept)
                chosen = assignment_chosen(tap, self._own.value.added, school_class.group)
                self._take_up(as_extra(chosen, school_class, kept))
            case "new":
                self._take_up(new_class(kept))
            case "set" | "position_code":
                self._take_code(action, str(tap["text"]))
            case "open":
                self._take_up(next((t for t in kept if t.name == tap["name"]), current))
            case "label":
                self._store.update(
                    lambda old: teacher_settings.with_class(old, current, str(tap["text"]))
                )
            case "remove":
                self._store.update(lambda old: teacher_settings.without_class(old, current))
            case "restore" | "keep":
                offered, self._offered = self._offered, None
                if offered and action == "restore":
                    self._store.update(offered.restored)
            case _:
                self._own.value = self._own.value.after(action, tap)

    def _take_code(self, box: str, typed: str) -> None:
        """On this page a learner's result stands for its class, and nobody joins one."""
        if takes_elsewhere(self, typed, *CLASS_KINDS, *RESULT_KINDS, CodeKind.POSITION):
            return
        kind = kind_if_any(typed) or (CodeKind.CLASS if box == "set" else CodeKind.POSITION)
        if kind is CodeKind.POSITION:
            self._own.value = self._own.value.after("position_code", {"text": typed})
        elif kind in RESULT_KINDS:
            assignment = read_result(typed).assignment
            known = next((each for each in self._classes if each == assignment), None)
            self._take_up(known or read_class(assignment.name))
        else:
            self._take_up(read_class(typed))

    @property
    def _classes(self) -> dict[Assignment, str]:
        current, kept = (
            teacher_settings.current_class(self._store.latest),
            teacher_settings.kept_classes(self._store.latest),
        )
        return kept if current in kept else {current: "", **kept}

    def _take_up(self, assignment: Assignment) -> None:
        def change(progress: Progress) -> Progress:
            # The first class was never stored, but its link may have been given out.
            progress = teacher_settings.with_class(
                progress, teacher_settings.current_class(progress)
            )
            return teacher_settings.with_class(progress, assignment)

        self._store.update(change)
        self._offered = None

    def state(self) -> ClassesState:
        assignment, kept = teacher_settings.current_class(self._store.latest), self._classes
        work = teacher_settings.current_work(self._store.latest)
        return {
            "made": _class_state(assignment, kept[assignment], work),
            "weeks": [
                {"key": key, "label": WEEK_TITLES[key], "isCurrent": week == work}
                for key, week in weeks_of(assignment).items()
            ],
            "kept": [
                {"name": each.name, "title": _title(each, label)} for each, label in kept.items()
            ],
            "form": form_state(work),
            "own": self._own.value.state(),
            "offer": self._offer_state(),
            "browserKey": browser_key(),
            "refusal": {self._action: self._refusal} if self._refusal else {},
        }

    def _offer_state(self) -> OfferState | None:
        changes = self._offered.replaces(self._store.latest) if self._offered else {}
        return {"text": str(self._offered), "changes": changes} if changes else None


def _title(assignment: Assignment, label: str) -> str:
    if assignment.week:
        return label or say("Class {code}", code=assignment.name)
    return title_of(assignment, label)


def _class_state(assignment: Assignment, label: str, work: Assignment) -> ClassState:
    return {
        "code": assignment.code,
        "name": assignment.name,
        "isTypable": assignment.is_typable,
        "title": "" if assignment.week else title_of(assignment),
        "label": label,
        "about": what_is_set(work),
    }
