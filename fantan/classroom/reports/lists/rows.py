"""A class list once it is split up: sheets of rows, and the codes in each row."""

from dataclasses import dataclass
from functools import cached_property

from fantan.classroom.reports.lists.result_codes import Code, codes_in


@dataclass(frozen=True)
class Row:
    line: int  # as an editor or a spreadsheet numbers it
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def codes(self) -> list[Code]:
        """Mistyped ones too."""
        return [code for cell in self.cells for code in codes_in(cell)]


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]  # those that are not blank
    name: str = ""  # if the file has several
    notes: tuple[str, ...] = ()  # on what was left out in reading it
    alphabet: str = ""  # the code page that it was read in, if it was not Unicode
