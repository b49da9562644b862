"""Asks a bot for a card, and finds out what went wrong if it gives none that can be played."""

import sys
from dataclasses import dataclass, field
from random import Random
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
from fantan.strategy.bots import Bot

NO_CARD, ILLEGAL_CARD, INTERRUPTED = "no card", "illegal card", "interrupted"

_CODE = '''from random import Random
import fantan as ft

view = ft.read_record("""
{record}""").game.view()
{bot}(view, Random({seed}))'''


class Problem(NamedTuple):
    kind: str  # NO_CARD, ILLEGAL_CARD, INTERRUPTED, or the name of an exception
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
        return _CODE.format(record=write_record(self._game), bot=self._function, seed=self._seed)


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
    return f"raised {type(error).__name__}: {error}"


def answer_of(bot: Bot, view: View, rng: Random) -> Card | Problem:
    """Only an interrupt gets past this."""
    try:
        answer = bot(view, rng)
        if answer is None:
            return Problem(NO_CARD, "It returned None in place of a card. Is a return missing?")
        try:
            card = notation.card(answer)
        except FanTanError:
            text = "It returned {answer}, but it must return one card."
            return Problem(NO_CARD, text.format(answer=quote(repr(answer))))
    except KeyboardInterrupt:
        raise
    except SystemExit as error:
        return Problem("SystemExit", "It called exit(), which stops Python.", line_of(error))
    except BaseException as error:
        said = shorten(" ".join(format_exception_only(error)), 200, placeholder="…")
        return Problem(type(error).__name__, f"It raised {said}", line_of(error))
    if card not in view.legal_cards:
        return Problem(ILLEGAL_CARD, str(refusal(view, card)))
    return card


def line_of(error: BaseException) -> str:
    """The last line that ran in the file of the bot that `answer_of` called."""
    frames = extract_tb(error.__traceback__)
    called = [at + 1 for at, frame in enumerate(frames) if frame.name == answer_of.__name__]
    inside = frames[called[0] :] if called else []
    own = [frame for frame in inside if frame.filename == inside[0].filename]
    return (own[-1].line or "") if own else ""
