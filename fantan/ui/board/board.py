"""Turns a view into the state that board.js draws. It is given no hidden card."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from fantan.engine.cards import Card, Suit
from fantan.engine.layout import Layout
from fantan.engine.view import View
from fantan.table.options import Look
from fantan.table.talk import Mark, Tone

State = dict[str, Any]


def board_state(
    view: View,
    *,
    look: Look = "spread",
    names: Sequence[str] | None = None,
    chips: Sequence[int] | None = None,
    show_seats: bool = True,
    show_hand: bool = True,
    show_playable: bool = True,
    picked: Collection[Card] | None = None,
    marks: Mapping[Card, Mark] | None = None,
    coach: State | None = None,
    buttons: Sequence[State] = (),
) -> State:
    """`picked` makes the cards toggles. `coach` is from `bubble`, and `buttons` from `button`."""
    last = view.history[-1] if view.history else None
    return {
        "layout": layout_state(view.layout, look, view.next_cards if show_playable else ()),
        "hand": [
            {
                "card": str(card),
                "playable": show_playable and card in view.legal_cards,
                "picked": None if picked is None else card in picked,
            }
            for card in (sorted_hand(view) if show_hand else ())
        ],
        "seats": seats_state(view, names, chips) if show_seats else [],
        "pot": view.pot if show_seats and view.rules.uses_chips else None,
        "moves": len(view.history),
        "last": last and {"seat": last.seat, "card": last.card and str(last.card)},
        "marks": {str(card): mark for card, mark in (marks or {}).items()},
        "coach": coach,
        "buttons": list(buttons),
    }


def sorted_hand(view: View) -> list[Card]:
    """By suit, and in the order of the runs, where the ace may be high."""
    return sorted(view.hand, key=lambda card: (card.suit, view.layout.height(card)))


def layout_state(layout: Layout, look: Look = "spread", open_for: Collection[Card] = ()) -> State:
    """For each suit, the heights that are down, and those of the places that are marked open."""
    return {
        "look": look,
        "aceHigh": layout.ace_high,
        "down": [list(run) for run in layout.runs],
        "open": [[layout.height(card) for card in open_for if card.suit == suit] for suit in Suit],
    }


def seats_state(
    view: View, names: Sequence[str] | None = None, chips: Sequence[int] | None = None
) -> list[State]:
    """The viewer's seat first, then clockwise."""
    latest = {move.seat: move for move in view.history}
    return [
        {
            "seat": seat,
            "name": (names or usual_names(view))[seat],
            "cards": view.hand_sizes[seat],
            "chips": chips[seat] if chips else None,
            "dealer": seat == view.dealer,
            "turn": seat == view.turn and not view.is_over,
            "passed": seat in latest and latest[seat].card is None,
            "won": seat == view.winner,
            "about": "cannot win" if seat in view.barred else "",
        }
        for seat in (view.seat, *view.others)
    ]


def usual_names(view: View) -> list[str]:
    return ["You" if seat == view.seat else f"Player {seat + 1}" for seat in range(view.players)]


def marked(cards: Iterable[Card], mark: Mark = "named") -> dict[Card, Mark]:
    return dict.fromkeys(cards, mark)


def bubble(text: str, tone: Tone = "plain", *, title: str = "", lesson: str = "") -> State:
    """What the coach says. `lesson` is the name of a notebook to link to, without its ending."""
    return {"text": text, "tone": tone, "title": title, "lesson": lesson}


def button(action: str, label: str, *, primary: bool = False, enabled: bool = True) -> State:
    return {"action": action, "label": label, "primary": primary, "enabled": enabled}
