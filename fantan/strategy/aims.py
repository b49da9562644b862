"""What a player is after: a score for the end of a hand. coach/units has the words for each."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import Any, NamedTuple

from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.engine.spelling import tidy


class End(NamedTuple):
    """How a hand ends for one seat. Each is a number, or an array with one for each deal."""

    won: Any = 0
    chips: Any = 0  # won minus paid

    @classmethod
    def of(cls, game: Game, seat: int) -> "End":
        return cls(float(game.winner == seat), game.net_chips[seat])


@dataclass(frozen=True, kw_only=True)
class Scoring:
    is_kept: Callable[[Rules], object]  # whether these rules keep such a score
    amount: Callable[[End], Any]
    sign: int = 1  # -1 where less is better
    limits: Callable[[int], tuple[float, float]]  # of the amount, for this many players
    # Gaps between cards are shares of this, so that one set of grades serves every aim.
    stake: Callable[[int, float], float]  # from the number of players and the final pot
    least_gain: float = 0.0  # a smaller share is not worth leaving the blocker's card for
    least_cost: float = 0.0  # a smaller amount is marked down only if it is a fair share


class Aim(StrEnum):
    """Where the rules keep several scores, the first of these counts."""

    CHIPS = "chips"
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


_SCORING = {
    Aim.CHIPS: Scoring(
        is_kept=lambda rules: rules.ante or rules.uneven_ante or rules.pass_cost or rules.card_cost,
        amount=lambda end: end.chips,
        limits=lambda players: (-inf, inf),
        stake=lambda players, pot: max(pot, 1.0),
        least_cost=0.5,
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
        raise FanTanError(f'The aim is "chips" or "win", not {quote(given)}.')
    kept = [aim for aim in Aim if aim.scoring.is_kept(rules)]
    return Aim(name) if name in kept else kept[0]
