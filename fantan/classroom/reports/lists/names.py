"""Tidies and compares names. The page does the same in ui/teacher/reports/lists/names.js."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 80

_DIRECTION_MARKS = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy_name(text: str, longest: int = LONGEST_NAME) -> str:
    """On one line, and no longer than fits in a report."""
    text = unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", text.strip()[: 4 * longest]))
    letters = (c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    return "".join(letters)[:longest].strip()


def folded(name: str) -> str:
    """Without its case, accents and spare spaces. Two names are one if this is the same."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", tidy_name(name))).lower()


def best_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each folded name, the first spelling that has capitals and small letters both."""
    best: dict[str, str] = {}
    for name in sorted(names, key=lambda name: name in (name.lower(), name.upper())):
        best.setdefault(folded(name), name)
    return best
