"""Fresh questions on chances, for a class's check and its worksheet."""

from enum import StrEnum
from fractions import Fraction

from fantan.course.check_questions import Dice
from fantan.course.exercises.number_questions import Chance, Number
from fantan.engine.cards import ACE, DECK, JACK, Card, Cards, Suit, card_at, in_order
from fantan.engine.layout import Layout
from fantan.locale.message import say
from fantan.locale.phrases import either
from fantan.table.cast import NAMES

_PLAYERS, _PASSER = 4, 3
# The others' cards. No chance comes to 1/2, 1/3 or 1/4, which counting the players would give.
_HAND_SIZES = (2, 3, 2), (3, 2, 2), (1, 4, 2), (4, 1, 2), (2, 5, 2), (5, 2, 2)


class ChanceIdea(StrEnum):
    CHANCES = "chances"


def one_of_a_few(dice: Dice) -> Chance:
    few = in_order(dice.some(DECK, dice.pick([2, 3, 4])))
    return Chance(
        say(
            "What is the chance that the top card of a shuffled deck is {cards}?", cards=either(few)
        ),
        answer=Fraction(len(few), len(DECK)),
        about=few,
        after=say("It can be any of the 52 cards, and {ways} of them will do.", ways=len(few)),
    )


def _ending(dice: Dice) -> tuple[Layout, Cards, tuple[int, ...], Card]:
    """Each suit lacks three cards at one end. The last value is a hidden card that fits."""
    lowest = {suit: dice.pick([ACE, JACK]) for suit in Suit}
    out = [card_at(suit, lowest[suit] + step) for suit in Suit for step in range(3)]
    table = Layout.from_cards(card for card in DECK if card not in out)
    sizes = dice.pick(_HAND_SIZES)
    mine, missing = dice.some(table.next_cards, 2)
    waiting = [card for card in out if card not in table.next_cards]
    return table, Cards([mine, *dice.some(waiting, len(out) - sum(sizes) - 1)]), sizes, missing


def by_the_counts(dice: Dice) -> Chance:
    (table, hand, sizes, card), seat = _ending(dice), dice.pick([1, 2])
    return Chance(
        say("What is the chance that {name} has {card}?", name=NAMES[seat], card=card),
        of=lambda game: card in game.hands[seat],
        about=[card],
        table=table.cards,
        hand=hand,
        hand_sizes=sizes,
        after=say(
            "{card} could be any of the {hidden} hidden cards, and {name} holds {held} of them.",
            card=card,
            hidden=sum(sizes),
            name=NAMES[seat],
            held=sizes[seat - 1],
        ),
    )


def after_a_pass(dice: Dice) -> Chance:
    (table, hand, sizes, card), seat = _ending(dice), dice.pick([1, 2])
    return Chance(
        say(
            "{passer} passed. What is the chance that {name} has {card}?",
            passer=NAMES[_PASSER],
            name=NAMES[seat],
            card=card,
        ),
        of=lambda game: card in game.hands[seat],
        about=[card],
        table=table.cards,
        hand=hand,
        hand_sizes=sizes,
        moves="pass",
        after=say(
            "The player who passed cannot have {card}. It could be any of the other {hidden} "
            "hidden cards, and {name} holds {held} of them.",
            card=card,
            hidden=sum(sizes[:-1]),
            name=NAMES[seat],
            held=sizes[seat - 1],
        ),
    )


def in_many_hands(dice: Dice) -> Number:
    card, hands = dice.pick(DECK), dice.pick([40, 60, 80, 120, 200, 400])
    return Number(
        say(
            "Four players play {hands} hands. In how many should you expect to be dealt {card}?",
            hands=hands,
            card=card,
        ),
        answer=hands // _PLAYERS,
        about=[card],
        after=say("That is 1 hand in 4. Real deals may give a few more or fewer."),
    )


def after_a_run(dice: Dice) -> Chance:
    card = dice.pick(DECK)
    return Chance(
        say(
            "Four play. You have not had {card} for {hands} hands. "
            "What is the chance that you get it in the next deal?",
            card=card,
            hands=dice.pick(range(5, 10)),
        ),
        of=lambda game: card in game.hands[0],
        about=[card],
        after=say("The deck is shuffled each time, so earlier deals change nothing."),
    )


# A result code has a mark for each, in this order, so the list never changes.
QUESTIONS = one_of_a_few, by_the_counts, after_a_pass, in_many_hands, after_a_run


def chance_questions(seed: int) -> list[Number]:
    dice = Dice(seed)
    return [make(dice) for make in QUESTIONS]
