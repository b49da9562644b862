"""Write a strategy lesson: more kinds of exercise for `fantan.lesson`, and the course's tips.

    lesson.exercises(BestCard("Which seven?", hand="7♠ K♠ A♠ 7♥ 8♥"))

docs/exercises.md has every kind.
"""

from random import Random
from typing import TYPE_CHECKING

from IPython.display import display

from fantan.coach.evidence import OwnEvidence
from fantan.coach.experiments.design import Experiment, Situation
from fantan.coach.habits import follow_the_tips, look_ahead
from fantan.coach.tips import TIPS, Tip
from fantan.course.exercises.challenge import Challenge
from fantan.course.exercises.choosing import BestCard, Predict
from fantan.course.exercises.sure_win import SureWin
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.notation import CardsLike
from fantan.engine.rules import RulesLike, as_rules, player_count
from fantan.locale.message import say
from fantan.progress.store import store
from fantan.strategy.races.time_limit.stopwatch import TIME_LIMIT
from fantan.ui.core.mirror import Mirror

if TYPE_CHECKING:
    from fantan.course.lab.players import Player

__all__ = [
    "BestCard",
    "Challenge",
    "Predict",
    "Situation",
    "SureWin",
    "ask",
    "experiment",
    "explorer",
    "family_table",
    "follow_the_tips",
    "ladder",
    "look_ahead",
    "my_play",
    "practice",
    "tip",
]

_QUICK_HANDS, _SLOW_HANDS = 100_000, 400


def tip(key: str) -> Tip:
    """One of the course's tips. In a notebook it shows as a highlighted note."""
    tips = {each.key: each for each in TIPS}
    if key not in tips:
        raise FanTanError(f"There is no tip {quote(key)}. Choose from {', '.join(tips)}.")
    return tips[key]


def experiment(
    *ways: "Player",
    against: "Player" = "blocker",
    players: int = 4,
    rules: RulesLike = None,
    lead_only: bool = False,
    when: Situation | None = None,
    hands: int | None = None,
    seed: int = 0,
    time_limit: float | None = TIME_LIMIT,
) -> OwnEvidence:
    """Gives each way of playing the same deals, and charts what the rules aim at.

    A way is a tip (rank, mine) -> score, a bot (view, rng) -> card, or a bot's name. `mine` lists
    the ranks that you hold in the card's suit, and the card with the highest score is played.
    With `lead_only` the ways choose just the first seven, and with `when` they take over in that
    situation. Unless you say otherwise there are 100,000 hands, or 400 with a bot.
    """
    # These bring in NumPy, which no lesson waits for.
    from fantan.coach.experiments.run import is_quick, run
    from fantan.course.lab.players import as_quick_player, by_label
    from fantan.strategy.races.guard import guarding

    if len(ways) < 2:
        raise FanTanError('Give two ways or more, such as experiment(my_tip, "random").')
    if not isinstance(when, Situation | None):
        raise FanTanError(f"when is a Situation, such as Situation(cards=6), not {quote(when)}.")
    if lead_only and when:
        raise FanTanError("An experiment is on the lead or on a situation. Leave one of them out.")
    seed = whole_number(seed, "A seed")
    with guarding(time_limit, seed) as guard:
        design = Experiment(
            title=say("Your experiment"),
            ways=by_label(as_quick_player(way, guard) for way in ways),
            against=as_quick_player(against, guard),
            rules=as_rules(rules),
            lead_only=bool(lead_only),
            when=when,
        )
        usual = _QUICK_HANDS if is_quick(design) else _SLOW_HANDS
        hands = whole_number(usual if hands is None else hands, "The number of hands", 10)
        found = run(design, player_count(players), hands, seed)
    return OwnEvidence(design, (found,))


# Each of these imports its own page, so that no lesson waits for them all.


def ask() -> None:
    """Shows Ask the coach, for a position or a real game of your own."""
    from fantan.ui.ask.ask import Ask

    display(Mirror(), Ask().stack)


def explorer(hand: CardsLike = "", *, players: int = 4) -> None:
    """Shows the seven explorer, starting from this hand."""
    from fantan.ui.explorer.explorer import Explorer

    display(Explorer(hand, players))


def family_table() -> None:
    """Asks how a family plays, and sets the learner's own table that way."""
    from fantan.ui.family.family import Family

    display(Mirror(), Family().stack)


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
