"""How each score of a race is named in its rows, and written in its table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from fantan.engine.rules import MOST_PLAYERS, Rules
from fantan.strategy.aims import Aim, End

if TYPE_CHECKING:  # it loads NumPy, which a picture of a race does without
    from fantan.strategy.margins import Means

Row = dict[str, object]


class Estimate(NamedTuple):
    mean: float = 0.0  # for a hand
    margin: float = 0.0  # for 95%


class Column(NamedTuple):
    heading: str
    key: str  # in a row, of the mean
    margin_key: str
    decides: str  # for a league that is ranked by it
    form: str = "{mean:.2f} ± {margin:.2f}"

    def cell(self, found: Estimate) -> str:
        return self.form.format(**found._asdict(), points=100 * found.margin)


COLUMNS = {
    Aim.WIN: Column(
        "Wins",
        "win_rate",
        "margin",
        "An equal share of the wins is {par:.1%}.",
        "{mean:.1%} ± {points:.1f}",
    ),
    Aim.CHIPS: Column(
        "Chips a hand",
        "chips",
        "chip_margin",
        "Chips decide the ranks.",
        "{mean:+z.2f} ± {margin:.2f}",
    ),
    Aim.PIPS: Column("Pips a hand", "pips", "pip_margin", "The fewest pips rank first."),
    Aim.PLACES: Column("Mean place", "place", "place_margin", "The lowest mean place ranks first."),
}


def kept_by(rules: Rules) -> list[Aim]:
    """The scores that these rules keep. The first is the one that counts."""
    return [aim for aim in Aim if aim.scoring.is_kept(rules)]


def estimates(aim: Aim, tally: "Means") -> tuple[Estimate, ...]:
    """No margin is wider than the score's whole range."""
    low, high = aim.scoring.limits(MOST_PLAYERS)
    margins = (min(margin, float(high - low)) for margin in tally.margins)
    return tuple(map(Estimate, tally.means, margins))


def mean_fields(scores: Mapping[Aim, Estimate]) -> Row:
    """Every row has chips, even where there are none."""
    row: Row = {}
    for aim, found in {Aim.WIN: Estimate(), Aim.CHIPS: Estimate(), **scores}.items():
        row |= {COLUMNS[aim].key: found.mean, COLUMNS[aim].margin_key: found.margin}
    return row


def hand_fields(end: End, rules: Rules) -> Row:
    """For one seat of one hand."""
    row: Row = {"won": bool(end.won), "chips": end.chips}
    others = (aim for aim in kept_by(rules) if aim is not Aim.WIN)
    return row | {COLUMNS[aim].key: aim.scoring.amount(end) for aim in others}
