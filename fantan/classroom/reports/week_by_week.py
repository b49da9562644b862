"""Follows a class from week to week. Its learners' names are all that their codes share."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.code_format import WEEKS
from fantan.classroom.assignment.subjects import SUBJECTS, Subject
from fantan.classroom.assignment.weeks import STANDS_IN_FOR, week_like
from fantan.classroom.reports.lists.names import folded
from fantan.classroom.reports.report import Mastery, Report, mastery
from fantan.classroom.reports.roster import RosterEntry

_JUDGED = Mastery.MASTERED, Mastery.PARTLY, Mastery.NOT_YET


@dataclass(frozen=True)
class Learner:
    name: str
    # In the order that it was set. Two entries for one assignment may be namesakes.
    work: dict[Assignment, list[RosterEntry]]

    @property
    def levels(self) -> dict[Subject, Mastery]:
        """For each idea, by the last work in which all its questions were answered."""
        results = (entry.result for entries in self.work.values() for entry in entries)
        levels = ((idea, mastery(r, idea)) for r in results for idea in r.assignment.ideas)
        latest = {idea: level for idea, level in levels if level in _JUDGED}
        return {idea: latest[idea] for idea in SUBJECTS if idea in latest}

    def stars_in(self, lesson: int) -> int:
        """The most in any work that set it."""
        entries = (entry for each in self.work.values() for entry in each)
        return max((entry.result.stars_in(lesson) for entry in entries), default=0)


def learners_in(reports: Sequence[Report]) -> list[Learner]:
    """Everyone who has a name, in alphabetical order."""
    work: dict[str, dict[Assignment, list[RosterEntry]]] = defaultdict(dict)
    for report in reports:
        for name in report.absent:
            work[name][report.assignment] = []
        for entry in report.entries:
            work[entry.name].setdefault(report.assignment, []).append(entry)
    return [Learner(name, work[name]) for name in sorted(work, key=folded) if name]


def work_in(entries: Iterable[RosterEntry]) -> list[Assignment]:
    """Each piece once: the weeks in the unit's order, and then the rest as they come."""
    weeks = list(WEEKS)

    def when(assignment: Assignment) -> tuple[int, int]:
        if not (week := week_like(assignment)):
            return len(weeks), 0
        return weeks.index(STANDS_IN_FOR.get(week, week)), weeks.index(week)

    found = dict.fromkeys(entry.result.assignment for entry in entries)
    return sorted((assignment for assignment in found if assignment != NO_CLASS), key=when)


def work_of(classes: Collection[Assignment], entries: Iterable[RosterEntry]) -> list[Assignment]:
    return [assignment for assignment in work_in(entries) if assignment.school_class in classes]


def largest_class(entries: Iterable[RosterEntry]) -> Assignment:
    sizes = Counter(entry.result.assignment.school_class for entry in entries)
    return next((each for each, _ in sizes.most_common() if each != NO_CLASS), NO_CLASS)
