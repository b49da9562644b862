"""Asks a bot for a card, and finds out what went wrong if it gives none that can be played."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from textwrap import shorten
from traceback import extract_tb, format_exception_only
from typing import NamedTuple

from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.record import write_record
from fantan.engine.verdict import refusal
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.strategy.bots import Bot
from fantan.strategy.races.luck import module_seed
from fantan.strategy.races.time_limit.stopwatch import Stopwatch, TooSlow

NO_CARD, ILLEGAL_CARD, TOO_SLOW, INTERRUPTED = "no card", "illegal card", "too slow", "interrupted"

_CODE = '''import random
import fantan as ft

view = ft.read_record("""
{record}""").game.view()
random.seed({module_seed})
{bot}(view, random.Random({seed}))'''
_MAY_NOT_END = "# Here the bot has no time limit, so be ready to stop it.\n"


class Problem(NamedTuple):
    kind: str  # NO_CARD, ILLEGAL_CARD, TOO_SLOW, INTERRUPTED, or the name of an exception
    text: str
    line: str = ""  # of the bot's source, where that is known


@dataclass(frozen=True, kw_only=True)
class Fault:
    """One kind of thing that went wrong with one bot, and the first position in which it did."""

    name: str
    kind: str
    text: str
    line: str
    hands: int  # how many it cost
    _game: Game = field(repr=False)
    _function: str = field(repr=False)  # see `reference`
    _seed: int = field(repr=False)  # of the random numbers that the bot was given

    @property
    def view(self) -> View:
        return self._game.view()

    @property
    def code(self) -> str:
        """Python that asks the bot again, with the same view and the same random numbers."""
        warning = _MAY_NOT_END if self.kind in (TOO_SLOW, INTERRUPTED) else ""
        return warning + _CODE.format(
            record=write_record(self._game),
            bot=self._function,
            seed=self._seed,
            module_seed=module_seed(self._seed),
        )


def reference(bot: Bot, entered_as: str) -> str:
    """Lines of Python that end with this very function.

    A whole class may call theirs `my_bot`, so a name is used only if it still leads to this one.
    """
    module, name = getattr(bot, "__module__", ""), str(getattr(bot, "__name__", ""))
    if getattr(sys.modules.get(module), name, None) is not bot:
        return f"faulty_bot = ...  # Replace the dots with the bot of “{entered_as}”.\nfaulty_bot"
    return name if module == "__main__" else f"import {module}\n{module}.{name}"


def mishap(error: BaseException) -> str:
    """What a function did, to follow its name in a sentence."""
    if isinstance(error, SystemExit):
        return "called exit()."
    if isinstance(error, TooSlow):
        where = error.line and f" It had got to the line {quote(error.line, 80)}."
        return f"took longer than the time limit of {error.seconds:g} s.{where}"
    return f"raised {type(error).__name__}: {error}"


def answer_of(ask: Callable[[View, int], Card], view: View, seed: int) -> Card | Problem:
    """`ask` is from `Guard.seeded`. Only an interrupt gets past this."""
    try:
        answer = ask(view, seed)
        if answer is None:
            return Problem(NO_CARD, "It returned None in place of a card. Is a return missing?")
        try:
            card = notation.card(answer)
        except FanTanError:
            text = "It returned {answer}, but it must return one card."
            return Problem(NO_CARD, text.format(answer=quote(repr(answer))))
    except KeyboardInterrupt:
        raise
    except TooSlow as slow:
        text = say(
            "It took longer than the time limit of {seconds} s. "
            "It may have a loop that never ends.",
            seconds=f"{slow.seconds:g}",
        )
        return Problem(TOO_SLOW, text, slow.line)
    except SystemExit as error:
        return Problem("SystemExit", "It called exit(), which stops Python.", line_of(error))
    except BaseException as error:
        said = shorten(" ".join(format_exception_only(error)), 200, placeholder="…")
        return Problem(type(error).__name__, f"It raised {said}", line_of(error))
    if card not in view.legal_cards:
        return Problem(ILLEGAL_CARD, str(refusal(view, card)))
    return card


def line_of(error: BaseException) -> str:
    """The last line that ran in the file of the bot that the stopwatch called."""
    frames = extract_tb(error.__traceback__)
    call = Stopwatch.call.__code__
    called = [
        at + 1
        for at, frame in enumerate(frames)
        if (frame.filename, frame.name) == (call.co_filename, call.co_name)
    ]
    inside = frames[called[0] :] if called else []
    own = [frame for frame in inside if frame.filename == inside[0].filename]
    return (own[-1].line or "") if own else ""
