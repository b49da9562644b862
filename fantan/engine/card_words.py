"""Cards as they are typed in the catalogues' languages: "la reina de corazones"."""

import re
import unicodedata
from collections.abc import Iterable

from fantan.locale.message import say, translated

# Translators: What people type. Keep the order and the spaces, and put / between synonyms.
_RANKS = say("ace two three four five six seven eight nine ten jack queen king", context="typed")
# Translators: What people type. Keep the order and the spaces, and put / between synonyms.
_SUITS = say("spades/spade hearts/heart diamonds/diamond clubs/club", context="typed")
# Translators: The same, as in "the ace of spades and 4♠ to 6♠, pass". Write - for none.
_LINKS = say("the of and to pass", context="typed")

_RANK_SIGNS = ("a", *map(str, range(2, 11)), "j", "q", "k")


def in_signs(text: str, language: str) -> str:
    """Lower-case text, with that language's cards as q♥ and its words between them in English."""
    ranks = _meanings(translated(_RANKS, language), _RANK_SIGNS) | {s: s for s in _RANK_SIGNS}
    suits = _meanings(translated(_SUITS, language), "♠♥♦♣")
    the, of, also, to, passed = map(_any_of, _synonyms(translated(_LINKS, language)))
    rank, suit = _any_of(ranks), _any_of(suits)
    card = rf"\b(?:{the}\s+)?(?:({rank})\s*(?:{of}\s+)?({suit})|({suit})\s*({rank}))\b"
    text = re.sub(
        card, lambda found: ranks[found[1] or found[4]] + suits[found[2] or found[3]], text
    )
    for words, english in (also, "and"), (to, "to"), (passed, "pass"):
        text = re.sub(rf"(?<![^\s,;]){words}(?![^\s,;.])", english, text)
    return text


def _synonyms(entry: str) -> list[set[str]]:
    """People leave accents out."""
    places = (place.split("/") for place in entry.lower().split())
    return [{*words, *map(_unaccented, words)} for words in places]


def _unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))


def _meanings(entry: str, signs: Iterable[str]) -> dict[str, str]:
    places = zip(_synonyms(entry), signs, strict=True)
    return {word: sign for words, sign in places for word in words}


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
