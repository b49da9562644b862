"""The errors that fantan raises on purpose."""

import operator
from typing import Any

from fantan.locale.message import Message, Wording, flat, say
from fantan.locale.phrases import Grouped

MOST_DIGITS = 4_300  # Python will not write out a longer number, and a seed has to be written out
_TOO_BIG = 10**MOST_DIGITS

# Translators: {what} names a box of a form, such as "The pot". It may be one thing or several.
_WHOLE = Wording("{what} must be a whole number, not {given}.")
_AT_LEAST = Wording("{what} must be a whole number, {low} or more, not {given}.")
_BETWEEN = Wording("{what} must be a whole number from {low} to {high}, not {given}.")
_TOO_LONG = Wording("{what} is too long. The limit is {most} digits.")


class FanTanError(ValueError):
    """Something that was asked for cannot be done. The message says why."""

    def __str__(self) -> str:
        """A message stays one, so that a page can say it in the reader's language."""
        is_message = len(self.args) == 1 and isinstance(self.args[0], Message)
        return flat(self.args[0]) if is_message else super().__str__()


def quote(value: object, longest: int = 40) -> str:
    """Someone's input, short enough to repeat in a message."""
    text = str(value)
    return say("“{text}”", text=text if len(text) <= longest else text[: longest - 3] + "…")


def whole_number(value: Any, what: str, low: int | None = 0, high: int | None = None) -> int:
    """`value` as an int within the bounds, or an error that names `what` it was for.

    Where a page can show the error, `what` is a message.
    """
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
        if abs(number) >= _TOO_BIG:
            raise FanTanError(_TOO_LONG(what=what, most=Grouped(MOST_DIGITS)))
        if (low is None or low <= number) and (high is None or number <= high):
            return number
    bounded = _WHOLE if low is None else _AT_LEAST if high is None else _BETWEEN
    raise FanTanError(bounded(what=what, low=low, high=high, given=quote(repr(value))))
