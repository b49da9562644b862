"""Text for people that carries the cards it names, so that nothing has to look for them in it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from string import Formatter

from fantan.engine import notation
from fantan.engine.cards import Card, Cards

_WRITTEN_CARD = re.compile("((?:10|[2-9AJQK])[♠♥♦♣])")


class Message(str):
    """It is its own plain text. An f-string would lose the cards, so build one with `say`."""

    pieces: tuple[str | Card, ...]

    def __new__(cls, *parts: object) -> Message:
        pieces = tuple(piece for part in parts for piece in _pieces(part))
        message = super().__new__(cls, "".join(map(str, pieces)))
        message.pieces = pieces
        return message

    @cached_property
    def cards(self) -> Cards:
        return Cards(dict.fromkeys(piece for piece in self.pieces if isinstance(piece, Card)))


def _pieces(part: object) -> Iterable[str | Card]:
    if isinstance(part, Message):
        return part.pieces
    if isinstance(part, Cards):
        return joined(" ", part).pieces
    return [part if isinstance(part, Card) else str(part)]


NOTHING = Message()


def say(sentence: str, /, **blanks: object) -> Message:
    """As in `say("{card} must wait.", card=card)`. A blank may be a card, cards or a message."""
    parts: list[object] = []
    for words, name, _, _ in Formatter().parse(sentence):
        parts += [words] if name is None else [words, blanks[name]]
    return Message(*parts)


def joined(separator: str, parts: Iterable[object]) -> Message:
    return Message(*[each for part in parts for each in (separator, part)][1:])


def written(prose: str) -> Message:
    """A lesson's own words, in which its author writes a card as it is printed: 10♥."""
    if isinstance(prose, Message):
        return prose
    pieces = enumerate(_WRITTEN_CARD.split(prose))
    return Message(*(notation.card(piece) if at % 2 else piece for at, piece in pieces))
