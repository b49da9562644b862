"""Plays thousands of hands at once, one turn of all of them at a time.

Each hand is a *row*, and the row is the last axis of every array. Players are in the order that
they move. A move is looked up from the player's own cards, so nobody sees another's hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fantan.engine.errors import FanTanError
from fantan.engine.rules import Rules
from fantan.strategy.aims import End
from fantan.strategy.playouts.bits import PATTERNS, Indices, Patterns, low_side, pips_by_pattern
from fantan.strategy.playouts.score_tables import Keys, ScoreTable, as_wide_as

ALWAYS = 1 << 15  # the whim of a player who only ever plays at random
DECK_ORDER = np.array([[3], [2], [1], [0]], np.uint16)
NOBODY = -1
_NEVER_OUT = 64  # added to the card count of a player who cannot win
_Number = TypeVar("_Number", bound=np.generic)

# The fields of `Rules` that batches and their callers allow for. Nobody in a batch holds back.
_MODELLED = {
    *("first_card", "ace_high", "ante", "uneven_ante", "extra_chip", "pass_cost", "card_cost"),
    *("honour_system", "hold_back_fine", "seven_damages", "hold_back_bars"),
    *("pip_scoring", "play_on"),
}


@dataclass(frozen=True, kw_only=True)
class Batch:
    """Hands to play out. An axis of length 1 is the same for every row."""

    rules: Rules
    hands: Patterns  # by player, suit and row
    fitting: Patterns  # by suit and row: the cards that may go down
    score_tables: Sequence[ScoreTable]
    rule: Indices  # by player and row: which score table they follow
    whim: NDArray[np.uint16]  # by player and row: how often, of ALWAYS, they play any legal card
    dice: NDArray[np.uint16]  # random, by suit and row; rows with the same dice have the same luck
    suit_order: NDArray[np.uint16]  # by suit and row, 0 to 3: the highest wins a tie
    barred: NDArray[np.bool_]  # by player and row
    opening: Patterns | None = None  # by suit and row: the first player's move, if it is given
    second: Patterns | None = None  # by suit: their next move, in rows where they still hold it


@dataclass(frozen=True)
class BatchResults:
    """All but `winner` are by player and row. All but `places` stand as the winner goes out."""

    winner: Indices  # by row: a player, or NOBODY if all were barred
    passes: NDArray[np.uint8]
    cards_left: NDArray[np.uint8]
    pips: NDArray[np.uint16]  # empty without `pip_scoring`
    places: Indices  # from 1; empty without `play_on`

    def first_players(self, chips: ArrayLike) -> End:
        """The first player's ends, with these chips."""
        pips, place = (by[0] if len(by) else 0 for by in (self.pips, self.places))
        return End(self.winner == 0, chips, pips, place)


def unmodelled(rules: Rules) -> list[str]:
    """The rules in force that a batch would ignore."""
    in_force = (each.name for each in fields(rules) if getattr(rules, each.name) != each.default)
    return [name for name in in_force if name not in _MODELLED]


