"""Does the usual table fit its learner? Simulated learners play it from their first hand on.

python -m benchmarks.fit [--quick]
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random
from statistics import mean

import fantan as ft
from benchmarks.timing import summary
from fantan.coach import habits
from fantan.coach.advice import advise
from fantan.strategy.bots import Bot, by_score
from fantan.table.deals import picked_seed
from fantan.table.opponents import score_after, seated_for
from fantan.table.setup import usual_table
from fantan.table.sitting import Sitting

SETTLING = 20  # hands that are not counted
LEARNERS: dict[str, tuple[Bot, int]] = {  # with their hands: strong opponents are slow
    "A guesser": (ft.BOTS["random"], 400),
    "One who ignores blocks": (by_score(habits.far_cards_first), 200),
    "A blocker": (ft.BOTS["blocker"], 100),
}


def has_three_that_matter(sitting: Sitting) -> bool:
    """A choice matters if the coach would mark some card down."""
    found, opponents = 0, sitting.setup.opponents_of(0)
    for game in sitting.games[:-1]:
        if found < 3 and game.turn == 0 and len(game.legal_cards) > 1:
            found += any(map(advise(game.view(), opponents).cost, game.legal_cards))
    return found >= 3


def measure(name: str, learner: Bot, hands: int, searches: list[float]) -> None:
    score, rng, seeds = 0, Random(name), count(10**6)
    won, mattered, met = [], [], Counter[str]()
    for hand in range(SETTLING + hands):
        setup, began = seated_for(score, usual_table()), time.process_time()
        seed = picked_seed(setup, seeds)
        searches.append(time.process_time() - began)
        sitting = Sitting.start(replace(setup, seed=seed)).after_bots()
        while not sitting.game.is_over:
            view = sitting.game.view()
            sitting = sitting.move(learner(view, rng) if view.legal_cards else None).after_bots()
        score = score_after(score, sitting)
        if hand >= SETTLING:
            won.append(sitting.game.winner == 0)
            mattered.append(has_three_that_matter(sitting))
            met[", ".join(setup.names[1:])] += 1
    print(
        f"{name}: wins {mean(won):.0%} of {hands} hands, {mean(mattered):.0%} have three choices "
        f"that matter, and most often meets {met.most_common(1)[0][0]}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    share, searches = 5 if parser.parse_args().quick else 1, list[float]()
    for name, (learner, hands) in LEARNERS.items():
        measure(name, learner, hands // share, searches)
    print(f"Finding a deal: {summary(searches)}; the longest {1000 * max(searches):.0f} ms")


if __name__ == "__main__":
    main()
