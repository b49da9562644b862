"""A table that export.js saves or copies, once it has put the names in."""

from typing import TypedDict

from fantan.classroom.reports.tables import Table
from fantan.locale.message import translated


class ExportState(TypedDict):
    file: str
    table: Table


def export_state(name: str, table: Table) -> ExportState:
    return {"file": f"fan-tan-{translated(name)}.csv", "table": table}
