"""Rules of thumb. Each scores a card by the player's own cards in its suit, and nothing else."""

from collections.abc import Callable

from fantan.engine.cards import SEVEN, Card, pips_of
from fantan.engine.view import View
from fantan.strategy.arms import arms_behind

Score = Callable[[View, Card], int]


def suit_length(view: View, card: Card) -> int:
    return sum(held.suit == card.suit for held in view.hand)


def reach(view: View, card: Card) -> int:
    """How many steps behind the card the farthest card of this hand waits."""
    return max((arm.reach for arm in arms_behind(view, card)), default=0)


def blocker_score(view: View, card: Card) -> int:
    return sum(2 * len(arm.need) - len(arm.gift) for arm in arms_behind(view, card))


def gap_filler_score(view: View, card: Card) -> int:
    """The gap-filling rule, which serves here as a benchmark opponent."""
    arms = arms_behind(view, card)
    if card.rank != SEVEN and not any(arm.own for arm in arms):
        return -sum(len(arm.gift) for arm in arms)
    return sum(len(arm.need) for arm in arms)


def tuned_score(view: View, card: Card) -> int:
    """The blocker's idea, with a bonus for each arm that holds a card of one's own.

    The evaluator plays a hand out by it. Its weights were fitted in play against mixed tables.
    """
    return sum(
        len(arm.need) - len(arm.gift) + 4 * bool(arm.own) + 2 * bool(arm.need)
        for arm in arms_behind(view, card)
    )


def pip_score(view: View, card: Card) -> int:
    """The blocker's score, with a third for each pip of the card and of one's own behind it."""
    behind = (own for arm in arms_behind(view, card) for own in arm.own)
    return 3 * blocker_score(view, card) + pips_of([card, *behind], view.rules.ace_high)
