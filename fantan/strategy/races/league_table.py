"""The result of a league, and its words."""

from dataclasses import asdict, dataclass, field
from textwrap import indent

from fantan.engine.pictured import Pictured
from fantan.engine.rules import Rules
from fantan.strategy.aims import Aim, as_aim
from fantan.strategy.races.faults import Fault
from fantan.strategy.races.referee import RefereedHand
from fantan.strategy.races.standings import Row, in_columns

IT_SAW = "The first time, it saw this:"
TO_REPEAT = "To see it happen again, run this below the bot:"


@dataclass(frozen=True, kw_only=True)
class LeagueRow:
    """The fields are the columns of `League.rows`. Margins are for 95%."""

    rank: int  # from 1; equal results share one
    name: str
    hands: int
    wins: int
    win_rate: float
    margin: float
    chips: float  # won minus paid, in an average hand
    chip_margin: float
    best_rank: int  # its true rank lies between these two, 19 times in 20
    worst_rank: int
    forfeits: int


@dataclass(frozen=True, kw_only=True)
class League(Pictured):
    names: tuple[str, ...]  # in the order given
    rules: Rules
    players: int  # at each table
    places: tuple[LeagueRow, ...]  # best first
    faults: tuple[Fault, ...]
    interrupted: bool
    running: str | None  # the bot that was choosing a card when the interrupt came
    _outcomes: tuple[tuple[RefereedHand, ...], ...] = field(repr=False)  # by deal
    _alike: tuple[tuple[str, ...], ...] = field(repr=False)  # names that share a function

    @property
    def deals(self) -> int:
        return len(self._outcomes)

    @property
    def hands(self) -> int:
        """Every deal is played as many times as there are entrants."""
        return self.deals * len(self.names)

    @property
    def by_chips(self) -> bool:
        """Where there is a pot, chips decide the ranks."""
        return as_aim(None, self.rules) is Aim.CHIPS

    def rows(self) -> list[Row]:
        """A plain dict for each bot, best first."""
        return [asdict(place) for place in self.places]

    def hand_rows(self) -> list[Row]:
        """A plain dict for each seat of each hand, in the order of play."""
        hands = ((deal, hand) for deal, hands in enumerate(self._outcomes) for hand in hands)
        return [
            {
                "deal": deal,
                "hand": number,
                "seat": seat,
                "name": self.names[entrant],
                "won": hand.won[seat],
                "chips": hand.chips[seat],
                "forfeit": hand.forfeited[seat],
            }
            for number, (deal, hand) in enumerate(hands)
            for seat, entrant in enumerate(hand.table)
        ]

    def stop_text(self) -> str:
        if not self.interrupted:
            return ""
        if self.running is None:
            return "The league was stopped early."
        return f"The league was stopped early, while “{self.running}” was choosing a card."

    def caption(self) -> str:
        if not self.deals:
            return "No deal was finished, so there are no ranks yet."
        return (
            f"Each bot played {self.deals * self.players:,} hands at tables of {self.players}, "
            f"with {self.rules.name} rules and the same cards as every other."
        )

    def key(self) -> list[str]:
        """How to read the table."""
        par = f"An equal share of the wins is {1 / self.players:.1%}."
        sentences = [
            "Chips decide the ranks." if self.by_chips else par,
            "± is the 95% margin.",
            "“Could be” gives the ranks that luck leaves open. More deals narrow it.",
        ]
        if any(place.forfeits for place in self.places):
            sentences.append("A forfeit is a lost hand, and its cards are played out at random.")
        for names in self._alike:
            sentences.append(f"These entries are one and the same function: {', '.join(names)}.")
        return sentences if self.places else []

    def cells(self) -> list[list[str]]:
        """The heading first."""
        places = self.places
        columns = {
            "Rank": [str(x.rank) for x in places],
            "Bot": [x.name for x in places],
        }
        if self.by_chips:
            columns["Chips a hand"] = [f"{x.chips:+z.2f} ± {x.chip_margin:.2f}" for x in places]
        columns["Wins"] = [f"{x.win_rate:.1%} ± {100 * x.margin:.1f}" for x in places]
        columns["Could be"] = [_span(x.best_rank, x.worst_rank) for x in places]
        if any(x.forfeits for x in places):
            columns["Forfeits"] = [f"{x.forfeits:,}" for x in places]
        return [list(columns), *map(list, zip(*columns.values(), strict=True))]

    def __repr__(self) -> str:
        table = in_columns(self.cells(), names=1) if self.places else []
        lines = [self.stop_text(), *table, self.caption(), *self.key()]
        return "\n\n".join(["\n".join(filter(None, lines)), *map(_report, self.faults)])


def cost_text(fault: Fault) -> str:
    if fault.hands == 1:
        return "This cost it one hand."
    return f"This cost it {fault.hands:,} hands." if fault.hands else ""


def _span(best: int, worst: int) -> str:
    return str(best) if best == worst else f"{best}–{worst}"


def _report(fault: Fault) -> str:
    lines = [f"{fault.name}: {fault.text}", indent(fault.line, "    "), cost_text(fault)]
    return "\n".join(filter(None, [*lines, IT_SAW, str(fault.view), TO_REPEAT, fault.code]))
