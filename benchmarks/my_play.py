"""What My play tells simulated learners, and what a full history costs.

    python -m benchmarks.my_play [--quick]

Each kind of learner plays a pool of hands, which are graded once. One learner is then a random
draw from the pool. That is fair because these learners remember nothing from hand to hand.
The thresholds in fantan/progress/findings.py were chosen on the deals of seeds 0 to 89.
"""

import os
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.learners import pool
from benchmarks.timing import summary
from fantan.coach.ideas import Idea
from fantan.course.my_play import feedback
from fantan.progress.archive import archive
from fantan.progress.findings import Trend, trend
from fantan.progress.history import MOST_HANDS, History
from fantan.progress.slots import TABLE
from fantan.table.setup import Setup
from fantan.ui.core.mirror import Mirror
from fantan.ui.table.table import TableWidget
from tests.progress.hands import add_hand
from tests.ui.at_table import NO_COACH, frame, take_turn

POOLS = {
    "ignores blocks": 120,
    "ignores far cards": 120,
    "guesses": 100,
    "plays like the coach": 50,
}
TIME_THE_OPENING = """
from time import process_time
import ipykernel.ipkernel
in_any_kernel = process_time()
from fantan.tactics import Mirror
from fantan.ui.my_play.my_play import MyPlay
start = process_time()
Mirror(), MyPlay()
print(start - in_any_kernel, process_time() - start)
"""


def told(hands):
    return feedback.what_to_work_on(hands).title


def report_mistakes(pools, learners, rng):
    hinted = [
        hand._replace(choices=(), helped=len(hand.choices))
        for hand in pools["plays like the coach"]
    ]
    pools, mistakes = pools | {"plays the hint": hinted}, feedback.USUAL_MISTAKES
    right = {
        "ignores blocks": mistakes[Idea.BLOCKING],
        "ignores far cards": mistakes[Idea.FAR_CARDS],
        "plays the hint": feedback.PLAYS_THE_HINT.title,
        "plays like the coach": feedback.LIKE_THE_COACH.title,
    }
    print("Told the right thing after 3, 5 and 10 hands; ever told of another mistake by then")
    for learner, sentence in right.items():
        drawn = (rng.choices(pools[learner], k=10) for _ in range(learners))
        said = [[told(hands[:count]) for count in range(11)] for hands in drawn]
        shares = (mean(each[count] == sentence for each in said) for count in (3, 5, 10))
        wrong = set(mistakes.values()) - {sentence}
        misled = mean(not wrong.isdisjoint(each) for each in said)
        print(f"  {learner:22}", *(f"{share:6.1%}" for share in (*shares, misled)))


def is_ever_praised(hands):
    """By someone who looks after every hand."""
    return any(trend(hands[:count]) is Trend.BETTER for count in range(1, len(hands) + 1))


def report_trends(pools, learners, rng):
    print(f"Ever told of getting better, looking after each of {MOST_HANDS} hands")
    for learner in "ignores blocks", "ignores far cards", "guesses":
        drawn = (rng.choices(pools[learner], k=MOST_HANDS) for _ in range(learners))
        print(f"  {learner:22} {mean(map(is_ever_praised, drawn)):6.1%}")
    print("The same for one who guesses for some hands, and keeps blocks for as many")
    for count in 10, 20, 40:
        before, after = pools["guesses"], pools["ignores far cards"]
        drawn = (
            rng.choices(before, k=count) + rng.choices(after, k=count) for _ in range(learners)
        )
        print(f"  {count} hands each {mean(map(is_ever_praised, drawn)):6.1%}")


def time_taps(seed):
    """The coach is off, so that its thinking does not hide the cost of saving."""
    table, mirror, times = TableWidget(Setup(seed=seed), slot=TABLE, options=NO_COACH), Mirror(), []
    while "end" not in frame(table):
        start = process_time()
        take_turn(table)
        times.append(process_time() - start)
    table.close(), mirror.close()
    return times[:-1]  # the last also grades the hand


def report_speed(hands, folder):
    os.environ["FANTAN_HOME"] = str(folder / "full")
    played = enumerate(islice(cycle(hands), 2 * MOST_HANDS), 1)
    full = History.of(  # each with a record of its own, or the repeats would count once
        hand._replace(order=at, log=f"{at // 2:010}", number=at, record=f"{hand.record} {at}")
        for at, hand in played
    )
    archive().merge(full)
    size = archive().path.stat().st_size
    print(f"{MOST_HANDS} hands and totals for as many more: {size / 1000:.0f} KB")
    opening = [sys.executable, "-c", TIME_THE_OPENING]
    runs = [map(float, subprocess.check_output(opening).split()) for _ in range(5)]
    imports, seconds = map(median, zip(*runs, strict=True))
    print(f"Opening My play in a new process: median {1000 * seconds:.0f} ms")
    print(f"  after {1000 * imports:.0f} ms of imports")
    start = process_time()
    add_hand(hands[0])
    print(f"Saving one hand more: {1000 * (process_time() - start):.0f} ms")
    times = {"full": [], "empty": []}
    for seed in range(8):
        for name in sorted(times, reverse=seed % 2):
            os.environ["FANTAN_HOME"] = str(folder / (name if name == "full" else str(seed)))
            times[name] += time_taps(seed)
    for name, taps in times.items():
        print(f"A tap, {name} history: {1000 * median(taps):.2f} ms; {summary(taps)}")


def main(quick):
    part, rng = 5 if quick else 1, Random(0)
    pools = {name: pool(name, range(1000, 1000 + size // part)) for name, size in POOLS.items()}
    with tempfile.TemporaryDirectory() as folder:
        report_speed(pools["guesses"], Path(folder))
    report_mistakes(pools, 1000 // part, rng)
    report_trends(pools, 200 // part, rng)


if __name__ == "__main__":
    main("--quick" in sys.argv)
