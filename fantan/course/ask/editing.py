"""The changes that make a position, one tap at a time. Each refuses what would lose something."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from fantan.course.ask.position import HIGHEST_POT, MOST_MOVES, Impossible, Position
from fantan.engine import notation
from fantan.engine.cards import DECK, SEVEN, Card, Cards, in_order
from fantan.engine.errors import whole_number
from fantan.engine.layout import Layout
from fantan.engine.rules import FEWEST_PLAYERS, Rules
from fantan.locale.message import Wording, say

MOST_CARDS = -(-len(DECK) // FEWEST_PLAYERS)
SWITCHES = "pip_scoring", "play_on", "ace_high", "honour_system"  # that any rule set can take

_IS_HELD = Wording("{card} is in your hand. Take it out of your hand first.")
_WAY_IS_HELD = Wording("{card} cannot be on the table while {held} is in your hand.")


def with_run_to(position: Position, card: Card) -> Position:
    """The card becomes the end of its run. If it is the end already, it is picked up."""
    layout = position.layout
    if card not in layout:
        laid = [*layout.missing_before(card), card]
        if held := next((each for each in laid if each in position.hand), None):
            raise Impossible((_IS_HELD if held == card else _WAY_IS_HELD)(card=card, held=held))
        down = [*layout.cards, *laid]
    else:
        beyond = [each for arm in layout.arms(card) for each in arm if each in layout]
        down = [each for each in layout.cards if each not in (beyond or [card])]
    return replace(position, layout=Layout.from_cards(down, ace_high=layout.ace_high))


def with_card_in_or_out(position: Position, card: Card) -> Position:
    if card in position.layout:
        raise Impossible(say("{card} is on the table. Take it off the table first.", card=card))
    return with_hand(position, Cards(set(position.hand) ^ {card}))


def with_hand(position: Position, hand: Cards) -> Position:
    if len(hand) > MOST_CARDS:
        raise Impossible(
            say(
                "That makes {count} cards. No hand has more than {most}.",
                count=len(hand),
                most=MOST_CARDS,
            )
        )
    return replace(position, hand=in_order(hand))


def with_typed(position: Position, table: str, hand: str, moves: str) -> Position:
    ace_high = position.rules.ace_high
    layout, turns = Layout.from_cards(table, ace_high=ace_high), notation.read_moves(moves)
    held = notation.read_cards(hand, ace_high)
    if both := Cards(card for card in held if card in layout):
        raise Impossible(say("{cards} cannot be both in your hand and on the table.", cards=both))
    if len(turns) > MOST_MOVES:
        raise Impossible(
            say("There are too many last turns. The limit is {most}.", most=MOST_MOVES)
        )
    return with_hand(replace(position, layout=layout, moves=turns), held)


def with_count(position: Position, seat: int, by: int) -> Position:
    """From now on this seat keeps its number, and the seats that have none share the rest."""
    fewest = 0 if position.rules.play_on else 1
    count = min(max(position.hand_sizes[seat] + by, fewest), len(DECK))
    given = position.given_counts | {seat: count}
    return replace(position, counts=tuple(map(given.get, range(1, position.players))))


def with_pass_in_or_out(position: Position, seat: int, card: Card) -> Position:
    is_implied = (seat, card) in without_stale_passes(position).all_passed - position.passed
    if card.rank == SEVEN and is_implied:
        raise Impossible(
            say(
                "A seven always fits, so a player who has passed has passed on {card} too.",
                card=card,
            )
        )
    return replace(position, passed=position.passed ^ {(seat, card)})


def without_stale_passes(position: Position) -> Position:
    """A pass says nothing once its card has been moved, or its player has left."""
    fitting = ((seat, card) for seat, card in position.passed if card in position.passable)
    return replace(position, passed=frozenset(p for p in fitting if p[0] < position.players))


def with_rules(position: Position, rules: Rules) -> Position:
    layout = Layout.from_cards(position.layout.cards, ace_high=rules.ace_high)
    return replace(position, rules=rules, layout=layout)


def with_pot(position: Position, pot: object) -> Position:
    chips = None if pot is None else whole_number(pot, say("The pot"), 0, HIGHEST_POT)
    return replace(position, pot=chips)


def written_moves(moves: Iterable[Card | None]) -> str:
    return " ".join(str(card or "pass") for card in moves)


def typed_fields(position: Position) -> dict[str, str]:
    """What `with_typed` reads."""
    moves = written_moves(position.moves)
    return {"table": str(position.layout), "hand": str(position.hand), "moves": moves}


def rules_named(name: str, switches: Mapping[str, Any]) -> Rules:
    """With the `SWITCHES` that are on. One that is off takes nothing from the rule set."""
    on = {key: switches[key] for key in SWITCHES if switches.get(key)}
    return replace(Rules.named(name), **on)
