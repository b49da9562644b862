"""A visit after it has been stored."""

from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.slots import TABLE
from fantan.progress.watch import restored
from fantan.table.saving import saved_table, table_from
from tests.progress.stored import of_version_1


def reopened(visit):
    text = write_progress(Progress().with_value(TABLE, saved_table(visit)))
    return table_from(read_progress(text).get(TABLE))


def read_version_1(text):
    """None if it is refused."""
    return restored(of_version_1({"secret:table": text}).get(TABLE), table_from)
