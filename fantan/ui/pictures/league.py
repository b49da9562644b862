"""A league's table, and below it what went wrong with its bots."""

from html import escape
from statistics import fmean

from fantan.engine.naming import written
from fantan.strategy.races.faults import Fault
from fantan.strategy.races.league_table import IT_SAW, TO_REPEAT, League, cost_text
from fantan.ui.pictures.charts import Scale
from fantan.ui.pictures.markup import data, styled, with_cards


def league_picture(league: League) -> str:
    stopped = league.stop_text() and f'<p class="ft-stopped-early">{escape(league.stop_text())}</p>'
    parts = [
        stopped,
        f'<div class="ft-caption">{escape(league.caption())}</div>',
        _table(league) if league.ranking else "",
        f'<p class="ft-small">{escape(" ".join(league.key()))}</p>',
        *map(_fault, league.faults),
    ]
    return styled("".join(parts), "pictures/charts", "pictures/league")


def _table(league: League) -> str:
    """The third column is the one that decides, so the bars go with it."""
    heading, *rows = league.cells()
    head = "".join(f'<th scope="col">{escape(title)}</th>' for title in heading)
    body = "".join(
        f"<tr{data(strong=entry.rank == 1)}><td>{rank}</td>"
        f'<th scope="row"><bdi>{escape(name)}</bdi></th>'
        f'<td><div class="ft-score">{_figure(score)}{track}</div></td>'
        f"{''.join(f'<td>{_figure(cell)}</td>' for cell in rest)}</tr>"
        for entry, track, (rank, name, score, *rest) in zip(
            league.ranking, _tracks(league), rows, strict=True
        )
    )
    return f'<div class="ft-league" tabindex="0"><table><tr>{head}</tr>{body}</table></div>'


def _figure(cell: str) -> str:
    value, sign, margin = cell.replace("-", "−").partition(" ± ")
    small = sign and f" <small>±{margin}</small>"
    return f'<span class="ft-figure">{value}{small}</span>'


def _tracks(league: League) -> list[str]:
    """For each entry a bar from zero, with its whisker and a dashed line at their mean."""
    scores = [entry.scores[league.aim] for entry in league.ranking]
    par = fmean(value for value, _ in scores)
    least, _ = league.aim.scoring.limits(league.players)
    low = min(0, *(max(value - margin, least) for value, margin in scores))
    high = max(par, *(value + margin for value, margin in scores))
    scale = Scale(1.05 * low, 1.05 * high or 1)

    def span(look: str, one: float, other: float) -> str:
        left, right = sorted([scale.along(one), scale.along(other)])
        return f'<i class="{look}" style="left:{left:.1f}%;right:{100 - right:.1f}%"></i>'

    return [
        f'<span class="ft-track">{span("ft-bar", 0, value)}{span("ft-par", par, par)}'
        f"{span('ft-margin', value - margin, value + margin)}</span>"
        for value, margin in scores
    ]


def _fault(fault: Fault) -> str:
    line = fault.line and f"<pre>{escape(fault.line)}</pre>"
    return (
        f'<details class="ft-fault"><summary><b><bdi>{escape(fault.name)}</bdi>:</b> '
        f"{with_cards(written(fault.text))} <small>{escape(cost_text(fault))}</small></summary>"
        f"{line}<p>{escape(IT_SAW)}</p><pre>{escape(str(fault.view))}</pre>"
        f'<p>{escape(TO_REPEAT)}</p><pre class="ft-to-copy">{escape(fault.code)}</pre></details>'
    )
