"""What playing a card opens, and for whom: the vocabulary of the bots and the coach."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from fantan.engine.cards import Card, Cards, bits_of, cards_of
from fantan.engine.view import View


@dataclass(frozen=True)
class Arm:
    """The cards that wait behind a card on one side of the seven, each part nearest first."""

    own: Cards  # in this hand
    need: Cards  # other people's, to be played before this hand's farthest
    gift: Cards  # other people's, beyond this hand's farthest

    @property
    def reach(self) -> int:
        return len(self.own) + len(self.need)


def arms_behind(view: View, card: Card) -> tuple[Arm, ...]:
    """Two arms for a seven, none for the end of a suit, and otherwise one."""
    held, arms = bits_of(view.hand), view.layout.arms(card)
    return tuple([_split(cards, cards.bits & held) for cards in arms])


def opened_by(view: View, card: Card) -> Cards:
    """Other people's cards that can follow `card`, before this hand's next card stops them."""
    arms = (takewhile(lambda step: step not in view.hand, arm) for arm in view.layout.arms(card))
    return Cards(step for arm in arms for step in arm)


@cache
def _split(cards: Cards, held: int) -> Arm:
    own = Cards(card for card in cards if card in cards_of(held))
    reach = cards.index(own[-1]) + 1 if own else 0
    return Arm(own, Cards(card for card in cards[:reach] if card not in own), Cards(cards[reach:]))
