"""A class tournament, in the manner of duplicate bridge: everyone has had the same cards.

A win is partly luck even so, since a good choice can lose. So learners are also placed by what
their choices gave up, as the coach judges it from what they could see.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.deals import Choices, position
from fantan.classroom.reports.lists.names import folded
from fantan.classroom.reports.report import Report
from fantan.classroom.reports.roster import RosterEntry
from fantan.coach.advice import advise
from fantan.engine.cards import Card
from fantan.engine.rules import Rules
from fantan.locale.phrases import figure
from fantan.strategy.aims import Aim, as_aim
from fantan.table.cast import YOU

Turn = tuple[Assignment, int, Choices]  # a shared deal, and the way to one choice in it
Losses = Mapping[Card, float]  # what each card gives up: points of win chance, or else chips

MOST_RANKED = 200  # by their choices, since each takes the coach about half a second
TOP_PLACES, MOST_ON_THE_WALL = 3, 8


@dataclass(frozen=True)
class Standing:
    """Until the choices are judged, only the wins say anything."""

    entry: RosterEntry
    given_up: float  # rounded as it is shown, so that what looks like a tie is one
    good: int  # choices that gave up nothing
    choices: int
    wins: int
    by_choices: int  # places, from 1; those who tie share the higher
    by_wins: int


def counts_chips(assignment: Assignment) -> bool:
    return as_aim(None, Rules.named(assignment.rules)) is Aim.CHIPS


def has_finished(report: Report, entry: RosterEntry) -> bool:
    """To stop early is to give up less, so only those who finished every deal can be compared."""
    return entry.result.deals_finished == report.assignment.deals


def finishers(report: Report) -> list[RosterEntry]:
    return [entry for entry in report.entries if has_finished(report, entry)]


def can_be_ranked(report: Report) -> bool:
    return len(finishers(report)) <= MOST_RANKED


def turns_in(report: Report) -> list[Turn]:
    """Each once, however many learners came to it."""
    return list(dict.fromkeys(turn for entry in finishers(report) for turn, _ in _choices(entry)))


def _choices(entry: RosterEntry) -> Iterator[tuple[Turn, Card]]:
    for deal, choices in enumerate(entry.result.choices):
        for made, card in enumerate(choices):
            yield (entry.result.assignment, deal, choices[:made]), card


def judge(turn: Turn) -> Losses:
    """As the learner's own review does, so a card that ties with the best gives up nothing."""
    assignment, _, _ = turn
    advice = advise(position(*turn).view(YOU), assignment.bots)
    scale = 100 if advice.aim.is_all_or_nothing else advice.evaluation.stake
    return {card: scale * advice.cost(card) for card in advice.view.legal_cards}


def standings(report: Report, judged: Callable[[Turn], Losses] | None = judge) -> list[Standing]:
    """Best choices first or, with nothing `judged`, most wins."""
    entries, decimals = finishers(report), 1 if counts_chips(report.assignment) else 0
    losses = [
        [judged(turn)[card] for turn, card in _choices(entry)] if judged else []
        for entry in entries
    ]
    given_up = [round(sum(each), decimals) for each in losses]
    by_choices, by_wins = _places(given_up), _places([-entry.result.wins for entry in entries])
    rows = (
        Standing(
            entry,
            given_up[at],
            good=losses[at].count(0),
            choices=len(losses[at]),
            wins=entry.result.wins,
            by_choices=by_choices[at],
            by_wins=by_wins[at],
        )
        for at, entry in enumerate(entries)
    )
    return sorted(rows, key=lambda row: (row.by_choices, row.by_wins, folded(row.entry.name)))


def _places(scores: Sequence[float]) -> list[int]:
    """The lowest is first."""
    in_order = sorted(scores)
    return [bisect_left(in_order, score) + 1 for score in scores]


def top_few(rows: Sequence[Standing], by: str) -> Iterator[tuple[list[Standing], bool]]:
    """Those who share each of the first places `by` that field, and whether to name them.

    A tie is never split. The last place is left out, and names stop at half of the class, so that
    nobody can be found at the bottom by looking at the wall.
    """
    place_of, most = attrgetter(by), min(MOST_ON_THE_WALL, (len(rows) + 1) // 2)
    for place, sharing in groupby(sorted(rows, key=place_of), place_of):
        tied = list(sharing)
        so_far = place - 1 + len(tied)
        if place > TOP_PLACES or (place > 1 and so_far > most):
            return
        yield tied, so_far <= most


def amount_given_up(assignment: Assignment, row: Standing) -> str:
    return figure(row.given_up, 1 if counts_chips(assignment) else 0)
