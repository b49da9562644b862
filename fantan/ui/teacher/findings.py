"""Turns a class's report into what report.js draws."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from fantan.classroom.assignment.deals import Choices, position
from fantan.classroom.assignment.results import starred_lessons
from fantan.classroom.assignment.subjects import Subject, lesson_of, page_of
from fantan.classroom.assignment.terms import NO_CLASS, Terms
from fantan.classroom.reports.class_list import ClassList, ClassLists, key_of
from fantan.classroom.reports.lists.code_pages import CODE_PAGES
from fantan.classroom.reports.lists.roster import Entry
from fantan.classroom.reports.report import (
    MASTERY_WORDS,
    OUTCOME_WORDS,
    RIGHT,
    DealOutcome,
    Mastery,
    Miss,
    Report,
    mastery,
    own_answer,
    skill_of,
)
from fantan.locale.message import Wording, say
from fantan.locale.phrases import joined, listing, sentences
from fantan.table.cast import YOU
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.teacher.following import FollowingState, class_titles, following_state
from fantan.ui.teacher.projector import split_chart

MOST_ROWS_SHOWN, MOST_PROBLEMS_SHOWN = 300, 300
_MASTERED = say("Of those who answered both questions, how many had both right at the first try.")
_MOSTLY_RIGHT = say(
    "Of those who answered all of an idea's questions, how many had at least three quarters "
    "right at the first try."
)
_NOT_KEPT = say(
    "To see these positions, open this class at the top of the page, with your teacher's link "
    "or its long code."
)
MISSES_SHOWN, SPLITS_SHOWN = 4, 3
_NEIGHBOURS = {"above": say("The line above each code"), "below": say("The line below each code")}
_LEARNERS = Wording("One learner", "{count} learners")
_IN_CLASS = Wording("One learner in class {code}", "{count} learners in class {code}")
_WRONG = Wording("{count} of {total} got it wrong.", "{count} of {total} got it wrong.")
_RIGHT = Wording("{count} of {total} got it right.", "{count} of {total} got it right.")
_PLAYED = Wording("{count} played it to the end.", "{count} played it to the end.")
_WON = Wording("{count} won.", "{count} won.")
_SHARE = Wording("{part} of {total}")


class ListEdits(TypedDict):
    source: str
    names: dict[str, str]


class ListState(TypedDict):
    number: int
    title: str
    sources: list[tuple[str, str]]  # where else the names could be, each with its label
    alphabet: str  # what the file was read as, if it was not Unicode
    edits: ListEdits


class OtherClassState(TypedDict):
    name: str
    label: str


class OwnPositionState(TypedDict):
    title: str
    about: str
    chart: str
    question: int | None  # None if the position itself is not known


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
    list: int
    key: str
    name: str
    place: str  # its line in the list
    written: str  # that line, if the name is not certain
    ideas: Sequence[Mastery]
    cells: Sequence[str]


class ReportState(TypedDict):
    title: str
    name: str
    label: str
    otherClasses: list[OtherClassState]
    problems: list[str]
    problemCount: int
    learnerCount: int
    unsureCount: int
    mastery: str
    misses: list[MissState]
    own: list[OwnPositionState]
    deals: list[SharedDealState]
    columns: list[str]
    levels: Mapping[Mastery, str]
    learners: list[LearnerState]
    following: FollowingState | None
    lists: list[ListState]
    alphabets: dict[str, str]


def report_state(report: Report, loaded: ClassLists) -> ReportState:
    terms, entries, titles = report.terms, report.entries, class_titles(loaded)
    heading = _LEARNERS if terms == NO_CLASS else _IN_CLASS
    by_name = sorted(entries, key=lambda e: (not e.written, not e.name, e.name.casefold()))
    bars = [_mastery_bar(report, idea) for idea in terms.ideas if entries]
    only_list = next(iter(loaded.lists))
    return {
        "title": heading(count=len(entries), code=terms.name),
        "name": terms.name,
        "label": titles.get(terms, ""),
        "otherClasses": [
            {"name": other.name, "label": say("Switch to {title}", title=title)}
            for other, title in titles.items()
            if other != terms
        ],
        "problems": list(map(str, report.problems[:MOST_PROBLEMS_SHOWN])),
        "problemCount": len(report.problems),
        "learnerCount": len(entries),
        "unsureCount": sum(bool(entry.written) for entry in entries),
        "mastery": bar_chart(bars, top=1, note=_MOSTLY_RIGHT if terms.themes else _MASTERED)
        if bars
        else "",
        "misses": [_miss_state(terms, miss) for miss in report.misses[:MISSES_SHOWN]],
        "own": [_own_state(report, number) for number in range(terms.own)],
        "deals": [_deal_state(report, deal) for deal in range(terms.deals)],
        "columns": _columns(report),
        "levels": MASTERY_WORDS,
        "learners": [_learner_state(report, e, only_list) for e in by_name[:MOST_ROWS_SHOWN]],
        "following": following_state(loaded),
        "lists": list(map(_list_state, loaded.lists.values())),
        "alphabets": CODE_PAGES,
    }


def _miss_state(terms: Terms, miss: Miss) -> MissState:
    lesson = say("Lesson {number} teaches it.", number=lesson_of(terms.asked[miss.question]))
    return {
        "question": miss.question,
        "skill": skill_of(terms, miss.question).title,
        "about": sentences(_WRONG(count=miss.wrong, total=miss.answered), lesson),
    }


def _columns(report: Report) -> list[str]:
    terms = report.terms
    columns = [say("Learner"), *(page_of(idea).title for idea in terms.ideas)]
    columns += [say("Your position {number}", number=at + 1) for at in range(terms.own)]
    if terms.question_count:
        columns.append(RIGHT)
    columns += [say("Deal {number}", number=deal + 1) for deal in range(terms.deals)]
    return [*columns, say("Lessons finished")] if starred_lessons(terms) else columns


def _learner_state(report: Report, entry: Entry, only_list: int) -> LearnerState:
    terms, result, marks = report.terms, entry.result, report.marks(entry)
    cells = [own_answer(result, number)[0] for number in range(terms.own)]
    if terms.question_count:
        cells.append(_SHARE(part=sum(marks), total=len(marks)))
    cells += [OUTCOME_WORDS[report.outcome(entry, deal)] for deal in range(terms.deals)]
    if result.stars:
        cells.append(_SHARE(part=sum(map(bool, result.stars)), total=len(result.stars)))
    return {
        "list": entry.place.list_number or only_list,
        "key": key_of(entry),
        "name": entry.name,
        "place": str(entry.place),
        "written": entry.written,
        "ideas": [mastery(result, idea) for idea in terms.ideas],
        "cells": cells,
    }


def _list_state(one: ClassList) -> ListState:
    name = say("List {number}", number=one.number)
    return {
        "number": one.number,
        "title": joined(": ", [name, one.title]) if one.title else name,
        "sources": [(str(at), _source_label(at, title)) for at, title in one.sources().items()],
        "alphabet": one.sheets[0].alphabet,
        "edits": {
            "source": "" if one.source is None else str(one.source),
            "names": dict(one.names),
        },
    }


def _own_state(report: Report, number: int) -> OwnPositionState:
    question, marks = len(report.terms.asked) + number, report.own_marks(number)
    split, about = report.own_split(number), _RIGHT(count=sum(marks), total=len(marks))
    return {
        "title": skill_of(report.terms, question).title,
        "about": about if report.terms.positions else sentences(about, _NOT_KEPT),
        "chart": split_chart(dict(split.most_common()), say("First tries")) if split else "",
        "question": question if report.terms.positions else None,
    }


def _source_label(source: int | str, title: str) -> str:
    if isinstance(source, str):
        return _NEIGHBOURS[source]
    column = say("Column {number}", number=source + 1)
    return joined(": ", [column, title]) if title else column


def _deal_state(report: Report, deal: int) -> SharedDealState:
    def choice(path: Choices) -> SplitState:
        cards, split = position(report.terms, deal, path).view(YOU).legal_cards, report.split
        title = say("After {cards}", cards=listing(path)) if path else say("First choice")
        chart = split_chart({card: split(deal, path)[card] for card in cards}, title)
        return {"path": list(map(str, path)), "chart": chart}

    outcomes = Counter(report.outcome(entry, deal) for entry in report.entries)
    won, lost = outcomes[DealOutcome.WON], outcomes[DealOutcome.LOST]
    return {
        "about": sentences(_PLAYED(count=won + lost), _WON(count=won)),
        "choices": list(map(choice, report.debated(deal, SPLITS_SHOWN))),
    }


def _mastery_bar(report: Report, idea: Subject) -> Bar:
    count, asked = report.mastered(idea), report.reached(idea)
    share = _SHARE(part=count, total=asked) if asked else MASTERY_WORDS[Mastery.NOT_REACHED]
    return Bar(page_of(idea).title, count / max(asked, 1), figure=share, strong=True)
