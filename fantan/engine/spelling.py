"""Finds cards in text as people type them: 7♠, 7s, S7, TH, queen of hearts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from fantan.engine.card_words import in_signs
from fantan.engine.errors import FanTanError, quote
from fantan.locale.languages import languages
from fantan.locale.message import say
from fantan.locale.phrases import Grouped, sentences

MAX_TYPED = 10_000

_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SIGNS = "a 2 3 4 5 6 7 8 9 10 j q k"
_RANKS = {
    spelling: rank
    for spellings in (_WORDS, _SIGNS)
    for rank, spelling in enumerate(spellings.split(), 1)
} | {"t": 10}
_SUIT_SIGNS = {"spades": "♠♤", "hearts": "♥♡❤❣", "diamonds": "♦♢◆◇", "clubs": "♣♧"}
_SUITS = {
    spelling: suit
    for suit, (word, signs) in enumerate(_SUIT_SIGNS.items())
    for spelling in (word, word[:-1], word[0], *signs)
}
_RANK, _SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (_RANKS, _SUITS))
# A card may touch the next one ("7s8s") but may not end inside a word: "cats" is not A♣ 10♠.
_WHOLE = r"(?!(?<=[a-z])[a-z]|(?<=\d)\d)"
_CARD = re.compile(
    rf"(?:the\s+)?({_RANK})\s*(?:of\s+)?({_SUIT}){_WHOLE}|({_SUIT})\s*({_RANK}){_WHOLE}"
)
_THROUGH = re.compile(r"\s*(?:[-‐–—−~]+|\.{2,}|to\b)\s*")
_BETWEEN = re.compile(r"(?:[\s,;.、。،·•/|&+'\"“”‘’()\[\]]|and\b)*")
_PASS = re.compile(r"pass\b")
_FORMS = say("Write cards like 7♠, 7s, 10h or queen of hearts.")
_Found = TypeVar("_Found")


class Spelled(NamedTuple):
    suit: int
    rank: int
    ends_run: bool  # as J♠ does in 4♠-J♠


def tidy(typed: object) -> str:
    """Typed text in one plain form: lower case, without wide letters or invisible marks."""
    if not isinstance(typed, str):
        raise FanTanError(f"Expected text, not {quote(repr(typed))}.")
    if len(typed) > MAX_TYPED:
        sizes = {"size": Grouped(len(typed)), "most": Grouped(MAX_TYPED)}
        raise FanTanError(say("That is {size} characters. The limit is {most}.", **sizes))
    return "".join(map(_plain, unicodedata.normalize("NFKC", typed))).lower()


def _plain(character: str) -> str:
    name = unicodedata.name(character, "")
    if name.startswith("VARIATION SELECTOR") or unicodedata.category(character) == "Cf":
        return ""
    is_card = name.startswith("PLAYING CARD") and " OF " in name
    return f" {name.removeprefix('PLAYING CARD')} " if is_card else character


def scan(typed: str, passes: bool = False) -> list[Spelled | None]:
    """Each card in the text and, if `passes` are allowed, None for each of those."""
    attempts = []
    for text in _readings(tidy(typed)):
        found, at = _read(text, passes)
        if at == len(text):
            return found
        attempts.append((len(found), _piece(typed, text, at)))
    raise not_a_card(max(attempts, key=lambda attempt: attempt[0])[1])


def _readings(text: str) -> Iterator[str]:
    """English is tried first, so that no new language changes what a text means."""
    yield text
    for language in languages()[1:]:
        yield in_signs(text, language)


def _read(text: str, passes: bool) -> tuple[list[Spelled | None], int]:
    """As far as it makes sense, and how far that is."""
    cards: list[Spelled | None] = []
    at = 0
    while True:
        through = _THROUGH.match(text, at) if cards and cards[-1] else None
        if through and not _CARD.match(text, through.end()):
            through = None
        gap = through or _BETWEEN.match(text, at)
        at = gap.end() if gap else at
        if passes and (found := _PASS.match(text, at)):
            cards.append(None)
        elif found := _CARD.match(text, at):
            suit, rank = _SUITS[found[2] or found[3]], _RANKS[found[1] or found[4]]
            cards.append(Spelled(suit, rank, ends_run=bool(through)))
        else:
            return cards, at
        at = found.end()


def not_a_card(given: str) -> FanTanError:
    return FanTanError(sentences(say("{text} is not a card.", text=quote(given)), _FORMS))


def _piece(typed: str, text: str, at: int) -> str:
    """The words that could not be read, in the case that they were typed in if that is known."""
    start = re.search(r"[^\s,;]*$", text[:at][-40:])
    end = re.match(r"[^\s,;]+(?: of [^\s,;]+)?", text[at:])
    piece = (start[0] if start else "") + (end[0] if end else "")
    original = re.search(re.escape(piece), typed, re.IGNORECASE)
    return original[0] if original else piece


def only_one(found: Sequence[_Found], given: object) -> _Found:
    if len(found) != 1:
        fault = say(
            "Expected one card, but {text} has {number}.", text=quote(given), number=len(found)
        )
        raise FanTanError(sentences(fault, _FORMS))
    return found[0]
