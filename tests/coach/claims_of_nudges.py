"""Each shape of sentence about a hint's first step, and what must be so for it to be true."""

from tests.coach.claims_of_advice import edges
from tests.coach.facts import SUITS, named, number
from tests.coach.test_endings import can_force_a_win


def points_to(f, cards):
    """Whichever of these cards a learner takes from the nudge, it is not marked down."""
    return cards and all(f.good[card] for card in cards)


def all_but(f, kept):
    return points_to(f, [card for card in f.legal() if card != kept])


def least(f, measure):
    lowest = min(len(measure(card)) for card in f.legal())
    return [card for card in f.legal() if len(measure(card)) == lowest]


def blocks_so_many(f, count):
    blocks = [card for card in f.legal() if len(f.unblocks(card)) == number(count)]
    return blocks and all(all_but(f, card) for card in blocks)


def look_at(f, side, suit):
    cards = [card for card in f.legal() if card[-1] == SUITS[suit]]
    return points_to(f, [c for c in cards if not side or (f.offset(c) > 0) == (side == "high ")])


NUDGES = {
    "There is no wrong answer this time|Any card that fits will do": lambda f: f.are_level(
        *f.legal()
    ),
    "No card is a mistake here, but they are not all equal": lambda f: (
        any(edges(f, f.best, card) for card in f.legal()) and f.are_level(*f.legal())
    ),
    "Only one of your cards fits": lambda f: len(f.legal()) == 1,
    "You have a sure win, if you play your cards in the right order": lambda f: can_force_a_win(
        f.game, f.game.turn
    ),
    "You need help from the others to play <cards>": lambda f, far: points_to(
        f, [card for card in f.legal() if set(named(far)) & set(f.far(card))]
    ),
    "One card that fits opens <word> cards? for the others, and nothing for you": blocks_so_many,
    "Some of your cards would help the others": lambda f: any(map(f.lets_in, f.legal())),
    r"Which one gives nothing away\?": lambda f: points_to(
        f, [card for card in f.legal() if not f.lets_in(card)]
    ),
    r"Which card opens the fewest cards for them\?": lambda f: points_to(
        f, least(f, f.opened) + least(f, f.unblocks)
    ),
    r"Which card can you play, and still make <name> wait\?": lambda f, name: (
        name == f.rival and all_but(f, f.blocks[0])
    ),
    r"What could be played after each of your cards\?": lambda f: points_to(f, least(f, f.opened)),
    "The usual tips do not settle this one, so look at your (low |high )?<suit>s": look_at,
    # These point to no card, or follow a sentence that has been checked.
    r"(?:Can you (?:find|keep|see) it|Which card starts the way there|Does any of your cards fit)\?"
    "|Keep the others waiting|Think about the chips": lambda f: True,
}
