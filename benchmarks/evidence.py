"""Runs the tips' experiments, and writes the figures that the lessons show.

python -m benchmarks.evidence [--quick] [EXPERIMENT ...]
"""

import argparse
import csv
from dataclasses import astuple

import fantan as ft
from fantan.coach.evidence import RESULTS, USUAL_PLAYERS
from fantan.coach.experiments.design import Experiment
from fantan.coach.experiments.results import Trial
from fantan.coach.experiments.run import is_quick, run
from fantan.coach.experiments.situations import play_from
from fantan.coach.habits import follow_the_tips
from fantan.coach.tips import EXPERIMENTS
from fantan.strategy.margins import Means

PLAYERS = 3, 4, 5, 6


def hands_for(experiment: Experiment, players: int) -> int:
    if not is_quick(experiment):
        return 3600 if players == USUAL_PLAYERS else 1200
    return 200_000 if experiment.when else 300_000 if experiment.lead_only else 600_000


def trial(experiment: Experiment, players: int, scale: float) -> Trial:
    hands = int(hands_for(experiment, players) * scale)
    if experiment.when and players == USUAL_PLAYERS:
        print_where_the_chips_go(experiment, hands)
    return run(experiment, players, hands)


def print_where_the_chips_go(experiment: Experiment, hands: int) -> None:
    ways = [way.style for way in experiment.ways.values()]
    others, tallies = [experiment.against.style] * (USUAL_PLAYERS - 1), [Means()] * len(ways)
    for batch in play_from(experiment.when, ways, others, experiment.rules, hands=hands):
        tallies = [
            t.add([x.end.won, x.passes, x.paid]) for t, x in zip(tallies, batch, strict=True)
        ]
    for label, tally in zip(experiment.ways, tallies, strict=True):
        won, passes, paid = tally.means
        print(f"  {label}: wins {won:.1%}, passes {passes:.2f} times, and pays {paid:.2f}")


def store(key: str, results: list[Trial]) -> None:
    """In place of this experiment's rows."""
    heading, *rows = csv.reader(RESULTS.read_text("utf-8").splitlines())
    rows = [row for row in rows if row[0] != key] + [
        [key, result.players, result.hands, *(round(float(x), 5) for x in astuple(way)[1:])]
        for result in results
        for way in result.ways
    ]
    rows.sort(key=lambda row: list(EXPERIMENTS).index(row[0]))
    with RESULTS.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([heading, *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="EXPERIMENT", help=", ".join(EXPERIMENTS))
    parser.add_argument("--quick", action="store_true", help="a fiftieth, and nothing is written")
    options = parser.parse_args()
    scale = 0.02 if options.quick else 1
    for key in options.keys or EXPERIMENTS:
        results = [trial(EXPERIMENTS[key], players, scale) for players in PLAYERS]
        form = ".1%" if EXPERIMENTS[key].aim.is_all_or_nothing else ".2f"
        for result in results:
            figures = (
                f"{w.label} {w.result:{form}} ({-w.behind:+{form}} ±{w.behind_margin:{form}})"
                for w in result.ways
            )
            print(f"{key}, {result.players} players:", "; ".join(figures), flush=True)
        if not options.quick:
            store(key, results)
    if not options.keys:
        race = ft.tournament([follow_the_tips, *["random"] * 3], deals=int(5000 * scale))
        print(f"The tips alone, against three random players:\n{race}")


if __name__ == "__main__":
    main()
