"""A student's function in a seat: what it is called, and what is said when it goes wrong."""

from collections.abc import Sequence
from random import Random
from traceback import extract_tb, format_exception_only

from fantan.coach.words.message import Message, say, written
from fantan.coach.words.phrases import sentences
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.rules import MOST_PLAYERS
from fantan.engine.view import View
from fantan.strategy.bots import Bot

# A function cannot be stored, so a seat holds the word for its place among the table's functions.
OWN_BOTS = tuple(f"own-bot-{number}" for number in range(1, MOST_PLAYERS))
STAND_IN = "blocker"  # plays for a function that has failed, or is not there


class BotFault(FanTanError):
    def __init__(self, problem: Message, view: View) -> None:
        position = "It was holding {hand}. It could play {cards}."
        self.text = sentences(problem, say(position, hand=view.hand, cards=view.legal_cards))
        super().__init__(self.text)


def function_name(bot: Bot) -> str:
    return " ".join(str(getattr(bot, "__name__", "")).split()) or type(bot).__name__


def free_name(wanted: str, taken: Sequence[str], longest: int) -> str:
    """One function can have several seats, and two can have one name."""
    names = [wanted[:longest], *(f"{wanted[: longest - 2]} {n}" for n in range(2, 10))]
    return next(name for name in names if name not in taken)


def ask(bot: Bot, view: View, rng: Random) -> Card:
    try:
        answer = bot(view, rng)
    except KeyboardInterrupt:
        raise BotFault(say("It was stopped before it chose a card."), view) from None
    except (Exception, SystemExit) as error:
        raise BotFault(_error_text(error), view) from error
    if answer is None:
        raise BotFault(say("It gave back None, but it must return a card."), view)
    try:
        card = notation.card(answer)
    except FanTanError:
        text = "It gave back {answer}, which is not one card."
        raise BotFault(say(text, answer=written(quote(repr(answer)))), view) from None
    if card not in view.hand:
        raise BotFault(say("It chose {card}, which it does not have.", card=card), view)
    if card not in view.legal_cards:
        raise BotFault(say("It chose {card}, which cannot be played now.", card=card), view)
    return card


def _error_text(error: BaseException) -> Message:
    said = written(quote("".join(format_exception_only(error)).strip(), 200))
    _ours, *theirs = extract_tb(error.__traceback__)
    if not theirs:  # it was never entered, as when it does not take (view, rng)
        return say("It raised {error}.", error=said)
    return say("It raised {error} on line {line}.", error=said, line=theirs[0].lineno)
