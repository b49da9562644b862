"""Whether the hidden cards can be shared out to fit the counts and the passes, and one way to."""

from collections.abc import Collection, Mapping
from itertools import combinations
from random import Random

from fantan.engine.cards import NO_CARDS, Card, Cards, in_order
from fantan.engine.view import Passed, View

Room = Mapping[int, int]  # by seat: how many hidden cards it holds


def passes_in(view: View) -> Passed:
    """Each other seat with each hidden card that it passed on."""
    hidden = set(view.unseen)
    return frozenset((seat, c) for seat in view.others for c in view.passed_on(seat) & hidden)


def room_in(view: View) -> dict[int, int]:
    return {seat: view.hand_sizes[seat] for seat in view.others}


def homeless(passed: Passed, room: Room) -> Cards:
    """The fewest cards that cannot all be in hands that did not pass on them. None if all can.

    A card that was passed on still fits, so there are eight at most, and every group is tried.
    """
    cards = in_order({card for _, card in passed})
    groups = (group for size in range(len(cards)) for group in combinations(cards, size + 1))
    too_many = (g for g in groups if sum(room[s] for s in may_hold(g, passed, room)) < len(g))
    return Cards(next(too_many, NO_CARDS))


def may_hold(cards: Collection[Card], passed: Passed, room: Room) -> list[int]:
    """The seats that could have one of these cards."""
    return [s for s in room if room[s] and any((s, card) not in passed for card in cards)]


def dealt_to_fit(view: View, rng: Random) -> list[Cards]:
    """Every seat's hand. A pass is believed unless no deal allows it, as when someone held back."""
    room, passed = room_in(view), passes_in(view)
    while doubted := homeless(passed, room):
        passed -= {rng.choice(sorted(each for each in passed if each[1] in doubted))}
    hands: list[list[Card]] = [[] for _ in view.hand_sizes]
    hands[view.seat] += view.hand
    marked = {card for _, card in passed}
    for card in sorted(view.unseen, key=lambda card: card not in marked):
        later = frozenset(each for each in passed if each[1] != card)
        seats = [
            seat
            for seat in may_hold([card], passed, room)
            if not homeless(later, {**room, seat: room[seat] - 1})
        ]
        (holder,) = rng.choices(seats, [room[seat] for seat in seats])
        hands[holder].append(card)
        room[holder] -= 1
        passed = later
    return [in_order(hand) for hand in hands]
