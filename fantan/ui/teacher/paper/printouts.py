"""The lesson plans and the sheets for paper. The page prints or saves what it is sent."""

from collections.abc import Collection
from typing import TypedDict

from fantan.classroom.assignment.weeks import IN_SCHOOL, STANDS_IN_FOR, week_like
from fantan.classroom.links import teacher_settings
from fantan.classroom.paper.plans import PLANS
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS, Worksheet
from fantan.locale.message import say
from fantan.progress.progress import Progress
from fantan.progress.slots import WORKSHEET
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap
from fantan.ui.teacher.paper import paper


class PlanState(TypedDict):
    tab: str
    body: str
    sheet: str


class PlansState(TypedDict):
    plans: dict[str, PlanState]
    due: str  # the plan of the week that is being taught


class PrintJobState(TypedDict):
    number: int  # the page does each job once
    action: str
    file: str
    html: str


class SheetState(TypedDict):
    sheet: str
    title: str
    about: str


class LessonPaperState(TypedDict):
    tab: str
    sheets: list[SheetState]


class PrintoutsState(TypedDict):
    worksheet: int
    lessons: dict[str, LessonPaperState]
    due: str
    job: PrintJobState | None


class Plans(ProgressWidget):
    page = "teacher/paper/plans"

    def state(self) -> PlansState:
        return {
            "plans": {
                key: {
                    "tab": plan.tab,
                    "body": paper.plan_body(plan),
                    "sheet": paper.plan_sheet(plan),
                }
                for key, plan in PLANS.items()
            },
            "due": _due(self._store.latest, PLANS),
        }


class Printouts(ProgressWidget):
    """A sheet is made only when it is asked for, since a worksheet takes the coach a moment."""

    page = "teacher/paper/printouts"
    _job: PrintJobState | None = None

    @property
    def _number(self) -> int:
        return teacher_settings.own_worksheet(self._store.latest)

    def on_tap(self, action: str, tap: Tap) -> None:
        if action in ("another", "earlier"):
            number = self._number + 1 if action == "another" else self._number - 1
            self._store.update(lambda progress: progress.with_value(WORKSHEET, number))
            return
        name, html = self._written(tap["sheet"], tap.get("lesson", "rules"))
        number = self._job["number"] + 1 if self._job else 1
        file = f"fan-tan-{name}.html"
        self._job = {"number": number, "action": action, "file": file, "html": html}

    def _written(self, sheet: str, lesson: str) -> tuple[str, str]:
        """A name for its file, and the page."""
        if sheet == "rules":
            return sheet, paper.rules_sheet()
        if sheet == "scores":
            return sheet, paper.score_sheet()
        write = paper.key_sheet if sheet == "key" else paper.worksheet_sheet
        name = f"{lesson}-{sheet}-{self._number}".removeprefix("rules-")
        return name, write(WORKSHEETS[lesson], self._number)

    def state(self) -> PrintoutsState:
        return {
            "worksheet": self._number,
            "lessons": {
                key: {"tab": sheet.tab, "sheets": _sheets(sheet, self._number)}
                for key, sheet in WORKSHEETS.items()
            },
            "due": _due(self._store.latest, WORKSHEETS),
            "job": self._job,
        }


def _sheets(sheet: Worksheet, number: int) -> list[SheetState]:
    return [
        {
            "sheet": "worksheet",
            "title": say("Worksheet {number}", number=number),
            "about": sheet.about,
        },
        {
            "sheet": "key",
            "title": say("Answers to worksheet {number}", number=number),
            "about": say("Each answer with its reason, and what the sheet teaches."),
        },
        {
            "sheet": "rules",
            "title": say("Rules sheet"),
            "about": say("The whole game on one page, for the table or to take home."),
        },
        {
            "sheet": "scores",
            "title": say("Score sheet"),
            "about": say("For a table with real cards. It needs no chips."),
        },
    ]


def _due(progress: Progress, among: Collection[str]) -> str:
    key = week_like(teacher_settings.current_work(progress)) or IN_SCHOOL[0]
    return key if key in among else STANDS_IN_FOR[key]
