"""The codes that a teacher has loaded, with what the teacher has chosen to see of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fantan.classroom.assignment.terms import NO_CLASS, Terms
from fantan.classroom.assignment.weeks import title_of
from fantan.classroom.reports.following import largest_class, work_in, work_of
from fantan.classroom.reports.report import Report, report_on
from fantan.classroom.reports.roster import Roster
from fantan.locale.message import Message

MOST_WORK = 40  # weeks and assignments, of all the classes together


@dataclass(frozen=True)
class ClassList:
    roster: Roster
    wanted: str = ""  # the name of the work to report on
    joined: frozenset[str] = frozenset()  # the names of classes that are the same learners
    labels: Mapping[Terms, str] = field(default_factory=dict)  # of the teacher's own classes
    open_work: Terms = NO_CLASS  # at the top of the teacher's page

    @cached_property
    def work(self) -> list[Terms]:
        """The teacher's own copy of a piece of work is taken, since it has its positions."""
        own = {terms: terms for terms in self.labels}
        return [own.get(terms, terms) for terms in work_in(self.roster.entries)[:MOST_WORK]]

    @cached_property
    def shown(self) -> Terms:
        """Unless one is wanted, the last sheet decides: the open work, or a class's latest."""
        entries = self.roster.entries
        newest = [entry for entry in entries if entry.place.sheet == entries[-1].place.sheet]
        choices = [
            *(terms for terms in self.work if terms.name == self.wanted),
            *(terms for terms in work_in(newest) if terms == self.open_work),
            *work_of([self.open_work.school_class], newest)[-1:],
            *work_of([largest_class(newest)], newest)[-1:],
            *self.work,
        ]
        return next((own for terms in choices for own in self.work if own == terms), NO_CLASS)

    @cached_property
    def together(self) -> set[Terms]:
        """The class on show, with any that the teacher has joined to it."""
        joined = {
            terms.school_class for terms in self.work if terms.school_class.name in self.joined
        }
        return joined if self.shown.school_class in joined else {self.shown.school_class}

    @cached_property
    def reports(self) -> dict[Terms, Report]:
        """On each piece of the class's work."""
        work = [terms for terms in self.work if terms.school_class in self.together] or [NO_CLASS]
        return {terms: report_on(self.roster, terms, self.together) for terms in work}

    @property
    def report(self) -> Report:
        return self.reports[self.shown]

    @cached_property
    def titles(self) -> dict[Terms, str]:
        """Two classes with one title are told apart by their codes."""
        titles = {terms: title_of(terms, self.label_of(terms)) for terms in self.work}
        uses = Counter(titles.values())
        return {
            terms: Message(title, f" ({terms.school_class.name})") if uses[title] > 1 else title
            for terms, title in titles.items()
        }

    def label_of(self, terms: Terms) -> str:
        return self.labels.get(terms.school_class) or self.labels.get(terms, "")
