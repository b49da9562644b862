"""Fresh questions for the rules check: two for each idea."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import count
from typing import TypeVar

from fantan.course.exercises.exercise import Exercise
from fantan.course.exercises.playing import PickAll, PlayCard, PlayOrPass
from fantan.course.exercises.question import Question
from fantan.course.exercises.spotting import SpotMistake
from fantan.course.syllabus import Page, lesson_page
from fantan.engine.cards import ACE, DECK, JACK, KING, SEVEN, Card, Cards, Suit, card_at
from fantan.engine.dealing import scramble
from fantan.engine.layout import Layout
from fantan.engine.rules import Rules
from fantan.locale.message import say
from fantan.table.cast import NAMES

T = TypeVar("T")

_PICK_ALL = say("Tap each card that fits now.")


class RuleIdea(StrEnum):
    """One for each rules lesson, in their order."""

    SEVENS = "sevens"
    BUILDING = "building"
    ENDS = "ends"
    PASSING = "passing"
    DEALING = "dealing"
    CHIPS = "chips"

    @property
    def page(self) -> Page:
        return lesson_page(list(RuleIdea).index(self) + 1)


class Dice:
    """Chance that falls the same way for one seed on every machine, as a class needs."""

    def __init__(self, seed: int) -> None:
        self._rolls = (scramble("check", seed, roll) for roll in count())

    def pick(self, options: Sequence[T]) -> T:
        return options[next(self._rolls) % len(options)]

    def some(self, options: Iterable[T], how_many: int) -> list[T]:
        return sorted(options, key=lambda _: next(self._rolls))[:how_many]


def _run(suit: Suit, low: int, high: int) -> list[Card]:
    return [card_at(suit, rank) for rank in range(low, high + 1)]


def _table(dice: Dice, suits: Iterable[Suit]) -> Layout:
    """Runs that stop at least two cards short of each end, so every side has a near miss."""
    runs = (_run(suit, dice.pick(range(4, 8)), dice.pick(range(7, 11))) for suit in suits)
    return Layout.from_cards(card for run in runs for card in run)


def _waiting(layout: Layout, cards_between: int) -> list[Card]:
    return [card for card in DECK if len(layout.missing_before(card)) == cards_between]


def _hand(dice: Dice, layout: Layout, fitting: int) -> Cards:
    """Six cards, of which those that do not fit come close."""
    near = dice.some(_waiting(layout, 1), 3)
    far = dice.some(_waiting(layout, 2), 3 - fitting)
    return Cards([*dice.some(layout.next_cards, fitting), *near, *far])


def _sevens(dice: Dice) -> tuple[Exercise, Exercise]:
    started = Layout.from_cards(card_at(suit, SEVEN) for suit in dice.some(Suit, 2))
    sevens = [card for card in started.next_cards if card.rank == SEVEN]
    return (
        PlayCard(say("Play a card that can start the game."), hand=_hand(dice, Layout(), 1)),
        PickAll(
            _PICK_ALL,
            table=started.cards,
            hand=[*dice.some(sevens, dice.pick([1, 2])), *_hand(dice, started, 0)[:4]],
        ),
    )


def _building(dice: Dice) -> tuple[Exercise, Exercise]:
    first, second = _table(dice, Suit), _table(dice, Suit)
    wrong_at, layout, moves = dice.pick(range(3)), second, []
    for at in range(3):
        unplayed = _waiting(layout, 1) if at == wrong_at else layout.next_cards
        moves.append(card := dice.pick([card for card in unplayed if card not in moves]))
        layout = layout if at == wrong_at else layout.add(card)
    return (
        PickAll(_PICK_ALL, table=first.cards, hand=_hand(dice, first, 2)),
        SpotMistake(say("Tap the wrong move."), table=second.cards, moves=str(Cards(moves))),
    )


def _ends(dice: Dice) -> tuple[Exercise, Exercise]:
    topped, other, third = dice.some(Suit, 3)
    last, end = dice.pick([(2, ACE), (KING - 1, KING)])
    table = _run(topped, dice.pick([3, 4]), KING) + _run(other, *sorted([last, SEVEN]))
    hand = [card_at(topped, ACE), card_at(other, end), card_at(other, KING + ACE - end)]
    piles = _table(dice, Suit)
    return (
        PickAll(_PICK_ALL, table=table, hand=[*hand, card_at(third, KING)]),
        PlayCard(
            say("Read the piles, and play a card."),
            table=piles.cards,
            hand=_hand(dice, piles, 1),
            look=dice.pick(["rows", "columns"]),
        ),
    )


def _passing(dice: Dice) -> tuple[Exercise, Exercise]:
    def turn(fitting: int) -> Exercise:
        layout = _table(dice, dice.some(Suit, 3))
        return PlayOrPass(
            say("Play or pass."), table=layout.cards, hand=_hand(dice, layout, fitting)
        )

    first = dice.pick([0, 1])
    return turn(first), turn(1 - first)


def _dealing(dice: Dice) -> tuple[Exercise, Exercise]:
    players = dice.pick([4, 5])
    before = dice.some((card for card in DECK if card.rank != JACK), dice.pick(range(2, 6)))
    return (
        Question(
            say("These cards went out face up, so who deals?"),
            ask="first dealer",
            about=[*before, card_at(dice.pick(list(Suit)), JACK)],
            players=players,
        ),
        Question(
            say("Who has the first turn?"),
            ask="first turn",
            dealer=dice.pick(NAMES[1:players]),
            players=players,
        ),
    )


def _chips(dice: Dice) -> tuple[Exercise, Exercise]:
    rules, passes = Rules.named(dice.pick(["pennies", "play-or-pay"])), dice.pick(range(2, 6))
    layout = _table(dice, Suit)
    kept, played = dice.some(layout.next_cards, 2)
    # Both pass, then both play. Only one of them plays a card that fitted all along.
    freed = layout.arms(played)[0][0]
    later = dice.pick([(kept, freed), (freed, kept)])
    return (
        Question(
            say(
                "With an ante of {ante} each, how big is the pot after one pass?",
                "With an ante of {ante} each, how big is the pot after {count} passes?",
                ante=rules.ante,
                count=passes,
            ),
            ask="pot",
            about=passes,
            rules=rules,
        ),
        SpotMistake(
            say("Tap the pass that was not fair."),
            table=layout.cards,
            moves=f"pass pass {played} {later[0]} {later[1]}",
        ),
    )


def questions(seed: int) -> list[tuple[RuleIdea, Exercise]]:
    dice = Dice(seed)
    makers = zip(RuleIdea, (_sevens, _building, _ends, _passing, _dealing, _chips), strict=True)
    return [(idea, exercise) for idea, make in makers for exercise in make(dice)]
