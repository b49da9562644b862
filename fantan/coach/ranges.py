"""How far a card's figures turn on how well the unknown players play.

Against people that is far more than the luck of the sample, so it is shown in place of a margin.
It takes two more evaluations, which is why a hint waits until it is drawn to ask for them.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from fantan.coach.advice import numbers
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.strategy.bots import is_unknown, opponent_names
from fantan.strategy.evaluation import Prospect
from fantan.strategy.styles import Opponents

WEAK, STRONG = "random", "blocker"
_DEALS = 2000
# The play-outs settle a tie between suits by luck, where a real player has a habit. This allows
# four points for that at an even chance. It was chosen on benchmarks/ranges.py's seeds from 5000.
_HABITS = 0.08


class Range(NamedTuple):
    low: float
    high: float


class Ranges(NamedTuple):
    win_chance: Range
    expected: Range  # of what is aimed at


def ranges(view: View, opponents: Opponents, aim: str | None = None) -> dict[Card | None, Ranges]:
    """By legal card, or for None if there is none. It is empty if every opponent is a known bot."""
    names = opponent_names(opponents, view.players - 1)
    if not any(map(is_unknown, names)):
        return {}
    tables = ([bot if is_unknown(name) else name for name in names] for bot in (WEAK, STRONG))
    found = [numbers(view, names, aim=aim), *(numbers(view, at, _DEALS, aim) for at in tables)]
    cards: Sequence[Card | None] = view.legal_cards or [None]
    scoring = found[0].aim.scoring
    limits = scoring.limits(view.players)
    return {card: _covering([e.after(card) for e in found], scoring.sign, limits) for card in cards}


def _covering(prospects: Sequence[Prospect], sign: int, limits: tuple[float, float]) -> Ranges:
    ends = [end for prospect in prospects for end in _ends(prospect, sign)]
    chances, amounts = zip(*ends, strict=True)
    return Ranges(_within(chances, 0, 1), _within(amounts, *limits))


def _within(values: Sequence[float], least: float, most: float) -> Range:
    return Range(max(min(values), least), min(max(values), most))


def _ends(prospect: Prospect, sign: int) -> Iterator[tuple[float, float]]:
    """A chance with its amount: the worst that these play-outs allow, and then the best.

    The worst is for a player who keeps to the tips, and does not read the table.
    """
    chance = prospect.win_chance
    habits = _HABITS * sqrt(max(chance * (1 - chance), 0))
    for side, shift in (-1, habits + prospect.lift), (1, habits):
        yield (
            chance + side * (prospect.margin + shift),
            prospect.expected + sign * side * (prospect.expected_margin + shift * prospect.stake),
        )
