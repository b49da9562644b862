"""What is one way of playing worth against another? Both play the same cards with the same luck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from fantan.engine.cards import DECK
from fantan.engine.dealing import scramble
from fantan.engine.errors import whole_number
from fantan.engine.rules import RulesLike, as_rules, player_count
from fantan.strategy.margins import Means
from fantan.strategy.races.race import (
    HANDS_AT_ONCE,
    Rule,
    as_style,
    dealt,
    net_chips,
    openers,
    race,
)


@dataclass(frozen=True)
class Comparison:
    """`gain` is the first win rate minus the second. Margins are for 95%."""

    hands: int  # played by each of the two
    win_rates: tuple[float, float]
    margins: tuple[float, float]
    gain: float
    margin: float
    share: float  # of all deals, those that the comparison is about

    @classmethod
    def of(cls, tally: Means, hands: int, share: float = 1.0) -> "Comparison":
        """From a tally of the first's wins, the second's and their difference."""
        (first, second, gain), (*margins, margin) = tally.means, tally.margins
        return cls(hands, (first, second), (margins[0], margins[1]), gain, margin, share)


def compare(
    first: Rule,
    second: Rule,
    opponents: Sequence[Rule],
    *,
    deals: int = 10_000,
    seed: int = 0,
    rules: RulesLike = None,
) -> Comparison:
    """Each of the two plays every deal from every seat, against the same opponents."""
    rules, others = as_rules(rules), [as_style(one) for one in opponents]
    players, deals = player_count(len(others) + 1), whole_number(deals, "The number of deals", 1)
    seats = np.arange(players)
    seated, tally = (seats[:, None] - seats) % players, Means()
    for hands in dealt(players, seed, rules, HANDS_AT_ONCE // players, deals):
        wins = []
        for tried in first, second:
            luck = np.random.default_rng(scramble("luck", seed, tally.deals))
            winner = race(hands, [as_style(tried), *others], seated, rules, luck).winner
            wins.append((winner.reshape(players, -1) == seats[:, None]).mean(0))
        tally = tally.add([*wins, wins[0] - wins[1]])
    return Comparison.of(tally, deals * players)


@dataclass(frozen=True)
class Seats:
    """Each tuple has one entry for each seat, from the first to play. Margins are for 95%."""

    cards: tuple[int, ...]  # dealt to the seat
    win_rates: tuple[float, ...]
    margins: tuple[float, ...]
    chips: tuple[float, ...]  # won minus paid, in an average hand
    chip_margins: tuple[float, ...]


def compare_seats(
    rule: Rule, players: int, *, deals: int = 10_000, seed: int = 0, rules: RulesLike = None
) -> Seats:
    """What each seat is worth when everybody plays alike. Seat 0 is on the dealer's left."""
    rules, players = as_rules(rules), player_count(players)
    deals, seats, tally = whole_number(deals, "The number of deals", 1), np.arange(players), Means()
    luck = np.random.default_rng(scramble("luck", seed))
    cards = tuple(len(DECK[seat::players]) for seat in range(players))
    # Dealt as if any seven could open, so that the seats are still the dealer's.
    for hands in dealt(players, seed, replace(rules, first_card=None), HANDS_AT_ONCE, deals):
        order = (seats[:, None] + openers(hands, rules)) % players
        in_turn = np.take_along_axis(hands, order[:, None], 0)
        endings = race(in_turn, [as_style(rule)] * players, seats[:, None], rules, luck)
        outcomes = [endings.winner == seats[:, None], net_chips(in_turn, endings, rules)]
        tally = tally.add(np.vstack([np.take_along_axis(x, order.argsort(0), 0) for x in outcomes]))
    means, margins = tally.means, tally.margins
    return Seats(cards, means[:players], margins[:players], means[players:], margins[players:])
