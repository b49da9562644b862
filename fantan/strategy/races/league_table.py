"""The result of a league, and its words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import indent

from fantan.engine.pictured import Pictured
from fantan.engine.rules import Rules
from fantan.strategy.aims import Aim, as_aim
from fantan.strategy.races.columns import COLUMNS, Estimate, Row, hand_fields, kept_by, mean_fields
from fantan.strategy.races.faults import Fault
from fantan.strategy.races.referee import RefereedHand
from fantan.strategy.races.standings import in_columns

IT_SAW = "The first time, it saw this:"
TO_REPEAT = "To see it happen again, run this below the bot:"


@dataclass(frozen=True, kw_only=True)
class LeagueRow:
    rank: int  # from 1; equal results share one
    name: str
    hands: int
    wins: int
    scores: Mapping[Aim, Estimate] = field(hash=False)  # those that the rules keep
    best_rank: int  # its true rank lies between these two, 19 times in 20
    worst_rank: int
    forfeits: int

    def as_row(self) -> Row:
        row: Row = {}
        for name, value in vars(self).items():
            row |= mean_fields(value) if name == "scores" else {name: value}
        return row


@dataclass(frozen=True, kw_only=True)
class League(Pictured):
    names: tuple[str, ...]  # in the order given
    rules: Rules
    players: int  # at each table
    ranking: tuple[LeagueRow, ...]  # best first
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
    def aim(self) -> Aim:
        """The score that decides the ranks."""
        return as_aim(None, self.rules)

    def rows(self) -> list[Row]:
        """A plain dict for each bot, best first."""
        return [entry.as_row() for entry in self.ranking]

    def hand_rows(self) -> list[Row]:
        """A plain dict for each seat of each hand, in the order of play."""
        hands = ((deal, hand) for deal, hands in enumerate(self._outcomes) for hand in hands)
        return [
            {
                "deal": deal,
                "hand": number,
                "seat": seat,
                "name": self.names[entrant],
                **hand_fields(hand.ends[seat], self.rules),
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
        sentences = [
            COLUMNS[self.aim].decides.format(par=1 / self.players),
            "± is the 95% margin.",
            "“Could be” gives the ranks that luck leaves open. More deals narrow it.",
        ]
        if any(entry.forfeits for entry in self.ranking):
            sentences.append("A forfeit is a lost hand, and its cards are played out at random.")
        for names in self._alike:
            sentences.append(f"These entries are one and the same function: {', '.join(names)}.")
        return sentences if self.ranking else []

    def cells(self) -> list[list[str]]:
        """The heading first."""
        ranking = self.ranking
        columns = {
            "Rank": [str(x.rank) for x in ranking],
            "Bot": [x.name for x in ranking],
        }
        for aim in kept_by(self.rules):
            columns[COLUMNS[aim].heading] = [COLUMNS[aim].cell(x.scores[aim]) for x in ranking]
        columns["Could be"] = [_span(x.best_rank, x.worst_rank) for x in ranking]
        if any(x.forfeits for x in ranking):
            columns["Forfeits"] = [f"{x.forfeits:,}" for x in ranking]
        return [list(columns), *map(list, zip(*columns.values(), strict=True))]

    def __repr__(self) -> str:
        table = in_columns(self.cells(), names=1) if self.ranking else []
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
