"""Runs an experiment: for the stored evidence, and for a reader who repeats it."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from fantan.coach.experiments.design import Experiment
from fantan.coach.experiments.leads import play_leads
from fantan.coach.experiments.results import Approach, Trial
from fantan.coach.experiments.situations import play_from
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.strategy.aims import End
from fantan.strategy.bots import Profile
from fantan.strategy.margins import Means
from fantan.strategy.races.experiments import from_every_seat
from fantan.strategy.races.progress_bar import progress_bar
from fantan.strategy.races.tournament import finish, styles_of
from fantan.strategy.styles import Style

Batches = Iterator[Sequence[End]]  # each has an end for each way, by deal


def run(experiment: Experiment, players: int, hands: int, seed: int = 0) -> Trial:
    batches, hands_a_deal = _playing(experiment, players, hands, seed)
    own, behind, scoring = Means(), Means(), experiment.aim.scoring
    with progress_bar(hands) as show:
        for ends in batches:
            results = np.array([scoring.amount(end) for end in ends], np.float64)
            own, behind = own.add(results), behind.add(scoring.sign * (results[0] - results))
            show(own.deals * hands_a_deal)
    figures = experiment.ways, own.means, own.margins, behind.means, behind.margins
    return Trial(players, own.deals * hands_a_deal, tuple(map(Approach, *figures)))


def is_quick(experiment: Experiment) -> bool:
    """Whether it can be played in batches, as it can if everyone follows a rule of thumb."""
    return _styles(experiment) is not None


def _styles(experiment: Experiment) -> list[Style] | None:
    return styles_of([experiment.against, *experiment.ways.values()], experiment.rules)


def _playing(experiment: Experiment, players: int, hands: int, seed: int) -> tuple[Batches, int]:
    """The batches, and how many hands each way plays of a deal."""
    rules, styles = experiment.rules, _styles(experiment)
    if not styles:
        if experiment.lead_only or experiment.when:
            raise FanTanError(
                "lead_only and when need tips (rank, mine) or the names of rule bots. "
                "A bot (view, rng) can look at the view, and decide for itself when to differ."
            )
        table = [experiment.against] * (players - 1)
        return _one_by_one(list(experiment.ways.values()), table, rules, hands, seed), 1
    ways, others = styles[1:], styles[:1] * (players - 1)
    if experiment.lead_only:
        differ = experiment.where_they_differ
        return play_leads(ways, others, rules, hands=hands, seed=seed, only_different=differ), 1
    if experiment.when:
        rests = play_from(experiment.when, ways, others, rules, hands=hands, seed=seed)
        return ([rest.end for rest in batch] for batch in rests), 1
    return from_every_seat(ways, others, -(-hands // players), seed, rules), players


def _one_by_one(
    ways: Sequence[Profile], others: Sequence[Profile], rules: Rules, hands: int, seed: int
) -> Batches:
    """Too slow to play a deal from every seat, so the deal goes round the table instead."""
    players = len(others) + 1
    for number in range(seed * hands, (seed + 1) * hands):
        game = Game.deal(players, number, rules=rules, dealer=number % players)
        ends = (finish(game, [one.play for one in (way, *others)], Random(number)) for way in ways)
        yield [End(*np.transpose([End.of(end, 0)])) for end in ends]
