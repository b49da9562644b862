"""How long a hint takes on a real choice, words included, in processor time.

python -m benchmarks.hints [--quick]
python -m benchmarks.hints --house    # four players, under each of the house rules
"""

import sys
from itertools import count
from random import Random
from time import process_time

import numpy as np

from fantan import BOTS, Game, Rules, View
from fantan.coach.hint import hint
from fantan.engine.turns import play_on
from fantan.strategy.chances import ROUNDS

SIZES = [(players, Rules()) for players in (3, 4, 6, 8)]
HOUSE_RULES = [(4, rules) for rules in (Rules(), Rules(pip_scoring=True), Rules(play_on=True))]


def choices(players: int, number: int, rules: Rules | None = None) -> list[View]:
    """Positions with two or more legal cards, from hands between blockers."""
    views: list[View] = []
    seeds = count()
    while len(views) < number:
        start = Game.deal(players, next(seeds), rules)
        games = play_on(start, lambda view: BOTS["blocker"](view, Random(0)))
        views += [game.view() for game in games if game.turn == 0 and len(game.legal_cards) > 1]
    return views[:number]


def milliseconds(view: View, opponents: str | None) -> float:
    start = process_time()
    hint(view, opponents)
    return 1000 * (process_time() - start)


def main() -> None:
    first = milliseconds(View.position(hand="7♠ 7♥ K♥ 2♦"), None)
    print(f"The first hint, which builds the tables: {first:.0f} ms. Deals: {ROUNDS}.")
    tables = HOUSE_RULES if "--house" in sys.argv else SIZES
    for players, rules in tables:
        views = choices(players, 30 if "--quick" in sys.argv else 200, rules)
        for opponents in None, "blocker":
            median, slow = np.percentile([milliseconds(v, opponents) for v in views], [50, 95])
            print(
                f"{players} players, {rules}, opponents {'known' if opponents else 'unknown':7}: "
                f"median {median:.0f} ms, 95th percentile {slow:.0f} ms"
            )


if __name__ == "__main__":
    main()
