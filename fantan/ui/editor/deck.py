"""The whole deck to tap, as deck.js draws it."""

from collections.abc import Collection
from typing import Literal, TypedDict

from fantan.engine.cards import DECK, Card, Cards, Suit
from fantan.engine.layout import Layout
from fantan.locale.message import say

Where = Literal["table", "hand", "hidden"]

_ABOUT = {"table": say("on the table"), "hand": say("in your hand"), "hidden": ""}
_ABOUT_FITTING = {"hand": say("in your hand, and fits"), "hidden": say("fits")}


class PickState(TypedDict):
    card: Card
    where: Where
    fits: bool
    about: str  # for a screen reader


class DeckState(TypedDict):
    label: str
    suits: list[list[PickState]]
    pressed: Where | None  # the cards that count as switched on


def deck_state(
    layout: Layout, hand: Cards, pressed: Where | None, fitting: Collection[Card] = ()
) -> DeckState:
    def pick(card: Card) -> PickState:
        where: Where = "table" if card in layout else "hand" if card in hand else "hidden"
        about = (_ABOUT_FITTING if card in fitting else _ABOUT)[where]
        return {"card": card, "where": where, "fits": card in fitting, "about": about}

    in_runs = sorted(DECK, key=layout.height)
    return {
        "label": say("All the cards. The arrow keys move between them."),
        "suits": [[pick(card) for card in in_runs if card.suit == suit] for suit in Suit],
        "pressed": pressed,
    }
