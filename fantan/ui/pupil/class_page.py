"""What a learner sees of a class: a banner on the map, and the way to their result code."""

from collections.abc import Callable
from dataclasses import replace
from typing import NotRequired, TypedDict

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import CLASS_KINDS, Assignment
from fantan.classroom.assignment.class_check import check_for, class_ending
from fantan.classroom.assignment.deals import choices_in, sitting_at
from fantan.classroom.assignment.instructions import class_task, welcome
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.saved_work import saved_work, turns_seen, with_work, work_so_far
from fantan.classroom.assignment.weeks import title_of
from fantan.classroom.links.hand_in_form import filled_in, host_of, read_form, unpacked
from fantan.course.check import RulesCheck
from fantan.course.shared_sitting import SharedSitting
from fantan.course.syllabus import CHECK
from fantan.engine.errors import whole_number
from fantan.locale.message import say
from fantan.progress.progress import Progress
from fantan.progress.slots import CLASS_REVIEW, OPEN_WEEK
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.progress.watch import Watch, restored
from fantan.table.offers import CLASS_GAME
from fantan.table.saving import checked_review
from fantan.table.table import Table
from fantan.ui.core.any_code import takes_elsewhere
from fantan.ui.core.mirror import ProgressWidget, watch_progress
from fantan.ui.core.stack import Stack
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.lesson.ending import EndingState, HandIn, ending_state
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.table.table import TableWidget, WayOut


class WayOnState(TypedDict):
    title: str
    text: str
    label: str
    link: str
    step: int | None
    isNext: bool


class WeekState(TypedDict):
    name: str
    title: str
    doneAt: int | None  # once it is done: the step that has its code


class ClassStepState(TypedDict):
    label: str
    done: bool
    isCurrent: bool


class BannerState(TypedDict):
    code: str | None
    refusal: str
    onward: NotRequired[WayOnState]  # on the map
    weeks: NotRequired[list[WeekState]]  # the others
    title: NotRequired[str]
    doneWeek: NotRequired[str]  # the week on show, if a reload would go on to the next
    steps: NotRequired[list[ClassStepState]]  # over the check
    ending: NotRequired[EndingState | None]


class ClassBanner(ProgressWidget):
    """Joins the class that the link named, or the one whose code is typed."""

    page = "pupil/banner"

    def on_tap(self, action: str, tap: Tap) -> None:
        if action == "leave":
            pupil.leave(self._store)
        elif action == "join":
            with self._noting_refusal():
                if not takes_elsewhere(self, tap["code"], *CLASS_KINDS):
                    pupil.join(self._store, tap["code"])
                    if tap.get("form"):  # apart, so that a link which is cut short still joins
                        pupil.join(self._store, tap["code"], unpacked(tap["form"]))
        elif action == "week":
            self._store.update(lambda progress: progress.with_value(OPEN_WEEK, str(tap["name"])))

    def on_news(self, action: str, news: Tap) -> None:
        self.on_tap(action, news)  # the link's code, which no newer state makes stale
        self.refresh()  # even if nothing has changed, so that the page knows it was heard

    def _joining(self) -> BannerState:
        assignment = pupil.joined(self._store.latest)
        return {
            "code": assignment.school_class.name if assignment else None,
            "refusal": self._refusal,
        }

    def state(self) -> BannerState:
        progress = self._store.latest
        if not (assignment := pupil.joined(progress)):
            return self._joining()
        work = saved_work(progress, assignment)
        if assignment.is_only_lessons:
            work = None if pupil.lesson_to_do(progress, assignment) else Result.blank(assignment)
        text: str
        task, step, is_next = class_task(assignment), None, True
        if work and work.is_checked:
            text = say("Your check is done. You still have a game to play.")
            if (step := pupil.game_to_play(work)) is None:
                text, task = say("You are done. Your teacher needs your code."), say("My code")
                step = pupil.last_step(assignment)
            elif not work.marks:
                text = say("You still have a game to play.")
        elif pupil.has_begun(work) or not pupil.lesson_to_do(progress, assignment):
            text = say("Now show what you know!")
        else:
            text, is_next = welcome(assignment), False
        title = _title(assignment)
        onward = WayOnState(
            title=title, text=text, label=task, link=CHECK.link, step=step, isNext=is_next
        )
        weeks = [
            _week_state(progress, each) for each in pupil.offered(progress) if each != assignment
        ]
        return {**self._joining(), "onward": onward, "weeks": weeks}


def _title(assignment: Assignment) -> str:
    """An earlier release's class has only the one piece of work."""
    return (
        title_of(assignment) if assignment.week else say("Extra work") if assignment.group else ""
    )


def _week_state(progress: Progress, assignment: Assignment) -> WeekState:
    done_at = pupil.last_step(assignment) if pupil.is_done(progress, assignment) else None
    return {"name": assignment.name, "title": _title(assignment), "doneAt": done_at}


def _step_labels(assignment: Assignment) -> list[str]:
    labels: list[str] = [say("Game {number}", number=deal + 1) for deal in range(assignment.deals)]
    if assignment.deals == 1:
        labels = [say("Game", context="step of a class")]
    if assignment.question_count:
        labels.append(
            say("Check", context="step of a class") if assignment.checks_lessons else say("Puzzles")
        )
    return [*labels, say("My code")]


