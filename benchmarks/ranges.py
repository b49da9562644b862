"""How often the range that is shown against unknown players covers the real rate of winning.

    python -m benchmarks.ranges [--quick]

Each position is a real choice, from a hand of 3 to 6 players with random players or blockers in
the other seats. It is asked about twice:

- Typed in, without its turns. The real rate is from plain shuffles of the hidden cards, which owe
  nothing to the coach's sampler. The player goes on by the tuned rule of thumb.
- With all its turns. The real rate is from a second and larger sample, with the opponents known.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import mean, median
from time import process_time

import numpy as np

import fantan as ft
from fantan.engine.turns import play_on
from fantan.strategy.bots import PROFILES
from fantan.strategy.evaluator import evaluate
from fantan.strategy.playouts.batch import ALWAYS, DECK_ORDER, Batch, play_out
from fantan.strategy.playouts.bits import to_patterns
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.scores import tuned_score

OPPONENTS = "random", "blocker", "long-suit"  # the last is neither end of the range
DEALS = 16_000


def choices():
    """One from each hand that has any."""
    for seed in count(9000):
        rng, others = Random(seed), OPPONENTS[seed % 2]

        def choose(view, rng=rng, others=others):
            return ft.BOTS[others if view.seat else "blocker"](view, rng)

        games = play_on(ft.Game.deal(rng.randint(3, 6), seed), choose)
        if views := [game.view() for game in games if game.turn == 0 and game.legal_cards[1:]]:
            yield rng.choice(views)


def shuffled_rate(view, card, bot, rng, deals=DEALS):
    seats = np.repeat(view.others, [view.hand_sizes[seat] for seat in view.others])
    holders = rng.permuted(np.tile(seats, (deals, 1)), axis=1)
    hidden = np.array([to_patterns([each], False) for each in view.unseen]).T
    own = to_patterns(view.hand, False)[:, None].repeat(deals, 1)
    hands = [own, *(hidden @ (holders == seat).T for seat in view.others)]
    style, is_other = PROFILES[bot].style, np.arange(view.players)[:, None] > 0
    batch = Batch(
        rules=view.rules,
        hands=np.array(hands, np.uint16),
        fitting=to_patterns(view.layout.next_cards, False)[:, None],
        score_tables=[score_table(tuned_score, False), score_table(style.rule, False)],
        rule=is_other.astype(np.intp),
        whim=np.where(is_other, round(style.whim * ALWAYS), 0).astype(np.uint16),
        dice=rng.integers(1 << 16, size=(4, deals), dtype=np.uint16),
        suit_order=DECK_ORDER,
        barred=np.zeros((view.players, 1), np.bool_),
        opening=to_patterns([card], False)[:, None],
    )
    return float((play_out(batch, rng).winner == 0).mean())


def second_sample(view, card, bot, rng):
    return evaluate(view, bot, deals=DEALS, seed=int(rng.integers(1, 1 << 30))).chance(card)


def report(title, views, real_rate):
    rng, widths, times = np.random.default_rng(0), [], []
    in_range, in_margin = defaultdict(list), defaultdict(list)
    for view in views:
        hint = ft.hint(view)
        best, start = hint.options[0], process_time()
        low, high = (round(end, 2) for end in hint.ranges[best.card].win_chance)  # as shown
        times.append(process_time() - start)
        widths.append(high - low)
        for bot in OPPONENTS:
            real = round(real_rate(view, best.card, bot, rng), 2)
            in_range[bot].append(low <= real <= high)
            in_margin[bot].append(abs(real - best.win_chance) <= max(best.margin, 0.01))
    print(f"{title}: the range is {100 * median(widths):.0f} points wide", end=" ")
    print(f"and takes {1000 * median(times):.0f} ms (medians)")
    for name, covered in ("The range", in_range), ("The sampling margin", in_margin):
        both = mean(map(min, covered["random"], covered["blocker"]))
        each = ", ".join(f"{bot} {mean(covered[bot]):.1%}" for bot in OPPONENTS)
        print(f"  {name} covers both random and blocker {both:.1%}; {each}")


if __name__ == "__main__":
    views = list(islice(choices(), 20 if "--quick" in sys.argv else 200))
    report("Typed in", [replace(view, history=()) for view in views], shuffled_rate)
    report("With all its turns", views, second_sample)
