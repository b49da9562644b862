"""Lists and numbers, as each language writes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations

from fantan.locale.message import Message, Worded, Wording, say

_NUMBERS = (
    # Translators: These go before a noun. Write digits where a word would have to agree.
    Wording("no", context="number"),
    Wording("one", context="number"),
    Wording("two", context="number"),
    Wording("three", context="number"),
    Wording("four", context="number"),
    Wording("five", context="number"),
    Wording("six", context="number"),
    Wording("seven", context="number"),
    Wording("eight", context="number"),
    Wording("nine", context="number"),
    Wording("ten", context="number"),
    Wording("eleven", context="number"),
    Wording("twelve", context="number"),
)
_THOUSANDS = Wording(",", context="between thousands")
_POINT = Wording(".", context="decimal point")


def joined(separator: object, parts: Iterable[object]) -> Message:
    return Message(*[each for part in parts for each in (separator, part)][1:])


def sentences(*parts: str) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return joined(" ", filter(None, parts))


def listing(things: Iterable[object]) -> Message:
    """As in "9♦, 10♦ and J♦"."""
    return _listed(things, _AND)


def either(things: Iterable[object]) -> Message:
    """As in "9♦, 10♦ or J♦"."""
    return _listed(things, _OR)


_NOTHING, _COMMA = say("nothing", context="list"), say(", ", context="list")
_AND = Wording("{most} and {last}", context="list")
_OR = Wording("{most} or {last}", context="list")


def _listed(things: Iterable[object], link: Wording) -> Message:
    *most, last = [*things] or [_NOTHING]
    return link(most=joined(_COMMA, most), last=last) if most else Message(last)


class Spelled(Worded, int):
    """A count that is written as a word while it is small: "five", but "14"."""

    def _parts_in(self, language: NullTranslations) -> Iterable[object]:
        return [_NUMBERS[self].in_language(language) if 0 <= self < len(_NUMBERS) else int(self)]


class Grouped(Worded, int):
    """A count that may be large: "4,000"."""

    def _parts_in(self, language: NullTranslations) -> Iterable[object]:
        return [_Digits(f"{int(self):,}")]


@dataclass(frozen=True)
class _Digits(Worded):
    english: str

    def _parts_in(self, language: NullTranslations) -> Iterable[object]:
        marks = {",": _THOUSANDS.in_language(language), ".": _POINT.in_language(language)}
        return [self.english.translate(str.maketrans(marks | {"-": "−"}))]


def figure(value: float, places: int = 0) -> Message:
    """As in "1,250.5"."""
    return Message(_Digits(f"{value:z,.{places}f}"))


def signed(value: float, places: int = 1) -> Message:
    """As in "+1.5" or "−0.2"."""
    return Message(_Digits(f"{value:+z,.{places}f}"))


def percent(chance: float) -> Message:
    """Never rounds to a certainty that is not there."""
    whole = round(100 * chance)
    return say("{number}%", number=min(max(whole, 1), 99) if 0 < chance < 1 else whole)
