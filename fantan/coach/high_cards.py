"""When pips are scored: whether a card is the better one for the pips that it gets rid of."""

from collections.abc import Iterable

from fantan.coach.effects import Effect, help_needed
from fantan.engine.cards import SEVEN, Card, pips_of
from fantan.engine.view import View

_A_FEW = 3  # pips; a smaller difference explains little
_HIGH = 10  # pips
_SOON = 3  # cards in the smallest hand


def highest_freed(view: View, does: Effect) -> Card:
    return max(does.frees, key=view.layout.height)


def frees_more_pips(view: View, better: Effect, worse: Effect) -> bool:
    """Whether it leads to a high card, and to more pips than the other card does.

    A high card that needs no help is in no hurry until the hand may end, so a block says more.
    """
    if not better.frees or view.layout.height(high := highest_freed(view, better)) < _HIGH:
        return False
    is_urgent = help_needed(view, high) or min(view.hand_sizes[s] for s in view.others) <= _SOON
    if not is_urgent and len(worse.unblocks) > len(better.unblocks):
        return False
    ours, theirs = (pips_of(does.frees, view.rules.ace_high) for does in (better, worse))
    return min(ours - theirs, ours - theirs + _higher_by(view, better, worse)) >= _A_FEW


def is_more_pips(view: View, better: Effect, worse: Effect) -> bool:
    """Whether it is the higher card, and neither a far card nor a block says more for it."""
    is_a_block = len(worse.unblocks) > len(better.unblocks) + 1
    is_a_far_card = len(better.needs) > len(worse.needs)
    return _higher_by(view, better, worse) >= _A_FEW and not (is_a_block or is_a_far_card)


def keeps_a_higher_card(view: View, played: Card, kept: Iterable[Card]) -> bool:
    """If so, whoever is told to be rid of high cards would choose wrongly."""
    return any(view.layout.height(card) > max(view.layout.height(played), SEVEN) for card in kept)


def _higher_by(view: View, better: Effect, worse: Effect) -> int:
    return view.layout.height(better.card) - view.layout.height(worse.card)
