"""Endings that can be worked out: is a win certain, whatever the others hold and do?"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import factorial, prod

from fantan.engine.cards import DECK, NO_CARDS, Card, Cards
from fantan.engine.layout import Layout
from fantan.engine.rules import Rules
from fantan.engine.view import View, next_cards

Deal = tuple[frozenset[int], ...]  # the other seats' hands in order of play, as places in the deck

MOST_DEALS = 2000  # beyond this many, working it out is too slow for a hint


def can_work_out(view: View) -> bool:
    """Under the honour system anyone may hold back, so nothing is certain."""
    sizes = [view.hand_sizes[seat] for seat in view.others]
    deals = factorial(sum(sizes)) // prod(map(factorial, sizes))
    small = deals <= MOST_DEALS and len(view.hand) + len(view.unseen) <= 16
    return small and all(sizes) and not view.rules.honour_system


def possible_deals(view: View) -> list[Deal]:
    """Every way that the hidden cards can lie, given the hand sizes and the passes."""
    deals: list[Deal] = [()]
    for seat in view.others:
        may_hold = {card.index for card in set(view.unseen) - view.passed_on(seat)}
        deals = [
            (*deal, frozenset(hand))
            for deal in deals
            for hand in combinations(sorted(may_hold.difference(*deal)), view.hand_sizes[seat])
        ]
    return deals


@lru_cache(maxsize=16)
def sure_cards(view: View) -> Cards:
    """The legal cards after which this seat can always go out first. None if it is too early."""
    if not can_work_out(view) or not (deals := possible_deals(view)):
        return NO_CARDS
    return Cards(
        card
        for card in view.legal_cards
        if _wins_after(card, view.layout, view.hand, deals, view.rules)
    )


def _wins_after(card: Card, layout: Layout, hand: Cards, deals: list[Deal], rules: Rules) -> bool:
    return len(hand) == 1 or _wins(layout.add(card), hand.without(card), deals, 0, rules)


def _wins(layout: Layout, hand: Cards, deals: list[Deal], turn: int, rules: Rules) -> bool:
    """One plan has to serve for all of `deals`, since the player cannot tell them apart."""
    allowed = next_cards(layout, rules)
    if turn == len(deals[0]):
        if playable := [card for card in allowed if card in hand]:
            return any(_wins_after(card, layout, hand, deals, rules) for card in playable)
        return _wins(layout, hand, deals, 0, rules)
    return all(
        left[0][turn] and _wins(layout.add(card) if card else layout, hand, left, turn + 1, rules)
        for card, left in _replies(allowed, deals, turn)
    )


def _replies(
    allowed: Cards, deals: list[Deal], turn: int
) -> Iterator[tuple[Card | None, list[Deal]]]:
    """Each move that another seat might make, with the deals that are possible after it."""
    fitting = {card.index for card in allowed}
    for index in sorted(fitting):
        holding = (deal for deal in deals if index in deal[turn])
        if left := [(*deal[:turn], deal[turn] - {index}, *deal[turn + 1 :]) for deal in holding]:
            yield DECK[index], left
    if stuck := [deal for deal in deals if fitting.isdisjoint(deal[turn])]:
        yield None, stuck
