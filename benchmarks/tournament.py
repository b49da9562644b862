"""Hands a second in a tournament of rule bots, against a plain-Python loop, and memory.

python -m benchmarks.tournament
"""

import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from fantan import BOTS, tournament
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
    own = [lambda view, rng: BOTS["blocker"](view, rng), *LINE_UPS[0][1:]]
    print(f"{'a Python function, 3 blockers':44}{rate(200, partial(tournament, own, 50)):12,.0f}")
    for deals in 20_000, 200_000:
        print(f"Peak memory for {deals:,} deals: {peak_megabytes(deals):.1f} MB")


if __name__ == "__main__":
    main()
