"""How good a choice was, judged only by what its player could see."""

from dataclasses import dataclass
from typing import Literal

from fantan.coach.advice import advise
from fantan.coach.brief import brief_correction, brief_doubt, brief_forced, brief_praise
from fantan.coach.explain import explain
from fantan.coach.ideas import Idea, Ideas
from fantan.coach.openings import correction_text, doubt_text, forced_text, praise_text
from fantan.coach.reasons.because import because, in_its_favour
from fantan.coach.words.phrases import Names, Said
from fantan.engine.cards import NO_CARDS, Card, Cards
from fantan.engine.notation import CardLike
from fantan.engine.verdict import IllegalMove
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.strategy.aims import Aim, aim_at
from fantan.strategy.evaluation import LOST
from fantan.strategy.styles import Opponents

Label = Literal["forced", "good", "slip", "mistake", "blunder"]

# The least cost for each label. They come from the spread of losses in real hands:
# see "Grades" in docs/coach.md.
MISTAKE, BLUNDER = 0.08, 0.20


@dataclass(frozen=True, kw_only=True)
class Grade(Said):
    card: Card | None
    label: Label
    best: Card | None  # the hint's card
    aim: Aim
    brief: Message  # the same verdict, for a beginner
    win_chance: float = 0.0  # with the hint's card. It is not worked out for a forced move
    # These four are 0 for a card that is not marked down.
    cost: float = 0.0  # of what was aimed at, as a share of the stake: it decides the label
    given_up: float = 0.0  # the same, in the aim's own unit
    loss: float = 0.0  # win chance given up, from 0 to 1
    chips_lost: float = 0.0
    nudge: Message = NOTHING  # what is wrong, without the better card
    brief_nudge: Message = NOTHING  # the same, for a beginner
    idea: Idea | None = None
    # These two are for a good card, where another would have been marked down.
    avoided: Cards = NO_CARDS  # those others, from the worst
    gain: float = 0.0  # what the worst of them would have cost

    @property
    def is_in_a_lost_hand(self) -> bool:
        """Never with pips or places, where the losers have as much to play for."""
        return self.aim.has_a_prize and self.win_chance < LOST

    def __repr__(self) -> str:
        return f"{self.label}: {self.text}"


def label_for(cost: float) -> Label:
    if cost >= MISTAKE:
        return "blunder" if cost >= BLUNDER else "mistake"
    return "slip" if cost else "good"


def grade(
    view: View,
    card: CardLike | None,
    opponents: Opponents = None,
    *,
    aim: str | None = None,
    ideas: Ideas = None,
    names: Names = None,
) -> Grade:
    """The grade for playing `card` here, by the numbers of the hint with the same arguments."""
    move = explain(view, card, names=names)
    card, aim = move.card, aim_at(view, aim)
    if not move.legal or (card is None and view.legal_cards):
        raise IllegalMove(move.text)
    if card is None or len(view.legal_cards) == 1:
        text, brief = forced_text(card), brief_forced(card)
        return Grade(card=card, label="forced", best=card, aim=aim, text=text, brief=brief)
    advice = advise(view, opponents, ideas, aim)
    if cost := advice.cost(card):
        fault = because(advice, card, names)
        return Grade(
            card=card,
            label=label_for(cost),
            best=advice.card,
            aim=aim,
            win_chance=advice.evaluation.win_chance,
            cost=cost,
            given_up=advice.amount_behind(card),
            loss=max(advice.chance_behind(card), 0.0),
            chips_lost=max(advice.chips_behind(card), 0.0),
            idea=fault.idea,
            text=correction_text(fault),
            brief=brief_correction(fault),
            nudge=doubt_text(fault),
            brief_nudge=brief_doubt(fault),
        )
    why = in_its_favour(advice, card, names)
    return Grade(
        card=card,
        label="good",
        best=advice.card,
        aim=aim,
        win_chance=advice.evaluation.win_chance,
        avoided=Cards(reversed(advice.worse)),
        gain=max(map(advice.cost, advice.worse), default=0.0),
        idea=why.idea if why else None,
        text=praise_text(advice, card, why, names),
        brief=brief_praise(advice, card, why),
    )
