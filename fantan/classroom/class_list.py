"""A list that a teacher has loaded, with what they have since put right in it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fantan.classroom.lists.chat import messages_in
from fantan.classroom.lists.headings import Headings
from fantan.classroom.lists.names import tidy_name
from fantan.classroom.lists.roster import NEIGHBOURS, Entry, Problem, Source, roster_of
from fantan.classroom.lists.rows import Sheet
from fantan.classroom.report import Report, report_on
from fantan.classroom.terms import Terms


@dataclass(frozen=True)
class ClassList:
    sheets: list[Sheet]
    wanted: Terms | None = None  # the class to report on
    source: Source = None
    names: Mapping[str, str] = field(default_factory=dict)  # typed by the teacher, by `key_of`

    def report(self) -> Report:
        roster = roster_of(self.sheets, self.source)
        return report_on(list(map(self._corrected, roster)), self.wanted)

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


def key_of(entry: Entry) -> str:
    """It stays the same wherever the names are taken from."""
    return f"{entry.place.sheet}/{entry.place.line}/{entry.result.token}"
