"""Short codes that people read aloud and type: deal, puzzle, resume, class and result codes.

A code is Crockford's base 32: one letter for its kind, a number, and a three-character check.
The kind letter is also the format version, so a changed format takes a new letter.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache

from fantan.engine.errors import FanTanError, quote
from fantan.engine.spelling import tidy
from fantan.locale.message import Wording, say
from fantan.locale.phrases import Grouped, either, sentences

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
# What is easily written or typed for a character of the alphabet, Cyrillic and Greek included.
_LOOK_ALIKES = str.maketrans("OIL|UАВЕКМНОРСТХУΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "0111VABEKMH0PCTXYABEZH1KMN0PTYX")
_PUNCTUATION = re.compile(r"[\s\-‐–—−_.,:;'\"“”‘’]")
# A prime below 32³: every single wrong character and every swap of neighbours changes the check.
_PRIME, _CHECK_LENGTH = 32749, 3
LONGEST_CODE = 2_862  # letters and digits, which is enough for a deal with the longest seed


class CodeKind(Enum):
    DEAL = "D"
    PUZZLE = "P"
    RESUME = "M"
    FIRST_RESUME = "R"
    CLASS = "G"
    RESULT = "H"
    FIRST_CLASS = "C"
    FIRST_RESULT = "X"
    SECOND_RESUME = "T"
    POSITION = "Q"
    SECOND_CLASS = "K"
    SECOND_RESULT = "Y"


_NAMES = {
    CodeKind.DEAL: say("deal code"),
    CodeKind.PUZZLE: say("puzzle code"),
    CodeKind.RESUME: say("resume code"),
    CodeKind.FIRST_RESUME: say("resume code"),
    CodeKind.SECOND_RESUME: say("resume code"),
    CodeKind.CLASS: say("class code"),
    CodeKind.FIRST_CLASS: say("class code"),
    CodeKind.SECOND_CLASS: say("class code"),
    CodeKind.RESULT: say("result code"),
    CodeKind.FIRST_RESULT: say("result code"),
    CodeKind.SECOND_RESULT: say("result code"),
    CodeKind.POSITION: say("position code"),
}
# Translators: In these, {code} and {other} are kinds of code, such as "class code".
_TOO_LONG = Wording("That {code} is too long. The limit is {most} letters and numbers.")
_EMPTY = Wording("Type a {code} first.")
_NOT_ONE = Wording("{typed} is not a {code}.")
_LOOKS = Wording("One is letters and numbers, and begins with {letters}.")
_TYPO = Wording("The {code} {typed} has a typo. Check each character.")
_OTHER_KIND = Wording("{typed} is a {other}, but a {code} is needed here.")
_TOO_NEW = Wording("{typed} is from a newer fantan, but a {code} is needed here.")


def write_code(kind: CodeKind, number: int) -> str:
    """The code for a number of any size, in groups of four characters."""
    body = kind.value + _spell(number)
    code = body + _check(body)
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))


def read_code(kind: CodeKind, typed: str) -> int:
    """The number in a code, whatever its case, spaces and dashes. A typo is refused."""
    return read_any_code([kind], typed)[1]


def read_any_code(versions: Sequence[CodeKind], typed: str) -> tuple[CodeKind, int]:
    """For a code that has had several letters: which one this is, and its number."""
    name, letters = _NAMES[versions[0]], [kind.value for kind in versions]
    body = _checked(typed, name, _LOOKS(letters=either(letters)))
    if body[0] not in letters:
        other = next((_NAMES[kind] for kind in CodeKind if kind.value == body[0]), None)
        wrong = _OTHER_KIND if other else _TOO_NEW
        raise FanTanError(wrong(typed=quote(typed), other=other, code=name))
    return CodeKind(body[0]), _value(body[1:])


def kind_of(typed: str) -> CodeKind:
    """For a box that takes any of our codes."""
    letter = _checked(typed, say("code"), say("A code is letters and numbers."))[0]
    if letter not in [kind.value for kind in CodeKind]:
        raise FanTanError(say("{typed} is from a newer fantan.", typed=quote(typed)))
    return CodeKind(letter)


def _checked(typed: str, name: str, looks: str) -> str:
    """The code without its check."""
    code = _plain(typed)
    if len(code) > LONGEST_CODE:
        raise FanTanError(_TOO_LONG(code=name, most=Grouped(LONGEST_CODE)))
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    if len(body) < 2 or set(code) - set(_ALPHABET):
        fault = _NOT_ONE(typed=quote(typed), code=name) if code else _EMPTY(code=name)
        raise FanTanError(sentences(fault, looks))
    if check != _check(body):
        raise FanTanError(_TYPO(code=name, typed=quote(typed)))
    return body


def tidied(typed: str) -> str:
    """A good code as it was first written, whatever its case, spaces and look-alikes."""
    return write_code(*read_any_code(list(CodeKind), typed))


def possible_ends(text: str) -> Iterator[int]:
    """Where a code that begins this text could end: wherever its check holds."""
    remainder = 1
    for end, character in enumerate(text, 1):
        for digit in _digits(character):
            if digit < 0:
                return
            remainder = (remainder * 32 + digit) % _PRIME
            if remainder == 1:
                yield end


def pack(fields: Iterable[tuple[int, int]], rest: int = 0) -> int:
    """One number from (value, size) pairs with 0 <= value < size, and a `rest` of any size."""
    for value, size in reversed(list(fields)):
        if not 0 <= value < size:
            raise FanTanError(f"{value} does not fit in a code. The most is {size - 1}.")
        rest = rest * size + value
    return rest


def unpack(number: int, sizes: Sequence[int]) -> tuple[list[int], int]:
    """The values and the rest that `pack` was given."""
    values = []
    for size in sizes:
        number, value = divmod(number, size)
        values.append(value)
    return values, number


def _plain(typed: str) -> str:
    return _PUNCTUATION.sub("", tidy(typed)).upper().translate(_LOOK_ALIKES)


@lru_cache(maxsize=1024)
def _digits(character: str) -> tuple[int, ...]:
    """Empty for a dash or a space, and -1 for what no code has in it."""
    return tuple(map(_ALPHABET.find, _plain(character)))


def _spell(number: int) -> str:
    places = range(max(number.bit_length() - 1, 0) // 5, -1, -1)
    return "".join(_ALPHABET[number >> 5 * place & 31] for place in places)


def _value(digits: str) -> int:
    return pack((_ALPHABET.index(digit), 32) for digit in reversed(digits))


def _check(body: str) -> str:
    # The leading 1 makes the length count. The whole code leaves a remainder of 1, since with
    # none it would still pass after gaining or losing a 0 at its end.
    return _spell((1 - _value(f"1{body}000")) % _PRIME).zfill(_CHECK_LENGTH)
