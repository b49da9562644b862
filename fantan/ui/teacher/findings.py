"""Turns a class's report into what report.js draws."""

from collections import Counter
from typing import TypedDict

from fantan.classroom.class_list import ClassList, key_of
from fantan.classroom.deals import Choices, position
from fantan.classroom.lists.code_pages import CODE_PAGES
from fantan.classroom.report import (
    MASTERY_WORDS,
    OUTCOME_WORDS,
    SKILLS,
    DealOutcome,
    Mastery,
    Report,
    mastery,
)
from fantan.classroom.terms import NO_CLASS
from fantan.coach.words.message import say
from fantan.coach.words.phrases import counted, listing
from fantan.course.check import QUESTIONS_AN_IDEA
from fantan.course.check_questions import RuleIdea
from fantan.table.cast import YOU
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.teacher.projector import split_chart

MOST_ROWS_SHOWN, MOST_PROBLEMS_SHOWN = 300, 300
_MASTERED = "Of those who answered both questions, how many had both right at the first try."
MISSES_SHOWN, SPLITS_SHOWN = 4, 3
_NEIGHBOURS = {"above": "The line above each code", "below": "The line below each code"}

ListEdits = TypedDict("ListEdits", {"class": str, "source": str, "names": dict[str, str]})


class MissState(TypedDict):
    question: int
    skill: str
    about: str


class SplitState(TypedDict):
    path: list[str]
    chart: str


class SharedDealState(TypedDict):
    about: str
    choices: list[SplitState]


class LearnerState(TypedDict):
    key: str
    name: str
    place: str  # its line in the list
    written: str  # that line, if the name is not certain
    ideas: list[Mastery]
    score: str
    deals: list[str]


class ReportState(TypedDict):
    title: str
    file: str
    otherClasses: list[str]
    problems: list[str]
    problemCount: int
    learnerCount: int
    unsureCount: int
    mastery: str
    misses: list[MissState]
    deals: list[SharedDealState]
    ideas: list[str]
    levels: dict[Mastery, str]
    learners: list[LearnerState]
    sources: list[tuple[str, str]]  # where else the names could be, each with its label
    alphabet: str  # what the file was read as, if it was not Unicode
    alphabets: dict[str, str]
    edits: ListEdits


def report_state(report: Report, loaded: ClassList) -> ReportState:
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
                "skill": SKILLS[miss.question].title,
                "about": f"{miss.wrong} of {miss.answered} got it wrong. "
                f"Lesson {miss.question // QUESTIONS_AN_IDEA + 1} teaches it.",
            }
            for miss in report.misses[:MISSES_SHOWN]
        ],
        "deals": [_deal_state(report, deal) for deal in deals],
        "ideas": [idea.page.title for idea in terms.ideas],
        "levels": MASTERY_WORDS,
        "learners": [
            {
                "key": key_of(entry),
                "name": entry.name,
                "place": str(entry.place),
                "written": entry.written,
                "ideas": [mastery(entry.result, idea) for idea in terms.ideas],
                "score": f"{sum(report.marks(entry))} of {len(report.marks(entry))}",
                "deals": [OUTCOME_WORDS[report.outcome(entry, deal)] for deal in deals],
            }
            for entry in by_name[:MOST_ROWS_SHOWN]
        ],
        "sources": [(str(at), _source_label(at, title)) for at, title in loaded.sources().items()],
        "alphabet": loaded.sheets[0].alphabet,
        "alphabets": CODE_PAGES,
        "edits": {
            "class": loaded.wanted.code if loaded.wanted else "",
            "source": "" if loaded.source is None else str(loaded.source),
            "names": dict(loaded.names),
        },
    }


def _source_label(source: int | str, title: str) -> str:
    if isinstance(source, str):
        return _NEIGHBOURS[source]
    return f"Column {source + 1}: {title}" if title else f"Column {source + 1}"


def _deal_state(report: Report, deal: int) -> SharedDealState:
    def choice(path: Choices) -> SplitState:
        cards, split = position(report.terms, deal, path).view(YOU).legal_cards, report.split
        title = say("After {cards}", cards=listing(path)) if path else "First choice"
        chart = split_chart({card: split(deal, path)[card] for card in cards}, title)
        return {"path": list(map(str, path)), "chart": chart}

    outcomes = Counter(report.outcome(entry, deal) for entry in report.entries)
    won, lost = outcomes[DealOutcome.WON], outcomes[DealOutcome.LOST]
    return {
        "about": f"{won + lost} played it to the end, and {won} won.",
        "choices": list(map(choice, report.debated(deal, SPLITS_SHOWN))),
    }


def _mastery_bar(report: Report, idea: RuleIdea) -> Bar:
    count, asked = report.mastered(idea), report.reached(idea)
    figure = f"{count} of {asked}" if asked else MASTERY_WORDS[Mastery.NOT_REACHED]
    return Bar(idea.page.title, count / max(asked, 1), figure=figure, strong=True)
