"""A made-up language with no plain letter in it, so that any English left on a page stands out."""

import re
from string import ascii_letters

from babel.messages import Catalog

from catalogues.files import started

TAG = "eo"  # any that we do not ship would do
_LETTERS = str.maketrans(ascii_letters, "àƀçđéƒğħíĵķłɱñóþǫŕšŧúṽŵẋýžÀƁÇĐÉƑĞĦÍĴĶŁṀÑÓÞǪŔŠŦÚṼŴẊÝŽ")
_KEPT = re.compile(r"(\{\w+\}|[AJQK][♠♥♦♣]|\]\([^)]+\)|</?\w[^>]*>|&\w+;)")
_WORD = re.compile(r"(?<![^\W\d_])[A-Za-z]{2,}(?![^\W\d_])")


def made_up(source: Catalog) -> Catalog:
    messages = started(TAG)
    for english in filter(lambda message: message.id, source):
        one_or_many = english.id
        text = _odd(one_or_many) if isinstance(one_or_many, str) else tuple(map(_odd, one_or_many))
        messages.add(english.id, text, context=english.context)
    return messages


def _odd(text: str) -> str:
    parts = enumerate(_KEPT.split(text))
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in parts)


def english_in(text: str) -> list[str]:
    return _WORD.findall(text)
