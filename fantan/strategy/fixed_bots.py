"""The bots of a class's shared deals and of the deal of the day. They never change.

A result code holds only the learner's choices, so it means the same hand only as long as the bots
answer as they did. These are therefore part of the code's format. They play like their namesakes
in `fantan.strategy.bots`, but borrow nothing from there, so that those can be tuned and these
never change.
"""

from collections.abc import Callable, Iterator

from fantan.engine.cards import ACE, KING, SEVEN, Card
from fantan.engine.dealing import scramble
from fantan.engine.view import View


def _sides(view: View, card: Card) -> Iterator[tuple[int, list[int]]]:
    """For each side that the card opens: its length, and how far along it one's own cards lie."""
    ranks = [held.rank for held in view.hand if held.suit == card.suit]
    if card.rank <= SEVEN:
        yield card.rank - ACE, [card.rank - rank for rank in ranks if rank < card.rank]
    if card.rank >= SEVEN:
        yield KING - card.rank, [rank - card.rank for rank in ranks if rank > card.rank]


def _whim(view: View, card: Card) -> int:
    return scramble("class bot", len(view.history), card.index, *sorted(c.index for c in view.hand))


def _suit_length(view: View, card: Card) -> int:
    return sum(held.suit == card.suit for held in view.hand)


def _farthest(view: View, card: Card) -> int:
    return max(max(own, default=0) for _, own in _sides(view, card))


def _need_less_gift(view: View, card: Card) -> int:
    sides = ((length, len(own), max(own, default=0)) for length, own in _sides(view, card))
    return sum(2 * (reach - held) - (length - reach) for length, held, reach in sides)


SCORES: dict[str, Callable[[View, Card], int]] = {
    "random": _whim,
    "long-suit": _suit_length,
    "end-cards": _farthest,
    "blocker": _need_less_gift,
}


def in_deck_order(view: View) -> list[Card]:
    return sorted(view.legal_cards, key=lambda card: card.index)


def bot_move(bot: str, view: View) -> Card | None:
    return max(in_deck_order(view), key=lambda card: SCORES[bot](view, card), default=None)
