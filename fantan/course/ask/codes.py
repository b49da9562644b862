"""A position as a code to share. What most positions lack comes last, where it takes no room."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from math import comb
from typing import Any

from fantan.course.ask.position import Position
from fantan.engine.cards import SEVEN, Card, Cards, Suit, in_order
from fantan.engine.errors import FanTanError
from fantan.engine.layout import Layout
from fantan.engine.rules import FEWEST_PLAYERS, NAMED, Rules
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, pack, read_code, write_code

# These, and the order of the fields, are the code's format and must stay as they are.
_RULES = tuple(
    (name, ace_high, honour)
    for name in ("family", "pennies", "play-or-pay", "hoyle", "sevens")
    for ace_high, honour in product([False, True], repeat=2)
)
_BADAM_SATTI = {"first_card": "7♥", "pip_scoring": True}  # as changes to `family`
_HOUSE_RULES: tuple[dict[str, Any], ...] = (
    *({}, {"pip_scoring": True}, {"play_on": True}, {"pip_scoring": True, "play_on": True}),
    *(_BADAM_SATTI, {**_BADAM_SATTI, "play_on": True}),
)
_TABLE_SIZES, _POTS, _MOVES = 6, 1001, 10
_NO_MORE_MOVES = 0

_NOT_A_POSITION = say("That code is not one of a position. Check that you have all of it.")


def position_code(position: Position) -> str:
    return write_code(CodeKind.POSITION, position_number(position))


def read_position(code: str) -> Position:
    return position_from_number(read_code(CodeKind.POSITION, code))


def position_number(position: Position) -> int:
    """For a code that carries a position among other things. An impossible one is refused."""
    _ = position.view
    return pack(_fields(position))


def _fields(position: Position) -> Iterator[tuple[int, int]]:
    if position.rules not in _coded_rules():
        raise FanTanError(say("A position with rules of your own has no code."))
    house, named = _coded_rules()[position.rules]
    # Until its last field, a code is read as if there were no house rules.
    position = replace(position, rules=_rules(*_RULES[named]))
    rules, layout = position.rules, position.layout
    yield position.players - FEWEST_PLAYERS, _TABLE_SIZES
    yield named, len(_RULES)
    runs = _runs(rules.ace_high)
    yield from ((runs.index(run), len(runs)) for run in layout.runs)
    off_table = Position(layout=layout).hidden
    places = [off_table.index(card) for card in in_order(position.hand)]
    yield len(places), len(off_table) + 1
    # The hand's place among all hands of its size.
    yield sum(comb(at, n) for n, at in enumerate(places, 1)), comb(len(off_table), len(places))
    left = len(position.hidden)
    for size in position.hand_sizes[1:-1]:
        yield size, left + 1
        left -= size
    if rules.uses_chips:
        yield (0 if position.pot is None else position.pot + 1), _POTS
    for each in product(range(1, position.players), position.passable):
        yield each in position.passed, 2
    for card in reversed(position.moves):
        yield _last_moves(layout).index(card) + 1, _MOVES
        layout = layout.take_back(card) if card else layout
    yield _NO_MORE_MOVES, _MOVES
    yield house, len(_HOUSE_RULES)


def position_from_number(number: int) -> Position:
    def take(size: int) -> int:
        nonlocal number
        number, value = divmod(number, size)
        return value

    players, named = take(_TABLE_SIZES) + FEWEST_PLAYERS, take(len(_RULES))
    rules = _rules(*_RULES[named])
    runs = _runs(rules.ace_high)
    layout = Layout(tuple(runs[take(len(runs))] for _ in Suit), rules.ace_high)
    off_table = Position(layout=layout).hidden
    size = take(len(off_table) + 1)
    hand = _nth_hand(off_table, size, take(comb(len(off_table), size)))
    position = Position(layout=layout, hand=hand, players=players, rules=rules)
    counts: list[int] = []
    for _ in range(players - 2):
        counts.append(take(len(position.hidden) - sum(counts) + 1))
    pot = take(_POTS) if rules.uses_chips else 0
    passed = frozenset(each for each in product(range(1, players), position.passable) if take(2))
    moves: list[Card | None] = []
    while (place := take(_MOVES)) != _NO_MORE_MOVES:
        if place > len(options := _last_moves(layout)):
            raise FanTanError(_NOT_A_POSITION)
        moves.insert(0, card := options[place - 1])
        layout = layout.take_back(card) if card else layout
    house = take(len(_HOUSE_RULES))
    position = replace(position, rules=replace(rules, **_HOUSE_RULES[house]))
    if number or _coded_rules().get(position.rules) != (house, named):
        raise FanTanError(_NOT_A_POSITION)
    if tuple(counts) != position.hand_sizes[1:-1]:
        position = replace(position, counts=tuple(counts))
    position = replace(position, passed=passed, moves=tuple(moves), pot=pot - 1 if pot else None)
    try:
        _ = position.view
    except FanTanError:
        raise FanTanError(_NOT_A_POSITION) from None
    return position


@cache
def _coded_rules() -> dict[Rules, tuple[int, int]]:
    """All that have a code, each with its first places in `_HOUSE_RULES` and `_RULES`."""
    coded: dict[Rules, tuple[int, int]] = {}
    for (house, changes), (named, choice) in product(enumerate(_HOUSE_RULES), enumerate(_RULES)):
        if (rules := replace(_rules(*choice), **changes)).name in NAMED:
            coded.setdefault(rules, (house, named))
    return coded


def _rules(name: str, ace_high: bool, honour_system: bool) -> Rules:
    return replace(NAMED[name], ace_high=ace_high, honour_system=honour_system)


def _runs(ace_high: bool) -> list[range]:
    """Every run that a suit can have."""
    ends = product(range(1 + ace_high, SEVEN + 1), range(SEVEN, 14 + ace_high))
    return [range(0), *(range(low, high + 1) for low, high in ends)]


def _nth_hand(cards: Cards, size: int, number: int) -> Cards:
    hand = []
    for at in reversed(range(len(cards))):
        if size and comb(at, size) <= number:
            number, size = number - comb(at, size), size - 1
            hand.append(cards[at])
    return in_order(hand)


def _last_moves(layout: Layout) -> list[Card | None]:
    """A pass, and each card that can have been the last to go down."""
    ends = (card for card in layout.cards if not any(arm[0] in layout for arm in layout.arms(card)))
    return [None, *ends]
