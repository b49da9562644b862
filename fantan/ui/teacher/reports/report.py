"""Shows what a class's result codes add up to. The sheet and its names stay in the page."""

from base64 import b64decode
from dataclasses import replace
from typing import TypedDict

from fantan.classroom.links import teacher_settings
from fantan.classroom.links.ways_in import binder_link
from fantan.classroom.reports.class_list import ClassList
from fantan.classroom.reports.lists.code_pages import CODE_PAGES
from fantan.classroom.reports.lists.columns import PATTERNS
from fantan.classroom.reports.lists.spreadsheets import MAX_ROWS, as_pasted, read_sheets
from fantan.classroom.reports.report import Report
from fantan.classroom.reports.slides import deal_slide, question_slide
from fantan.course.syllabus import START
from fantan.engine import notation
from fantan.engine.errors import whole_number
from fantan.engine.file_limit import MAX_FILE
from fantan.locale.languages import current_language
from fantan.progress.store import store
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.widget import Tap
from fantan.ui.teacher.reports.findings import ReportState, report_state
from fantan.ui.teacher.reports.lists.tokens import roster_from
from fantan.ui.teacher.reports.projector import SlideState, SlideWidget
from fantan.ui.teacher.reports.ranking import Ranking, RankingState


class ReadingState(TypedDict):
    """What the page needs to read a sheet."""

    takesFiles: bool
    mostBytes: int
    mostRows: int
    patterns: dict[str, str]
    alphabets: dict[str, str]


class OpenedFileState(TypedDict):
    asked: int  # the page's own number for it
    sheets: list[str]  # as if each had been pasted
    notes: list[str]
    alphabet: str  # what it was read as, if it was not Unicode
    refusal: str


class ClassReportState(TypedDict):
    reading: ReadingState
    file: OpenedFileState | None
    edition: int  # the page's number for the rows that this report is on
    report: ReportState | None
    ranking: RankingState | None
    slide: SlideState | None


class ClassReport(SlideWidget):
    page = "teacher/reports/report"

    def __init__(self) -> None:
        self._list: ClassList | None = None
        self._file: OpenedFileState | None = None
        self._ranking, self._edition = Ranking(), 0
        self._drawn: dict[str, ReportState] = {}  # by language, since its charts are HTML
        self._takes_files = not binder_link(START)  # Binder's servers must be sent no names
        super().__init__()
        watch_progress(self, self._follow_classes)

    def _follow_classes(self) -> None:
        """A label, or the work that has the teacher's positions, may come after its codes."""
        if self._list and (now := _with_teacher_settings(self._list)) != self._list:
            self._take_up(now)
            self.show_progress()

    def on_tap(self, action: str, tap: Tap) -> None:
        match action:
            case "question" if self._list:
                self._project_question(self._list.report, tap["question"])
            case "choice" if self._list:
                path, report = tuple(map(notation.card, tap["path"])), self._list.report
                self.project(deal_slide(report.assignment, tap["deal"], path, report))
            case _:
                super().on_tap(action, tap)

    def on_news(self, action: str, news: Tap) -> None:
        """The sheet is the page's own, so what it says of it is never stale."""
        self._file = None
        match action:
            case "rows":
                chosen = news["wanted"], frozenset(news["joined"])
                given = ClassList(roster_from(news["rows"]), *chosen)
                self._take_up(_with_teacher_settings(given) if news["rows"] else None)
                self._edition = news["edition"]
            case "file" if self._takes_files:
                self._file = self._opened(news)
            case "judge":
                self._ranking.judge_some()
        self.show_progress()

    def _opened(self, news: Tap) -> OpenedFileState:
        sheets = []
        with self._noting_refusal():
            sheets = read_sheets(b64decode(news["file"]), news["alphabet"])
        return {
            "asked": news["asked"],
            "sheets": list(map(as_pasted, sheets)),
            "notes": [note for sheet in sheets for note in sheet.notes],
            "alphabet": sheets[0].alphabet if sheets else "",
            "refusal": self._refusal,
        }

    def _take_up(self, loaded: ClassList | None) -> None:
        self._list, self._drawn = loaded, {}
        self._ranking.take_up(loaded.report if loaded else None)

    def _project_question(self, report: Report, given: object) -> None:
        assignment = report.assignment
        number = whole_number(
            given, "A question", 0, len(assignment.asked) + len(assignment.positions) - 1
        )
        own = number - len(assignment.asked)
        self.project(
            question_slide(assignment, number, report.own_split(own) if own >= 0 else None)
        )

    def _report_state(self) -> ReportState | None:
        language = current_language()
        if self._list and language not in self._drawn:
            self._drawn[language] = report_state(self._list)
        return self._drawn.get(language)

    def state(self) -> ClassReportState:
        return {
            "reading": {
                "takesFiles": self._takes_files,
                "mostBytes": MAX_FILE,
                "mostRows": MAX_ROWS,
                "patterns": PATTERNS,
                "alphabets": CODE_PAGES,
            },
            "file": self._file,
            "edition": self._edition,
            "report": self._report_state(),
            "ranking": self._ranking.state(),
            "slide": self.slide_state(),
        }


def _with_teacher_settings(loaded: ClassList) -> ClassList:
    progress = store().latest
    return replace(
        loaded,
        labels=teacher_settings.kept_classes(progress),
        open_work=teacher_settings.current_work(progress),
    )
