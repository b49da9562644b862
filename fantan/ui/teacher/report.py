"""Loads the class's result codes, and shows what they add up to. Python never saves a list."""

from base64 import b64decode
from dataclasses import replace
from typing import TypedDict

from fantan.classroom.assignment.terms import NO_CLASS
from fantan.classroom.links.ways_in import desk
from fantan.classroom.reports.class_list import ClassList, ClassLists
from fantan.classroom.reports.lists.names import tidy_name
from fantan.classroom.reports.lists.sheets import read_sheets
from fantan.classroom.reports.report import Report
from fantan.classroom.reports.slides import deal_slide, question_slide
from fantan.classroom.reports.standings import standings_csv
from fantan.engine import notation
from fantan.engine.errors import whole_number
from fantan.engine.file_limit import MAX_FILE
from fantan.locale.languages import current_language
from fantan.locale.message import Message, say, translated
from fantan.progress.store import store
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.widget import Tap
from fantan.ui.teacher.findings import ReportState, report_state
from fantan.ui.teacher.following import following_export
from fantan.ui.teacher.projector import Projecting, SlideState
from fantan.ui.teacher.ranking import Ranking, RankingState


class ExportState(TypedDict):
    number: int
    file: str
    text: str


class ClassReportState(TypedDict):
    slide: SlideState | None
    report: ReportState | None
    ranking: RankingState | None
    refusal: str
    mostBytes: int
    tries: int  # how many lists have been sent
    loads: int  # and how many of those could be read
    export: ExportState


class ClassReport(Projecting):
    page = "teacher/report"

    def __init__(self) -> None:
        self._loaded, self._ranking = ClassLists(), Ranking()
        self._report: Report | None = None
        self._drawn: dict[str, ReportState] = {}  # by language, since its charts are HTML
        self._tries = self._loads = 0
        self._export = ExportState(number=0, file="", text="")
        super().__init__()
        watch_progress(self, self._follow_classes)

    def _follow_classes(self) -> None:
        """A label, or the class that has the teacher's positions, may come after its list."""
        kept = desk.kept_classes(store().latest)
        if self._report and kept != self._loaded.known:
            self._take_up(self._loaded)
            self._export = {**self._export, "text": ""}
            self.show_progress()

    def on_tap(self, action: str, tap: Tap) -> None:
        loaded, report = self._loaded, self._report
        self._export = {**self._export, "text": ""}
        match action:
            case "load":
                self._load(tap)
            case "class" if report:
                self._take_up(_wanting(loaded, tap["code"]))
            case "source" if report:
                one = loaded.lists[tap.get("list", 1)]
                self._take_up(loaded.with_list(_with_source(one, tap["source"])))
            case "name" if report:
                one = loaded.lists[tap.get("list", 1)]
                self._take_up(loaded.with_list(one.with_name(tap["key"], tap["name"])))
            case "take_out" if report:
                self._take_up(loaded.without_list(tap["list"]))
            case "forget":
                self._take_up(ClassLists())
            case "export" if report:
                file, text = self._exported(report, tap.get("what", "class"))
                self._export = {"number": self._export["number"] + 1, "file": file, "text": text}
            case "question" if report:
                self._project_question(report, tap["question"])
            case "choice" if report:
                path = tuple(map(notation.card, tap["path"]))
                self.project(deal_slide(report.terms, tap["deal"], path, report))
            case _:
                super().on_tap(action, tap)

    def on_news(self, action: str, news: Tap) -> None:
        """The only news is that the page waits for more of a tournament to be judged."""
        self._ranking.judge_some()
        self._export = {**self._export, "text": ""}
        self.show_progress()

    def _load(self, tap: Tap) -> None:
        """After a reload the page sends its lists again, with the edits that they had."""
        self._tries += 1
        data = b64decode(tap["file"]) if "file" in tap else tap["text"]
        with self._noting_refusal():  # the report that was showing stays
            number = whole_number(tap.get("list", 1), "A list's number", 1)
            sheets = read_sheets(data, tap.get("alphabet", ""))
            one = ClassList(sheets, number, tidy_name(tap.get("title", "")))
            if edits := tap.get("edits"):
                one = replace(_with_source(one, edits["source"]), names=edits["names"])
            loaded = (self._loaded if tap.get("isAdded") else ClassLists()).with_list(one)
            self._take_up(_wanting(_on_its_class(loaded, one), tap.get("class", "")))
            self._loads += 1

    def _take_up(self, loaded: ClassLists) -> None:
        loaded = replace(loaded, known=desk.kept_classes(store().latest))
        report = loaded.report() if loaded.lists else None
        self._loaded, self._report, self._drawn = loaded, report, {}
        self._ranking.take_up(report)

    def _project_question(self, report: Report, given: object) -> None:
        terms = report.terms
        number = whole_number(given, "A question", 0, len(terms.asked) + len(terms.positions) - 1)
        own = number - len(terms.asked)
        self.project(question_slide(terms, number, report.own_split(own) if own >= 0 else None))

    def _exported(self, report: Report, what: str) -> tuple[str, str]:
        """The file's name and its text, both in the page's language."""
        if what == "lessons":
            name, text = say("all-lessons", context="file name"), following_export(self._loaded)
        elif what == "places":
            name = say("{code}-places", context="file name", code=report.terms.name)
            text = standings_csv(report, self._ranking.rows)
        else:
            code = Message(report.terms.name)
            name = say("results", context="file name") if report.terms == NO_CLASS else code
            text = report.to_csv()
        return f"fan-tan-{translated(name)}.csv", text

    def _report_state(self) -> ReportState | None:
        language = current_language()
        if self._report and language not in self._drawn:
            self._drawn[language] = report_state(self._report, self._loaded)
        return self._drawn.get(language)

    def state(self) -> ClassReportState:
        return {
            "slide": self.slide_state(),
            "report": self._report_state(),
            "ranking": self._ranking.state(),
            "refusal": self._refusal,
            "mostBytes": MAX_FILE,
            "tries": self._tries,
            "loads": self._loads,
            "export": self._export,
        }


def _with_source(one: ClassList, chosen: str) -> ClassList:
    offered = {str(source): source for source in one.sources()}
    return replace(one, source=offered.get(chosen))


def _on_its_class(loaded: ClassLists, one: ClassList) -> ClassLists:
    """A list that has just come is reported on: for the teacher's class, or else its largest."""
    alone = ClassLists({one.number: one}, desk.current_class(store().latest))
    return replace(loaded, wanted=alone.report().terms)


def _wanting(loaded: ClassLists, name: str) -> ClassLists:
    return replace(
        loaded, wanted=next((t for t in loaded.classes if t.name == name), loaded.wanted)
    )
