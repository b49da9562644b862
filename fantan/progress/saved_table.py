"""A table as it is kept. It holds hidden cards, but no names. Turns are places in the record."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from fantan.engine.errors import FanTanError
from fantan.engine.record import read_record
from fantan.engine.tally import HandScore
from fantan.progress.saved import ReviewPlace
from fantan.progress.slot import Size

FirstTries = tuple[tuple[int, str | None], ...]  # a turn, and the move that the tutor held up


@dataclass(frozen=True)
class SavedTally:
    chips: tuple[int, ...]
    hands_played: int
    wins: tuple[int, ...] = ()  # not kept by earlier releases
    sheet: tuple[HandScore, ...] = ()


@dataclass(frozen=True)
class SavedMatch:
    rounds: int | None
    hands_played: int
    chips: tuple[int, ...]
    wins: tuple[int, ...]
    sheet: tuple[HandScore, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SavedSitting:
    seed: int | None
    stack: int  # each player's chips at the start
    hand: str  # its record
    result: str | None  # the record of its first ending, while it is being played again
    match: SavedMatch | None  # the standings before this hand
    tally: SavedTally | None  # or the running total of single hands before it
    fresh: bool  # whether it was dealt at this table
    first_turn: int = 0  # the moves before it came with the position
    helped: tuple[int, ...] = ()  # the turns after a hint, the tutor's doubt or a take-back
    first_tries: FirstTries = ()
    follows_score: bool | None = None  # None: from before there was such a choice
    picks_deals: bool = False


@dataclass(frozen=True, kw_only=True)
class SavedTable:
    occasion: str  # which table this was, so that another does not take it up
    own: SavedSitting
    opened: SavedSitting | None = None  # a saved hand, while the player's own game waits
    review: ReviewPlace | None = None


@dataclass(frozen=True, kw_only=True)
class EndedHand:
    """A hand as it ended, before the coach has graded it. history.py has the first four fields."""

    order: int
    ended: int
    log: str
    number: int
    record: str
    seat: int
    helped: tuple[int, ...]
    first_tries: FirstTries


def table_size(table: SavedTable) -> Size:
    """The hands and the turns that are only here. A hand that is over is on My play."""
    own = table.own
    turns, is_over = _how_far(own.result or own.hand)
    if standings := own.match or own.tally:
        return standings.hands_played + is_over, 0 if is_over else turns
    return 0, 0 if is_over else turns


@lru_cache(maxsize=16)
def _how_far(record: str) -> tuple[int, bool]:
    with suppress(FanTanError):  # the table says so, when it comes to open it
        game = read_record(record).game
        return len(game.history), game.is_over
    return 0, False
