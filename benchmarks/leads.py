"""The experiment behind the tip on which seven to lead, which `benchmarks.evidence` runs."""

import sys
from collections.abc import Sequence

import numpy as np

from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.rules import as_rules, player_count
from fantan.strategy.margins import Means
from fantan.strategy.playouts.batch import DECK_ORDER, choose
from fantan.strategy.playouts.bits import Patterns, low_side, seven_place
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.races.experiments import Comparison
from fantan.strategy.races.race import HANDS_AT_ONCE, Rule, as_style, dealt, race
from fantan.strategy.styles import AIMLESS, Style


def compare_leads(
    first: Rule,
    second: Rule,
    opponents: Sequence[Rule],
    *,
    then: Rule = "blocker",
    only_different: bool = False,
    deals: int = 10_000,
    seed: int = 0,
) -> Comparison:
    """Two rules for the very first card, on deals where the opener holds two or more sevens.

    Afterwards the opener follows `then`. With `only_different`, deals where both rules lead the
    same seven are left out too. `deals` counts the deals that are kept.
    """
    rules, styles = as_rules(None), [as_style(one) for one in (then, *opponents)]
    players, deals = player_count(len(styles)), whole_number(deals, "The number of deals", 1)
    seated, tally, seen, kept = np.arange(players)[:, None], Means(), 0, 0
    rng = np.random.default_rng(scramble("leads", seed))
    for hands in dealt(players, seed, rules, HANDS_AT_ONCE, sys.maxsize):
        sevens = hands[0] & 1 << seven_place(False)
        leads = [_lead(as_style(rule), hands[0], sevens, rng) for rule in (first, second)]
        wanted = np.count_nonzero(sevens, axis=0) >= 2
        if only_different:
            wanted &= (leads[0] != leads[1]).any(0)
        if not wanted.any():
            raise FanTanError(
                "These two rules lead the same seven, so there is nothing to compare."
            )
        seen, kept = seen + len(wanted), kept + int(wanted.sum())
        keep, wins = np.flatnonzero(wanted)[: deals - tally.deals], []
        for lead in leads:
            luck = np.random.default_rng(scramble("luck", seed, tally.deals))
            endings = race(hands.take(keep, -1), styles, seated, rules, luck, lead.take(keep, -1))
            wins.append((endings.winner == 0).astype(float))
        tally = tally.add([*wins, wins[0] - wins[1]])
        if tally.deals == deals:
            break
    return Comparison.of(tally, deals, kept / seen)


def _lead(style: Style, hand: Patterns, sevens: Patterns, rng: np.random.Generator) -> Patterns:
    if style == AIMLESS:
        keys = rng.integers(1 << 9, 1 << 16, size=hand.shape, dtype=np.uint16)
    else:
        keys = score_table(style.rule, False).keys[hand]
    return choose(sevens, keys, low_side(False), DECK_ORDER)
