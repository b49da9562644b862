"""A class list once it is read: sheets of rows, and the codes in each row."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from fantan.classroom.assignment.results import Result
from fantan.classroom.reports.lists.finding import Code, codes_in, gaps
from fantan.locale.message import say
from fantan.locale.phrases import joined


@dataclass(frozen=True)
class Row:
    line: int  # as an editor or a spreadsheet numbers it
    cells: tuple[str, ...]
    written: str  # with its separators and quotation marks

    @classmethod
    def of(cls, line: int, text: str) -> Row:
        """A line that is not split into cells."""
        return cls(line, (text,), text)

    def lines(self) -> list[Row]:
        """Its lines, each in one piece."""
        numbered = enumerate(map(str.strip, self.written.split("\n")), self.line)
        return [Row.of(line, text) for line, text in numbered if text]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def codes(self) -> list[Code]:
        return codes_in("\t".join(self.cells))

    @property
    def results(self) -> list[Result]:
        return [code.result for code in self.codes if code.result]

    @cached_property
    def words(self) -> list[str]:
        """What comes before each code, and lastly what is left. Tabs set off the cells."""
        text = "\t".join(self.cells)
        return [text[start:end] for start, end in gaps(text, self.codes)]

    @property
    def has_words(self) -> bool:
        return any(map(str.isalnum, "".join(self.words)))


@dataclass(frozen=True)
class Place:
    line: int
    sheet: str = ""  # its name, if the file has several
    list_number: int = 0  # if several lists are loaded

    def __str__(self) -> str:
        """A message, so that a page can say it in the reader's language."""
        if self.list_number:
            return say("List {number}, {line}", number=self.list_number, line=self._in_its_list)
        return self._in_its_list if self.sheet else say("Line {number}", number=self.line)

    @property
    def in_a_sentence(self) -> str:
        if self.list_number:
            return say("list {number}, {line}", number=self.list_number, line=self._in_its_list)
        if self.sheet:
            return self._in_its_list
        return say("line {number}", context="in a sentence", number=self.line)

    @property
    def _in_its_list(self) -> str:
        line = say("line {number}", context="after a comma", number=self.line)
        return joined(", ", [self.sheet, line]) if self.sheet else line


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]  # those that are not blank
    name: str = ""  # if the file has several
    notes: tuple[str, ...] = ()  # on what was guessed or left out in reading it
    alphabet: str = ""  # the code page that it was read in, if it was not Unicode

    def place(self, row: Row) -> Place:
        return Place(row.line, self.name)
