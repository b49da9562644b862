"""Fan Tan (Sevens): the engine, the bots, the coach and the table."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fantan.coach.explain import explain
from fantan.coach.grade import grade
from fantan.coach.hint import hint
from fantan.coach.translate import translate
from fantan.engine import pictured
from fantan.engine.cards import Card, Suit
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.match import Match
from fantan.engine.notation import card, cards
from fantan.engine.record import write_record
from fantan.engine.rules import Rules
from fantan.engine.verdict import IllegalMove
from fantan.engine.view import View
from fantan.progress.files import read_record
from fantan.strategy.bots import BOTS

if TYPE_CHECKING:
    from fantan.strategy.races.league import league
    from fantan.strategy.races.tournament import tournament
    from fantan.ui.table.table import play

__all__ = [
    "BOTS",
    "Card",
    "FanTanError",
    "Game",
    "IllegalMove",
    "Layout",
    "Match",
    "Rules",
    "Suit",
    "View",
    "card",
    "cards",
    "explain",
    "grade",
    "hint",
    "league",
    "play",
    "read_record",
    "tournament",
    "translate",
    "write_record",
]

# These bring in NumPy or the widgets, so they load on first use and `import fantan` stays quick.
_ON_FIRST_USE = {
    "league": "fantan.strategy.races.league",
    "play": "fantan.ui.table.table",
    "tournament": "fantan.strategy.races.tournament",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'fantan' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name]), name)


def __dir__() -> list[str]:
    return __all__


pictured.painter = lambda value: import_module("fantan.ui.pictures.pictures").picture(value)
