"""The result of a tournament, and how it shows."""

from dataclasses import dataclass

from fantan.engine.pictured import Pictured
from fantan.engine.rules import Rules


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

    @property
    def hands(self) -> int:
        """Every deal is played once from every seat."""
        return self.deals * len(self.names)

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
        rows = self.cells()
        first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = ("  ".join([name.ljust(first), *map(str.rjust, row, rest)]) for name, *row in rows)
        return "\n".join([*lines, self.caption()])
