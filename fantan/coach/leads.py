"""Which seven to lead from a hand: what each frees and gives away, and how it fares."""

from dataclasses import dataclass

from fantan.coach.advice import advise
from fantan.coach.effects import effect
from fantan.engine.cards import Card, Cards, in_order
from fantan.engine.view import View
from fantan.strategy.arms import arms_behind


@dataclass(frozen=True)
class Lead:
    card: Card
    frees: Cards  # this hand's cards of the suit
    needs: Cards  # other people's, on the way to those
    keeps: Cards  # other people's that stay shut in behind this hand's cards
    gives: Cards  # other people's, on a side where this hand has nothing
    end_cards: Cards
    win_chance: float
    margin: float
    is_best: bool  # or level with the best


def leads(view: View) -> list[Lead]:
    """For a hand that is first to play against blockers, the hinted seven first."""
    if not view.legal_cards:
        return []
    advice = advise(view, "blocker")

    def lead(card: Card) -> Lead:
        does, arms = effect(view, card), arms_behind(view, card)
        return Lead(
            card,
            frees=in_order(does.frees),
            needs=in_order(does.needs),
            keeps=in_order(gift for arm in arms if arm.own for gift in arm.gift),
            gives=in_order(does.unblocks),
            end_cards=does.end_cards,
            win_chance=advice.evaluation.chance(card),
            margin=advice.evaluation.margin(card),
            is_best=not advice.cost(card),
        )

    return [lead(card) for card in (advice.card, *advice.others)]
