"""Whole hands from the deal, in batches, between players that follow a rule."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from fantan.engine.cards import DECK
from fantan.engine.chips import antes
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.engine.rules import Rules
from fantan.strategy.bots import PROFILES
from fantan.strategy.playouts.batch import ALWAYS, DECK_ORDER, Batch, BatchResults, play_out
from fantan.strategy.playouts.bits import Indices, Patterns, seven_place, to_patterns
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.scores import Score
from fantan.strategy.styles import Style

Rule = str | Score | Style  # a string is a rule bot's name

HANDS_AT_ONCE = 16_000  # few enough to stay in the processor's cache


def as_style(given: Rule) -> Style:
    if isinstance(given, Style):
        return given
    if callable(given):
        return Style(given)
    if style := PROFILES[given].style:
        return style
    raise FanTanError(f"The bot {given} follows no rule that can be played in batches.")


def dealt(players: int, seed: int, rules: Rules, at_once: int, deals: int) -> Iterator[Patterns]:
    """Batches of deals, by player, suit and deal. The first player is on lead.

    The deals come from PCG64's raw numbers alone, which NumPy promises never to change.
    """
    source = np.random.PCG64(scramble("tournament", seed))
    bits = np.array([to_patterns([card], rules.ace_high) for card in DECK]).view(np.uint64).ravel()
    for done in range(0, deals, at_once):
        size = min(at_once, deals - done)
        keys = source.random_raw(26 * size).view(np.uint32).reshape(size, 52)
        keys &= 0xFFFF_FFC0  # the last six bits carry the card through the sort
        keys |= np.arange(52, dtype=np.uint32)
        keys.sort()
        decks = bits.take(keys.T & 63)
        sets = np.array([np.bitwise_or.reduce(decks[seat::players]) for seat in range(players)])
        hands = sets.view(np.uint16).reshape(players, size, 4).transpose(0, 2, 1).copy()
        if rules.first_card:
            order = (np.arange(players)[:, None] + openers(hands, rules)) % players
            hands = np.take_along_axis(hands, order[:, None], 0)
        yield hands


def openers(hands: Patterns, rules: Rules) -> Indices:
    """For each deal, who has the first turn: seat 0, unless the rules name an opening card."""
    if not rules.first_card:
        return np.zeros(hands.shape[-1], np.intp)
    return np.asarray(
        (hands[:, rules.first_card.suit] >> seven_place(rules.ace_high) & 1).argmax(0)
    )


def race(
    hands: Patterns,
    players: Sequence[Style],
    seated: Indices,
    rules: Rules,
    rng: np.random.Generator,
    opening: Patterns | None = None,
) -> BatchResults:
    """Plays each deal once for each seating. `seated`, by seat and seating, says who sits there.

    The rows are all the deals of the first seating, then all those of the next, and so on.
    """
    deals, seatings = hands.shape[-1], seated.shape[1]
    followed = [score_table(player.rule, rules.ace_high) for player in players]
    distinct = list(dict.fromkeys(followed))
    whims = [round(player.whim * ALWAYS) for player in players]
    if rules.first_card:
        opening = to_patterns([rules.first_card], rules.ace_high)[:, None]

    def by_row(of_players: Sequence[int]) -> Indices:
        values = np.array(of_players, np.intp)[seated]
        return values[:, :1] if len(set(of_players)) == 1 else values.repeat(deals, 1)

    batch = Batch(
        rules=rules,
        hands=np.tile(hands, seatings),
        fitting=np.full((4, 1), 1 << seven_place(rules.ace_high), np.uint16),
        score_tables=distinct,
        rule=by_row([distinct.index(one) for one in followed]),
        whim=by_row(whims).astype(np.uint16),
        dice=rng.integers(
            1 << 16, size=(4, deals * seatings if any(whims) else 1), dtype=np.uint16
        ),
        suit_order=DECK_ORDER,
        barred=np.zeros((len(seated), 1), np.bool_),
        opening=opening,
    )
    return play_out(batch, rng)


def net_chips(hands: Patterns, endings: BatchResults, rules: Rules) -> NDArray[np.int64]:
    """By seat and row of a `race`: chips won minus chips paid."""
    players, rows = endings.cards_left.shape
    seats, left = np.arange(players)[:, None], endings.cards_left.astype(np.int64)
    sizes = np.tile(np.bitwise_count(hands).sum(1, dtype=np.int64), rows // hands.shape[-1])
    even = [len(DECK[seat::players]) for seat in range(players)]
    stakes = antes(rules, even)
    paid = np.where(sizes == even[0], stakes[0], stakes[-1])
    paid = paid + rules.pass_cost * endings.passes.astype(np.int64) + rules.card_cost * left
    return np.asarray((seats == endings.winner) * paid.sum(0) - paid, np.int64)
