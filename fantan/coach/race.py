"""Who is racing this hand to go out, and whether its cards can hold them up."""

from dataclasses import dataclass

from fantan.coach.advice import Advice
from fantan.coach.effects import help_needed
from fantan.engine.cards import NO_CARDS, Card, Cards
from fantan.engine.view import View
from fantan.strategy.arms import opened_by

_HARDLY, _SURELY = 0.15, 0.85


@dataclass(frozen=True)
class Racer:
    seat: int
    cards_left: int
    wins: float  # their chance of being the next one out, after the advised card
    known: Cards  # their whole hand, if the passes prove it
    held_up: float  # how many of their cards this hand's blocks can be expected to stop

    @property
    def is_free(self) -> bool:
        """Whether they very probably need no card of this hand."""
        return self.held_up < _HARDLY

    @property
    def is_held(self) -> bool:
        """Whether they very probably do."""
        return self.held_up > _SURELY * min(self.cards_left, 2)


def racer(advice: Advice, seat: int) -> Racer:
    view, holds = advice.view, advice.evaluation.holds
    return Racer(
        seat,
        cards_left=view.hand_sizes[seat],
        wins=advice.evaluation.after(advice.card).winners[seat],
        known=_proven_hand(view, seat),
        held_up=sum(holds(seat, card) for own in view.hand for card in opened_by(view, own)),
    )


def _proven_hand(view: View, seat: int) -> Cards:
    rest = [other for other in view.others if other != seat and view.hand_sizes[other]]
    possible = Cards(card for card in view.unseen if card not in view.passed_on(seat))
    left_over = Cards(c for c in possible if all(c in view.passed_on(other) for other in rest))
    fitting = (cards for cards in (possible, left_over) if len(cards) == view.hand_sizes[seat])
    return NO_CARDS if view.rules.honour_system else next(fitting, NO_CARDS)


def favourite(advice: Advice) -> Racer:
    return max((racer(advice, seat) for seat in advice.view.others), key=lambda one: one.wins)


def ahead_of_us(advice: Advice) -> list[Racer]:
    """Those who would go out first if nobody had to pass, from the one with fewest cards."""
    sizes, ours = advice.view.hand_sizes, len(advice.view.hand)
    seats = sorted(advice.view.others, key=sizes.__getitem__)
    return [racer(advice, seat) for seat in seats if 0 < sizes[seat] < ours]


def blocks(view: View) -> Cards:
    """The cards of this hand that have someone else's card next in line."""
    return Cards(card for card in view.hand if opened_by(view, card))


def help_in_all(view: View) -> set[Card]:
    """Every card that the others must play before this hand can go out."""
    return {card for own in view.hand for card in help_needed(view, own)}


def most_stuck(view: View) -> Card | None:
    """The card of this hand that needs most help, if any needs some."""

    def how_far(card: Card) -> tuple[int, int]:
        return len(help_needed(view, card)), view.layout.distance(card)

    stuck = (card for card in view.hand if help_needed(view, card))
    return max(stuck, key=how_far, default=None)
