"""Reads the coach's sentences back and checks each against the whole deal, hidden cards and all.

Nothing here calls the coach or the layout's helpers. A sentence of no known shape is a failure,
so new wording cannot slip past unchecked.
"""

import re

from tests.coach.claims_of_advice import EFFECTS, VERDICTS
from tests.coach.claims_of_chips import CHIPS
from tests.coach.claims_of_fact import LEGALITY, READING
from tests.coach.claims_of_nudges import NUDGES
from tests.coach.claims_of_rivals import RIVALS
from tests.coach.claims_of_ties import TIES
from tests.coach.facts import CARD, NAMES, named

PARTS = {
    "card": CARD,
    "cards": rf"{CARD}(?:(?:, | and | or ){CARD})*",
    "some": rf"{CARD}(?:(?:, | and ){CARD})*|(?:all the )?\w+ (?:spade|heart|diamond|club)s",
    "suit": "spade|heart|diamond|club",
    "name": "|".join(NAMES),
    "word": r"[a-z]+|\d+",
    "chips": r"about half a chip|a small part of a chip|about \w+ chips?",
    "held": rf"{CARD}(?:(?:, | or ){CARD})*|a (?:low |high )?(?:spade|heart|diamond|club)",
    "chance": r"\d+",
}
CLAIMS = LEGALITY | READING | VERDICTS | EFFECTS | RIVALS | TIES | CHIPS | NUDGES
PATTERNS = {
    re.compile(re.sub(r"<(\w+)>", lambda part: f"({PARTS[part[1]]})", shape)): holds
    for shape, holds in CLAIMS.items()
}
SENTENCES = re.compile(r"\. |\.$|(?<=\?) ")


def check(text, facts, subject=None):
    """Asserts every claim in the text, and returns the shapes that it saw."""
    facts.subject, seen = subject and str(subject), set()
    facts.offered, facts.text = named(SENTENCES.split(text)[0]), text
    for sentence in filter(None, SENTENCES.split(text)):
        pattern = next((p for p in PATTERNS if p.fullmatch(sentence)), None)
        assert pattern, f"No check for: {sentence}"
        assert PATTERNS[pattern](facts, *pattern.fullmatch(sentence).groups()), (
            f"Untrue: {sentence}\nin: {text}\n{facts.game}"
        )
        seen.add(pattern)
    return seen
