"""The result of a tournament, and how it shows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from fantan.engine.pictured import Pictured
from fantan.engine.rules import Rules

Row = dict[str, object]
Hand = tuple[int, list[int]]  # the winning seat, and the net chips of each seat


@dataclass(frozen=True, kw_only=True)
class Standings(Pictured):
    """Each tuple has one entry for each bot, in the order given. Margins are for 95%."""

    names: tuple[str, ...]
    rules: Rules
    deals: int
    win_rates: tuple[float, ...]  # from 0 to 1
    margins: tuple[float, ...]
    chips: tuple[float, ...]  # won minus paid, in an average hand
    chip_margins: tuple[float, ...]
    interrupted: bool = False  # so there are fewer deals than were asked for
    _played: Callable[[], Iterable[Hand]] = field(default=tuple, compare=False, repr=False)

    @property
    def hands(self) -> int:
        """Every deal is played once from every seat."""
        return self.deals * len(self.names)

    def rows(self) -> list[Row]:
        """A plain dict for each bot, in the order given."""
        return [
            {
                "bot": bot,
                "name": name,
                "hands": self.hands,
                "wins": round(self.win_rates[bot] * self.hands),
                "win_rate": self.win_rates[bot],
                "margin": self.margins[bot],
                "chips": self.chips[bot],
                "chip_margin": self.chip_margins[bot],
            }
            for bot, name in enumerate(self.names)
        ]

    def hand_rows(self) -> list[Row]:
        """A plain dict for each seat of each hand, in the order of play."""
        players = len(self.names)
        return [
            {
                "deal": hand // players,
                "hand": hand,
                "seat": seat,
                "bot": (bot := (seat - hand) % players),
                "name": self.names[bot],
                "won": seat == winner,
                "chips": chips[seat],
            }
            for hand, (winner, chips) in enumerate(islice(self._played(), self.hands))
            for seat in range(players)
        ]

    def caption(self) -> str:
        stopped = "Stopped early: " if self.interrupted else ""
        deals = f"{self.deals:,} deals" if self.deals > 1 else "1 deal"
        return (
            f"{stopped}{self.hands:,} hands ({deals} from every seat), {self.rules.name} rules. "
            f"Par is {1 / len(self.names):.1%}, and ± is the 95% margin."
        )

    def cells(self) -> list[list[str]]:
        """The heading first."""
        rows = [["Bot", "Wins", "Chips a hand"]] + [
            [name, f"{rate:.1%} ± {100 * margin:.1f}", f"{chips:+z.2f} ± {chip_margin:.2f}"]
            for name, rate, margin, chips, chip_margin in zip(
                self.names, self.win_rates, self.margins, self.chips, self.chip_margins, strict=True
            )
        ]
        return rows if self.rules.uses_chips else [row[:2] for row in rows]

    def __repr__(self) -> str:
        return "\n".join([*in_columns(self.cells(), names=0), self.caption()])


def in_columns(rows: Sequence[Sequence[str]], names: int) -> list[str]:
    """Lines of text, with the column of `names` to the left and every other to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(widths[at]) if at == names else cell.rjust(widths[at])
            for at, cell in enumerate(row)
        )
        for row in rows
    ]
