"""Reads the rows that the page sends. A number stands for each name, and for any other text.

Python draws with a token in its place, and the page puts the text back: see list.js.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from fantan.classroom.reports.lists.spreadsheets import check_length
from fantan.classroom.reports.roster import Location, Roster, RosterLine, roster_of
from fantan.engine.errors import whole_number
from fantan.locale.message import Wording, say

_MISTYPED = Wording("“{typed}” is not a result code. Check each character.")
_UNSURE = say("The name is not certain.")


def token(number: object) -> str:
    """Empty for 0. The page numbers names in the reader's alphabetical order, so these sort too."""
    return f"\ue000{whole_number(number, 'A token', 1):06}\ue001" if number else ""


def roster_from(rows: Sequence[Mapping[str, Any]]) -> Roster:
    check_length(len(rows))
    has_several = len({row["sheet"] for row in rows}) > 1
    return roster_of(
        RosterLine(
            Location(
                row["line"], say("Sheet {number}", number=row["sheet"]) if has_several else ""
            ),
            token(row["name"]),
            tuple(row["codes"]),
            tuple(_MISTYPED(typed=token(each)) for each in row["mistyped"]),
            _UNSURE if row["written"] else "",
            token(row["written"]),
        )
        for row in rows
    )
