"""The lists that a teacher has loaded, with what they have since put right in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from fantan.classroom.assignment.terms import NO_CLASS, Terms
from fantan.classroom.reports.lists.chat import messages_in
from fantan.classroom.reports.lists.headings import Headings
from fantan.classroom.reports.lists.names import tidy_name
from fantan.classroom.reports.lists.roster import NEIGHBOURS, Entry, Problem, Source, roster_of
from fantan.classroom.reports.lists.rows import Place, Sheet
from fantan.classroom.reports.lists.sheets import check_length
from fantan.classroom.reports.report import Report, report_on
from fantan.engine.errors import FanTanError
from fantan.locale.message import say

MOST_LISTS = 12


@dataclass(frozen=True)
class ClassList:
    sheets: list[Sheet]
    number: int = 1  # among those that are loaded together
    title: str = ""  # its file's name
    source: Source = None
    names: Mapping[str, str] = field(default_factory=dict)  # typed by the teacher, by `key_of`

    @cached_property
    def roster(self) -> list[Entry | Problem]:
        return list(map(self._corrected, roster_of(self.sheets, self.source)))

    @cached_property
    def classes(self) -> set[Terms]:
        return {each.result.terms for each in self.roster if isinstance(each, Entry)} - {NO_CLASS}

    def with_name(self, key: str, typed: str) -> ClassList:
        """With nothing typed, the name goes back to what the list says."""
        names = {**self.names, key: tidy_name(typed)}
        return replace(self, names={key: name for key, name in names.items() if name})

    def sources(self) -> dict[int | str, str]:
        """Where else the names could be. A column comes with its title, or else its first cell."""
        rows = self.sheets[0].rows
        coded = [row for row in rows if row.results]
        if not coded or messages_in(rows):
            return {}
        if (width := max(len(row.cells) for row in coded)) == 1:
            return {} if len(coded) == len(rows) else dict.fromkeys(NEIGHBOURS, "")
        top = Headings.of(rows).header or coded[0]
        return {at: tidy_name(top.cell(at)) for at in range(width)}

    def _corrected(self, found: Entry | Problem) -> Entry | Problem:
        if isinstance(found, Entry) and (name := self.names.get(key_of(found))):
            return replace(found, name=name, written="", name_as_read=found.name)
        return found


@dataclass(frozen=True)
class ClassLists:
    lists: Mapping[int, ClassList] = field(default_factory=dict)  # by their numbers
    wanted: Terms | None = None  # the class to report on
    known: Mapping[Terms, str] = field(default_factory=dict)  # the teacher's own, with their labels

    def with_list(self, one: ClassList) -> ClassLists:
        """It takes the place of any list with its number."""
        lists = {**self.lists, one.number: one}
        if len(lists) > MOST_LISTS:
            raise FanTanError(
                say("Up to {most} lists can be loaded together. Take one out.", most=MOST_LISTS)
            )
        check_length(sum(len(each.roster) for each in lists.values()))
        return replace(self, lists=lists)

    def without_list(self, number: int) -> ClassLists:
        return replace(self, lists={at: one for at, one in self.lists.items() if at != number})

    @cached_property
    def classes(self) -> list[Terms]:
        """Those that the teacher keeps come first, whole and in the order that they were set."""
        found = dict.fromkeys(
            each.result.terms
            for one in self.lists.values()
            for each in one.roster
            if isinstance(each, Entry) and each.result.terms != NO_CLASS
        )
        return list(dict.fromkeys([*(terms for terms in self.known if terms in found), *found]))

    def report(self) -> Report:
        if self.wanted in self.classes:
            return self.report_of(self.classes[self.classes.index(self.wanted)])
        largest = report_on([each for one in self.lists.values() for each in one.roster]).terms
        return self.report_of(next((t for t in self.classes if t == largest), largest))

    def report_of(self, terms: Terms) -> Report:
        """Another lesson's list has nothing to say about this class, so it is passed over."""
        lists = [one for one in self.lists.values() if terms in one.classes or not one.classes]
        roster = [self._placed(each, one) for one in lists for each in one.roster]
        return replace(report_on(roster, terms), classes=tuple(self.classes))

    def _placed(self, found: Entry | Problem, one: ClassList) -> Entry | Problem:
        if len(self.lists) == 1:
            return found
        if isinstance(found.place, Place):
            return replace(found, place=replace(found.place, list_number=one.number))
        assert isinstance(found, Problem)
        return replace(found, place=say("List {number}", number=one.number))


def key_of(entry: Entry) -> str:
    """Within its list. It stays the same wherever the names are taken from."""
    return f"{entry.place.sheet}/{entry.place.line}/{entry.result.token}"
