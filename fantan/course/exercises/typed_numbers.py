"""Numbers as people type them: 1/4, ¼, 0.25, 0,25, 25 %, "1 in 4", "un cuarto".

Every language's spelling is read, whichever the page is in, because a child writes numbers as
their own school does. So "1,000" has two readings, and the question decides between them.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import groupby

from fantan.locale.languages import languages
from fantan.locale.message import say, translated

LONGEST = 40  # characters; with no exponents, this also keeps every number small

# Translators: What people type. Keep the order and the spaces, and put / between synonyms.
_COUNTS = say(
    "zero/none a/one two three four five six seven eight nine ten eleven twelve thirteen",
    context="typed",
)
# Translators: The same, for the parts of a whole, as in "two thirds".
_PARTS = say("half/halves third/thirds quarter/quarters fifth/fifths sixth/sixths", context="typed")
# Translators: The same, as in "1 in 4", "25 percent" and "about 3 cards". Write _ for a space.
_SIGNS = say("in/out_of/of/over percent/per_cent about/card/cards", context="typed")
# Translators: The same, for chances of 0%, 50% and 100%.
_SAYINGS = say("no_chance/impossible fifty-fifty/fifty_fifty certain", context="typed")

_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\N{FRACTION SLASH}\N{DIVISION SLASH}÷", "/")
    | dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{HYPHEN}", "-")
    | dict.fromkeys("\N{MIDDLE DOT}\N{IDEOGRAPHIC FULL STOP}\N{ARABIC DECIMAL SEPARATOR}", ".")
    | dict.fromkeys("'\N{RIGHT SINGLE QUOTATION MARK}\N{ACUTE ACCENT}", ",")  # 0'25, in Spain
    | {"\N{ARABIC PERCENT SIGN}": "%"}
)
_MARKS = (".", ","), (",", ".")  # the decimal mark, and the one between thousands


@dataclass(frozen=True)
class Reading:
    value: Fraction
    step: Fraction | None = None  # what it may have been rounded to: 1/100 for 0.33 and for 33%
    is_bare: bool = False  # neither a fraction nor a percentage


def readings(typed: str) -> list[Reading]:
    """What it may mean: nothing if it is no number, and two things if it is like "1,000"."""
    if len(typed) > LONGEST:
        return []
    found = (each for marks in _MARKS for each in _read(_in_signs(typed), *marks))
    return list({each.value: each for each in found}.values())


def _in_signs(typed: str) -> str:
    """In digits, spaces and the signs . , / % -, as far as it goes."""
    # NFKC would make 1½ into 11/2, and 2² into 22, if small figures were not first set apart.
    runs = groupby(typed.translate(_LOOK_ALIKES), lambda sign: unicodedata.category(sign) == "No")
    apart = "".join(" " * is_small + "".join(run) for is_small, run in runs)
    plain = unicodedata.normalize("NFKC", apart).translate(_LOOK_ALIKES).casefold()
    seen = (str(unicodedata.decimal(c, c)) for c in plain if unicodedata.category(c) != "Cf")
    words, signs = _words()
    text = words.sub(lambda word: signs[word[0]], " ".join("".join(seen).split()))
    text = re.sub(r" *([/%]) *", r"\1", text).strip(" =~≈").removesuffix(".").strip()
    text = text.rpartition("=")[2].strip()  # the working may come first, as in 52/4 = 13
    if text in ("50/50", "50-50"):  # an even chance, and not fifty fiftieths
        return "1/2"
    is_one_part = text.startswith("/") and words.fullmatch(plain.strip(" ."))  # "half"
    return f"1{text}" if is_one_part else text


@cache
def _words() -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {
        _COUNTS: [str(count) for count in range(14)],
        _PARTS: [f"/{parts}" for parts in range(2, 7)],
        _SIGNS: ["/", "%", ""],
        _SAYINGS: ["0%", "50%", "100%"],
    }
    signs = {
        word.replace("_", " "): sign
        for language in languages()
        for entry, in_order in meanings.items()
        for synonyms, sign in zip(translated(entry, language).split(), in_order, strict=False)
        for word in synonyms.split("/")
    }
    longest_first = "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))
    return re.compile(rf"(?<![^\W\d])(?:{longest_first})(?![^\W\d])"), signs


def _read(text: str, point: str, comma: str) -> Iterator[Reading]:
    whole = rf"[1-9]\d{{0,2}}(?:[ {comma}]\d{{3}})+|\d+"
    number = rf"(?:{whole})(?:[{point}]\d+)?|[{point}]\d+"
    form = rf"([-+]?) ?(?:(\d+) (?=\d+/))??({number})(?:/({number}))?(%?)"
    if not (match := re.fullmatch(form, text)):
        return
    sign, units, above, below, percent = match.groups()

    def decimal(digits: str) -> Reading:
        before, _, after = re.sub(f"[ {comma}]", "", digits).partition(point)
        step = Fraction(1, 10 ** len(after))
        return Reading(int(before + after) * step, step, is_bare=True)

    read = decimal(above)
    if below:
        if not (parts := decimal(below).value):
            return
        is_decimal = re.fullmatch("10+", str(parts))  # "33 in 100" is as rounded as 33% is
        read = Reading(int(units or 0) + read.value / parts, 1 / parts if is_decimal else None)
    if percent:
        read = Reading(read.value / 100, read.step and read.step / 100)
    yield replace(read, value=-read.value) if sign == "-" else read
