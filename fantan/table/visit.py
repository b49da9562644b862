"""All that a table comes back to after a reload."""

from __future__ import annotations

from dataclasses import dataclass, replace

from fantan.engine.errors import FanTanError
from fantan.strategy.bots import Bot
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting


@dataclass(frozen=True)
class LookBack:
    """A place in the review of a finished hand."""

    seat: int
    turn: int | None = None  # how many moves of the replay are shown; None at the summary


@dataclass(frozen=True)
class Visit:
    sitting: Sitting  # the one that shows
    waiting: Sitting | None = None  # the player's own game, while a saved hand is open
    look_back: LookBack | None = None

    @classmethod
    def reviewing(cls, sitting: Sitting, turn: int | None = None) -> Visit:
        if not sitting.game.is_over:
            raise FanTanError("A review is for a hand that is over.")
        return cls(sitting, look_back=LookBack(sitting.setup.people[0], turn))

    @property
    def own(self) -> Sitting:
        return self.waiting or self.sitting

    def with_opened(self, saved_hand: Sitting) -> Visit:
        """Even a game that was only just dealt waits, since it has its seats and names."""
        return Visit(saved_hand, self.own)

    def with_names_from(self, earlier: Visit) -> Visit:
        """Typed names are not stored, but they still fit if the game is the same one."""
        named = earlier.own.setup
        is_same = self.own.setup.with_cast_of(named) == named
        return self.with_cast_of(named) if is_same else self

    def with_own_bots(self, own_bots: tuple[Bot, ...]) -> Visit:
        waiting = self.waiting and self.waiting.with_own_bots(own_bots)
        return replace(self, sitting=self.sitting.with_own_bots(own_bots), waiting=waiting)

    def with_cast_of(self, setup: Setup) -> Visit:
        own = replace(self.own, setup=self.own.setup.with_cast_of(setup))
        return replace(self, waiting=own) if self.waiting else replace(self, sitting=own)
