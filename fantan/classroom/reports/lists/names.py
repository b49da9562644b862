"""Tells a name from the other words beside a code. Whatever is in doubt is not a name."""

import re
import unicodedata

from fantan.classroom.reports.lists.finding import without_other_codes
from fantan.classroom.reports.lists.rows import Row

LONGEST_NAME = 80
LONGEST_SIGNATURE = 40  # as the learner's Copy button allows

_DAY = r"(?:\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?\.?|today|yesterday)(?:,| at)?[\sT]"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?(?: GMT[+-]\d+)?"
# When something was sent: "10:41", "3/4/26, 1:21 PM", or anything with a time in square brackets.
STAMP = re.compile(rf"\[[^\[\]]{{0,30}}\d:\d\d[^\[\]]{{0,30}}\]|(?:{_DAY})?{_TIME}", re.I)
CODE_WORD = r"(?:code|c[oó]digo|codice|kod|код)"

_ABOUT_THE_CODE = re.compile(rf"\b{CODE_WORD}(?: is)?$", re.I)
_LIST_MARK = re.compile(r"^(?:\d{1,5}[.)]|[*•,;-])\s")
_DIRECTION_MARKS = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NAME_LIKE = re.compile(r"[^\d\t\n:;!?@=\"“”]{1,60}")
_PARTICLE = re.compile(r"d[aeiou]s?|de[lnr]|l[aeo]s?|v[ao]n|te[nr]|[ae]l|bin|ibn|[ey]")
_PUNCTUATION = ' ,.;:!?-–—=()"“”'


def tidy_name(text: str, longest: int = LONGEST_NAME) -> str:
    """On one line, and no longer than fits in a report."""
    text = unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", text.strip()[: 4 * longest]))
    letters = (c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    return "".join(letters)[:longest].strip()


def signatures(row: Row, by_cell: bool = False) -> list[str]:
    """For each of a row's codes, the name in "Name: CODE", as the Copy button writes it."""
    if row.cells != (row.written,) and not (by_cell or STAMP.search(row.written)):
        whole = Row.of(row.line, row.written)  # a comma may be part of the name
        if len(whole.codes) == len(row.codes) and not whole.words[-1].startswith('"'):
            row = whole
    return list(map(_signature, row.words[:-1]))


def _signature(before: str) -> str:
    label = _LIST_MARK.sub("", tidy_name(re.split(r"[\t\n]", before.rstrip())[-1]))
    name = label[:-1].strip() if label.endswith((":", "：")) else ""
    return "" if len(name) > LONGEST_SIGNATURE or _ABOUT_THE_CODE.search(name) else name


def agree(one: str, other: str) -> bool:
    """Whether two names may be one person's: they share a word, or one of them is missing."""
    ours, theirs = (set(re.findall(r"\w+", name.casefold())) for name in (one, other))
    return not (ours and theirs and ours.isdisjoint(theirs))


def name_beside(words: list[str]) -> str:
    """The words on one side of a row's codes, if there are no others and they are like a name."""
    before, after = "".join(words[:-1]), words[-1]
    sides = [cells for cells in map(_worded_cells, (before, after)) if cells]
    if len(sides) != 1 or len(sides[0]) > 2:
        return ""
    name = " ".join(sides[0])
    has_own_cell = name in (*before.split("\t")[:-1], *after.split("\t")[1:])
    return name if is_name_like(name) or (has_own_cell and len(name.split()) <= 2) else ""


def is_name_like(text: str) -> bool:
    """Such as "Ana de la Cruz" or "李明", but not "done" or "Here is mine"."""
    words = [word for word in text.split() if not _PARTICLE.fullmatch(word)]
    has_capitals = _is_worded("".join(words)) and not any(map(str.islower, words))
    return has_capitals and bool(_NAME_LIKE.fullmatch(text))


def _worded_cells(text: str) -> list[str]:
    text = STAMP.sub(" ", without_other_codes(text))
    cells = (_LIST_MARK.sub("", tidy_name(cell)) for cell in text.split("\t"))
    return [cell.strip(_PUNCTUATION) for cell in cells if _is_worded(cell)]


def _is_worded(text: str) -> bool:
    return sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))
