"""Cards, suits, chips, pips and places in words, for the blanks of sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from gettext import NullTranslations

from fantan.engine import notation
from fantan.engine.cards import Suit
from fantan.locale.message import NOTHING, Message, Worded, Wording, say, text_in
from fantan.locale.phrases import Spelled

_WRITTEN_CARD = re.compile("((?:10|[2-9AJQK])[♠♥♦♣])")
_OF_A_SUIT = (
    Wording("one spade", "{count} spades"),
    Wording("one heart", "{count} hearts"),
    Wording("one diamond", "{count} diamonds"),
    Wording("one club", "{count} clubs"),
)
_PLACES = (
    *(say("first place"), say("second place"), say("third place"), say("fourth place")),
    *(say("fifth place"), say("sixth place"), say("seventh place"), say("eighth place")),
)


def card_count(count: int) -> Message:
    return say("one card", "{count} cards", count=Spelled(count))


def chip_count(count: int) -> Message:
    return say("one chip", "{count} chips", count=Spelled(count))


def pip_count(count: int) -> Message:
    return say("one pip", "{count} pips", count=Spelled(count))


def place_name(place: int) -> Message:
    """For 2, "second place"."""
    return _PLACES[place - 1]


def suit_count(count: int, suit: Suit) -> Message:
    return _OF_A_SUIT[suit](count=Spelled(count))


def written(prose: str) -> Message:
    """A lesson's own words, in which its author writes a card as it is printed: 10♥.

    The catalogues have those of our lessons. Anyone else's stay as they were written.
    """
    if isinstance(prose, Message) and prose.cards:
        return prose
    return Message(_Written(prose)) if prose else NOTHING


@dataclass(frozen=True)
class _Written(Worded):
    prose: str

    def _parts_in(self, language: NullTranslations) -> Iterator[object]:
        if isinstance(self.prose, Message):
            text = text_in(self.prose, language)
        else:
            text = language.pgettext("lesson", self.prose)
        for at, piece in enumerate(_WRITTEN_CARD.split(text)):
            yield notation.card(piece) if at % 2 else piece
