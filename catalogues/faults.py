"""What keeps a catalogue from being whole."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from catalogues.extract import LESSON

_BLANK = re.compile(r"\{[^{}]*\}|[{}]")
_CARD_OR_LINK = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]|(?<=\]\()[^)]+")


def faults(translations: Catalog, source: Catalog) -> Iterator[str]:
    for english in filter(lambda message: message.id, source):
        if fault := _fault(translations.get(english.id, english.context), english, translations):
            yield f"{english.locations[0][0]}: {english.id!r} {fault}"


def _fault(found: Message | None, english: Message, translations: Catalog) -> str:
    forms = _forms(found.string) if found else [""]
    if not (found and all(forms)) or _forms(found.id) != _forms(english.id):
        return "is not translated"
    if found.fuzzy:
        return "is marked fuzzy: correct its translation, and delete the word fuzzy above it"
    if english.pluralizable and len(forms) != translations.num_plurals:
        return f"needs {translations.num_plurals} plural forms"
    if english.context == "typed" and len(forms[0].split()) != len(str(english.id).split()):
        return "and its translation differ in their number of words"
    one, many = (_kept(text, english) for text in (_forms(english.id) * 2)[:2])
    for text in forms:
        # A form for just one thing may leave out what the English for one leaves out.
        least = one & many - {"{count}"} if english.pluralizable else one
        most = one | many | {"{count}"} if english.pluralizable else one
        if wrong := (least - _kept(text, english)) | (_kept(text, english) - most):
            return f"and its translation differ in {', '.join(sorted(wrong))}"
    if lost := many.difference(*(_kept(text, english) for text in forms)):
        return f"and its translation differ in {', '.join(sorted(lost))}"
    return ""


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _kept(text: str, english: Message) -> set[str]:
    """What a translation must have as it is: blanks, cards and the addresses of links."""
    blanks = [] if english.context == LESSON else _BLANK.findall(text)
    return {*blanks, *_CARD_OR_LINK.findall(text)}
