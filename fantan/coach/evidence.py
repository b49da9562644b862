"""What the tips' experiments found."""

import csv
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from fantan.coach.experiments.design import Experiment
from fantan.coach.tips import EXPERIMENTS
from fantan.engine.errors import FanTanError, quote
from fantan.engine.pictured import Pictured
from fantan.strategy.aims import Aim

RESULTS = Path(__file__).with_name("evidence.csv")  # a row for each way, in the experiment's order
USUAL_PLAYERS = 4


@dataclass(frozen=True)
class Approach:
    """How one way of playing fared. Margins are for 95%."""

    label: str
    result: float  # in an average hand: wins, chips won minus paid, pips or the place
    margin: float
    behind: float = 0.0  # how much worse than the tip's it is, on the same deals
    behind_margin: float = 0.0

    @property
    def is_level(self) -> bool:
        """Whether the experiment cannot tell this way from the tip."""
        return abs(self.behind) <= self.behind_margin


@dataclass(frozen=True)
class Trial:
    players: int
    hands: int  # played in each way
    ways: tuple[Approach, ...]

    @property
    def best(self) -> Approach:
        return min(self.ways, key=lambda way: way.behind)

    @property
    def winners(self) -> list[Approach]:
        """The way that did best or, if that is the tip or level with it, all that are."""
        best = self.best
        return [way for way in self.ways if way.is_level] if best.is_level else [best]


@dataclass(frozen=True)
class Evidence(Pictured):
    experiment: Experiment
    results: tuple[Trial, ...]  # one for each size of table

    @property
    def aim(self) -> Aim:
        return self.experiment.aim

    @property
    def usual(self) -> Trial:
        return min(self.results, key=lambda result: abs(result.players - USUAL_PLAYERS))


class OwnEvidence(Evidence):
    """What a reader's own run found, at one size of table."""

    @property
    def hands(self) -> int:
        return self.usual.hands

    @property
    def ways(self) -> tuple[Approach, ...]:
        return self.usual.ways

    def __repr__(self) -> str:
        form = ".1%" if self.aim.is_all_or_nothing else ".2f"
        width = max(len(way.label) for way in self.ways)
        return "\n".join(
            f"{way.label:{width}}  {way.result:6{form}} ± {way.margin:{form}}" for way in self.ways
        )


@cache
def evidence_for(key: str) -> Evidence:
    if key not in EXPERIMENTS:
        raise FanTanError(
            f"There is no experiment {quote(key)}. Choose from {', '.join(EXPERIMENTS)}."
        )
    rows = (row for row in csv.reader(RESULTS.read_text("utf-8").splitlines()) if row[0] == key)
    results = []
    for (players, hands), same_table in groupby(rows, lambda row: row[1:3]):
        labelled = zip(EXPERIMENTS[key].ways, same_table, strict=True)
        ways = tuple(Approach(label, *map(float, row[3:])) for label, row in labelled)
        results.append(Trial(int(players), int(hands), ways))
    return Evidence(EXPERIMENTS[key], tuple(results))
