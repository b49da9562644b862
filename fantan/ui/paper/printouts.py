"""The lesson plans and the sheets for paper. The page prints or saves what it is sent."""

from typing import TypedDict

from fantan.classroom import desk
from fantan.classroom.plans import PLANS
from fantan.classroom.worksheet import worksheet
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.paper import paper


class PlanState(TypedDict):
    minutes: int
    body: str
    sheet: str


class PlansState(TypedDict):
    plans: list[PlanState]


class PrintJobState(TypedDict):
    number: int  # the page does each job once
    action: str
    file: str
    html: str


class PrintoutsState(TypedDict):
    worksheet: int
    job: PrintJobState | None


class Plans(Widget):
    page = "paper/plans"

    def state(self) -> PlansState:
        return {
            "plans": [
                {"minutes": p.minutes, "body": paper.plan_body(p), "sheet": paper.plan_sheet(p)}
                for p in PLANS
            ]
        }


class Printouts(ProgressWidget):
    """A sheet is made only when it is asked for, since a worksheet takes the coach a moment."""

    page = "paper/printouts"
    _job: PrintJobState | None = None

    @property
    def _number(self) -> int:
        return desk.own_worksheet(self._store.latest)

    def on_tap(self, action: str, tap: Tap) -> None:
        if action in ("another", "earlier"):
            number = self._number + 1 if action == "another" else self._number - 1
            desk.remember(self._store, "worksheet", str(number))
            return
        if tap["sheet"] == "rules":
            name, html = "rules", paper.rules_sheet()
        else:
            write = paper.key_sheet if tap["sheet"] == "key" else paper.worksheet_sheet
            name = f"{tap['sheet']}-{self._number}"
            html = write(self._number, worksheet(self._number))
        number = self._job["number"] + 1 if self._job else 1
        file = f"fan-tan-{name}.html"
        self._job = {"number": number, "action": action, "file": file, "html": html}

    def state(self) -> PrintoutsState:
        return {"worksheet": self._number, "job": self._job}
