"""Opponents who follow the learner's score.

A win adds two to the score and a loss takes one away, so it settles where one hand in three is won.
"""

from dataclasses import replace
from itertools import cycle

from fantan.engine.record import PERSON
from fantan.progress.progress import Progress
from fantan.progress.slots import TABLE_SCORE
from fantan.table.beginner import is_beginner
from fantan.table.cast import CHARACTERS
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting

# From the gentlest. Each differs from the one before in a single seat.
LINE_UPS = (
    ("random", "random", "random"),
    ("long-suit", "random", "random"),
    ("long-suit", "random", "end-cards"),
    ("long-suit", "blocker", "end-cards"),
    ("blocker", "blocker", "end-cards"),
    ("blocker", "blocker", "expert"),
    ("expert", "blocker", "expert"),
    ("expert", "expert", "expert"),
)
_POINTS = 3  # for each line-up
_WIN, _LOSS, _TOP = 2, -1, _POINTS * len(LINE_UPS) - 1
USUAL_SCORE = 2 * _POINTS + 1  # for someone who is no beginner


def score_in(progress: Progress) -> int:
    score = progress.get(TABLE_SCORE)
    if score is None:
        return 0 if is_beginner(progress) else USUAL_SCORE
    return _in_range(score)


def score_after(score: int, sitting: Sitting) -> int:
    """For a hand that has just ended. A win that was mostly the coach's changes nothing."""
    (seat,) = sitting.setup.people
    if sitting.game.winner != seat:
        return _in_range(score + _LOSS)
    own = sitting.own_choices(seat)
    is_own = len(own) >= len(sitting.helped - own.keys())
    return _in_range(score + _WIN * is_own)


def seated_for(score: int, setup: Setup) -> Setup:
    """The same table, with the bots for that score if it follows one."""
    if not setup.follows_score:
        return setup
    bots = cycle(LINE_UPS[score // _POINTS])
    return replace(setup, seats=tuple(s if s == PERSON else next(bots) for s in setup.seats))


def strength(setup: Setup) -> int:
    """Only to compare two tables by."""
    return sum(list(CHARACTERS).index(bot) for bot in setup.seats if bot in CHARACTERS)


def _in_range(score: int) -> int:
    return min(max(score, 0), _TOP)
