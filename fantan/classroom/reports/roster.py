"""Who handed in what, whether Python read the list itself or the teacher's page did.

Here a name is only something to compare and to sort. The page sends a token in place of each.
"""

from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.results import Result, read_result
from fantan.engine.errors import FanTanError
from fantan.locale.message import Message, say
from fantan.locale.phrases import joined
from fantan.progress.codes import tidied

# To read a code is to replay its hands, and the page sends them all again at each correction.
_read_result = lru_cache(maxsize=16_384)(read_result)


@dataclass(frozen=True)
class Location:
    """Where in the teacher's sheets a row is."""

    line: int
    sheet: str = ""  # its name, if there are several

    def __str__(self) -> str:
        """A message, so that a page can say it in the reader's language."""
        return self.in_a_sentence if self.sheet else say("Line {number}", number=self.line)

    @property
    def in_a_sentence(self) -> str:
        if not self.sheet:
            return say("line {number}", context="in a sentence", number=self.line)
        line = say("line {number}", context="after a comma", number=self.line)
        return joined(", ", [self.sheet, line])


@dataclass(frozen=True)
class RosterLine:
    """One row of a list. With no code, it may still name someone in the class."""

    location: Location
    name: str = ""  # spelt the same in all of one learner's rows
    codes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()  # what to tell the teacher about it
    doubt: str = ""  # why the name is not certain
    written: str = ""  # the row itself, if there is a doubt


@dataclass(frozen=True)
class RosterEntry:
    line: RosterLine
    result: Result
    code: str

    @property
    def name(self) -> str:
        return self.line.name

    @property
    def location(self) -> Location:
        return self.line.location


@dataclass(frozen=True)
class RosterProblem:
    location: Location | str
    name: str
    text: str

    def order(self) -> tuple[str, int]:
        """What is about the whole file comes first."""
        return (
            (self.location.sheet, self.location.line)
            if isinstance(self.location, Location)
            else ("", 0)
        )

    def __str__(self) -> str:
        """A message, as its location and its text are."""
        location = str(self.location) if isinstance(self.location, Location) else self.location
        return Message(location, self.name and f" ({self.name})", ": ", self.text)


@dataclass(frozen=True)
class Roster:
    entries: tuple[RosterEntry, ...] = ()
    problems: tuple[RosterProblem, ...] = ()
    sheets: tuple[frozenset[str], ...] = ()  # the names on each

    @cached_property
    def _learners(self) -> dict[Assignment, set[str]]:
        """By class, those who have a code."""
        learners: dict[Assignment, set[str]] = defaultdict(set)
        for entry in self.entries:
            if entry.name:
                learners[entry.result.assignment.school_class].add(entry.name)
        return dict(learners)

    def names_in(self, classes: Set[Assignment]) -> set[str]:
        """Those with a code of these classes, and those with none who are on their registers."""
        learners, listed = self._learners, set[str]()
        for sheet in self.sheets:
            # A sheet is a class's if most of that class are on it. Two classes may share a name.
            owners = {each for each, own in learners.items() if 2 * len(own & sheet) > len(own)}
            if not owners or owners & classes:
                listed |= sheet
        without_code = listed.difference([""], *learners.values())
        return without_code.union(*(learners.get(each, ()) for each in classes))


def roster_of(lines: Iterable[RosterLine]) -> Roster:
    entries, problems, names = [], [], defaultdict(set)
    for line in lines:
        names[line.location.sheet].add(line.name)
        problems += [RosterProblem(line.location, line.name, fault) for fault in line.faults]
        for code in dict.fromkeys(map(tidied, line.codes)):
            try:
                entries.append(RosterEntry(line, _read_result(code), code))
            except FanTanError as error:
                problems.append(RosterProblem(line.location, line.name, str(error)))
    return Roster(tuple(entries), tuple(problems), tuple(map(frozenset, names.values())))
