"""How someone likes their table. None of it changes the game."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from fantan.engine.errors import FanTanError, quote

PAUSES = {"slow": 1600, "normal": 900, "fast": 350, "instant": 0}  # milliseconds for a bot's turn

Look = Literal["spread", "rows", "columns"]  # every card, or piles as on a real table
Speed = Literal["slow", "normal", "fast", "instant"]
LOOKS = get_args(Look)

_CHOICES = {"look": LOOKS, "speed": get_args(Speed)}


@dataclass(frozen=True, kw_only=True)
class Options:
    look: Look = "spread"
    speed: Speed = "normal"
    coach: bool = True  # hints, tips, grades and "Who has what?"
    tutor: bool = True  # the coach stops the game after a mistake
    show_playable: bool = True
    plays_forced: bool = False  # a turn with one card or none plays itself
    taught_only: bool = False  # the coach keeps to the strategy lessons that have been finished

    def changed(self, name: str, value: Any) -> "Options":
        allowed = value in _CHOICES[name] if name in _CHOICES else isinstance(value, bool)
        if name not in vars(self) or not allowed:
            raise FanTanError(f"The table has no option {quote(name)} that can be {quote(value)}.")
        return replace(self, **{name: value})
