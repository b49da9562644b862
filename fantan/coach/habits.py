"""The tips as ways of playing, exactly as they are worded, so that they can be measured."""

from random import Random

from fantan.coach.effects import effect
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.strategy.scores import suit_length

_FIRST = 16  # more than a suit has cards, so a term with this weight comes first


def most_end_cards(view: View, card: Card) -> int:
    """And between suits with equally many, the longer."""
    return _FIRST * len(effect(view, card).end_cards) + suit_length(view, card)


def longest_suit(view: View, card: Card) -> int:
    """And between equally long suits, the one with more end cards."""
    return _FIRST * suit_length(view, card) + len(effect(view, card).end_cards)


def far_cards_first(view: View, card: Card) -> int:
    return len(effect(view, card).needs)


def keep_blocks(view: View, card: Card) -> int:
    """Far cards first, then spare turns, then the block that holds back least."""
    does = effect(view, card)
    return _FIRST * len(does.needs) - len(does.unblocks)


def spend_blocks(view: View, card: Card) -> int:
    does = effect(view, card)
    return _FIRST * len(does.needs) + len(does.unblocks)


def spend_spare_turns(view: View, card: Card) -> int:
    return _FIRST**2 if effect(view, card).is_spare else keep_blocks(view, card)


def open_least(view: View, card: Card) -> int:
    """Whatever the hand needs, the card with the fewest of other people's behind it."""
    does = effect(view, card)
    return -len(does.needs) - len(does.unblocks)


def follow_the_tips(view: View, rng: Random) -> Card:
    """A bot that knows only the first four tips. It reads no clues and never looks ahead."""
    leading = not view.layout
    return max(
        view.legal_cards,
        key=lambda card: (leading and most_end_cards(view, card), keep_blocks(view, card)),
    )
