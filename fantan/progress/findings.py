"""What a learner's hands show: the usual mistake, and whether their choices are getting better.

The thresholds here are measured with simulated learners, in benchmarks/my_play.py.
"""

from collections.abc import Sequence
from enum import Enum, auto
from math import hypot, sqrt
from typing import NamedTuple

from fantan.coach.ideas import Idea
from fantan.progress.history import HOLDING_BACK, KeptHand, Totals

RECENT = 20  # hands; a habit that has been mended stops being named
FEWEST_FOR_A_HABIT, FEWEST_FOR_A_TREND = 3, 10
_OFTEN = 0.2  # times a hand
_LAPSE = 0.5  # what a broken tip weighs if it had no cost, against a mistake
# Standard errors. Two would do for one look, but the learner looks again after every hand.
_SURE = 3.0
_PART_OF_A_MISTAKE = 50  # thousandths; keeps a margin honest when a few hands happen to be alike


class Habit(NamedTuple):
    idea: Idea
    mistakes: int  # the times that it had a cost
    lapses: int  # and the times that it had none

    @property
    def weight(self) -> float:
        return self.mistakes + _LAPSE * self.lapses


class Trend(Enum):
    TOO_SOON = auto()
    UNCLEAR = auto()
    BETTER = auto()
    WORSE = auto()


class Stretch(NamedTuple):
    """What some hands in a row gave up, as a share of what guessing would have."""

    hands: Sequence[KeptHand]
    share: float
    margin: float


def habits(hands: Sequence[KeptHand]) -> list[Habit]:
    """In the recent hands, with the weightiest first."""
    choices = [choice for hand in hands[-RECENT:] for choice in hand.choices]
    found = []
    for idea in Idea:
        costs = [choice.cost for choice in choices if choice.idea == idea]
        found.append(Habit(idea, len(costs) - costs.count(0), costs.count(0)))
    return sorted(found, key=lambda habit: -habit.weight)


def usual_mistake(hands: Sequence[KeptHand]) -> Habit | None:
    if len(hands) < FEWEST_FOR_A_HABIT:
        return None
    fewest = max(FEWEST_FOR_A_HABIT, _OFTEN * len(hands[-RECENT:]))
    return next((each for each in habits(hands) if each.mistakes + each.lapses >= fewest), None)


def holds_back(hands: Sequence[KeptHand]) -> bool:
    """Whether passing with a card that fits is a habit."""
    recent = hands[-RECENT:]
    times = sum(choice.idea == HOLDING_BACK for hand in recent for choice in hand.choices)
    return times >= max(FEWEST_FOR_A_HABIT, _OFTEN * len(recent))


def leans_on_help(hands: Sequence[KeptHand]) -> bool:
    """Whether over two in three of the latest choices were hinted or taken back."""
    latest = hands[-FEWEST_FOR_A_TREND:]
    helped, own = sum(hand.helped for hand in latest), sum(len(hand.choices) for hand in latest)
    return helped >= FEWEST_FOR_A_HABIT and helped > 2 * own


def telling(hands: Sequence[KeptHand]) -> list[KeptHand]:
    """The hands in which some choice of the learner's own mattered."""
    return [hand for hand in hands if hand.mattered]


def trend(hands: Sequence[KeptHand]) -> Trend:
    """It is read from the two bars that are drawn: a change is clear when they do not overlap."""
    if not (halves := stretches(hands)):
        return Trend.TOO_SOON
    earlier, later = halves
    if abs(earlier.share - later.share) <= earlier.margin + later.margin:
        return Trend.UNCLEAR
    return Trend.BETTER if later.share < earlier.share else Trend.WORSE


def stretches(hands: Sequence[KeptHand]) -> list[Stretch]:
    """The earlier and the later half of the telling hands, once there are enough.

    Costs are set against what a guess would have cost at the same turns, so neither easy cards
    nor other opponents pass for skill. The choices of one hand share its luck, and count as one.
    """
    hands = telling(hands)
    if len(hands) < FEWEST_FOR_A_TREND:
        return []
    scores, middle = [hand.totals for hand in hands], len(hands) // 2
    halves = slice(middle), slice(middle, None)
    errors = [sqrt(_variance(scores[half], _share(scores))) for half in halves]
    by_luck = _SURE * hypot(*errors)  # the widest gap that luck explains, which the bars share
    return [
        Stretch(hands[half], _share(scores[half]), by_luck * error / sum(errors))
        for half, error in zip(halves, errors, strict=True)
    ]


def _share(scores: Sequence[Totals]) -> float:
    return sum(score.cost for score in scores) / sum(score.risk for score in scores)


def _variance(scores: Sequence[Totals], share: float) -> float:
    """Of the hands' share, if the learner's true one is `share`."""
    spread = sum((score.cost - share * score.risk) ** 2 for score in scores)
    return (spread + _PART_OF_A_MISTAKE**2) / sum(score.risk for score in scores) ** 2
