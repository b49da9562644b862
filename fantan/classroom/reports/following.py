"""Follows a class from week to week. Its learners' names are all that their codes share."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from fantan.classroom.assignment.layouts import WEEKS
from fantan.classroom.assignment.subjects import SUBJECTS, Subject
from fantan.classroom.assignment.terms import NO_CLASS, Terms
from fantan.classroom.assignment.weeks import STANDS_IN_FOR, week_like
from fantan.classroom.reports.lists.names import folded
from fantan.classroom.reports.report import Mastery, Report, mastery
from fantan.classroom.reports.roster import Entry

_JUDGED = Mastery.MASTERED, Mastery.PARTLY, Mastery.NOT_YET


@dataclass(frozen=True)
class Learner:
    name: str
    work: dict[Terms, list[Entry]]  # in the order that it was set; two entries may be namesakes

    @property
    def levels(self) -> dict[Subject, Mastery]:
        """For each idea, by the last work in which all its questions were answered."""
        results = (entry.result for entries in self.work.values() for entry in entries)
        levels = ((idea, mastery(r, idea)) for r in results for idea in r.terms.ideas)
        latest = {idea: level for idea, level in levels if level in _JUDGED}
        return {idea: latest[idea] for idea in SUBJECTS if idea in latest}


def follow(reports: Sequence[Report]) -> list[Learner]:
    """Everyone who has a name, in alphabetical order."""
    work: dict[str, dict[Terms, list[Entry]]] = defaultdict(dict)
    for report in reports:
        for name in report.absent:
            work[name][report.terms] = []
        for entry in report.entries:
            work[entry.name].setdefault(report.terms, []).append(entry)
    return [Learner(name, work[name]) for name in sorted(work, key=folded) if name]


def work_in(entries: Iterable[Entry]) -> list[Terms]:
    """Each piece once: the weeks in the unit's order, and then the rest as they come."""
    weeks = list(WEEKS)

    def when(terms: Terms) -> tuple[int, int]:
        if not (week := week_like(terms)):
            return len(weeks), 0
        return weeks.index(STANDS_IN_FOR.get(week, week)), weeks.index(week)

    found = dict.fromkeys(entry.result.terms for entry in entries)
    return sorted((terms for terms in found if terms != NO_CLASS), key=when)


def work_of(classes: Collection[Terms], entries: Iterable[Entry]) -> list[Terms]:
    return [terms for terms in work_in(entries) if terms.school_class in classes]


def largest_class(entries: Iterable[Entry]) -> Terms:
    sizes = Counter(entry.result.terms.school_class for entry in entries)
    return next((each for each, _ in sizes.most_common() if each != NO_CLASS), NO_CLASS)
