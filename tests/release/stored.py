"""What the learner of progress.json did, in terms that the first release had too."""

from dataclasses import dataclass, replace
from unittest.mock import patch

import fantan as ft
from fantan.lesson import PickAll, PlayCard, PlayOrPass, Question, Scene, SpotMistake
from fantan.tactics import BestCard, Challenge, Predict, SureWin

OWN_RULES = replace(ft.Rules.named("pennies"), ace_high=True, first_card="7♥", pass_cost=2)


@dataclass(frozen=True, kw_only=True)
class Themed(PlayCard):
    """A kind of a teacher's own."""

    theme: str = "winter"


# Its table lacks the opening card, which is now refused (see CHANGELOG.md). Its key is still the
# only one here that spells out a teacher's own rules, so it is made without the check.
with patch.object(PlayOrPass, "check"):
    WITH_OWN_RULES = PlayOrPass(
        "Play or pass?", table=[ft.card("7♠")], hand=("8♠",), rules=OWN_RULES
    )

WITHOUT_IDS = [
    PlayCard("Play a heart.", table="6♥-8♥", hand="9♥ J♥ 5♠"),
    PlayCard("Play “one”.", table=ft.Layout.from_cards("7♥"), hand=ft.cards("8♥ 2♣"), help=1),
    WITH_OWN_RULES,
    PickAll("Tap all.", hand={ft.card("7♠"), ft.card("2♦")}, rules=ft.Rules.named("hoyle")),
    Question("Two?", right={"No": "It takes three."}, wrong={"Yes": "It's too few."}),
    Question("Who starts?", ask="first turn", dealer="Theo", players=5),
    Scene("Go out.", table="7♠ 7♥", hand="8♥ 10♥", others=["9♥", "6♠"], after="Good."),
    SpotMistake("Tap the wrong move.", table="7♥", moves="8♥ 10♥ 6♥", look="rows"),
    BestCard("Best?", table="7♠ 7♣", hand="8♠ K♠ 6♣", opponents=["blocker", None, "random"]),
    Predict("Guess.", experiment="endings"),
    SureWin("Win.", table="A♠-K♠ A♥-K♥ A♦-J♦ 3♣-J♣", hand="Q♦", players=3),
    Challenge("Play.", idea="blocking", against="end-cards", deals=range(1, 3)),
    Themed("Play.", hand="7♦"),
]

# Each was left after this many right answers.
PART_WAY = [
    (Scene("Play on.", deal=12, players=5, turns=9), 7),
    (Challenge("Play.", id=0, idea="far-cards", against="long-suit", deals=[4, 3]), 14),
    (PickAll("Tap all.", id=1, table="7♥", hand="6♥ 8♥ 2♣"), 1),
]

# The arguments of `ft.play`. Each table was left after three turns of the learner's.
TABLES = [
    {"players": 5, "seed": 7, "rules": "pennies"},
    {"seed": "D754-9", "rules": OWN_RULES, "opponents": ["blocker", "random", "end-cards"]},
]
