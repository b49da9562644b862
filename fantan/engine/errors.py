"""The errors that fantan raises on purpose."""

import operator
from typing import Any

from fantan.locale.message import Message, flat

MOST_DIGITS = 4_300  # Python will not write out a longer number, and a seed has to be written out
_TOO_BIG = 10**MOST_DIGITS


class FanTanError(ValueError):
    """Something that was asked for cannot be done. The message says why."""

    def __str__(self) -> str:
        """A message stays one, so that a page can say it in the reader's language."""
        is_message = len(self.args) == 1 and isinstance(self.args[0], Message)
        return flat(self.args[0]) if is_message else super().__str__()


def quote(value: object, longest: int = 40) -> str:
    """Someone's input, short enough to repeat in a message."""
    text = str(value)
    return f"“{text if len(text) <= longest else text[: longest - 3] + '…'}”"


def whole_number(value: Any, what: str, low: int | None = 0, high: int | None = None) -> int:
    """`value` as an int within the bounds, or an error that names `what` it was for."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
        if abs(number) >= _TOO_BIG:
            raise FanTanError(f"{what} is too long. The limit is {MOST_DIGITS:,} digits.")
        if (low is None or low <= number) and (high is None or number <= high):
            return number
    bounds = "" if low is None else f", {low} or more" if high is None else f" from {low} to {high}"
    raise FanTanError(f"{what} must be a whole number{bounds}, not {quote(repr(value))}.")
