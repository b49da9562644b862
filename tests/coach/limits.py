"""How long the coach may speak, and which words it may say to a beginner."""

import json
import re
from functools import cache
from pathlib import Path

import fantan as ft
from tests.coach.facts import CARD, NAMES

HINT_WORDS = {"en": 30, "es": 40}
BRIEF_WORDS = {"en": 15, "es": 18}
BRIEF_CARDS = 3

# What a nine-year-old knows, beyond the words of the rules lessons. Add no term of the game here.
EVERYDAY = """
almost another any avoid be better chance choice clever cost did do either everyone getting good
hard help helped helping helps higher keeping later leave less made passed place played playing
probably save saving should sure try waiting was well would wrong
"""
# The Spanish for what only the strategy lessons teach, and for numbers.
UNTAUGHT = r"bloque|lejan|extremo|trampa|reserva|pista|punto|liber|abr[ei]|probabilidad"
NUMBERS = r"\d|%|\b(two|three|four|five|six|half|tres|cuatro|cinco|seis|media)\b"


def words_of(text):
    return set(re.findall(r"[a-z]+", re.sub(CARD, "", text).lower()))


@cache
def known_words():
    lessons = (Path(__file__).parents[2] / "lessons").glob("0[1-6]_*.ipynb")
    cells = (cell for lesson in lessons for cell in json.loads(lesson.read_bytes())["cells"])
    prose = " ".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return words_of(f"{prose} {EVERYDAY} {' '.join(NAMES)}")


def check_length(text, limits):
    for language, most in limits.items():
        said = ft.translate(text, language)
        assert len(said.split()) <= most, f"Too long: {said}"


def check_brief(text):
    assert len(text.cards) <= BRIEF_CARDS, f"Too many cards: {text}"
    check_length(text, BRIEF_WORDS)
    for said in text, ft.translate(text, "es"):
        assert not re.search(NUMBERS, re.sub(CARD, "", said)), f"It has a figure: {said}"
    untaught = [*words_of(text) - known_words(), *re.findall(UNTAUGHT, ft.translate(text, "es"))]
    assert not untaught, f"A beginner does not know {untaught}: {text}"
