"""Hands a second in a tournament of rule bots, against a plain-Python loop, and memory.

python -m benchmarks.tournament
"""

import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

from fantan import BOTS, Card, View, tournament
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.scores import blocker_score

SEVENS = sum(1 << 16 * suit + 6 for suit in range(4))
SCORES = score_table(blocker_score, False).scores.astype(int).tolist()
LINE_UPS = [
    ["blocker"] * 4,
    ["blocker", "end-cards", "long-suit", "gap-filler"],
    ["blocker", "random", "random", "random"],
    ["random"] * 4,
]


def plain_hand(hands: list[int]) -> int:
    """The yardstick: blockers in plain Python, on 64-bit card sets with a look-up table."""
    fitting, seat = SEVENS, 0
    while True:
        hand = hands[seat]
        if legal := hand & fitting:
            move = legal & -legal
            if legal != move:
                best = -99
                while legal:
                    card = legal & -legal
                    legal ^= card
                    place = card.bit_length() - 1
                    score = SCORES[place & 15 > 6][hand >> (place & 48) & 0x1FFF]
                    if score > best:
                        best, move = score, card
            if hand == move:
                return seat
            hands[seat] = hand ^ move
            fitting |= move << 1 | move >> 1
        seat = (seat + 1) % 4


def plain_loop(hands: int) -> None:
    rng, deck = Random(0), [1 << 16 * suit + place for suit in range(4) for place in range(13)]
    for _ in range(hands):
        rng.shuffle(deck)
        plain_hand([sum(deck[seat::4]) for seat in range(4)])


def rate(hands: int, work: Callable[[], object]) -> float:
    """Hands a second of processor time, in the best of five runs."""
    times = []
    for _ in range(5):
        start = process_time()
        work()
        times.append(process_time() - start)
    return hands / min(times)


def own_bot(view: View, rng: Random) -> Card:
    return BOTS["blocker"](view, rng)


def through_the_engine() -> tuple[float, float]:
    """Hands a second with a Python function at the table, and how many times slower that is.

    Each run has new deals, so that nothing remembered from the last can flatter it, and is timed
    beside a run of the plain loop, so that a busy machine slows both.
    """
    rates, ratios = [], []
    for seed in range(15):
        start = process_time()
        plain_loop(2000)
        middle = process_time()
        tournament([own_bot, *LINE_UPS[0][1:]], 100, seed)
        rates.append(400 / (process_time() - middle))
        ratios.append(2000 / (middle - start) / rates[-1])
    return median(rates), median(ratios)


def peak_megabytes(deals: int) -> float:
    tracemalloc.start()
    tournament(LINE_UPS[2], deals, rules="hoyle")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    plain = rate(10_000, partial(plain_loop, 10_000))
    print(f"{'plain Python on 64-bit card sets':44}{plain:12,.0f} hands a second")
    for bots in LINE_UPS:
        fast = rate(200_000, partial(tournament, bots, 50_000))
        print(f"{', '.join(bots):44}{fast:12,.0f}, {fast / plain:.0f} times the plain loop")
    own, slower = through_the_engine()
    print(f"{'a Python function, 3 blockers':44}{own:12,.0f}, 1/{slower:.1f} of the plain loop")
    for deals in 20_000, 200_000:
        print(f"Peak memory for {deals:,} deals: {peak_megabytes(deals):.1f} MB")


if __name__ == "__main__":
    main()
