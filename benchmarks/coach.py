"""The coach's own figures: start-up, `explain`, the spread of losses, puzzles.

python -m benchmarks.coach [--quick]
"""

import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random
from statistics import mean, median, quantiles
from time import process_time

import fantan as ft
from benchmarks.choices import choices
from benchmarks.timing import summary
from fantan.coach.advice import advise
from fantan.coach.why.imagined import imagine
from fantan.course.puzzles import THEMES, Difficulty, find_puzzle
from fantan.engine.cards import DECK

TIME_THE_IMPORT = (
    "import time; t = time.perf_counter(); import fantan; print(time.perf_counter() - t)"
)


def seconds(call, *arguments):
    start = process_time()
    return call(*arguments), process_time() - start


def shares(counts):
    return ", ".join(f"{name} {n / counts.total():.0%}" for name, n in counts.most_common())


def main() -> None:
    quick = "--quick" in sys.argv
    imports = [subprocess.check_output([sys.executable, "-c", TIME_THE_IMPORT]) for _ in range(9)]
    print(f"import fantan: median {median(map(float, imports)):.3f} s")

    views = choices(4, 100 if quick else 1500)
    times = [seconds(ft.explain, view, card)[1] for view, card in product(views[:200], DECK)]
    slow = quantiles(times, n=100)[-1]
    print(f"explain: median {1000 * median(times):.3f} ms, 99% {1000 * slow:.3f} ms")

    labels, losses, rng = Counter(), [], Random(0)
    for view in views:
        graded = ft.grade(view, rng.choice(view.legal_cards), "blocker")
        labels[graded.label] += 1
        losses += [graded.loss] if graded.loss else []
    print(f"A card chosen at random: {shares(labels)}")
    cuts = quantiles(losses, n=20)
    print(f"Its loss, when it has one: median {cuts[9]:.1%}, 85th percentile {cuts[16]:.1%}")

    shown = [seconds(imagine, advise(view)) for view in views[:100]]
    turns = [len(story.line.games) - 1 for each, _ in shown for story in each.stories]
    print(f"An imagined deal: {summary([took for _, took in shown])}")
    print(f"Found for {len(turns) // 2} of {len(shown)}, with a median of {median(turns)} turns")

    asked = list(product(THEMES, Difficulty)) * (2 if quick else 8)
    found = [seconds(find_puzzle, theme, level, rng) for theme, level in asked]
    times = [took for _, took in found]
    as_asked = mean(
        puzzle.level == level for (puzzle, _), (_, level) in zip(found, asked, strict=True)
    )
    print(
        f"A puzzle: {summary(times)}, slowest {max(times):.2f} s; {as_asked:.0%} at the level asked"
    )
    tracking = [took for puzzle, took in found if puzzle.theme == "tracking"]
    print(f"A tracking puzzle: {summary(tracking)}")


if __name__ == "__main__":
    main()
