"""What is one way of playing worth against another? Both play the same cards with the same luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import numpy as np

from fantan.engine.cards import DECK
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.rules import Rules, RulesLike, as_rules, player_count
from fantan.strategy.aims import End
from fantan.strategy.bots import PROFILES, Bot, Profile
from fantan.strategy.margins import Means
from fantan.strategy.playouts.bits import Indices, Patterns
from fantan.strategy.races.progress_bar import progress_bar
from fantan.strategy.races.race import HANDS_AT_ONCE, Rule, as_style, dealt, openers
from fantan.strategy.races.tournament import DEALS_AT_ONCE, Played, batched, one_by_one, rotations
from fantan.strategy.styles import Style

# A profile with no style is a bot that has to play through the engine.
Way = Rule | Profile


@dataclass(frozen=True)
class Comparison:
    """`gain` is the first win rate minus the second. Margins are for 95%."""

    hands: int  # played by each of the two
    win_rates: tuple[float, float]
    margins: tuple[float, float]
    gain: float
    margin: float


def compare(
    first: Way,
    second: Way,
    opponents: Sequence[Way],
    *,
    deals: int = 10_000,
    seed: int = 0,
    rules: RulesLike = None,
) -> Comparison:
    """Each of the two plays every deal from every seat, against the same opponents."""
    rules, players = as_rules(rules), player_count(len(opponents) + 1)
    deals, tally = whole_number(deals, "The number of deals", 1), Means()
    with progress_bar(deals * players) as show:
        for ours, theirs in from_every_seat([first, second], opponents, deals, seed, rules):
            tally = tally.add([ours.won, theirs.won, ours.won - theirs.won])
            show(tally.deals * players)
    (one, other, gain), (*margins, margin) = tally.means, tally.margins
    return Comparison(deals * players, (one, other), (margins[0], margins[1]), gain, margin)


def from_every_seat(
    ways: Sequence[Way], opponents: Sequence[Way], deals: int, seed: int, rules: Rules
) -> Iterator[list[End]]:
    """Batch after batch, each way's ends by deal: the mean of the deal's hands."""
    players = len(opponents) + 1
    seats, seated = np.arange(players), rotations(players)
    at_once = HANDS_AT_ONCE // players if _all_rules([*ways, *opponents]) else DEALS_AT_ONCE
    for number, hands in enumerate(dealt(players, seed, rules, at_once, deals)):
        by_way = []
        for way in ways:
            luck = _Luck.from_seed(scramble("luck", seed, number * at_once))
            ends = _play(hands, [way, *opponents], seated, rules, luck)
            by_way.append(End(*(score[seats, seats].mean(0) for score in ends)))
        yield by_way


@dataclass(frozen=True)
class SeatComparison:
    """Each tuple has one entry for each seat, from the first to play. Margins are for 95%."""

    cards: tuple[int, ...]  # dealt to the seat
    win_rates: tuple[float, ...]
    margins: tuple[float, ...]
    chips: tuple[float, ...]  # won minus paid, in an average hand
    chip_margins: tuple[float, ...]


def compare_seats(
    way: Way, players: int, *, deals: int = 10_000, seed: int = 0, rules: RulesLike = None
) -> SeatComparison:
    """What each seat is worth when everybody plays alike. Seat 0 is on the dealer's left."""
    rules, players = as_rules(rules), player_count(players)
    deals, seats, tally = whole_number(deals, "The number of deals", 1), np.arange(players), Means()
    luck = _Luck.from_seed(scramble("luck", seed))
    at_once = HANDS_AT_ONCE if _all_rules([way]) else DEALS_AT_ONCE
    cards = tuple(len(DECK[seat::players]) for seat in range(players))
    with progress_bar(deals) as show:
        # Dealt as if any seven could open, so that the seats are still the dealer's.
        for hands in dealt(players, seed, replace(rules, first_card=None), at_once, deals):
            order = (seats[:, None] + openers(hands, rules)) % players
            in_turn = np.take_along_axis(hands, order[:, None], 0)
            ends = _play(in_turn, [way] * players, seats[:, None], rules, luck)
            outcomes, back = [ends.won[:, 0], ends.chips[:, 0]], order.argsort(0)
            tally = tally.add(np.vstack([np.take_along_axis(x, back, 0) for x in outcomes]))
            show(tally.deals)
    means, margins = tally.means, tally.margins
    return SeatComparison(
        cards, means[:players], margins[:players], means[players:], margins[players:]
    )


class _Luck(NamedTuple):
    for_batches: np.random.Generator
    for_bots: Random

    @classmethod
    def from_seed(cls, seed: int) -> "_Luck":
        return cls(np.random.default_rng(seed), Random(seed))


def _all_rules(ways: Sequence[Way]) -> bool:
    return all(way.style for way in ways if isinstance(way, Profile))


def _play(
    hands: Patterns, ways: Sequence[Way], seated: Indices, rules: Rules, luck: _Luck
) -> Played:
    if _all_rules(ways):
        return batched(hands, list(map(_style, ways)), seated, rules, luck.for_batches)
    return one_by_one(hands, list(map(_bot, ways)), seated, rules, luck.for_bots)


def _style(way: Way) -> Style:
    if not isinstance(way, Profile):
        return as_style(way)
    assert way.style
    return way.style


def _bot(way: Way) -> Bot:
    if isinstance(way, Profile | str):
        return (PROFILES[way] if isinstance(way, str) else way).play
    raise FanTanError("A rule that meets a Python bot must be given as a profile or by its name.")