def play_out(batch: Batch, rng: np.random.Generator) -> BatchResults:
    """Plays every row to its end."""
    if unknown := unmodelled(batch.rules):
        raise FanTanError(f"Hands cannot be played out in batches with {', '.join(unknown)}.")
    players, _, size = batch.hands.shape
    widest = max((each.keys for each in batch.score_tables), key=lambda keys: keys.itemsize)
    keys = np.concatenate([as_wide_as(each.keys, widest) for each in batch.score_tables])
    low = low_side(batch.rules.ace_high)
    hands, fitting = batch.hands.copy(), np.broadcast_to(batch.fitting, (4, size)).copy()
    left = np.bitwise_count(hands).sum(1, dtype=np.uint8)
    # A count that the rules have no use for is kept for no players, and so costs nothing.
    pips_of = pips_by_pattern(batch.rules.ace_high)
    pips = pips_of.take(hands[: players * batch.rules.pip_scoring]).sum(1, dtype=np.uint16)
    held = left[: players * batch.rules.play_on].copy()  # it goes on falling after the win
    turns_in = (held != 0).astype(np.uint8)  # one more for each turn that ends with cards held
    left[(left == 0) | batch.barred] += _NEVER_OUT
    offset = (batch.rule * PATTERNS).astype(np.uint16 if len(keys) <= 1 << 16 else np.intp)
    whim, dice, suit_order = batch.whim, batch.dice, batch.suit_order
    whimsical, aimless = [row.any() for row in whim], [(row == ALWAYS).all() for row in whim]
    rows, live, passes = np.arange(size), np.ones(size, np.bool_), np.zeros_like(left)
    all_passes, all_left, all_pips, all_turns_in = map(np.empty_like, (left, left, pips, turns_in))
    may_run_out = (left >= _NEVER_OUT).all(0).any()  # in some row nobody can win

    for turn in count():
        player = turn % players
        hand = hands[player]
        if aimless[player]:
            key: Keys = _any_card(dice, rng)
        else:
            key = keys.take(hand + offset[player], mode="wrap")
            if whimsical[player]:
                on_a_whim = _roll(dice[0], rng) >> 1 < whim[player]
                any_card = as_wide_as(_any_card(dice, rng), key)
                key ^= (key ^ any_card) * on_a_whim.astype(np.uint16)
        move = choose(hand & fitting, key, low, suit_order)
        if turn == 0 and batch.opening is not None:
            move[:] = batch.opening
        if turn == players and batch.second is not None:
            move = np.where((hand & batch.second).any(0), batch.second, move)
        hand ^= move
        fitting |= move + move | move >> 1
        played = np.bitwise_or.reduce(move)
        moved = played != 0
        if batch.rules.pip_scoring:
            pips[player] -= pips_of.take(played) * live
        passes[player] += live & ~moved & (left[player] != _NEVER_OUT)
        left[player] -= live & moved
        live &= left[player] != 0
        if may_run_out:
            live &= (left != _NEVER_OUT).any(0)
        goes_on = live
        if batch.rules.play_on:
            held[player] -= moved
            turns_in[player] += held[player] != 0
            goes_on = live | ((held != 0).sum(0, dtype=np.uint8) > 1)

        playing = np.count_nonzero(goes_on)
        if not playing or (len(rows) > 500 and 2 * playing < len(rows)):
            all_passes[:, rows], all_left[:, rows] = passes, left
            all_pips[:, rows], all_turns_in[:, rows] = pips, turns_in
            if not playing:
                break
            keep = np.flatnonzero(goes_on)
            rows, live = rows[keep], live[keep]
            passes, left = passes.take(keep, -1), left.take(keep, -1)
            pips, held, turns_in = pips.take(keep, -1), held.take(keep, -1), turns_in.take(keep, -1)
            hands, fitting, dice = _only(keep, hands), _only(keep, fitting), _only(keep, dice)
            offset, whim = _only(keep, offset), _only(keep, whim)
            suit_order = _only(keep, suit_order)
    winner = np.full(size, NOBODY, np.intp)
    for player, cards in enumerate(all_left):
        winner[cards == 0] = player
    places = _places(all_turns_in, winner)
    return BatchResults(winner, all_passes, all_left % _NEVER_OUT, all_pips, places)


def _places(turns_in: NDArray[np.uint8], winner: Indices) -> Indices:
    """The winner is first, even if a barred player ran out sooner."""
    players = np.arange(len(turns_in))[:, None]
    went_out = np.where(
        players == winner, NOBODY, turns_in.astype(np.intp) * len(players) + players
    )
    return np.asarray((went_out[:, None] >= went_out).sum(1), np.intp)


def _only(rows: Indices, values: NDArray[_Number]) -> NDArray[_Number]:
    return values.take(rows, -1) if values.shape[-1] > 1 else values


def choose(legal: Patterns, key: Keys, low_cards: int, suit_order: NDArray[np.uint16]) -> Patterns:
    """The legal card with the highest key in each row, or none."""
    low = legal & low_cards
    half = 4 * key.itemsize
    ones = (1 << half) - 1
    low_key = (key >> half) * (low != 0)
    high_key = (key & ones) * (legal != low)
    move = low ^ legal * (high_key > low_key)
    suit_key = (np.maximum(low_key, high_key) & ones - 1) * 2 | suit_order
    move *= suit_key == suit_key.max(0)
    return np.asarray(move, np.uint16)


def _roll(dice: NDArray[np.uint16], rng: np.random.Generator) -> NDArray[np.uint16]:
    """New random numbers from a row's dice. Cheaper than drawing them, and alike for twin rows."""
    salt = int(rng.bit_generator.random_raw())
    mixed = (dice ^ (salt & 0xFFFF)) * (salt >> 16 & 0xFFFF | 1)
    return np.asarray(mixed ^ mixed >> 8, np.uint16)


def _any_card(dice: NDArray[np.uint16], rng: np.random.Generator) -> NDArray[np.uint16]:
    """Random keys. Like a table's they are never below 2, so any card beats having none."""
    return np.asarray(_roll(dice, rng) | 0x0202, np.uint16)
