"""How long the report, and awkward input, take: `python -m benchmarks.class_list [--quick]`.

The learners choose at random, so their hands have far less in common than a real class's do.
"""

import sys
from collections.abc import Callable
from functools import partial
from io import BytesIO
from time import process_time

from openpyxl import Workbook

import fantan as ft
from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.deals import position
from fantan.classroom.assignment.weeks import class_numbered, weeks_of
from fantan.classroom.reports.lists.reading import read_roster
from fantan.classroom.reports.report import report_on
from fantan.classroom.reports.standings import standings, turns_in
from fantan.progress.codes import CodeKind, write_code
from fantan.table.setup import read_deal_code
from fantan.teacher import read_results
from tests.classroom.pupils import pupil
from tests.classroom.reports.lists.samples import with_last_row_numbered


def rows(learners: int, deals: int) -> list[list[str]]:
    assignment = Assignment(deals=deals, seed=100)
    answers = (["10:15", f"Learner {n}", pupil(n, assignment).code] for n in range(learners))
    return [["Time", "Name", "Result code"], *answers]


def as_csv(rows: list[list[str]]) -> bytes:
    return "\n".join(map(",".join, rows)).encode()


def as_xlsx(rows: list[list[str]]) -> bytes:
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


CASES = [(30, 1, as_csv), (30, 3, as_xlsx), (10_000, 1, as_xlsx), (10_000, 3, as_csv)]


def awkward_inputs() -> dict[str, Callable[[], object]]:
    """Small inputs of the kinds that can make a reader slow."""
    code = pupil(0).code
    honour = ft.Game.deal(8, 1, ft.Rules(honour_system=True, pass_cost=1))
    deal = ft.write_record(honour).partition("End:")[0]
    lists = {
        "40,000 digits beside a code": f"Ada {code} {'7' * 40_000}",
        "a name of 80,000 accents": "Name,Code\nZo" + "\u0316\u0301" * 40_000 + f",{code}",
        "1,000 lines of X X X": ("X " * 20 + "\n") * 1_000,
        "1,000 lines of Y Y Y": ("Y " * 80 + "\n") * 1_000,
        "40,000 quotation marks": '"' * 40_000 + f"\n{code}",
        "a line of 40,000 spaces": f"Ada{' ' * 40_000}: {code}",
        "a row numbered 2,000,000,000": with_last_row_numbered(2_000_000_000, [["Ada", code]]),
    }
    records = {
        "rules ( and 10,000 spaces": "Fan Tan hand, format 1\nrules (" + " " * 10_000,
        "40,000 carriage returns": deal + "\r" * 40_000 + "End: 0 turns",
        "100,000 passes": deal + "pass\n" * 100_000 + "End: 100000 turns",
        "5,000 passes": deal + "pass\n" * 5_000 + "End: 5000 turns",
        "20,000 lines of commas": deal + ",\n" * 20_000 + "End: 0 turns",
    }
    long_code = write_code(CodeKind.DEAL, 32**3_000)
    return {
        **{f"List, {name}": partial(read_results, data) for name, data in lists.items()},
        **{f"Record, {name}": partial(ft.read_record, text) for name, text in records.items()},
        "A deal code of 3,756 characters": partial(read_deal_code, long_code),
        "Cards, 10,000 accents": partial(ft.cards, "\u0316\u0301" * 5_000),
    }


def time_a_tournament(learners: int = 30) -> None:
    assignment = weeks_of(class_numbered(40_000))["tournament"]
    text = "\n".join(f"Learner {n}: {pupil(n, assignment).code}" for n in range(learners))
    position.cache_clear()
    start = process_time()
    report = report_on(read_roster(text), assignment)
    for what, rank in ("wins", partial(standings, judged=None)), ("choices", standings):
        assert len(rank(report)) == learners
        print(f"{learners:>6} learners in a tournament, by {what}: {process_time() - start:.1f} s")
    print(f"       The coach judged {len(turns_in(report))} positions.")


def main() -> None:
    for name, read in awkward_inputs().items():
        start, outcome = process_time(), "read"
        try:
            read()
        except ft.FanTanError:
            outcome = "refused"
        print(f"{name:<40} {outcome:>7} in {process_time() - start:.2f} s")
    for learners, deals, save in CASES[: 2 if "--quick" in sys.argv else None]:
        data = save(rows(learners, deals))
        position.cache_clear()
        start = process_time()
        assert not read_results(data).problems
        seconds = process_time() - start
        print(f"{learners:>6} learners, {deals} deals, {save.__name__:>7}: {seconds:.2f} s")
    time_a_tournament()


if __name__ == "__main__":
    main()
