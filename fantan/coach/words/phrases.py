"""The small parts that sentences are made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from fantan.engine.cards import SEVEN, Card, Cards
from fantan.engine.naming import suit_count
from fantan.engine.pictured import Pictured
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.locale.phrases import Spelled, listing

Names = Sequence[str] | None


@dataclass(frozen=True, kw_only=True, repr=False)
class Said(Pictured):
    """Anything that the coach says."""

    text: Message

    @property
    def cards(self) -> Cards:
        """The cards that the text names, for the table to mark."""
        return Cards(self.text.cards)

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        return str(self)


def name_of(seat: int, names: Names) -> str:
    return names[seat] if names else say("Seat {seat}", seat=seat)


def about_chips(chips: float) -> Message:
    """An amount that is only an average, as in "about half a chip" or "about three chips"."""
    if chips < 0.75:
        return say("about half a chip") if chips >= 0.25 else say("a small part of a chip")
    return say("about one chip", "about {count} chips", count=Spelled(round(chips)))


def is_high(view: View, card: Card) -> bool:
    return view.layout.height(card) > SEVEN


def few(cards: Cards) -> Message:
    """Cards of one suit: by name while that is easy to read, and otherwise by number."""
    return listing(cards) if len(cards) <= 3 else suit_count(len(cards), cards[0].suit)


def yours(cards: Sequence[Card]) -> Message:
    """As in "your A♠ and K♠"."""
    # Translators: This fills the blanks whose names begin with "your", after a verb or a "to".
    return say("your {cards}", "your {cards}", cards=listing(cards), count=len(cards))
