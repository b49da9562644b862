"""The codes that a teacher has loaded, with what the teacher has chosen to see of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.weeks import title_of
from fantan.classroom.reports.report import Report, report_on
from fantan.classroom.reports.roster import Roster
from fantan.classroom.reports.week_by_week import largest_class, work_in, work_of
from fantan.locale.message import Message

MOST_WORK = 40  # weeks and assignments, of all the classes together


@dataclass(frozen=True)
class ClassList:
    roster: Roster
    wanted: str = ""  # the name of the work to report on
    joined: frozenset[str] = frozenset()  # the names of classes that are the same learners
    labels: Mapping[Assignment, str] = field(default_factory=dict)  # of the teacher's own classes
    open_work: Assignment = NO_CLASS  # at the top of the teacher's page

    @cached_property
    def work(self) -> list[Assignment]:
        """The teacher's own copy of a piece of work is taken, since it has its positions."""
        own = {assignment: assignment for assignment in self.labels}
        return [
            own.get(assignment, assignment)
            for assignment in work_in(self.roster.entries)[:MOST_WORK]
        ]

    @cached_property
    def shown(self) -> Assignment:
        """Unless one is wanted, the last sheet decides: the open work, or a class's latest."""
        entries = self.roster.entries
        newest = [entry for entry in entries if entry.location.sheet == entries[-1].location.sheet]
        choices = [
            *(assignment for assignment in self.work if assignment.name == self.wanted),
            *(assignment for assignment in work_in(newest) if assignment == self.open_work),
            *work_of([self.open_work.school_class], newest)[-1:],
            *work_of([largest_class(newest)], newest)[-1:],
            *self.work,
        ]
        return next(
            (own for assignment in choices for own in self.work if own == assignment), NO_CLASS
        )

    @cached_property
    def together(self) -> set[Assignment]:
        """The class on show, with any that the teacher has joined to it."""
        joined = {
            assignment.school_class
            for assignment in self.work
            if assignment.school_class.name in self.joined
        }
        return joined if self.shown.school_class in joined else {self.shown.school_class}

    @cached_property
    def reports(self) -> dict[Assignment, Report]:
        """On each piece of the class's work."""
        work = [
            assignment for assignment in self.work if assignment.school_class in self.together
        ] or [NO_CLASS]
        return {
            assignment: report_on(self.roster, assignment, self.together) for assignment in work
        }

    @property
    def report(self) -> Report:
        return self.reports[self.shown]

    @cached_property
    def titles(self) -> dict[Assignment, str]:
        """Two classes with one title are told apart by their codes."""
        titles = {
            assignment: title_of(assignment, self.label_of(assignment)) for assignment in self.work
        }
        uses = Counter(titles.values())
        return {
            assignment: Message(title, f" ({assignment.school_class.name})")
            if uses[title] > 1
            else title
            for assignment, title in titles.items()
        }

    def label_of(self, assignment: Assignment) -> str:
        return self.labels.get(assignment.school_class) or self.labels.get(assignment, "")
