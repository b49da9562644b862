"""The result of a tournament, and how it shows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from fantan.engine.pictured import Pictured
from fantan.engine.rules import Rules
from fantan.strategy.aims import Aim, End
from fantan.strategy.races.columns import COLUMNS, Estimate, Row, hand_fields, mean_fields

Hand = tuple[End, ...]  # by seat


@dataclass(frozen=True, kw_only=True)
class Standings(Pictured):
    """Each tuple has one entry for each bot, in the order given. Margins are for 95%."""

    names: tuple[str, ...]
    rules: Rules
    deals: int
    scores: Mapping[Aim, tuple[Estimate, ...]] = field(hash=False)  # those that the rules keep
    interrupted: bool = False  # so there are fewer deals than were asked for
    _played: Callable[[], Iterable[Hand]] = field(default=tuple, compare=False, repr=False)

    @property
    def hands(self) -> int:
        """Every deal is played once from every seat."""
        return self.deals * len(self.names)

    @property
    def win_rates(self) -> tuple[float, ...]:
        """From 0 to 1."""
        return tuple(each.mean for each in self._found(Aim.WIN))

    @property
    def margins(self) -> tuple[float, ...]:
        return tuple(each.margin for each in self._found(Aim.WIN))

    @property
    def chips(self) -> tuple[float, ...]:
        """Won minus paid, in an average hand."""
        return tuple(each.mean for each in self._found(Aim.CHIPS))

    @property
    def chip_margins(self) -> tuple[float, ...]:
        return tuple(each.margin for each in self._found(Aim.CHIPS))

    @property
    def pips(self) -> tuple[float, ...]:
        return tuple(each.mean for each in self._found(Aim.PIPS))

    @property
    def pip_margins(self) -> tuple[float, ...]:
        return tuple(each.margin for each in self._found(Aim.PIPS))

    @property
    def places(self) -> tuple[float, ...]:
        return tuple(each.mean for each in self._found(Aim.PLACES))

    @property
    def place_margins(self) -> tuple[float, ...]:
        return tuple(each.margin for each in self._found(Aim.PLACES))

    def _found(self, aim: Aim) -> tuple[Estimate, ...]:
        return self.scores.get(aim, (Estimate(),) * len(self.names))

    def rows(self) -> list[Row]:
        """A plain dict for each bot, in the order given."""
        return [
            {
                "bot": bot,
                "name": name,
                "hands": self.hands,
                "wins": round(self.win_rates[bot] * self.hands),
                **mean_fields({aim: found[bot] for aim, found in self.scores.items()}),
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
                **hand_fields(end, self.rules),
            }
            for hand, ends in enumerate(islice(self._played(), self.hands))
            for seat, end in enumerate(ends)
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
        shown = {column: self.scores[aim] for aim, column in COLUMNS.items() if aim in self.scores}
        return [["Bot", *(column.heading for column in shown)]] + [
            [name, *(column.cell(found[bot]) for column, found in shown.items())]
            for bot, name in enumerate(self.names)
        ]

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
