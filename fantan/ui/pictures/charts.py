"""Two small charts, as HTML.

They are not images, so they follow the theme, reflow on a phone and can be read aloud, and they
cost no plotting library's start-up time or memory. Show one in a widget with charts.js, or
by itself with `markup.styled(chart, "pictures/charts")`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

from fantan.coach.hint import Hint
from fantan.coach.words.phrases import percent
from fantan.engine.cards import Card
from fantan.ui.pictures.markup import data, with_cards


@dataclass(frozen=True)
class Bar:
    label: str | Card
    share: float  # from 0 to 1
    margin: float = 0.0  # 95%, on the same scale
    strong: bool = False
    figure: str = ""  # replaces the percentage


def bar_chart(
    bars: Sequence[Bar],
    *,
    title: str = "",
    note: str = "",
    par: float | None = None,
    top: float | None = None,
    decimals: int = 0,
) -> str:
    """Bars from zero, each with its figure as text. `par` is drawn as a dashed line."""
    top = top or min(1.0, 1.15 * max([par or 0, *(bar.share + bar.margin for bar in bars)])) or 1

    def along(share: float) -> str:
        return f"{100 * min(max(share / top, 0), 1):.1f}%"

    def row(bar: Bar) -> str:
        track = f'<i class="ft-bar" style="width:{along(bar.share)}"></i>'
        if par is not None:
            track += f'<i class="ft-par" style="left:{along(par)}"></i>'
        figure = escape(bar.figure) or (
            f"{bar.share:.{decimals}%}" if decimals else percent(bar.share)
        )
        if bar.margin:
            ends = (
                f"left:{along(bar.share - bar.margin)};right:{along(top - bar.share - bar.margin)}"
            )
            track += f'<i class="ft-margin" style="{ends}"></i>'
            figure += f" <small>±{max(100 * bar.margin, 10**-decimals):.{decimals}f}</small>"
        return (
            f'<div role="listitem"{data(strong=bar.strong)}>'
            f"<span>{with_cards(bar.label)}</span>"
            f'<span class="ft-track">{track}</span><span class="ft-figure">{figure}</span></div>'
        )

    return _figure(f'<div class="ft-bars" role="list">{"".join(map(row, bars))}</div>', title, note)


def options_chart(hint: Hint, title: str = "Chance to win") -> str:
    bars = [Bar(o.card, o.win_chance, o.margin, o.card == hint.card) for o in hint.options]
    return bar_chart(bars, title=title)


def chance_line(
    chances: Sequence[tuple[int, float]],
    *,
    title: str = "",
    note: str = "",
    par: float | None = None,
    flags: Mapping[int, str] | None = None,
) -> str:
    """A win chance at each of some turns. `flags` puts a character on the points of some turns."""
    last = chances[-1][0] or 1
    points = {turn: (100 * turn / last, 100 * (1 - chance)) for turn, chance in chances}
    curve = " ".join(f"{x:.1f},{y:.1f}" for x, y in points.values())
    drawing = (
        '<path class="ft-grid" d="M0 0H100M0 50H100M0 100H100"/>'
        f'<polygon class="ft-area" points="0,100 {curve} 100,100"/>'
        + ("" if par is None else f'<path class="ft-par" d="M0 {100 * (1 - par):.1f}H100"/>')
        + f'<polyline class="ft-curve" points="{curve}"/>'
    )
    labels = [
        *(f'<span class="ft-tick" style="top:{100 - at}%">{at}%</span>' for at in (0, 50, 100)),
        '<span style="top:calc(100% + 6px);left:0">The deal</span>',
        '<span style="top:calc(100% + 6px);right:0">The end</span>',
        *(
            f'<span class="ft-flag" style="left:{x:.1f}%;top:{y:.1f}%">{escape(flags[turn])}</span>'
            for turn, (x, y) in points.items()
            if flags and turn in flags
        ),
    ]
    spoken = "Win chance, turn by turn: " + ", ".join(percent(chance) for _, chance in chances)
    plot = (
        f'<div class="ft-plot" role="img" aria-label="{spoken}">'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{drawing}</svg>'
        f"{''.join(labels)}</div>"
    )
    return _figure(plot, title, note)


def _figure(body: str, title: str, note: str) -> str:
    caption = title and f"<figcaption>{with_cards(title)}</figcaption>"
    small_print = note and f'<p class="ft-small">{with_cards(note)}</p>'
    return f'<figure class="ft-chart">{caption}{body}{small_print}</figure>'
