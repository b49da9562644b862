"""Takes a message apart into its sentences and their blanks, by how it was made.

A blank becomes a plain value that equals whatever its words describe.
"""

from dataclasses import dataclass
from string import Formatter

from fantan.engine.cards import Card
from fantan.locale.message import Message, _Filled
from fantan.locale.phrases import _COMMA, _Digits

_SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
_PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]


class Listed(list):
    """As in "9♦ and J♦". It equals a list in the same order, or a set of the same cards."""

    def __eq__(self, cards):
        return sorted(self) == sorted(cards) if isinstance(cards, set) else list(self) == cards


@dataclass(eq=False)
class Counted:
    """As in "five clubs"."""

    count: int
    suit: str

    def __eq__(self, cards):
        return len(cards) == self.count and {card[-1] for card in cards} == {self.suit}


@dataclass(eq=False)
class AnyOf:
    """As in "a high club". It equals cards that lie on just these sides of the seven."""

    sides: list[set[str]]

    def __eq__(self, cards):
        return all(cards & side for side in self.sides) and cards <= set().union(*self.sides)


@dataclass(eq=False)
class Roughly:
    """As in "31%" or "about two chips"."""

    least: float
    most: float

    def __eq__(self, value):
        return self.least <= value <= self.most

    def is_near(self, value):
        return self.least - 0.5 <= value <= self.most + 0.5


def sentences_of(message):
    """The wording of each, with its blanks as they were given."""
    for part in message._parts:
        if isinstance(part, _Filled):
            yield part.wording, part.blanks
        elif isinstance(part, Message):
            yield from sentences_of(part)
        else:
            assert part == " ", f"This was not made from a wording: {part!r}"


def shown(wording, blanks, deal):
    """What the reader is told: the value of each blank that the wording has."""
    fields = Formatter().parse(wording.one + wording.many)
    return {name: value_of(blanks[name], deal) for _, name, _, _ in fields if name}


def value_of(blank, deal):
    if isinstance(blank, Card):
        return str(blank)
    if not isinstance(blank, Message):
        return int(blank) if isinstance(blank, int) else blank  # a count, or a player's name
    match blank._parts:
        case [Card() as card]:
            return Listed([str(card)])
        case [_Digits(english=digits)]:
            return Roughly(float(digits) - 0.051, float(digits) + 0.051)
        case [_Filled(blanks={"most": most, "last": last})]:
            return Listed(str(card) for card in (*most._parts, last) if card is not _COMMA)
        case [_Filled(wording=wording, blanks=blanks)]:
            inner = {name: value_of(value, deal) for name, value in blanks.items()}
            return _phrase(wording.one, inner, deal)
    raise AssertionError(f"Teach tests/coach/blanks.py what this blank means: {blank!r}")


def _phrase(key, blanks, deal):
    match key.split():
        case ["your", "{cards}"]:
            assert blanks["count"] == len(blanks["cards"])
            return blanks["cards"]
        case ["one", "card" | "chip" | "pip"]:
            return blanks["count"]
        case ["one", suit] if suit in _SUITS:
            return Counted(blanks["count"], _SUITS[suit])
        case ["spades" | "hearts" | "diamonds" | "clubs" as suit]:
            return _SUITS[suit[:-1]]
        case ["all", "the", "high" | "low" as side, "{suit}"]:
            return getattr(deal, side)(blanks["suit"])
        case ["a", *side, suit] if suit in _SUITS:
            return AnyOf([getattr(deal, each)(_SUITS[suit]) for each in side or ["low", "high"]])
        case ["{number}%"]:
            return Roughly((blanks["number"] - 1) / 100, (blanks["number"] + 1) / 100)
        case ["about", "one", "chip" | "pip"]:
            return Roughly(blanks["count"] - 0.5, blanks["count"] + 0.5)
        case ["about", "half", "a", "chip"]:
            return Roughly(0.25, 0.75)
        case ["a", "small", "part", "of", "a", "chip"]:
            return Roughly(0, 0.25)
        case ["less", "than", "one", "pip"]:
            return Roughly(0, 1)
        case ["about", "one", "place", "in", "{hands}", "hands"]:
            return Roughly(1 / (blanks["hands"] + 0.501), 1 / (blanks["hands"] - 0.501))
        case ["over", "half", "a", "place"]:
            return Roughly(0.5, 1)
        case ["about", "{number}", "places"]:
            return blanks["number"]
        case ["about", "one", "place"]:
            return Roughly(0.949, 1.051)
        case ["a", "small", "part", "of", "a", "place"]:
            return Roughly(0, 0.051)
        case [ordinal, "place"]:
            return _PLACES.index(ordinal) + 1
    raise AssertionError(f"Teach tests/coach/blanks.py what this phrase means: {key!r}")
