"""The tips as ways of playing, exactly as they are worded, so that they can be measured."""

from dataclasses import replace
from random import Random

from fantan.coach.effects import effect
from fantan.engine.cards import Card, pips_of
from fantan.engine.view import View
from fantan.strategy.scores import suit_length

_FIRST = 16  # more than a suit has cards, so a term with this weight comes first
_IMAGINED = 1000  # deals that are played out at each choice, to look ahead
_LAST_CARDS = 4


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


def pips_and_blocks(view: View, card: Card) -> int:
    """The pips of the card and of one's own behind it, less two for each card that it blocks."""
    does = effect(view, card)
    return pips_of([card, *does.frees], view.rules.ace_high) - 2 * len(does.unblocks)


def highest_card(view: View, card: Card) -> int:
    return pips_of([card], view.rules.ace_high)


def follow_the_tips(view: View, rng: Random) -> Card:
    """A bot that knows only the first four tips. It reads no clues and never looks ahead."""
    leading = not view.layout
    return max(
        view.legal_cards,
        key=lambda card: (leading and most_end_cards(view, card), keep_blocks(view, card)),
    )


def look_ahead(view: View, rng: Random, *, passes: bool = True, choices: bool = True) -> Card:
    """A bot that follows the tips, unless another card does better in deals that it imagines.

    It imagines them to fit what it remembers: the others' `passes`, and their `choices`.
    """
    from fantan.strategy.evaluator import evaluate  # NumPy loads only when it is needed

    habit = follow_the_tips(view, rng)
    if len(view.legal_cards) == 1:
        return habit
    if not passes:
        played = tuple(move for move in view.history if move.card)
        view = replace(view, history=played if choices else ())
    numbers = evaluate(view, deals=_IMAGINED, read=choices)
    best = max(view.legal_cards, key=numbers.worth)
    gain = numbers.worth(best) - numbers.worth(habit)
    return best if gain > numbers.gap_margin(best, habit) / 2 else habit


def look_ahead_at_the_end(view: View, rng: Random) -> Card:
    if len(view.hand) > _LAST_CARDS:
        return follow_the_tips(view, rng)
    return look_ahead(view, rng, choices=False)


def any_card_at_the_end(view: View, rng: Random) -> Card:
    if len(view.hand) > _LAST_CARDS or len(view.legal_cards) == 1:
        return follow_the_tips(view, rng)
    return rng.choice(view.legal_cards)
