"""What a card does when it is played, and the rule of thumb that weighs it."""

from dataclasses import dataclass
from functools import lru_cache

from fantan.engine.cards import Card, Cards
from fantan.engine.view import View
from fantan.strategy.arms import arms_behind, opened_by


@dataclass(frozen=True)
class Effect:
    """Say that 7♦ is down, and you hold 8♦, 9♦, Q♦ and 6♦.

    8♦ frees 9♦ and Q♦, its run is 9♦, it needs 10♦ and J♦, and its far card is Q♦. It opens
    nothing, since your own 9♦ is next. 6♦ opens 5♦ to A♦, and unblocks them too, because none of
    your cards lies beyond them.
    """

    card: Card
    frees: Cards  # this hand's cards behind it
    run: Cards  # those of them that need no help
    end_cards: Cards  # those in the last two places of a side: A, 2, Q and K
    needs: Cards  # other people's cards on the way to those
    far_cards: Cards  # on each side that needs any, this hand's farthest card
    opens: Cards  # other people's cards that can follow it, before one of ours stops them
    unblocks: Cards  # other people's cards that it stops holding back, with none of ours beyond

    @property
    def is_spare(self) -> bool:
        """Nobody else gains a move from it, and no card of this hand is in a hurry for it."""
        return not self.needs and not self.unblocks

    @property
    def worth(self) -> int:
        """The blocker's rule, except that a gift still shut in by one's own card is no gift."""
        return 2 * len(self.needs) - len(self.unblocks)


@lru_cache(maxsize=32)  # one hint asks about the same few cards dozens of times
def effect(view: View, card: Card) -> Effect:
    arms = arms_behind(view, card)
    return Effect(
        card,
        frees=Cards(own for arm in arms for own in arm.own),
        run=Cards(own for arm in arms for own in arm.own if not help_needed(view, own)),
        end_cards=Cards(
            end for arm in view.layout.arms(card) for end in arm[-2:] if end in view.hand
        ),
        needs=Cards(needed for arm in arms for needed in arm.need),
        far_cards=Cards(arm.own[-1] for arm in arms if arm.need),
        opens=opened_by(view, card),
        unblocks=Cards(gift for arm in arms if not arm.own for gift in arm.gift),
    )


def gives_no_more(does: Effect, than: Effect) -> bool:
    """Whether it gives away no more than the other card does, or else just one card."""
    return len(does.unblocks) <= max(len(than.unblocks), 1)


def is_only_a_gift(does: Effect, beside: Effect) -> bool:
    """Whether it helps nobody but the others, and the same cannot be said of the other card."""
    return not does.frees and bool(beside.frees or not beside.unblocks)


def farthest(view: View, does: Effect) -> Card:
    """Of its far cards, the one that needs most help."""
    return max(does.far_cards, key=lambda card: len(help_needed(view, card)))


def help_needed(view: View, card: Card) -> Cards:
    """The cards that other people must play before `card` fits."""
    return Cards(step for step in view.layout.missing_before(card) if step not in view.hand)


def free_run(view: View) -> Cards:
    """The cards that this hand can play, one a turn, with no help from anyone."""
    return Cards(card for card in view.hand if not help_needed(view, card))
