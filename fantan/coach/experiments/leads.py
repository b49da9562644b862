"""Experiments on the very first card, for an opener who holds two or more sevens."""

import sys
from collections.abc import Iterator, Sequence

import numpy as np

from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.engine.rules import Rules
from fantan.strategy.aims import End
from fantan.strategy.playouts.batch import DECK_ORDER, choose
from fantan.strategy.playouts.bits import Patterns, low_side, seven_place
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.races.race import HANDS_AT_ONCE, as_style, dealt, net_chips, race
from fantan.strategy.styles import AIMLESS, Style


def play_leads(
    ways: Sequence[Style],
    others: Sequence[Style],
    rules: Rules,
    *,
    hands: int,
    seed: int = 0,
    only_different: bool = False,
) -> Iterator[list[End]]:
    """Batch after batch, an outcome for each way. After its lead, each plays on as a blocker.

    With `only_different`, deals where all the ways lead the same seven are left out.
    """
    if rules.first_card:
        raise FanTanError(f"These rules open with {rules.first_card}, so no lead is chosen.")
    table, played = [as_style("blocker"), *others], 0
    seated, rng = np.arange(len(table))[:, None], np.random.default_rng(scramble("leads", seed))
    for deals in dealt(len(table), seed, rules, HANDS_AT_ONCE, sys.maxsize):
        sevens = deals[0] & 1 << seven_place(rules.ace_high)
        leads = np.array([_lead(way, deals[0], sevens, rules, rng) for way in ways])
        wanted = np.count_nonzero(sevens, axis=0) >= 2
        if only_different:
            wanted &= (leads != leads[0]).any((0, 1))
        if not wanted.any():
            raise FanTanError("These ways lead the same seven, so there is nothing to compare.")
        keep = np.flatnonzero(wanted)[: hands - played]
        kept, outcomes = deals.take(keep, -1), []
        for lead in leads:
            luck = np.random.default_rng(scramble("luck", seed, played))
            endings = race(kept, table, seated, rules, luck, lead.take(keep, -1))
            outcomes.append(endings.first_players(net_chips(kept, endings, rules)[0]))
        yield outcomes
        if (played := played + len(keep)) == hands:
            return


def _lead(
    way: Style, hand: Patterns, sevens: Patterns, rules: Rules, rng: np.random.Generator
) -> Patterns:
    if way == AIMLESS:
        keys = rng.integers(1 << 9, 1 << 16, size=hand.shape, dtype=np.uint16)
        return choose(sevens, keys, low_side(rules.ace_high), DECK_ORDER)
    scored = score_table(way.rule, rules.ace_high).keys[hand]
    return choose(sevens, scored, low_side(rules.ace_high), DECK_ORDER)
