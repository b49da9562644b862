"""Pictures for the strategy lessons: a tip, its evidence, and each card's chance."""

from html import escape

from fantan.coach.evidence import Evidence
from fantan.coach.hint import Hint
from fantan.coach.tips import Tip
from fantan.coach.words.evidence import method
from fantan.ui.pictures.charts import Bar, bar_chart, options_chart
from fantan.ui.pictures.markup import styled, with_cards


def picture(value: object) -> str | None:
    match value:
        case Tip():
            tip = f"<strong>{escape(value.title)}</strong> {with_cards(value.wording)}"
            return styled(f'<p class="ft-tip">{tip}</p>', "pictures/evidence")
        case Hint():
            return styled(options_chart(value, "Your chance to win the hand"), "pictures/charts")
        case Evidence():
            return styled(
                _chart(value) + _other_tables(value), "pictures/charts", "pictures/evidence"
            )
    return None


def _chart(evidence: Evidence) -> str:
    ways = evidence.usual.ways
    best = max(way.win_rate for way in ways)
    bars = [Bar(way.label, way.win_rate, way.margin, way.win_rate == best) for way in ways]
    return bar_chart(bars, title=evidence.experiment.title, note=method(evidence), decimals=1)


def _other_tables(evidence: Evidence) -> str:
    tip, *others = evidence.usual.ways
    head = "".join(f'<th scope="col">Over “{escape(way.label)}”</th>' for way in others)
    rows = "".join(
        f'<tr><th scope="row">{result.players}</th><td>{result.ways[0].win_rate:.1%}</td>'
        + "".join(
            f"<td>{100 * way.behind:+.1f} <small>±{100 * way.behind_margin:.1f}</small></td>"
            for way in result.ways[1:]
        )
        + "</tr>"
        for result in evidence.results
    )
    return (
        '<details class="ft-tables"><summary>With more or fewer players</summary><table>'
        f"<caption>How often “{escape(tip.label)}” wins, and its lead in points</caption>"
        f'<tr><th scope="col">Players</th><th scope="col">Wins</th>{head}</tr>{rows}'
        "</table></details>"
    )
