"""What the tips' experiments found."""

import csv
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from fantan.coach.experiments.design import Experiment
from fantan.coach.experiments.results import Approach, Trial
from fantan.coach.tips import EXPERIMENTS
from fantan.engine.errors import FanTanError, quote
from fantan.engine.pictured import Pictured
from fantan.strategy.aims import Aim

RESULTS = Path(__file__).with_name("evidence.csv")  # a row for each way, in the experiment's order
USUAL_PLAYERS = 4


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
