"""Whether a message says the same in Spanish as in English."""

import re
from collections import Counter
from functools import cache

import fantan as ft
from tests.coach.facts import CARD, NAMES

# "One" is left out: Spanish writes it as it writes "a", and English also uses it for "a card".
ENGLISH = "two three four five six seven eight nine ten eleven twelve half"
SPANISH = "dos tres cuatro cinco seis siete ocho nueve diez once doce media"
# These say "both" or "either" with a number.
PAIRS = r"\blas dos\b"


def facts_in(text, number_words):
    """The cards, the players and the numbers, each as often as it is named."""
    cards, rest = re.findall(CARD, text), re.sub(CARD, "", text)
    rest = (
        rest.lower()
        .replace("twice", "two")
        .replace("no chips", "0 chips")
        .replace("medio puesto", "media")
    )
    words = re.findall(r"\d+%?|\w+", re.sub(PAIRS, "", rest))
    values = {word: str(value) for value, word in enumerate(number_words.split(), 2)}
    numbers = [values.get(word, word) for word in words if word in values or word[0].isdigit()]
    return (
        Counter(cards),
        Counter(numbers),
        {name for name in NAMES if re.search(rf"\b{name}\b", text)},
    )


@cache  # many positions get the same words
def check_spanish(english):
    spanish = ft.translate(english, "es")
    has_english = re.search(r"\b(the|you|and|is|of|play)\b", spanish, re.IGNORECASE)
    assert not has_english, f"Translate this in es.po, and run `python -m catalogues`: {spanish}"
    assert facts_in(spanish, SPANISH) == facts_in(english, ENGLISH), (english, spanish)
