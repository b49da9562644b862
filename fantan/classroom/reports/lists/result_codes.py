"""Finds result codes among other words, as ui/teacher/reports/lists/result-codes.js does."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from fantan.classroom.assignment.results import read_result
from fantan.engine.errors import FanTanError
from fantan.progress.codes import possible_ends

_GAP = r"[\s\-‐–—−－_.\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]{0,3}"
_FIRST = "hнηｈxхχｘyуυｙ"  # an H, an X or a Y, or what is typed for one
# From there through letters and digits with short gaps between them.
_MAYBE_CODE = re.compile(rf"(?<![^\W_])(?=([{_FIRST}](?:{_GAP}[^\W_]){{8,120}}))", re.I)
_ANOTHER = re.compile(rf"\s+[{_FIRST}]", re.I)  # two codes end to end pass the check as one
_SHORTEST = 9
# One run of words in 30,000 passes the check by chance, so it must also look like a code.
_LOOKS_LIKE_ONE = re.compile(r".*\d.*|\w{4}(?:\W+\w{4})+(?:\W+\w{1,3})?|\w{12,}", re.S)
_MEANT_AS_ONE = re.compile(
    r"\b(?:[A-Za-z]\w{3}(?:[-–]\w{1,5}){1,30}|[HXY][A-Z\d]{8,120}|[hxyHXY]\w{3}(?: \w{4}){2,30})"
    r"\b(?!@|\.\w)",
    re.ASCII,
)


@dataclass(frozen=True)
class Code:
    typed: str
    is_good: bool  # whether it is a result code that passes its check


@lru_cache(maxsize=1024)  # each cell is asked about several times
def codes_in(text: str) -> tuple[Code, ...]:
    """The good ones, and then whatever else was meant as one."""
    codes, reached = [], 0
    for maybe in _MAYBE_CODE.finditer(text):
        if maybe.start() >= reached and (typed := _code_beginning(text, maybe)):
            codes.append(Code(typed, is_good=True))
            reached = maybe.start() + len(typed)
    rest = without(text, codes)
    return *codes, *(Code(w, is_good=False) for w in _MEANT_AS_ONE.findall(rest) if _is_slip(w))


def without(text: str, codes: Iterable[Code]) -> str:
    for code in codes:
        text = text.replace(code.typed, "\t")
    return text


def fault_in(typed: str) -> str:
    """Why this is not a result code."""
    try:
        read_result(typed)
    except FanTanError as error:
        return str(error)
    return ""


def _code_beginning(text: str, maybe: re.Match[str]) -> str:
    """Words may follow a code, and only its check can tell where it ends."""
    found = ""
    for end in possible_ends(maybe[1]):
        typed, after = maybe[1][:end], text[maybe.start() + end :][:5]
        is_whole = end >= _SHORTEST and not after[:1].isalnum() and after[:1] != "@"
        if is_whole and _LOOKS_LIKE_ONE.fullmatch(typed):
            found = typed
            if _ANOTHER.match(after):
                break
    return found


def _is_slip(word: str) -> bool:
    """A result code with a typo, or another of our codes, such as the class's."""
    is_mistyped = word[0] in "hxyHXY" and len(word) >= _SHORTEST and any(map(str.isdigit, word))
    return is_mistyped or len(word) in possible_ends(word)
