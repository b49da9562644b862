"""What following the hints gains under pips and under places, against three blockers.

Every way of playing gets the same deals from the same seat, and the coach knows its opponents.

python -m benchmarks.aims {pips,places} [--hands N]
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from random import Random

import numpy as np

from fantan import BOTS, Card, Game, Rules, View
from fantan.engine.dealing import scramble
from fantan.strategy.bots import Bot, by_rule
from fantan.strategy.evaluator import evaluate
from fantan.strategy.margins import margin_of
from fantan.strategy.races.race import as_style, dealt, race
from fantan.strategy.races.tournament import finish
from fantan.strategy.scores import blocker_score, pip_score

PLAYERS, OPPONENTS = 4, "blocker"
PIPS, PLACES = Rules(pip_scoring=True), Rules(play_on=True)
BATCHED_DEALS = 100_000
CHECKED_HANDS, CHECKING = 150, {"deals": 8000, "seed": 1}


def by_hints(view: View, rng: Random, aim: str | None = None) -> Card:
    if len(view.legal_cards) == 1:
        return view.legal_cards[0]
    return evaluate(view, OPPONENTS, aim=aim).best


def for_the_win(view: View, rng: Random) -> Card:
    """Once someone has won, every card is as good as another for this aim, so it is a blocker."""
    return by_hints(view, rng, "win") if view.winner is None else BOTS["blocker"](view, rng)


def ends(rules: Rules, bots: Sequence[Bot], number: int) -> list[Game]:
    start = Game.deal(PLAYERS, scramble("aims", number), rules, dealer=number % PLAYERS)
    return [finish(start, [bot, *[BOTS[OPPONENTS]] * (PLAYERS - 1)], Random(0)) for bot in bots]


def show(title: str, values: Sequence[float]) -> None:
    print(f"{title}: {np.mean(values):.3f} ± {margin_of(np.array(values)):.3f}", flush=True)


def saved_by_the_rule() -> np.ndarray:
    """By deal, from every seat: the pips that `pip_score` leaves fewer than a blocker does."""
    saved, seats = [], np.arange(PLAYERS)
    for hands in dealt(PLAYERS, 0, PIPS, 4000, BATCHED_DEALS):
        left = []
        for rule in blocker_score, pip_score:
            styles, seated = [as_style(rule), as_style(OPPONENTS)], 1 - np.eye(PLAYERS, dtype=int)
            pips = race(hands, styles, seated, PIPS, np.random.default_rng(0)).pips
            left.append(pips.reshape(PLAYERS, PLAYERS, -1)[seats, seats].mean(0))
        saved.append(left[0] - left[1])
    return np.concatenate(saved)


def print_pips(hands: int) -> None:
    bots = by_hints, by_rule(pip_score), BOTS["blocker"]
    left = [[end.pips[0] for end in ends(PIPS, bots, number)] for number in range(hands)]
    hints, rule, blocker = np.transpose(left)
    show("Pips left by following the hints", hints)
    show("Pips left by a blocker", blocker)
    show("Saved by the hints against a blocker", blocker - hints)
    show("Saved by the hints against the simple rule", rule - hints)
    show(f"Saved by that rule against a blocker, in {BATCHED_DEALS:,} deals", saved_by_the_rule())


def given_up(end: Game) -> tuple[float, float]:
    """Places against the hint's card, by a second sample: before the first is out, and after."""
    lost = [0.0, 0.0]
    for then, move in zip(end.timeline(), end.history, strict=False):
        view = then.view()
        if move.seat == 0 and move.card and move.card != (hinted := by_hints(view, Random(0))):
            after = evaluate(view, OPPONENTS, **CHECKING).after
            lost[view.winner is not None] += after(move.card).expected - after(hinted).expected
    return lost[0], lost[1]


def print_places(hands: int) -> None:
    places, lost = [], []
    for number in range(hands):
        games = ends(PLACES, [by_hints, for_the_win, BOTS["blocker"]], number)
        places.append([end.places[0] for end in games])
        lost += [given_up(games[1])] if number < CHECKED_HANDS else []
    hints, win, blocker = np.transpose(places)
    show("Mean place by following the hints", hints)
    show("Gained against hints aimed at the win", win - hints)
    show("Gained against a blocker", blocker - hints)
    before, after = np.transpose(lost)
    show(f"Given up by aiming at the win, by a second sample in {len(lost)} hands", before + after)
    show("Of that, before anyone is out", before)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("aim", choices=["pips", "places"])
    parser.add_argument("--hands", type=int, default=600)
    asked = parser.parse_args()
    (print_pips if asked.aim == "pips" else print_places)(asked.hands)


if __name__ == "__main__":
    main()
