"""Cards from what people give: typed text, runs such as 4♠-J♠, and lists of either."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fantan.engine.cards import Card, Cards, Suit, card_at, height_of
from fantan.engine.errors import FanTanError
from fantan.engine.spelling import not_a_card, only_one, scan
from fantan.locale.message import say

CardLike = Card | str
CardsLike = CardLike | Iterable[CardLike]


def _scan(typed: str, ace_high: bool, passes: bool = False) -> Iterator[Card | None]:
    last = None
    for found in scan(typed, passes):
        this = card_at(Suit(found.suit), found.rank) if found else None
        if last and this and found and found.ends_run:
            yield from _after(last, this, ace_high)
        else:
            yield this
        last = this


def _after(first: Card, last: Card, ace_high: bool) -> list[Card]:
    """The rest of the run from `first` to `last`."""
    if first.suit != last.suit:
        raise FanTanError(
            say(
                "{first}-{last} mixes two suits. A run keeps to one, like 4♠-J♠.",
                first=first,
                last=last,
            )
        )
    start, end = height_of(first, ace_high), height_of(last, ace_high)
    step = 1 if end > start else -1
    return [card_at(first.suit, height) for height in range(start + step, end + step, step)]


def read_cards(given: CardsLike, ace_high: bool = False) -> Cards:
    """The cards in the order given. `ace_high` decides which way a run to the ace goes."""
    if isinstance(given, Card):
        return Cards([given])
    if isinstance(given, Cards) and given.bits.bit_count() == len(given):
        return given
    if isinstance(given, str):
        found = Cards(filter(None, _scan(given, ace_high)))
    elif isinstance(given, Iterable) and not isinstance(given, bytes):
        found = Cards(card for part in given for card in read_cards(part, ace_high))
    else:
        raise not_a_card(repr(given))
    refuse_repeats(found)
    return found


def refuse_repeats(found: Iterable[Card]) -> None:
    for repeated, count in Counter(found).items():
        if count > 1:
            raise FanTanError(say("{card} is there twice, but a deck has only one.", card=repeated))


def cards(given: CardsLike) -> Cards:
    """A tuple of cards, from text such as "7♠ 10h qd" or from a list of cards."""
    return read_cards(given)


def card(given: CardLike) -> Card:
    """One card, from text such as "7♠", "7s" or "seven of spades"."""
    return given if isinstance(given, Card) else only_one(read_cards(given), given)


def read_moves(given: str) -> tuple[Card | None, ...]:
    """Turns such as "7♠ pass 6♠", with None for a pass."""
    return tuple(_scan(given, ace_high=False, passes=True))
