"""What a player is after: a score for the end of a hand. coach/units has the words for each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from typing import Any, NamedTuple

from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.engine.spelling import tidy
from fantan.engine.view import View
from fantan.strategy.scores import Score, blocker_score, pip_score, tuned_score

_PIPS_AT_STAKE = 30  # it gives about as many slips and mistakes as the win does


class End(NamedTuple):
    """How a hand ends for one seat. Each is a number, or an array with one for each deal."""

    won: Any = 0
    chips: Any = 0  # won minus paid
    pips: Any = 0
    place: Any = 0  # from 1

    @classmethod
    def of(cls, game: Game, seat: int) -> "End":
        return cls(
            float(game.winner == seat), game.net_chips[seat], game.pips[seat], game.places[seat]
        )


@dataclass(frozen=True, kw_only=True)
class Scoring:
    is_kept: Callable[[Rules], object]  # whether these rules keep such a score
    amount: Callable[[End], Any]
    sign: int = 1  # -1 where less is better
    limits: Callable[[int], tuple[float, float]]  # of the amount, for this many players
    # Gaps between cards are shares of this, so that one set of grades serves every aim.
    stake: Callable[[int, float], float]  # from the number of players and the final pot
    first_choice: Score = blocker_score  # its card is advised, unless another is clearly better
    own_rule: Score = tuned_score  # how the player is taken to go on in a play-out
    least_gain: float = 0.0  # a smaller share is not worth leaving the first choice for
    least_cost: float = 0.0  # a smaller amount is marked down only if it is a fair share


class Aim(StrEnum):
    """Where the rules keep several scores, the first of these counts."""

    CHIPS = "chips"
    PIPS = "pips"
    PLACES = "places"
    WIN = "win"

    @property
    def scoring(self) -> Scoring:
        return _SCORING[self]

    def score(self, end: End) -> Any:
        """More is better."""
        return self.scoring.sign * self.scoring.amount(end)

    @property
    def is_all_or_nothing(self) -> bool:
        """Whether one lost hand is as bad as another."""
        return self is Aim.WIN

    @property
    def has_a_prize(self) -> bool:
        """Whether the winner takes all, so that the chance of winning can explain a gap."""
        return self in (Aim.WIN, Aim.CHIPS)

    def as_played(self, rules: Rules) -> Rules:
        """The rules of a play-out, which counts no more and goes no further than it needs to."""
        return replace(rules, pip_scoring=self is Aim.PIPS, play_on=self is Aim.PLACES)


_SCORING = {
    Aim.CHIPS: Scoring(
        is_kept=lambda rules: rules.ante or rules.uneven_ante or rules.pass_cost or rules.card_cost,
        amount=lambda end: end.chips,
        limits=lambda players: (-inf, inf),
        stake=lambda players, pot: max(pot, 1.0),
        least_cost=0.5,
    ),
    Aim.PIPS: Scoring(
        is_kept=lambda rules: rules.pip_scoring,
        amount=lambda end: end.pips,
        sign=-1,
        limits=lambda players: (0, inf),
        stake=lambda players, pot: _PIPS_AT_STAKE,
        first_choice=pip_score,
        own_rule=pip_score,
    ),
    Aim.PLACES: Scoring(
        is_kept=lambda rules: rules.play_on,
        amount=lambda end: end.place,
        sign=-1,
        limits=lambda players: (1, players),
        stake=lambda players, pot: players - 1,
    ),
    Aim.WIN: Scoring(
        is_kept=lambda rules: True,
        amount=lambda end: end.won,
        limits=lambda players: (0, 1),
        stake=lambda players, pot: 1.0,
        least_gain=0.005,  # the blocker's rule has this aim too
    ),
}


def as_aim(given: str | None, rules: Rules) -> Aim:
    """The one that is given, if the rules keep its score, and otherwise the first that they do."""
    name = None if given is None else tidy(given).strip()
    if name not in [None, *Aim]:
        raise FanTanError(f'The aim is "chips", "pips", "places" or "win", not {quote(given)}.')
    kept = [aim for aim in Aim if aim.scoring.is_kept(rules)]
    return Aim(name) if name in kept else kept[0]


def aim_at(view: View, given: str | None = None) -> Aim:
    """At this turn. Once someone has won and the rest play on, only a place is left to play for."""
    aim = as_aim(given, view.rules)
    return Aim.PLACES if view.rules.play_on and view.winner is not None else aim
