"""Turns a class's report into what findings.js draws."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import TypedDict

from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.deals import Choices, position
from fantan.classroom.assignment.subjects import Subject, lesson_of, page_of
from fantan.classroom.reports.class_list import ClassList
from fantan.classroom.reports.report import (
    MASTERY_WORDS,
    OUTCOME_WORDS,
    RIGHT,
    DealOutcome,
    Mastery,
    MissedQuestion,
    Report,
    is_repeat,
    lesson_stars,
    mastery,
    own_answer,
    skill_of,
)
from fantan.classroom.reports.roster import RosterEntry, RosterProblem
from fantan.classroom.reports.tables import work_table
from fantan.course.syllabus import lesson_page
from fantan.locale.message import Wording, say
from fantan.locale.phrases import listing, sentences
from fantan.table.cast import YOU
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.teacher.reports.export import ExportState, export_state
from fantan.ui.teacher.reports.projector import split_chart
from fantan.ui.teacher.reports.week_by_week import (
    JoinState,
    WeekByWeekState,
    join_states,
    week_by_week_state,
)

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
_LEARNERS = Wording("One learner", "{count} learners")
_IN_CLASS = Wording("One learner in class {code}", "{count} learners in class {code}")
_WRONG = Wording("{count} of {total} got it wrong.", "{count} of {total} got it wrong.")
_RIGHT = Wording("{count} of {total} got it right.", "{count} of {total} got it right.")
_PLAYED = Wording("{count} played it to the end.", "{count} played it to the end.")
_WON = Wording("{count} won.", "{count} won.")
_SHARE = Wording("{part} of {total}")


class WorkState(TypedDict):
    name: str
    title: str
    isShown: bool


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
    name: str
    codes: list[str]  # those that a correction of the name is about
    location: str  # its line in the sheet
    written: str  # that line, if the name is not certain
    ideas: Sequence[Mastery]
    cells: Sequence[str] | None  # None if nothing was handed in


class ReportState(TypedDict):
    title: str
    className: str
    work: list[WorkState]
    problems: list[str]
    problemCount: int
    learnerCount: int
    unsureCount: int
    absentCount: int
    mastery: str
    finished: str  # a chart of the lessons that the check does not ask about
    misses: list[MissState]
    own: list[OwnPositionState]
    deals: list[SharedDealState]
    columns: list[str]
    levels: Mapping[Mastery, str]
    learners: list[LearnerState]
    export: ExportState
    weekByWeek: WeekByWeekState | None
    joins: list[JoinState]


def report_state(loaded: ClassList) -> ReportState:
    report = loaded.report
    assignment, entries = (
        report.assignment,
        sorted(report.entries, key=lambda e: (not e.name, e.name)),
    )
    heading = _LEARNERS if assignment == NO_CLASS else _IN_CLASS
    bars = [_mastery_bar(report, idea) for idea in assignment.ideas if entries]
    problems = sorted([*loaded.roster.problems, *report.problems], key=RosterProblem.order)
    file = say("results", context="file name") if assignment == NO_CLASS else assignment.name
    return {
        "title": heading(count=len(entries), code=assignment.school_class.name),
        "className": assignment.school_class.name,
        "work": [
            {"name": each.name, "title": title, "isShown": each == assignment}
            for each, title in loaded.titles.items()
        ],
        "problems": list(map(str, problems[:MOST_PROBLEMS_SHOWN])),
        "problemCount": len(problems),
        "learnerCount": len(entries),
        "unsureCount": sum(bool(entry.line.doubt) for entry in entries),
        "absentCount": len(report.absent),
        "mastery": bar_chart(bars, top=1, note=_what_mastery_is(assignment)) if bars else "",
        "finished": _finished_chart(report),
        "misses": [_miss_state(assignment, miss) for miss in report.misses[:MISSES_SHOWN]],
        "own": [_own_state(report, number) for number in range(assignment.own)],
        "deals": [_deal_state(report, deal) for deal in range(assignment.deals)],
        "columns": _columns(report),
        "levels": MASTERY_WORDS,
        "learners": _learner_states(loaded, entries),
        "export": export_state(file, work_table(report, entries, report.absent)),
        "weekByWeek": week_by_week_state(loaded),
        "joins": join_states(loaded),
    }


def _miss_state(assignment: Assignment, miss: MissedQuestion) -> MissState:
    lesson = say("Lesson {number} teaches it.", number=lesson_of(assignment.asked[miss.question]))
    return {
        "question": miss.question,
        "skill": skill_of(assignment, miss.question).title,
        "about": sentences(_WRONG(count=miss.wrong, total=miss.answered), lesson),
    }


def _columns(report: Report) -> list[str]:
    assignment = report.assignment
    columns = [say("Learner"), *(page_of(idea).title for idea in assignment.ideas)]
    columns += [lesson_page(number).title for number in assignment.unchecked_lessons]
    columns += [say("Your position {number}", number=at + 1) for at in range(assignment.own)]
    if assignment.question_count:
        columns.append(RIGHT)
    columns += [say("Deal {number}", number=deal + 1) for deal in range(assignment.deals)]
    return [*columns, say("Lessons finished")] if report.starred_lessons else columns


def _learner_states(loaded: ClassList, entries: Sequence[RosterEntry]) -> list[LearnerState]:
    """Those whose names are in doubt come first, and those who have not handed in come last."""
    report, uses = loaded.report, Counter(entry.name for entry in entries)
    by_name: dict[str, list[RosterEntry]] = defaultdict(list)
    for entry in loaded.roster.entries:
        if entry.result.assignment.school_class in {*loaded.together, NO_CLASS}:
            by_name[entry.name].append(entry)

    def present(entry: RosterEntry) -> LearnerState:
        """A name is corrected in every week, unless two learners have it in this one."""
        is_own = entry.name and uses[entry.name] == 1
        meant = (each for each in by_name[entry.name] if is_own or is_repeat(each, entry))
        return {
            "name": entry.name,
            "codes": [each.code for each in meant],
            "location": str(entry.location),
            "written": entry.line.written,
            "ideas": [mastery(entry.result, idea) for idea in report.assignment.ideas],
            "cells": _cells(report, entry),
        }

    def absent(name: str) -> LearnerState:
        codes = [each.code for each in by_name[name]]
        return {
            "name": name,
            "codes": codes,
            "location": "",
            "written": "",
            "ideas": [],
            "cells": None,
        }

    shown = sorted(entries, key=lambda entry: not entry.line.doubt)[:MOST_ROWS_SHOWN]
    return [*map(present, shown), *map(absent, report.absent[:MOST_ROWS_SHOWN])]


def _cells(report: Report, entry: RosterEntry) -> list[str]:
    assignment, result, marks = report.assignment, entry.result, report.marks(entry)
    cells = [lesson_stars(result, lesson) for lesson in assignment.unchecked_lessons]
    cells += [own_answer(result, number)[0] for number in range(assignment.own)]
    if assignment.question_count:
        cells.append(_SHARE(part=sum(marks), total=len(marks)))
    cells += [OUTCOME_WORDS[report.outcome(entry, deal)] for deal in range(assignment.deals)]
    if report.starred_lessons:
        stars = report.stars(entry)
        cells.append(_SHARE(part=sum(map(bool, stars)), total=len(stars)) if stars else "–")
    return cells


def _own_state(report: Report, number: int) -> OwnPositionState:
    question, marks = len(report.assignment.asked) + number, report.own_marks(number)
    split, about = report.own_split(number), _RIGHT(count=sum(marks), total=len(marks))
    return {
        "title": skill_of(report.assignment, question).title,
        "about": about if report.assignment.positions else sentences(about, _NOT_KEPT),
        "chart": split_chart(dict(split.most_common()), say("First tries")) if split else "",
        "question": question if report.assignment.positions else None,
    }


def _deal_state(report: Report, deal: int) -> SharedDealState:
    def choice(path: Choices) -> SplitState:
        cards, split = position(report.assignment, deal, path).view(YOU).legal_cards, report.split
        title = say("After {cards}", cards=listing(path)) if path else say("First choice")
        chart = split_chart({card: split(deal, path)[card] for card in cards}, title)
        return {"path": list(map(str, path)), "chart": chart}

    outcomes = Counter(report.outcome(entry, deal) for entry in report.entries)
    won, lost = outcomes[DealOutcome.WON], outcomes[DealOutcome.LOST]
    return {
        "about": sentences(_PLAYED(count=won + lost), _WON(count=won)),
        "choices": list(map(choice, report.debated(deal, SPLITS_SHOWN))),
    }


def _finished_chart(report: Report) -> str:
    def bar(lesson: int) -> Bar:
        count, total = report.finished(lesson), len(report.entries)
        share = _SHARE(part=count, total=total)
        return Bar(lesson_page(lesson).title, count / total, figure=share, strong=True)

    bars = [bar(lesson) for lesson in report.assignment.unchecked_lessons if report.entries]
    return bar_chart(bars, top=1) if bars else ""


def _what_mastery_is(assignment: Assignment) -> str:
    is_in_twos = all(len(assignment.questions_on(idea)) == 2 for idea in assignment.ideas)
    return _MASTERED if is_in_twos else _MOSTLY_RIGHT


def _mastery_bar(report: Report, idea: Subject) -> Bar:
    count, asked = report.mastered(idea), report.reached(idea)
    share = _SHARE(part=count, total=asked) if asked else MASTERY_WORDS[Mastery.NOT_REACHED]
    return Bar(page_of(idea).title, count / max(asked, 1), figure=share, strong=True)
