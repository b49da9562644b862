"""How often each reason and each kind of tie is given, over real choices in several games.

One that is hardly ever given is not worth its code, unless a lesson teaches it.

python -m benchmarks.reasons [--quick]
"""

import sys
from collections import Counter
from itertools import chain

from benchmarks.choices import hands
from fantan.coach.advice import advise
from fantan.coach.reasons.because import because, main_reason
from fantan.coach.reasons.reasons import REASONS
from fantan.coach.ties.ties import TIES, why_level

GAMES = [  # the rules, players, what the coach is told of them, choices, and the first seed
    ("family", 4, "blocker", 1500, 0),
    ("play-or-pay", 4, "blocker", 500, 0),
    ("pennies", 4, "blocker", 300, 1000),
    ("family", 3, None, 300, 2000),
    ("family", 4, None, 300, 3000),
    ("hoyle", 5, None, 150, 4000),
    ("family", 6, "blocker", 200, 5000),
    ("play-or-pay", 3, "blocker", 150, 6000),
    ("pennies", 8, None, 100, 7000),
]


def main() -> None:
    hints, ties, verdicts = Counter(), Counter(), Counter()
    for rules, players, opponents, number, first in GAMES:
        number //= 20 if "--quick" in sys.argv else 1
        for view in list(chain(*hands(players, number, rules, first)))[:number]:
            advice = advise(view, opponents)
            verdicts.update(because(advice, card).name for card in advice.worse)
            if why := main_reason(advice):
                hints[why.name] += 1
            else:
                ties[why_level(advice, view.legal_cards).name] += 1
    print(f"Reasons, in {hints.total():,} hints and for {verdicts.total():,} cards marked down:")
    for name in (function.__name__ for _, function in REASONS):
        print(f"  {name:22}{hints[name]:6}{verdicts[name]:6}")
    print(f"Kinds of tie, in {ties.total():,} positions with no card marked down:")
    for name in (function.__name__ for function, _ in TIES):
        print(f"  {name:22}{ties[name]:6}")


if __name__ == "__main__":
    main()
