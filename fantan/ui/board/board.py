"""The parts of the state that board.js draws."""

from collections.abc import Collection, Iterator, Sequence
from typing import NotRequired, TypedDict

from fantan.engine.cards import SEVEN, Card, Suit, card_at
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.naming import place_name
from fantan.engine.view import Move, View
from fantan.locale.message import flat, say
from fantan.progress.table_options import Look
from fantan.table.cast import is_reader
from fantan.table.setup import numbered_name
from fantan.table.talk import Talk


class PileState(TypedDict):
    suit: int
    height: int  # of the top card, or else of the first that belongs here
    depth: int
    open: bool
    turned: bool


class LayoutState(TypedDict):
    look: Look
    aceHigh: bool
    down: list[list[int]]  # for each suit, the heights that are down
    open: list[list[int]]  # and those of the places that are marked open
    piles: list[PileState]  # none in a spread


class HeldState(TypedDict):
    card: Card
    playable: NotRequired[bool]


class SeatState(TypedDict):
    seat: int
    name: str
    isReader: bool
    about: str  # a word under the name, such as a bot's style
    cards: int
    chips: int | None
    dealer: bool
    turn: bool
    passed: bool  # on their latest move
    won: bool
    place: str  # once it is out, where the others play on
    face: NotRequired[str]  # the key of a drawing, in place of the name's first letter


class NoteState(TypedDict):
    """A word in an empty place, in a seat's colour."""

    text: str
    sure: bool
    seat: int | None


class ButtonState(TypedDict):
    action: str
    label: str
    primary: bool
    enabled: bool
    pressed: NotRequired[bool]


class FeltState(TypedDict):
    layout: LayoutState
    hand: list[HeldState]
    seats: list[SeatState]  # the viewer's first, then clockwise
    pot: int | None
    notes: NotRequired[dict[str, NoteState]]


class BoardState(FeltState):
    moves: int  # how many have been made
    last: Move | None
    coach: Talk
    buttons: list[ButtonState]


class ReplayStep(TypedDict):
    turn: int
    last: int


def sorted_hand(view: View) -> list[Card]:
    """By suit, and in the order of the runs, where the ace may be high."""
    return sorted(view.hand, key=lambda card: (card.suit, view.layout.height(card)))


def layout_state(layout: Layout, look: Look, open_for: Collection[Card]) -> LayoutState:
    """Places go by their heights, so that no hidden card is even named to the page."""

    def pile_state(top: Card, depth: int, turned: bool) -> PileState:
        suit, height, is_open = int(top.suit), layout.height(top), top in open_for
        return {"suit": suit, "height": height, "depth": depth, "open": is_open, "turned": turned}

    return {
        "look": look,
        "aceHigh": layout.ace_high,
        "down": [list(run) for run in layout.runs],
        "open": [[layout.height(card) for card in open_for if card.suit == suit] for suit in Suit],
        "piles": [] if look == "spread" else [pile_state(*pile) for pile in piles(layout)],
    }


def piles(layout: Layout) -> Iterator[tuple[Card, int, bool]]:
    """Each suit's low pile, seven and high pile: its top, its depth, and whether it is finished."""
    for suit, run in zip(Suit, layout.runs, strict=True):
        low, high = (SEVEN - run[0], run[-1] - SEVEN) if run else (0, 0)
        for side, depth in (-1, low), (0, 1 if run else 0), (1, high):
            top = card_at(suit, SEVEN + side * max(depth, 1))
            yield top, depth, not layout.arms(top)


def seats_state(view: View, names: Sequence[str], chips: Sequence[int] | None) -> list[SeatState]:
    placed = view.out if view.rules.play_on and view.winner is not None else ()
    latest = {move.seat: move for move in view.history}
    return [
        {
            "seat": seat,
            "name": names[seat],
            "isReader": is_reader(names[seat]),
            "cards": view.hand_sizes[seat],
            "chips": chips[seat] if chips else None,
            "dealer": seat == view.dealer,
            "turn": seat == view.turn and not view.is_over,
            "passed": seat in latest and latest[seat].card is None,
            "won": seat == view.winner,
            "place": place_name(view.places[seat]) if seat in placed else "",
            "about": say("cannot win") if seat in view.barred else "",
        }
        for seat in (view.seat, *view.others)
    ]


def initials(names: Sequence[str]) -> list[str]:
    """The shortest starts that tell the players apart, or failing two letters their numbers."""
    names = [str(at + 1) if name == numbered_name(at) else name for at, name in enumerate(names)]
    for length in 1, 2:
        starts = [name[:length].capitalize() for name in names]
        if len(set(starts)) == len(names):
            return starts
    return [str(number) for number in range(1, len(names) + 1)]


def holder_notes(game: Game, seat: int, names: Sequence[str]) -> dict[str, NoteState]:
    """Who has each card that `seat` cannot see. Only for a hand that is over, or imagined."""
    short = initials(names)
    return {
        str(card): {"text": short[other], "sure": True, "seat": other}
        for other in game.view(seat).others
        for card in game.hands[other]
    }


def button(action: str, label: str, *, primary: bool = False, enabled: bool = True) -> ButtonState:
    return {"action": action, "label": flat(label), "primary": primary, "enabled": enabled}
