"""A league's ranks, and how far luck may have moved them."""

from collections.abc import Sequence
from itertools import chain
from statistics import NormalDist

import numpy as np

from fantan.engine.rules import Rules
from fantan.strategy.aims import End, as_aim
from fantan.strategy.margins import Means
from fantan.strategy.playouts.bits import Floats
from fantan.strategy.races.columns import estimates, kept_by
from fantan.strategy.races.league_table import LeagueRow
from fantan.strategy.races.referee import RefereedHand


def ranking(
    names: Sequence[str], deals: Sequence[Sequence[RefereedHand]], rules: Rules
) -> tuple[LeagueRow, ...]:
    """Best first. There are none before a deal is finished."""
    if not deals:
        return ()
    players, (*totals, forfeits) = len(deals[0][0].table), _totals(len(names), deals)
    ends = End(*totals)
    kept = {
        aim: estimates(aim, Means().add(aim.scoring.amount(ends) / players))
        for aim in kept_by(rules)
    }
    scores = as_aim(None, rules).score(ends)
    found = []
    for at, name in enumerate(names):
        ahead, behind = _clearly_apart((scores - scores[at]) / players)
        found.append(
            LeagueRow(
                rank=1 + int((scores.sum(1) > scores[at].sum()).sum()),
                name=name,
                hands=len(deals) * players,
                wins=int(ends.won[at].sum()),
                scores={aim: each[at] for aim, each in kept.items()},
                best_rank=1 + ahead,
                worst_rank=len(names) - behind,
                forfeits=int(forfeits[at].sum()),
            )
        )
    return tuple(sorted(found, key=lambda row: row.rank))


def _totals(entrants: int, deals: Sequence[Sequence[RefereedHand]]) -> Floats:
    """The fields of an `End` and then forfeits, each by entrant and deal."""
    totals = np.zeros((len(End._fields) + 1, entrants, len(deals)))
    for deal, hands in enumerate(deals):
        seats = (zip(*hand, strict=True) for hand in hands)
        tables, *results = np.array([(at, *end, lost) for at, end, lost in chain(*seats)]).T
        for total, result in zip(totals, results, strict=True):
            total[:, deal] = np.bincount(tables.astype(np.intp), result, entrants)
    return totals


def _clearly_apart(leads: Floats) -> tuple[int, int]:
    """How many entrants are surely ahead of one, and how many surely behind it.

    `leads` are over that one, by entrant and deal. Among many rivals one is likely to lead by luck
    alone, so the margins are widened to hold for all the rivals at once (Bonferroni).
    """
    tally, rivals = Means().add(leads), len(leads) - 1
    wider = NormalDist().inv_cdf(1 - 0.025 / rivals) / 1.96
    means, margins = np.array(tally.means), wider * np.array(tally.margins)
    return int((means > margins).sum()), int((means < -margins).sum())
