"""The running totals of several hands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import add
from typing import Self

from fantan.engine.game import Game
from fantan.engine.rules import Rules


@dataclass(frozen=True)
class HandScore:
    """One line of a score sheet, with a figure for each seat. Saved tables hold it as it is."""

    pips: tuple[int, ...]
    places: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Tally:
    """Unlike a match it never ends. A seat whose chips are below zero owes that many."""

    rules: Rules
    chips: tuple[int, ...]
    wins: tuple[int, ...]
    hands_played: int = 0
    sheet: tuple[HandScore, ...] = ()  # kept only with `pip_scoring` or `play_on`

    @property
    def players(self) -> int:
        return len(self.chips)

    @property
    def pips(self) -> tuple[int, ...]:
        """Each seat's total on the sheet."""
        return self._sums(hand.pips for hand in self.sheet)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's total on the sheet."""
        return self._sums(hand.places for hand in self.sheet)

    @property
    def totals(self) -> tuple[int, ...]:
        """Whichever of the four the rules go by."""
        each = {"chips": self.chips, "pips": self.pips, "places": self.places, "wins": self.wins}
        return each[self.rules.scoring]

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the best total. At the end of a match, the winners."""
        totals = self.totals
        best = min(totals) if self.rules.low_wins else max(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best)

    def after(self, game: Game) -> Self:
        line = [HandScore(game.pips, game.places)] if self.rules.has_score_sheet else []
        return replace(
            self,
            chips=tuple(map(add, self.chips, game.net_chips)),
            wins=tuple(won + (seat == game.winner) for seat, won in enumerate(self.wins)),
            hands_played=self.hands_played + 1,
            sheet=(*self.sheet, *line),
        )

    def _sums(self, lines: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
        return tuple(map(sum, zip((0,) * self.players, *lines, strict=True)))
