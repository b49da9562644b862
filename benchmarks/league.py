"""How long a league of twelve Python bots takes at its default size.

python -m benchmarks.league [BOTS]
"""

import sys
from itertools import cycle
from random import Random
from time import process_time

from fantan import Card, View, league

LIMIT = 30  # seconds, for twelve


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


def main() -> None:
    size = int(sys.argv[1]) if sys.argv[1:] else 12
    names = (f"Pupil {number + 1}" for number in range(size))
    start = process_time()
    result = league(dict(zip(names, cycle([highest, miser, awkward, tracker]), strict=False)))
    seconds = process_time() - start
    print(result)
    print(f"{result.hands:,} hands in {seconds:.1f} s. The limit for twelve bots is {LIMIT} s.")


if __name__ == "__main__":
    main()
