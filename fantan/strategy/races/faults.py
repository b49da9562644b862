"""Asks a bot for a card, and finds out what went wrong if it gives none that can be played."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from io import StringIO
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
{function}(view, Random({seed}))'''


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
    _function: str = field(repr=False)
    _seed: int = field(repr=False)  # of the random numbers that the bot was given

    @property
    def view(self) -> View:
        return self._game.view()

    @property
    def code(self) -> str:
        """Python that asks the bot again, with the same view and the same random numbers."""
        function = self._function if self._function.isidentifier() else "my_bot"
        return _CODE.format(record=write_record(self._game), function=function, seed=self._seed)


def answer_of(bot: Bot, view: View, rng: Random) -> Card | Problem:
    """Only an interrupt gets past this."""
    try:
        answer = bot(view, rng)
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


class _Unheard(StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def contained() -> Iterator[None]:
    """Meanwhile what is printed is dropped, and `exit()` does no more than raise SystemExit."""
    # In a terminal exit() closes the input as well, and in a notebook it shuts the kernel down.
    swaps = [(sys, "stdout", _Unheard()), (sys, "stdin", StringIO()), *_notebook_exit()]
    with ExitStack() as undo:
        for owner, name, stand_in in swaps:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, stand_in)
        yield


def _notebook_exit() -> list[tuple[object, str, object]]:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return [(shell, "ask_exit", sys.exit)] if hasattr(shell, "ask_exit") else []
