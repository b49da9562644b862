"""Experiments that start in the middle of a hand.

Blockers play each deal until one seat meets the situation. Then each way takes that seat over.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from fantan.coach.experiments.design import Situation
from fantan.engine.cards import DECK
from fantan.engine.chips import antes
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.engine.rules import Rules
from fantan.strategy.aims import End
from fantan.strategy.playouts.batch import ALWAYS, DECK_ORDER, Batch, choose, play_out
from fantan.strategy.playouts.bits import Indices, Patterns, low_side, seven_place, to_patterns
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.races.race import HANDS_AT_ONCE, dealt
from fantan.strategy.scores import blocker_score
from fantan.strategy.styles import Style


@dataclass(frozen=True)
class Positions:
    """The last axis is the position, and the first player is on turn."""

    hands: Patterns  # by player and suit
    fitting: Patterns  # by suit
    pot: Indices


@dataclass(frozen=True)
class Rest:
    """For each position, from there to the end of the hand."""

    end: End
    passes: Indices
    paid: Indices


def play_from(
    situation: Situation,
    ways: Sequence[Style],
    others: Sequence[Style],
    rules: Rules,
    *,
    hands: int,
    seed: int = 0,
) -> Iterator[list[Rest]]:
    """Batch after batch, an outcome for each way."""
    for number, start in enumerate(positions(situation, len(others) + 1, hands, rules, seed)):
        luck = scramble("luck", seed, number)
        yield [_finish(start, [way, *others], rules, luck) for way in ways]


def positions(
    situation: Situation, players: int, wanted: int, rules: Rules, seed: int
) -> Iterator[Positions]:
    """At most one from each deal, so that they are independent. The seats take turns."""
    for hands in dealt(players, seed, rules, HANDS_AT_ONCE, sys.maxsize):
        met = _first_meetings(situation, hands, rules)
        if not len(met.pot):
            raise FanTanError(f"That situation never came up in {HANDS_AT_ONCE:,} deals.")
        yield Positions(met.hands[..., :wanted], met.fitting[:, :wanted], met.pot[:wanted])
        if (wanted := wanted - len(met.pot)) <= 0:
            return


def _first_meetings(situation: Situation, hands: Patterns, rules: Rules) -> Positions:
    """Each deal stands still once its seat has a choice in such a situation."""
    rule = score_table(blocker_score, rules.ace_high)
    players, _, size = hands.shape
    watched, met = np.arange(size) % players, np.zeros(size, np.bool_)
    fitting = np.full((4, size), 1 << seven_place(rules.ace_high), np.uint16)
    pot = np.full(size, sum(antes(rules, [len(DECK[seat::players]) for seat in range(players)])))
    for turn in count():
        left, legal = _counts(hands), hands[0] & fitting
        if rules.first_card and not turn:
            legal &= to_patterns([rules.first_card], rules.ace_high)[:, None]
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


def _finish(start: Positions, table: Sequence[Style], rules: Rules, seed: int) -> Rest:
    luck, size = np.random.default_rng(seed), len(start.pot)
    players = len(table)
    batch = Batch(
        rules=rules,
        hands=start.hands,
        fitting=start.fitting,
        score_tables=[score_table(style.rule, rules.ace_high) for style in table],
        rule=np.arange(players)[:, None],
        whim=np.array([[round(style.whim * ALWAYS)] for style in table], np.uint16),
        dice=luck.integers(1 << 16, size=(4, size), dtype=np.uint16),
        suit_order=DECK_ORDER,
        barred=np.zeros((players, 1), np.bool_),
    )
    endings = play_out(batch, luck)
    won, passes = endings.winner == 0, endings.passes.astype(np.intp)
    paid = rules.pass_cost * passes + rules.card_cost * endings.cards_left.astype(np.intp)
    chips = np.where(won, start.pot + paid.sum(0), 0) - paid[0]
    return Rest(endings.first_players(chips), passes[0], paid[0])
