"""Loads the class's result codes, and shows what they add up to. Python never saves the list."""

from base64 import b64decode
from collections import Counter
from dataclasses import replace

from fantan.classroom import desk
from fantan.classroom.class_list import ClassList, key_of
from fantan.classroom.deals import Choices, position
from fantan.classroom.lists.code_pages import CODE_PAGES
from fantan.classroom.lists.sheets import read_sheets
from fantan.classroom.report import SKILLS, Report, mastery
from fantan.classroom.slides import deal_slide, question_slide
from fantan.classroom.terms import NO_CLASS, read_class
from fantan.coach.words.phrases import counted, listing
from fantan.course.check import QUESTIONS_AN_IDEA
from fantan.course.check_questions import RuleIdea
from fantan.engine import notation
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.file_limit import MAX_FILE
from fantan.progress.store import store
from fantan.table.cast import YOU
from fantan.ui.core.widget import State, Tap
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.teacher.projector import Projecting, split_chart

MOST_ROWS_SHOWN, MOST_PROBLEMS_SHOWN = 300, 300
_MASTERED = "Of those who answered both questions, how many had both right at the first try."
MISSES_SHOWN, SPLITS_SHOWN = 4, 3
_NEIGHBOURS = {"above": "The line above each code", "below": "The line below each code"}


class ClassReport(Projecting):
    page = "teacher/report"

    def __init__(self) -> None:
        self._list: ClassList | None = None
        self._report: Report | None = None
        self._drawn: State | None = None
        self._refusal = ""
        self._loads, self._exports, self._csv = 0, 0, ""
        super().__init__()

    def on_tap(self, action: str, tap: Tap) -> None:
        loaded, report, self._refusal, self._csv = self._list, self._report, "", ""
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
        try:
            sheets = read_sheets(data, tap.get("alphabet", ""))
            loaded = ClassList(sheets, desk.own_class(store().load()))
            self._take_up(_with_edits(loaded, tap["edits"]) if "edits" in tap else loaded)
        except FanTanError as error:  # the report that was showing stays
            self._refusal = str(error)
        else:
            self._loads += 1

    def _take_up(self, loaded: ClassList) -> None:
        report = loaded.report()
        self._list, self._report = loaded, report
        self._drawn = _report_state(report) | _edits_state(loaded)

    def state(self) -> State:
        return super().state() | {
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


def _edits_state(loaded: ClassList) -> State:
    def label(source: int | str, title: str) -> str:
        if isinstance(source, str):
            return _NEIGHBOURS[source]
        return f"Column {source + 1}: {title}" if title else f"Column {source + 1}"

    sources = loaded.sources().items()
    return {
        "sources": [[str(source), label(source, title)] for source, title in sources],
        "alphabet": loaded.sheets[0].alphabet,
        "alphabets": CODE_PAGES,
        "edits": {
            "class": loaded.wanted.code if loaded.wanted else "",
            "source": "" if loaded.source is None else str(loaded.source),
            "names": dict(loaded.names),
        },
    }


def _report_state(report: Report) -> State:
    terms, entries = report.terms, report.entries
    deals = range(terms.deals)
    in_class = "" if terms == NO_CLASS else f" in class {terms.code}"
    by_name = sorted(entries, key=lambda e: (not e.written, not e.name, e.name.casefold()))
    bars = [_mastery_bar(report, idea) for idea in terms.ideas if entries]
    return {
        "title": f"{counted(len(entries), 'learner').capitalize()}{in_class}",
        "file": f"fan-tan-{'results' if terms == NO_CLASS else terms.code}.csv",
        "otherClasses": [other.code for other in report.classes[:20] if other != terms],
        "problems": list(map(str, report.problems[:MOST_PROBLEMS_SHOWN])),
        "problemCount": len(report.problems),
        "learnerCount": len(entries),
        "unsureCount": sum(bool(entry.written) for entry in entries),
        "mastery": bar_chart(bars, top=1, note=_MASTERED),
        "misses": [
            {
                "question": miss.question,
                "skill": SKILLS[miss.question],
                "about": f"{miss.wrong} of {miss.answered} got it wrong. "
                f"Lesson {miss.question // QUESTIONS_AN_IDEA + 1} teaches it.",
            }
            for miss in report.misses[:MISSES_SHOWN]
        ],
        "deals": [_deal_state(report, deal) for deal in deals],
        "ideas": [idea.page.title for idea in terms.ideas],
        "learners": [
            {
                "key": key_of(entry),
                "name": entry.name,
                "place": entry.place,
                "written": entry.written,
                "ideas": [mastery(entry.result, idea) for idea in terms.ideas],
                "score": f"{sum(report.marks(entry))} of {len(report.marks(entry))}",
                "deals": [report.outcome(entry, deal) for deal in deals],
            }
            for entry in by_name[:MOST_ROWS_SHOWN]
        ],
    }


def _deal_state(report: Report, deal: int) -> State:
    def choice(path: Choices) -> State:
        cards, split = position(report.terms, deal, path).view(YOU).legal_cards, report.split
        title = f"After {listing(path)}" if path else "First choice"
        chart = split_chart({card: split(deal, path)[card] for card in cards}, title)
        return {"path": list(map(str, path)), "chart": chart}

    outcomes = Counter(report.outcome(entry, deal) for entry in report.entries)
    finished = outcomes["won"] + outcomes["lost"]
    return {
        "about": f"{finished} played it to the end, and {outcomes['won']} won.",
        "choices": list(map(choice, report.debated(deal, SPLITS_SHOWN))),
    }


def _mastery_bar(report: Report, idea: RuleIdea) -> Bar:
    count, asked = report.mastered(idea), report.reached(idea)
    figure = f"{count} of {asked}" if asked else "not reached"
    return Bar(idea.page.title, count / max(asked, 1), figure=figure, strong=True)