class _Steps(ClassBanner):
    """The banner over the check. In a class it shows the steps, and at the last one the code."""

    def __init__(self, path: "ClassPath") -> None:
        self._path = path
        super().__init__()

    def on_tap(self, action: str, tap: Tap) -> None:
        if action == "step":
            self._path.go_to(tap["step"])
        elif action == "week":
            self._path.stay_on(tap["name"])
        elif action == "handed_in":
            self._path.note_handed_in()
        else:
            super().on_tap(action, tap)

    def state(self) -> BannerState:
        work, at = self._path.work, self._path.step
        if not work:
            return self._joining()
        progress, done = self._store.latest, pupil.steps_done(work)
        ending = ending_state(class_ending(work), progress)
        if form := restored(pupil.form_of(progress, work.assignment), read_form):
            ending = replace(ending, hand_in=HandIn(filled_in(form, work.code), host_of(form)))
        return {
            **self._joining(),
            "title": _title(work.assignment),
            "doneWeek": work.assignment.name if pupil.is_done(progress, work.assignment) else "",
            "steps": [
                {"label": label, "done": step != at and done[step], "isCurrent": step == at}
                for step, label in enumerate(_step_labels(work.assignment))
            ],
            "ending": ending if at == pupil.last_step(work.assignment) else None,
        }


class _Check(Exercises):
    def __init__(
        self, check: RulesCheck, onward: Callable[[], None], stay: Callable[[], None]
    ) -> None:
        self._onward, self._stay = onward, stay
        super().__init__(check)

    def on_tap(self, action: str, tap: Tap) -> None:
        self._stay()
        super().on_tap(action, tap)

    def after_tap(self) -> None:
        if self.comm and self.series.ending:
            self._onward()


class ClassPath(Stack):
    """In a class: its shared deals, its check, and the result code. Otherwise the plain check."""

    def __init__(self) -> None:
        self._store = store()
        self._store.load()
        self._blank: Result | None = None  # the learner's work, until some is stored
        self._week = ""  # that the learner has worked on here; it stays on show once it is done
        self.step = 0
        self._steps = _Steps(self)
        self._watch = Watch(self._store, self._what_decides_the_step)
        super().__init__(self._steps)
        self._take_up()
        watch_progress(self, self._follow_progress)

    @property
    def work(self) -> Result | None:
        return self._blank and work_so_far(self._store.latest, self._blank)

    def _assignment_in(self, progress: Progress) -> Assignment | None:
        own = (each for each in pupil.offered(progress) if each.name == self._week)
        return next(own, None) or pupil.joined(progress)

    def _what_decides_the_step(self, progress: Progress) -> object:
        """The check follows its own marks."""
        if not (assignment := self._assignment_in(progress)):
            return None
        work = saved_work(progress, assignment) or Result.blank(assignment)
        turns = [turns_seen(progress, assignment, deal) for deal in range(assignment.deals)]
        return assignment, pupil.open_step(progress, work), work.choices, turns, progress.ended_runs

    def _stay(self) -> None:
        self._week = self._blank.assignment.name if self._blank else ""

    def stay_on(self, week: str) -> None:
        self._week = week
        self._follow_progress()

    def note_handed_in(self) -> None:
        if work := self.work:
            self._watch.save(
                lambda old: pupil.with_handed_in(self._with_place(old), work.assignment)
            )

    def _follow_progress(self) -> None:
        """The link's class, the browser's copy and another tab's work come at any time."""
        if self._watch.catch_up():
            self._take_up()

    def _take_up(self) -> None:
        progress = self._store.latest
        assignment = self._assignment_in(progress)
        self._blank = Result.blank(assignment) if assignment else None
        if work := self.work:
            self._open(work, pupil.open_step(progress, work))
            if work.assignment.is_only_lessons:  # it opens at its code, with no tap to save that
                self._watch.save(self._with_place)
        else:
            self._put(Exercises(check_for(self._store, None)))

    def go_to(self, step: int) -> None:
        if work := self.work:
            self._open(work, whole_number(step, "A step", 0, pupil.last_step(work.assignment)))
            self._watch.save(self._with_place)

    def _open(self, work: Result, step: int) -> None:
        self.step, last = step, pupil.last_step(work.assignment)
        if step < work.assignment.deals:
            self._put(self._shared_table(work, step))
        elif step < last and not (check := check_for(self._store, work.assignment)).ending:
            self._put(_Check(check, lambda: self.go_to(step + 1), self._stay))
        else:
            self.step = last
            self._put()

    def _shared_table(self, work: Result, deal: int) -> TableWidget:
        """The coach still says why a card does not fit, but the choices are the learner's own."""
        progress = self._store.latest
        turns = turns_seen(progress, work.assignment, deal)
        sitting = sitting_at(work.assignment, deal, work.choices[deal], turns)
        review = restored(progress.get(CLASS_REVIEW), lambda at: checked_review(at, sitting))
        return TableWidget(
            Table(sitting, review=review),
            options=Options(),
            allows=CLASS_GAME,
            way_out=WayOut(say("Next"), lambda: self.go_to(deal + 1)),
            also_keep=lambda old, table, _: self._watch.noted(self._with_place(old, table)),
        )

    def _put(self, *widgets: Widget) -> None:
        self.show(self._steps, *widgets)
        self._steps.refresh()

    def _with_place(self, progress: Progress, table: Table | None = None) -> Progress:
        """With the step that is open, and how far its deal has got."""
        if not self._blank:
            return progress
        self._stay()
        work, sitting = work_so_far(progress, self._blank), table and table.sitting
        if isinstance(sitting, SharedSitting):
            turns = {self.step: len(sitting.game.history)}
            progress = with_work(progress, work.with_choices(self.step, choices_in(sitting)), turns)
        elif self.step == pupil.last_step(work.assignment):  # so a reload shows the same code
            progress = with_work(progress, work)
        progress = progress.with_value(CLASS_REVIEW, table.review if table else None)
        return pupil.with_open_step(progress, work.assignment, self.step)

    def __repr__(self) -> str:
        return "<fantan check>"
