"""A message is its own English text, and remembers how it was made.

So it can be said again in any language, however long after, and it carries the cards that it
names. Only the code that draws needs to know the reader's language.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import NullTranslations
from string import Formatter
from typing import Any

from fantan.locale.languages import ENGLISH, catalogue, current_language


class Whole:
    """What a message keeps as it is, and does not turn into text: a card."""

    __slots__ = ()


class Worded:
    """A part of a message that depends on the language, or is made of other parts."""

    __slots__ = ()

    def _parts_in(self, language: NullTranslations) -> Iterable[object]:
        raise NotImplementedError


Piece = str | Whole


class Message(Worded, str):
    """Parts, end to end. An f-string, `+` or `str` would leave only the English, so use `say`."""

    _parts: tuple[object, ...]
    _english: tuple[Piece, ...]

    def __new__(cls, *parts: object) -> Message:
        english = tuple(_pieces(parts, catalogue(ENGLISH)))
        message = super().__new__(cls, "".join(map(str, english)))
        message._parts, message._english = parts, english
        return message

    def _parts_in(self, language: NullTranslations) -> Iterable[object]:
        return self._english if language is catalogue(ENGLISH) else self._parts

    @cached_property
    def cards(self) -> tuple[Any, ...]:
        """Those that it names, each once."""
        return tuple(dict.fromkeys(piece for piece in self._english if isinstance(piece, Whole)))


def _pieces(parts: Iterable[object], language: NullTranslations) -> Iterator[Piece]:
    for part in parts:
        if isinstance(part, Worded):
            yield from _pieces(part._parts_in(language), language)
        else:
            yield part if isinstance(part, Whole) else str(part)


NOTHING = Message()


def pieces(text: object, language: str | None = None) -> list[Piece]:
    """The words and the cards of a text, in a language. By default it is the one being drawn."""
    return list(_pieces([text], catalogue(language or current_language())))


def translated(text: object, language: str | None = None) -> str:
    """As plain text. Anything that is not a message stays as it is."""
    return text_in(text, catalogue(language or current_language()))


def text_in(text: object, language: NullTranslations) -> str:
    return "".join(map(str, _pieces([text], language)))


@dataclass(frozen=True)
class Wording:
    """One entry of the catalogues, with its blanks still empty. Call it to fill them.

    With a form for `many`, the blank `count` chooses. `context` tells apart entries that have the
    same English. The texts must be written out in the call, or they cannot be extracted.
    """

    one: str
    many: str = ""
    context: str = ""

    def __call__(self, **blanks: object) -> Message:
        return Message(_Filled(self, blanks))

    def in_language(self, language: NullTranslations, count: Any = None) -> str:
        if self.many and self.context:
            return language.npgettext(self.context, self.one, self.many, count)
        if self.many:
            return language.ngettext(self.one, self.many, count)
        if self.context:
            return language.pgettext(self.context, self.one)
        return language.gettext(self.one)


def say(one: str, many: str = "", /, **blanks: object) -> Message:
    """A `Wording`, filled at once.

    say("{card} must wait.", card=card)
    say("{name} has one card.", "{name} has {count} cards.", name=name, count=left)
    say("Pass", context="button")
    """
    return Wording(one, many, str(blanks.pop("context", "")))(**blanks)


def untranslated(text: str, /, **blanks: object) -> Message:
    """For the lab, which is only in English: it carries its cards, and no catalogue has it."""
    return Wording(text, context="lab")(**blanks)


@dataclass(frozen=True)
class _Filled(Worded):
    wording: Wording
    blanks: dict[str, object]

    def _parts_in(self, language: NullTranslations) -> Iterator[object]:
        for words, name in _parsed(self.wording.in_language(language, self.blanks.get("count"))):
            if name is None:
                yield words
            else:
                yield _sounding_before(self.blanks[name], words, language)
                yield self.blanks[name]


# Translators: For each: the word, its other form, a pattern for the sound: "a an [aeiou]". Or -.
_SOUND_CHANGES = Wording("-", context="words that change before some sounds")


def _sounding_before(blank: object, words: str, language: NullTranslations) -> str:
    """Spanish says "Ana y Theo" but "Ana e Hilda", and "6♠ o 9♣" but "6♠ u 8♣"."""
    for usual, changed, sound in _sound_changes(language):
        if f" {words}".endswith(f" {usual} ") and sound.match(text_in(blank, language)):
            return f"{words.removesuffix(f'{usual} ')}{changed} "
    return words


@cache
def _sound_changes(language: NullTranslations) -> list[tuple[str, str, re.Pattern[str]]]:
    entry = _SOUND_CHANGES.in_language(language).split()
    changes = zip(entry[::3], entry[1::3], entry[2::3], strict=False)
    return [(usual, changed, re.compile(sound, re.IGNORECASE)) for usual, changed, sound in changes]


@cache
def _parsed(text: str) -> tuple[tuple[str, str | None], ...]:
    return tuple((words, name) for words, name, _, _ in Formatter().parse(text))


def flat(text: object) -> Message:
    """With its cards as mere text, for a place that cannot draw them, such as a button."""
    return Message(_Flat(text))


@dataclass(frozen=True)
class _Flat(Worded):
    text: object

    def _parts_in(self, language: NullTranslations) -> Iterable[object]:
        return map(str, _pieces([self.text], language))
