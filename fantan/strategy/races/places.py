"""A league's places, and how far luck may have moved them."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from fantan.strategy.margins import Means
from fantan.strategy.playouts.bits import Floats
from fantan.strategy.races.league_table import LeagueRow
from fantan.strategy.races.referee import RefereedHand


def places(
    names: Sequence[str], deals: Sequence[Sequence[RefereedHand]], by_chips: bool
) -> tuple[LeagueRow, ...]:
    """Best first. There are none before a deal is finished."""
    if not deals:
        return ()
    players, totals = len(deals[0][0].table), _totals(len(names), deals)
    wins, chips, forfeits = totals
    win_tally, chip_tally = Means().add(wins / players), Means().add(chips / players)
    scores = chips if by_chips else wins
    found = []
    for at, name in enumerate(names):
        ahead, behind = _clearly_apart((scores - scores[at]) / players)
        found.append(
            LeagueRow(
                rank=1 + int((scores.sum(1) > scores[at].sum()).sum()),
                name=name,
                hands=len(deals) * players,
                wins=int(wins[at].sum()),
                win_rate=float(wins[at].sum()) / (len(deals) * players),
                margin=min(win_tally.margins[at], 1.0),
                chips=float(chips[at].sum()) / (len(deals) * players),
                chip_margin=chip_tally.margins[at] if chips.any() else 0.0,
                best_rank=1 + ahead,
                worst_rank=len(names) - behind,
                forfeits=int(forfeits[at].sum()),
            )
        )
    return tuple(sorted(found, key=lambda place: place.rank))


def _totals(entrants: int, deals: Sequence[Sequence[RefereedHand]]) -> Floats:
    """Wins, chips and forfeits, each by entrant and deal."""
    totals = np.zeros((3, entrants, len(deals)))
    for deal, hands in enumerate(deals):
        tables, *results = np.array(hands).transpose(1, 0, 2)
        for total, result in zip(totals, results, strict=True):
            total[:, deal] = np.bincount(tables.ravel(), result.ravel(), entrants)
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
