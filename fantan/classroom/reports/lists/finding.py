"""Finds result codes among other words, and the things that were meant as one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from fantan.classroom.assignment.results import Result, read_result
from fantan.engine.errors import FanTanError
from fantan.progress.codes import Kind, possible_ends, read_code

_GAP = r"[\s\-‐–—−－_.\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]{0,3}"
_FIRST = "xхχｘyуυｙ"  # an X or a Y, or what is typed for one
# From there through letters and digits with short gaps between them.
_MAYBE_CODE = re.compile(rf"(?<![^\W_])(?=([{_FIRST}](?:{_GAP}[^\W_]){{8,80}}))", re.I)
_DASHED = re.compile(r"\b[^\W_]{3,5}(?:[-–][^\W_]{1,5}){1,20}\b(?!@|\.\w)")
_UNDASHED = re.compile(r"\b[xXyY](?:[^\W_]{8,80}|[^\W_]{3}(?: [^\W_]{4}){2,19})\b(?!@|\.\w)")

# To read a code is to replay its hands, and a row is looked at more than once.
_read_result = lru_cache(maxsize=16_384)(read_result)


@dataclass(frozen=True)
class Code:
    """A result code in a text, or else something like one and what is wrong with it."""

    start: int
    end: int
    result: Result | None = None
    fault: str = ""


def codes_in(text: str) -> list[Code]:
    """In the order that they are written."""
    codes: list[Code] = []
    for maybe in _MAYBE_CODE.finditer(text):
        if not codes or maybe.start() >= codes[-1].end:
            codes += _longest_code(maybe[1], maybe.start())
    if not codes:
        found = (word for shape in (_DASHED, _UNDASHED) for word in shape.finditer(text))
        return [_faulty(word) for word in found if _is_typo(word[0]) or _is_other(word[0])][:1]
    # Beside a good code, only what has a code's dashes is taken for another.
    found = (
        word for start, end in gaps(text, codes) for word in _DASHED.finditer(text, start, end)
    )
    typos = [_faulty(word) for word in found if _is_typo(word[0])]
    return sorted(codes + typos, key=lambda code: code.start)


def gaps(text: str, codes: list[Code]) -> Iterator[tuple[int, int]]:
    """Where the words are: before the first code, between the codes, and after the last."""
    starts, ends = [0, *(code.end for code in codes)], [*(code.start for code in codes), len(text)]
    return zip(starts, ends, strict=True)


def without_other_codes(text: str) -> str:
    return _DASHED.sub(lambda word: "" if _is_other(word[0]) else word[0], text)


def fault_in(typed: str) -> str:
    """Why this is not a result code."""
    try:
        read_result(typed)
    except FanTanError as error:
        return str(error)
    return ""


def _longest_code(text: str, start: int) -> list[Code]:
    """Words may follow a code, and only its check can tell where it ends."""
    for end in reversed(list(possible_ends(text))):
        if not text[end : end + 1].isalnum():
            with suppress(FanTanError):
                return [Code(start, start + end, _read_result(text[:end]))]
    return []


def _faulty(word: re.Match[str]) -> Code:
    return Code(word.start(), word.end(), fault=fault_in(word[0]))


def _is_typo(word: str) -> bool:
    return word[0] in "xXyY" and len(word) >= 9 and _is_code_like(word)


def _is_code_like(word: str) -> bool:
    """Many a name begins with Y, as does "Year5-Blue". A code's groups are four long."""
    is_grouped = len(re.split("[-– ]", word)[0]) == 4 or word.isupper()
    return any(map(str.isdigit, word)) and (word[0] in "xX" or is_grouped)


def _is_other(word: str) -> bool:
    """Whether this is another of our codes, such as the class's."""
    with suppress(ValueError):  # no kind has that letter, or the check fails
        return read_code(Kind(word[0].upper()), word) >= 0
    return False
