"""Why something that was stored cannot be read."""

from typing import Any

from fantan.engine.errors import FanTanError

# What reading JSON of the wrong shape can raise.
WRONG_SHAPE = ValueError, LookupError, TypeError, AttributeError, RecursionError


class Unreadable(FanTanError):
    """It is damaged. `rest` has the parts that are not, if there are any."""

    def __init__(self, why: str, rest: Any = None) -> None:
        super().__init__(why)
        self.rest = rest


class TooNew(Unreadable):
    """It is from a newer fantan."""
