"""How good a choice was, judged only by what its player could see."""

from dataclasses import dataclass
from typing import Literal

from fantan.coach.advice import advise
from fantan.coach.explain import explain
from fantan.coach.ideas import Idea, Ideas
from fantan.coach.words.advice import correction_text, fault_text, forced_text, praise_text
from fantan.coach.words.message import NOTHING, Message
from fantan.coach.words.phrases import Names, Said
from fantan.engine.cards import Card
from fantan.engine.notation import CardLike
from fantan.engine.verdict import IllegalMove
from fantan.engine.view import View
from fantan.strategy.styles import Opponents

Label = Literal["forced", "good", "slip", "mistake", "blunder"]

# The least win chance lost for each label. They come from the spread of losses in real hands:
# see "Grades" in docs/coach.md.
MISTAKE, BLUNDER = 0.08, 0.20


@dataclass(frozen=True, kw_only=True)
class Grade(Said):
    card: Card | None
    label: Label
    best: Card | None  # the hint's card
    loss: float = 0.0  # win chance given up, from 0 to 1
    nudge: Message = NOTHING  # what is wrong, without the better card
    idea: Idea | None = None

    def __repr__(self) -> str:
        return f"{self.label}: {self.text}"


def label_for(loss: float) -> Label:
    if loss >= MISTAKE:
        return "blunder" if loss >= BLUNDER else "mistake"
    return "slip" if loss else "good"


def grade(
    view: View,
    card: CardLike | None,
    opponents: Opponents = None,
    *,
    ideas: Ideas = None,
    names: Names = None,
) -> Grade:
    """The grade for playing `card` here, by the numbers of the hint with the same arguments."""
    move = explain(view, card, names=names)
    card = move.card
    if not move.legal or (card is None and view.legal_cards):
        raise IllegalMove(move.text)
    if card is None or len(view.legal_cards) == 1:
        return Grade(card=card, label="forced", best=card, text=forced_text(card))
    advice = advise(view, opponents, ideas)
    if loss := advice.loss(card):
        fault = advice.because(card)
        return Grade(
            card=card,
            label=label_for(loss),
            best=advice.card,
            loss=loss,
            idea=fault.idea,
            text=correction_text(view, fault, names),
            nudge=fault_text(view, fault, names),
        )
    why = advice.reason() if card == advice.card else None
    return Grade(
        card=card,
        label="good",
        best=advice.card,
        idea=why.idea if why else None,
        text=praise_text(advice, card, why, names),
    )
