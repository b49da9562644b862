"""The experiments behind the tips on chips, which `benchmarks.evidence` runs.

Bots play each deal until one seat meets a certain situation. Then each way takes that seat over.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from fantan.coach.tips import Situation
from fantan.engine.cards import DECK
from fantan.engine.chips import antes
from fantan.engine.dealing import scramble
from fantan.engine.rules import Rules, RulesLike, as_rules
from fantan.strategy.playouts.batch import ALWAYS, DECK_ORDER, Batch, choose, play_out
from fantan.strategy.playouts.bits import Indices, Patterns, low_side, seven_place
from fantan.strategy.playouts.score_tables import ScoreTable, score_table
from fantan.strategy.races.race import HANDS_AT_ONCE, Rule, as_style, dealt


@dataclass(frozen=True)
class Positions:
    """The last axis is the position, and the first player is on turn."""

    hands: Patterns  # by player and suit
    fitting: Patterns  # by suit
    pot: Indices


@dataclass(frozen=True)
class Outcome:
    """For each position, from there to the end of the hand."""

    won: NDArray[np.bool_]
    passes: Indices
    paid: Indices
    chips: Indices  # won minus paid


def play_from(
    situation: Situation,
    ways: Sequence[Rule],
    against: str,
    players: int,
    *,
    hands: int,
    rules: RulesLike = "play-or-pay",
    seed: int = 0,
) -> list[Outcome]:
    rules = as_rules(rules)
    theirs = score_table(as_style(against).rule, rules.ace_high)
    start = positions(situation, theirs, players, hands, rules, seed)
    return [_finish(start, way, theirs, rules, seed) for way in ways]


def positions(
    situation: Situation, rule: ScoreTable, players: int, wanted: int, rules: Rules, seed: int
) -> Positions:
    """At most one from each deal, so that they are independent. The seats take turns."""
    found: list[Positions] = []
    for hands in dealt(players, seed, rules, HANDS_AT_ONCE, sys.maxsize):
        found.append(_first_meetings(situation, hands, rule, rules))
        if sum(len(each.pot) for each in found) >= wanted:
            break
    parts = zip(*((each.hands, each.fitting, each.pot) for each in found), strict=True)
    return Positions(*(np.concatenate(part, -1)[..., :wanted] for part in parts))


def _first_meetings(
    situation: Situation, hands: Patterns, rule: ScoreTable, rules: Rules
) -> Positions:
    """Each deal stands still once its seat has a choice in such a situation."""
    players, _, size = hands.shape
    watched, met = np.arange(size) % players, np.zeros(size, np.bool_)
    fitting = np.full((4, size), 1 << seven_place(rules.ace_high), np.uint16)
    pot = np.full(size, sum(antes(rules, [len(DECK[seat::players]) for seat in range(players)])))
    for turn in count():
        left, legal = _counts(hands), hands[0] & fitting
        met |= (
            (watched == turn % players)
            & (left.min(0) > 0)
            & (_counts(legal) > 1)
            & (left[1:].min(0) <= situation.leader_cards)
            & (left[0] >= situation.cards)
            & (_free_turns(hands[0], fitting) <= situation.free_turns)
        )
        live = (left.min(0) > 0) & ~met
        if not live.any():
            break
        move = choose(legal, rule.keys[hands[0]], low_side(rules.ace_high), DECK_ORDER)
        move[:, ~live] = 0
        pot[live & ~move.any(0)] += rules.pass_cost
        hands[0] ^= move
        fitting |= move << 1 | move >> 1
        hands = np.where(live, np.roll(hands, -1, 0), hands)
    return Positions(hands[..., met], fitting[:, met], pot[met])


def _counts(cards: Patterns) -> Indices:
    return np.asarray(np.bitwise_count(cards).sum(-2), np.intp)


def _free_turns(hand: Patterns, fitting: Patterns) -> Indices:
    free = hand & fitting
    for _ in range(7):  # the longest side of a suit
        free |= hand & (free << 1 | free >> 1)
    return _counts(free)


def _finish(start: Positions, way: Rule, theirs: ScoreTable, rules: Rules, seed: int) -> Outcome:
    style, luck = as_style(way), np.random.default_rng(scramble("luck", seed))
    players, _, size = start.hands.shape
    is_other = np.arange(players)[:, None] > 0
    batch = Batch(
        rules=rules,
        hands=start.hands,
        fitting=start.fitting,
        score_tables=[score_table(style.rule, rules.ace_high), theirs],
        rule=is_other.astype(np.intp),
        whim=np.where(is_other, 0, round(style.whim * ALWAYS)).astype(np.uint16),
        dice=luck.integers(1 << 16, size=(4, size), dtype=np.uint16),
        suit_order=DECK_ORDER,
        barred=np.zeros((players, 1), np.bool_),
    )
    endings = play_out(batch, luck)
    won, passes = endings.winner == 0, endings.passes.astype(np.intp)
    paid = rules.pass_cost * passes + rules.card_cost * endings.cards_left.astype(np.intp)
    return Outcome(won, passes[0], paid[0], np.where(won, start.pot + paid.sum(0), 0) - paid[0])
