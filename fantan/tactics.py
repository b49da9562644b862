"""Write a strategy lesson: more kinds of exercise for `fantan.lesson`, and the course's tips.

    lesson.exercises(BestCard("Which seven?", hand="7♠ K♠ A♠ 7♥ 8♥"))

docs/exercises.md has every kind.
"""

from random import Random

from IPython.display import display

from fantan.coach.tips import TIPS, Tip
from fantan.course.exercises.challenge import Challenge
from fantan.course.exercises.choosing import BestCard, Predict
from fantan.course.exercises.sure_win import SureWin
from fantan.engine.errors import FanTanError, quote
from fantan.engine.notation import CardsLike
from fantan.progress.store import store
from fantan.ui.core.mirror import Mirror

__all__ = [
    "BestCard",
    "Challenge",
    "Predict",
    "SureWin",
    "ask",
    "explorer",
    "ladder",
    "my_play",
    "practice",
    "tip",
]


def tip(key: str) -> Tip:
    """One of the course's tips. In a notebook it shows as a highlighted note."""
    tips = {each.key: each for each in TIPS}
    if key not in tips:
        raise FanTanError(f"There is no tip {quote(key)}. Choose from {', '.join(tips)}.")
    return tips[key]


# Each of these imports its own page, so that no lesson waits for them all.


def ask() -> None:
    """Shows Ask the coach, for a position or a real game of your own."""
    from fantan.ui.ask.ask import Ask

    display(Mirror(), Ask().stack)


def explorer(hand: CardsLike = "", *, players: int = 4) -> None:
    """Shows the seven explorer, starting from this hand."""
    from fantan.ui.explorer.explorer import Explorer

    display(Explorer(hand, players))


def ladder() -> None:
    """Shows the five characters to beat, and the deal of the day."""
    from fantan.ui.ladder.ladder import Ladder

    display(Mirror(), Ladder().stack)


def my_play() -> None:
    """Shows the learner's usual mistake, whether they are getting better, and their hands."""
    from fantan.ui.my_play.my_play import MyPlay

    display(Mirror(), MyPlay())


def practice() -> None:
    """Shows one puzzle after another."""
    from fantan.course.practice import Practice
    from fantan.ui.puzzles.practice import PuzzleBoard

    board = PuzzleBoard(Practice(store(), Random()))
    display(Mirror(), board, board.menu)
