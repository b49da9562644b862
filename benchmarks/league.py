"""How long a league of twelve Python bots takes, and how much of that the time limit costs.

python -m benchmarks.league [--no-alarm]

With --no-alarm, the time limit has to work as it does on Windows.
"""

import random
import signal
import sys
from itertools import chain, cycle
from random import Random
from statistics import median
from time import monotonic, process_time

from fantan import BOTS, Card, View, league

LIMIT = 30  # seconds, for twelve
ROUNDS, DEALS = (
    30,
    20,
)  # of the comparison, which is in short rounds so that both meet the same load


def highest(view: View, rng: Random) -> Card:
    return max(view.legal_cards, key=lambda card: card.rank)


def miser(view: View, rng: Random) -> Card:
    return rng.choice([card for card in view.legal_cards if card.rank != 7] or view.legal_cards)


def awkward(view: View, rng: Random) -> Card:
    ends = [held.suit for held in view.hand if held.rank in (1, 2, 12, 13)]
    return max(view.legal_cards, key=lambda card: ends.count(card.suit))


def tracker(view: View, rng: Random) -> Card:
    """It reads every pass at every turn, which is as much work as a pupil's bot is likely to do."""
    refused = [card.suit for seat in view.others for card in view.passed_on(seat)]
    return min(view.legal_cards, key=lambda card: refused.count(card.suit))


def loops(view: View, rng: Random) -> Card:
    while True:
        pass


def swallows(view: View, rng: Random) -> Card:
    while True:
        try:
            return loops(view, rng)
        except:  # noqa: E722
            continue


def reseeds(view: View, rng: Random) -> Card:
    random.seed(1)
    return random.choice(view.legal_cards)


def a_class(*others):
    bots = chain(others, cycle([highest, miser, awkward, tracker]))
    return {f"Pupil {number}": next(bots) for number in range(1, 13)}


def processor_time(**arguments) -> float:
    start = process_time()
    league(a_class(), **arguments)
    return process_time() - start


def cost_of_the_limit() -> float:
    ratios = [
        processor_time(deals=DEALS, seed=seed)
        / processor_time(deals=DEALS, seed=seed, time_limit=None)
        for seed in range(ROUNDS)
    ]
    return median(ratios) - 1


def experts_slowest_turn() -> float:
    """The first turns count too, in which it builds its tables."""
    seconds = []

    def timed(view: View, rng: Random) -> Card:
        start = process_time()
        card = BOTS["expert"](view, rng)
        seconds.append(process_time() - start)
        return card

    for players in 3, 4, 8:
        league({"Expert": timed, "Blocker": "blocker"}, 1, players=players, time_limit=None)
    return max(seconds)


def main() -> None:
    if "--no-alarm" in sys.argv:
        del signal.SIGALRM
    print(f"The expert's slowest turn: {experts_slowest_turn():.2f} s of processor time.")
    print(f"Twelve honest bots: {processor_time():.1f} s of processor time.")
    print(f"The time limit adds {cost_of_the_limit():.0%}. The target is under 20%.")
    results = []
    for _ in range(2):
        start = monotonic()
        results.append(league(a_class(loops, swallows, reseeds)))
        print(f"With three troublemakers: {monotonic() - start:.1f} s. The target is {LIMIT} s.")
    print(f"The two leagues are {'alike' if results[0] == results[1] else 'NOT alike'}.")


if __name__ == "__main__":
    main()
