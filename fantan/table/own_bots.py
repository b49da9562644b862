"""A student's function in a seat: what it is called, and what is said when it goes wrong."""

from collections.abc import Sequence

from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.naming import written
from fantan.engine.rules import MOST_PLAYERS
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.strategy.bots import Bot
from fantan.strategy.races.containment import contained
from fantan.strategy.races.faults import INTERRUPTED, TOO_SLOW, Problem, answer_of, line_of
from fantan.strategy.races.guard import guarding

# A function cannot be stored, so a seat holds the word for its place among the table's functions.
OWN_BOTS = tuple(f"own-bot-{number}" for number in range(1, MOST_PLAYERS))
STAND_IN = "blocker"  # plays for a function that has failed, or is not there


class BotFault(FanTanError):
    def __init__(self, problem: Problem, view: View) -> None:
        what = problem.text if problem.text.endswith((".", "!", "?")) else f"{problem.text}."
        where = say("It had got to the line {line}.", line=written(quote(problem.line, 80)))
        held = say(
            "It was holding {hand}. It could play {cards}.", hand=view.hand, cards=view.legal_cards
        )
        self.text = sentences(written(what), where if problem.line else "", held)
        self.was_slow = problem.kind == TOO_SLOW
        super().__init__(self.text)


def function_name(bot: Bot) -> str:
    return " ".join(str(getattr(bot, "__name__", "")).split()) or type(bot).__name__


def free_name(wanted: str, taken: Sequence[str], longest: int) -> str:
    """One function can have several seats, and two can have one name."""
    names = [wanted[:longest], *(f"{wanted[: longest - 2]} {n}" for n in range(2, 10))]
    return next(name for name in names if name not in taken)


def ask(bot: Bot, view: View, seed: int, time_limit: float | None) -> Card:
    try:
        with contained(), guarding(time_limit, seed) as guard:
            answer = answer_of(guard.seeded(bot), view, seed)
    except KeyboardInterrupt as interrupt:
        stopped = say("It was stopped before it chose a card.")
        answer = Problem(INTERRUPTED, stopped, line_of(interrupt))
    if isinstance(answer, Problem):
        raise BotFault(answer, view)
    return answer
