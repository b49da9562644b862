"""The types of the slots, apart from a table's and a class's. Cards and codes are kept as text.

Their fields are stored by name, so a change to one needs a new version of its slot in slots.py.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class PuzzleScore:
    right: int = 0
    wrong: int = 0

    def __post_init__(self) -> None:
        if min(self.right, self.wrong) < 0:
            raise ValueError("A score cannot be below zero.")


@dataclass(frozen=True)
class Tries:
    """How far an exercise has got. A tap is a card, a button's key like "pass", or a number."""

    taps: tuple[str, ...] = ()  # the right ones so far
    slips: int = 0
    gave_up: bool = False
    helped: tuple[int, ...] = ()  # the places in `taps` that follow a hint
    # These four are what is on show.
    tried: tuple[str, ...] = ()
    hinted: bool = False
    shown: bool = False
    tapped: str | None = None


@dataclass(frozen=True)
class OpenQuestion:
    at: int
    tries: Tries


@dataclass(frozen=True)
class CheckSitting:
    """A sitting of the rules check outside a class. A mark is True for right at the first try."""

    seed: int
    marks: tuple[bool, ...] = ()
    before: tuple[bool, ...] = ()  # those of the last sitting that was finished


@dataclass(frozen=True)
class OpenPuzzle:
    code: str
    tries: Tries
    theme: str | None = None  # that the learner has chosen; None is a mix
    level: int = 0


@dataclass(frozen=True)
class OpenRound:
    """Mistakes that are set again: a hand's key and a turn, or a puzzle's code and None."""

    retries: tuple[tuple[str, int | None], ...]
    at: int
    tries: Tries


@dataclass(frozen=True)
class MyPlayPlace:
    review: str | None = None  # the key of a hand
    round: OpenRound | None = None


@dataclass(frozen=True)
class ReviewPlace:
    turn: int | None = None  # None at the summary
    seat: int = 0


@dataclass(frozen=True)
class DailyTries:
    """The learner's own moves in the deal of a day."""

    date: str
    first: tuple[str, ...] = ()
    again: tuple[str, ...] | None = None  # the latest of the other tries
    review: ReviewPlace | None = None


@dataclass(frozen=True)
class ExplorerHand:
    hand: str
    players: int


@dataclass(frozen=True, kw_only=True)
class SavedEditor:
    """Unlike a code, it can hold a position that is half made or impossible."""

    table: str
    hand: str
    moves: str
    players: int
    counts: tuple[int | None, ...]  # the cards of each seat from 1; None shares the rest
    passed: tuple[tuple[int, str], ...]  # a seat, and a card that it passed on
    rules: str
    ace_high: bool
    honour_system: bool
    pip_scoring: bool = False
    play_on: bool = False
    pot: int | None  # None for the antes and the known passes
    place: str  # where a tapped card goes


@dataclass(frozen=True, kw_only=True)
class SavedQuestion:
    """What is open in Ask the coach."""

    screen: str
    editor: SavedEditor
    shared: str | None  # the code of a position that someone else set up
    asked: str | None  # a card, or "best"
    deal: int  # how many hands have been played out, which seeds the next


@dataclass(frozen=True, kw_only=True)
class SavedRealGame:
    editor: SavedEditor
    first: int
    dealer: int | None  # None for the seat before the first
    moves: str
    excused: tuple[int, ...]  # the turns that "really happened"
    begun: bool


@dataclass(frozen=True)
class KeptClass:
    code: str
    place: int  # orders a teacher's classes


@dataclass(frozen=True)
class SavedPositions:
    added: tuple[str, ...]  # their codes
    editor: SavedEditor | None
