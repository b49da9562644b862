"""Runs the tips' experiments, and writes the figures that the lessons show.

python -m benchmarks.evidence [--quick] [EXPERIMENT ...]
"""

import argparse
import csv
from dataclasses import astuple, replace
from random import Random

import numpy as np
from numpy.typing import ArrayLike

import fantan as ft
from benchmarks.leads import compare_leads
from benchmarks.situations import play_from
from fantan.coach.evidence import RESULTS, USUAL_PLAYERS, Approach, Trial
from fantan.coach.habits import follow_the_tips
from fantan.coach.tips import EXPERIMENTS, Experiment, Thinker
from fantan.strategy.bots import Bot
from fantan.strategy.evaluator import evaluate
from fantan.strategy.margins import Means
from fantan.strategy.races.experiments import compare
from fantan.strategy.races.tournament import finish

PLAYERS = 3, 4, 5, 6
RULE_HANDS = 600_000
CHIPS_HANDS = 200_000
THINKER_HANDS = 1200  # three times as many at the usual table
THINKER_DEALS = 1000  # played out at each choice


def by_rules(experiment: Experiment, players: int, hands: int) -> Trial:
    (label, tip), *rest = experiment.ways.items()
    others, ways = [experiment.against] * (players - 1), []
    for other, rule in rest:
        if experiment.lead_only:
            different = experiment.where_they_differ
            found = compare_leads(tip, rule, others, only_different=different, deals=hands // 2)
        else:
            found = compare(tip, rule, others, deals=hands // players)
        ways.append(Approach(other, found.win_rates[1], found.margins[1], found.gain, found.margin))
    return Trial(
        players, found.hands, (Approach(label, found.win_rates[0], found.margins[0]), *ways)
    )


def as_bot(thinker: Thinker) -> Bot:
    def bot(view: ft.View, rng: Random) -> ft.Card:
        habit = follow_the_tips(view, rng)
        if len(view.legal_cards) == 1 or len(view.hand) > thinker.cards_left:
            return habit
        if thinker.careless:
            return rng.choice(view.legal_cards)
        seen = view if thinker.passes else replace(view, history=())
        numbers = evaluate(seen, deals=THINKER_DEALS, read=thinker.choices)
        best = max(view.legal_cards, key=numbers.chance)
        gain = numbers.chance(best) - numbers.chance(habit)
        return best if gain > numbers.gap_margin(best, habit) / 2 else habit

    return bot


def by_thinkers(experiment: Experiment, players: int, hands: int) -> Trial:
    bots = [as_bot(thinker) for thinker in experiment.ways.values()]
    others, rows = [ft.BOTS[experiment.against]] * (players - 1), []
    for seed in range(hands):
        game = ft.Game.deal(players, seed, dealer=seed % players)
        rows.append([finish(game, [bot, *others], Random(seed)).winner == 0 for bot in bots])
    return trial_of(experiment, players, np.transpose(rows))


def in_chips(experiment: Experiment, players: int, hands: int) -> Trial:
    assert experiment.chips_from is not None
    ways, others = list(experiment.ways.values()), experiment.against
    found = play_from(experiment.chips_from, ways, others, players, hands=hands)
    for label, outcome in zip(experiment.ways, found, strict=True):
        print(
            f"  {label}: wins {outcome.won.mean():.1%}, passes {outcome.passes.mean():.2f} times, "
            f"and pays {outcome.paid.mean():.2f}"
        )
    return trial_of(experiment, players, [outcome.chips for outcome in found])


def trial_of(experiment: Experiment, players: int, results: ArrayLike) -> Trial:
    """`results` are by way and hand."""
    each = np.asarray(results, np.float64)
    own, behind = Means().add(each), Means().add(each[0] - each)
    figures = zip(
        experiment.ways, own.means, own.margins, behind.means, behind.margins, strict=True
    )
    return Trial(players, own.deals, tuple(Approach(*way) for way in figures))


def run(experiment: Experiment, players: int, scale: float) -> Trial:
    if experiment.chips_from:
        return in_chips(experiment, players, int(CHIPS_HANDS * scale))
    if not any(isinstance(way, Thinker) for way in experiment.ways.values()):
        return by_rules(experiment, players, int(RULE_HANDS * scale))
    hands = THINKER_HANDS * (3 if players == USUAL_PLAYERS else 1)
    return by_thinkers(experiment, players, max(int(hands * scale), 2))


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
        results = [run(EXPERIMENTS[key], players, scale) for players in PLAYERS]
        form = ".2f" if EXPERIMENTS[key].chips_from else ".1%"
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
