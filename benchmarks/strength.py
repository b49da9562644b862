"""How much more often than `blocker` does `expert` win, and are its stated chances true?

Both play the same cards from the same seat, against opponents with the same luck.

    python -m benchmarks.strength                        # the whole table: about 50 minutes
    python -m benchmarks.strength --against blocker --players 5 --hands 500 --known
"""

import argparse
from dataclasses import dataclass
from random import Random

import numpy as np

from fantan import BOTS, Card, Game, View
from fantan.engine.dealing import scramble
from fantan.strategy.bots import PROFILES, Bot, by_score
from fantan.strategy.evaluator import evaluate
from fantan.strategy.margins import Means
from fantan.strategy.races.experiments import Comparison
from fantan.strategy.races.tournament import finish


def half_blocker(view: View, rng: Random) -> Card:
    return BOTS["blocker" if rng.random() < 0.5 else "random"](view, rng)


def stranger_score(view: View, card: Card) -> int:
    """A rule that the beliefs know nothing of: end cards behind it, then the fewest cards freed."""
    behind = [other for arm in view.layout.arms(card) for other in arm]
    return sum(view.layout.distance(one) * 3 if one in view.hand else -2 for one in behind)


OPPONENTS: dict[str, Bot] = {
    **BOTS,
    "gap-filler": PROFILES["gap-filler"].play,
    "half-blocker": half_blocker,
    "stranger": by_score(stranger_score),
}


@dataclass(frozen=True)
class Trial:
    against: str
    hands: int
    players: int = 4
    known: bool = False  # whether the evaluator is told who the opponents are


TABLE = [
    Trial("gap-filler", 3000),
    Trial("gap-filler", 1000, known=True),
    Trial("random", 500, known=True),
    Trial("random", 500),
]


def play(trial: Trial, number: int, seed: int) -> tuple[bool, bool, list[float]]:
    """Whether expert won the hand, whether blocker did, and the chances that expert stated."""
    stated = []

    def expert(view: View, rng: Random) -> Card:
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        evaluation = evaluate(view, trial.against if trial.known else None)
        stated.append(evaluation.win_chance)
        assert evaluation.best
        return evaluation.best

    def opponent(view: View, rng: Random) -> Card:
        luck = Random(scramble(seed, number, view.seat, len(view.hand)))
        return OPPONENTS[trial.against](view, luck)

    deal = scramble("strength", seed, number)
    start = Game.deal(trial.players, deal, dealer=number % trial.players)
    others = [opponent] * (trial.players - 1)
    first, second = (finish(start, [bot, *others], Random(0)) for bot in (expert, BOTS["blocker"]))
    return first.winner == 0, second.winner == 0, stated


def run(trial: Trial, seed: int) -> None:
    hands = [play(trial, number, seed) for number in range(trial.hands)]
    expert, blocker = np.array([hand[:2] for hand in hands], float).T
    result = Comparison.of(Means().add([expert, blocker, expert - blocker]), trial.hands)
    print(
        f"{trial.players - 1} × {trial.against}, {'known' if trial.known else 'unknown'}, "
        f"{trial.hands:,} hands: expert {result.win_rates[0]:.1%}, "
        f"blocker {result.win_rates[1]:.1%}, "
        f"gain {100 * result.gain:+.1f} ± {100 * result.margin:.1f} points"
    )
    print_calibration([(won, stated) for won, _, stated in hands])


def print_calibration(hands: list[tuple[bool, list[float]]]) -> None:
    """The choices in ten groups of equal size, from the lowest stated chance to the highest."""
    rows = [(chance, won, at) for at, (won, stated) in enumerate(hands) for chance in stated]
    if len(rows) < 10:
        return
    columns = []
    for decile in np.array_split(np.array(rows)[np.argsort([row[0] for row in rows])], 10):
        stated, won, hand = decile.T
        # The choices of one hand share its outcome, so they count as one measurement.
        errors = np.bincount(hand.astype(int), won - stated - (won - stated).mean())
        columns.append([stated.mean(), won.mean(), 1.96 * np.linalg.norm(errors) / len(won)])
    for title, row in zip(["stated", "won", "±"], np.transpose(columns), strict=True):
        print(f"  {title:>6}", *(f"{100 * value:5.1f}" for value in row), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", choices=OPPONENTS, help="one trial, not the whole table")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--known", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true", help="100 hands against gap-fillers")
    asked = parser.parse_args()
    one = asked.against and [Trial(asked.against, asked.hands, asked.players, asked.known)]
    for trial in [Trial("gap-filler", 100)] if asked.quick else one or TABLE:
        run(trial, asked.seed)


if __name__ == "__main__":
    main()
