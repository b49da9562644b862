"""Loads the class's result codes, and shows what they add up to. Python never saves the list."""

from base64 import b64decode
from dataclasses import replace
from typing import TypedDict

from fantan.classroom import desk
from fantan.classroom.class_list import ClassList
from fantan.classroom.lists.sheets import read_sheets
from fantan.classroom.report import SKILLS, Report
from fantan.classroom.slides import deal_slide, question_slide
from fantan.classroom.terms import read_class
from fantan.engine import notation
from fantan.engine.errors import whole_number
from fantan.engine.file_limit import MAX_FILE
from fantan.progress.store import store
from fantan.ui.core.widget import Tap
from fantan.ui.teacher.findings import ReportState, report_state
from fantan.ui.teacher.projector import Projecting, SlideState


class ExportState(TypedDict):
    number: int
    text: str


class ClassReportState(TypedDict):
    slide: SlideState | None
    report: ReportState | None
    refusal: str
    mostBytes: int
    loads: int  # how many lists have been read
    export: ExportState


class ClassReport(Projecting):
    page = "teacher/report"

    def __init__(self) -> None:
        self._list: ClassList | None = None
        self._report: Report | None = None
        self._drawn: ReportState | None = None
        self._loads, self._exports, self._csv = 0, 0, ""
        super().__init__()

    def on_tap(self, action: str, tap: Tap) -> None:
        loaded, report, self._csv = self._list, self._report, ""
        match action:
            case "load":
                self._load(tap)
            case "class" if loaded:
                self._take_up(replace(loaded, wanted=read_class(tap["code"])))
            case "source" if loaded:
                self._take_up(_with_source(loaded, tap["source"]))
            case "name" if loaded:
                self._take_up(loaded.with_name(tap["key"], tap["name"]))
            case "forget":
                self._list, self._report, self._drawn = None, None, None
            case "export" if report:
                self._exports, self._csv = self._exports + 1, report.to_csv()
            case "question" if report:
                number = whole_number(tap["question"], "A question", 0, len(SKILLS) - 1)
                self.project(question_slide(report.terms, number))
            case "choice" if report:
                path = tuple(map(notation.card, tap["path"]))
                self.project(deal_slide(report.terms, tap["deal"], path, report))
            case _:
                super().on_tap(action, tap)

    def _load(self, tap: Tap) -> None:
        """After a reload the page sends its list again, with the edits that it had."""
        data = b64decode(tap["file"]) if "file" in tap else tap["text"]
        with self._noting_refusal():  # the report that was showing stays
            sheets = read_sheets(data, tap.get("alphabet", ""))
            loaded = ClassList(sheets, desk.own_class(store().load()))
            self._take_up(_with_edits(loaded, tap["edits"]) if "edits" in tap else loaded)
            self._loads += 1

    def _take_up(self, loaded: ClassList) -> None:
        report = loaded.report()
        self._list, self._report = loaded, report
        self._drawn = report_state(report, loaded)

    def state(self) -> ClassReportState:
        return {
            "slide": self.slide_state(),
            "report": self._drawn,
            "refusal": self._refusal,
            "mostBytes": MAX_FILE,
            "loads": self._loads,
            "export": {"number": self._exports, "text": self._csv},
        }


def _with_source(loaded: ClassList, chosen: str) -> ClassList:
    offered = {str(source): source for source in loaded.sources()}
    return replace(loaded, source=offered.get(chosen))


def _with_edits(loaded: ClassList, edits: Tap) -> ClassList:
    wanted = read_class(edits["class"]) if edits["class"] else loaded.wanted
    return replace(_with_source(loaded, edits["source"]), wanted=wanted, names=edits["names"])
