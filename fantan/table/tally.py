"""The running total of single hands that are played for chips."""

from __future__ import annotations

from dataclasses import dataclass

from fantan.engine.game import Game
from fantan.table.setup import ONE_HAND, Setup


@dataclass(frozen=True)
class Tally:
    """Unlike a match it never ends: a seat below zero owes that many chips, and plays on."""

    chips: tuple[int, ...]
    hands_played: int = 0

    @classmethod
    def start(cls, setup: Setup) -> Tally | None:
        """None for a match, which counts for itself, and where there are no chips."""
        is_kept = setup.rounds == ONE_HAND and setup.rules.uses_chips
        return cls((setup.chips,) * setup.players) if is_kept else None

    def after(self, game: Game) -> Tally:
        chips = (had + net for had, net in zip(self.chips, game.net_chips, strict=True))
        return Tally(tuple(chips), self.hands_played + 1)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, chips in enumerate(self.chips) if chips == max(self.chips))
