"""Pictures for the strategy lessons: a tip, its evidence, and each card's chance."""

from html import escape

from fantan.coach.evidence import Approach, Evidence
from fantan.coach.hint import Hint
from fantan.coach.tips import Tip
from fantan.coach.words.evidence import method
from fantan.ui.pictures.charts import Bar, bar_chart, options_chart
from fantan.ui.pictures.markup import figures, styled, with_cards


def picture(value: object) -> str | None:
    match value:
        case Tip():
            tip = f"<strong>{escape(value.title)}</strong> {with_cards(value.wording)}"
            return styled(f'<p class="ft-tip">{tip}</p>', "pictures/evidence")
        case Hint():
            return styled(options_chart(value, "Your chance to win the hand"), "pictures/charts")
        case Evidence():
            return styled(_chart(value) + _other_tables(value), "pictures/charts")
    return None


def _chart(evidence: Evidence) -> str:
    ways = evidence.usual.ways
    best = max(way.win_rate for way in ways)
    bars = [Bar(way.label, way.win_rate, way.margin, way.win_rate == best) for way in ways]
    return bar_chart(bars, title=evidence.experiment.title, note=method(evidence), decimals=1)


def _other_tables(evidence: Evidence) -> str:
    tip, *others = evidence.usual.ways
    heading = ["Players", "Wins", *(f"Over “{way.label}”" for way in others)]
    rows = (
        [result.players, f"{result.ways[0].win_rate:.1%}", *map(_lead_over, result.ways[1:])]
        for result in evidence.results
    )
    table = figures(heading, rows, f"How often “{tip.label}” wins, and its lead in points")
    return f"<details><summary>With more or fewer players</summary>{table}</details>"


def _lead_over(way: Approach) -> str:
    return f"{100 * way.behind:+.1f} ±{100 * way.behind_margin:.1f}"
