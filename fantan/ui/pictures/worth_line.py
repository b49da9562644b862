"""The review's chart: what a hand was worth from the deal to the end, and where it was given up.

It is HTML like the charts of charts.py, and shares their style sheet.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import ceil, floor, inf

from fantan.coach.ranges import Range
from fantan.coach.review import Moment
from fantan.coach.units.unit import Unit
from fantan.coach.units.units import UNITS
from fantan.locale.message import say
from fantan.locale.phrases import joined, percent, signed
from fantan.strategy.aims import Aim
from fantan.ui.pictures.charts import Scale, figure
from fantan.ui.pictures.markup import shown

_MOST_STEPS = 4  # between the lowest and the highest value, in a scale of chips or pips
_THE_DEAL, _THE_END = say("The deal"), say("The end")


def worth_line(
    moments: Sequence[Moment],
    aim: Aim,
    *,
    players: int = 4,
    title: str = "",
    note: str = "",
    par: float | None = 0.0,
    flags: Mapping[int, str] | None = None,
    ranges: Mapping[int, Range] | None = None,
    start: str = _THE_DEAL,
) -> str:
    """Better is higher, so a costly choice is a step down.

    `flags` puts a character over some turns. `ranges` are drawn as a band round the line.
    """
    flags, ranges, first = flags or {}, ranges or {}, moments[0].turn
    unit = UNITS[aim]
    turns = moments[-1].turn - first or 1
    points = [(moment.turn, value) for moment in moments for value in _values(moment)]
    band = [
        *((turn, spread.high) for turn, spread in ranges.items()),
        points[-1],
        *((turn, spread.low) for turn, spread in reversed(list(ranges.items()))),
    ]
    ticks = _ticks([par or 0, *(value for _, value in points + band)], aim, players)
    scale = Scale(*sorted([min(ticks), max(ticks)], key=lambda tick: aim.scoring.sign * tick))
    ground = 0 if aim.scoring.sign > 0 else scale.low

    def x(turn: int) -> str:
        return f"{100 * (turn - first) / turns:.1f}"

    def y(value: float) -> str:
        return f"{100 - scale.along(value):.1f}"

    def marks(moment: Moment) -> Iterator[str]:
        place = f"left:{x(moment.turn)}%;top:{y(moment.worth)}%"
        if moment.fell_to is not None:
            fall = scale.along(moment.worth) - scale.along(moment.fell_to)
            yield f'<i class="ft-drop" style="{place};height:{fall:.1f}%"></i>'
        if moment.turn in flags:
            yield f'<span class="ft-flag" style="{place}">{shown(flags[moment.turn])}</span>'

    curve, outline = (
        " ".join(f"{x(t)},{y(value)}" for t, value in each) for each in (points, band)
    )
    shade = f'<polygon class="ft-area" points="0,{y(ground)} {curve} 100,{y(ground)}"/>'
    if ranges:
        shade = f'<polygon class="ft-band" points="{outline}"/>'
    grid = "".join(f"M0 {y(tick)}H100" for tick in ticks)
    par_line = "" if par is None else f'<path class="ft-par" d="M0 {y(par)}H100"/>'
    drawing = (
        f'<path class="ft-grid" d="{grid}"/>{shade}'
        f'{par_line}<polyline class="ft-curve" points="{curve}"/>'
    )
    labels = [
        *(f'<span class="ft-tick" style="top:{y(at)}%">{shown(ticks[at])}</span>' for at in ticks),
        f'<span style="top:calc(100% + 6px);left:0">{shown(start)}</span>',
        f'<span style="top:calc(100% + 6px);right:0">{shown(_THE_END)}</span>',
        *(mark for moment in moments for mark in marks(moment)),
    ]
    values = joined(
        ", ", (_spoken(at, unit, flags.get(at.turn), ranges.get(at.turn)) for at in moments)
    )
    spoken = unit.line_spoken(values=values)
    plot = (
        f'<div class="ft-plot" role="img" aria-label="{shown(spoken)}">'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{drawing}</svg>'
        f"{''.join(labels)}</div>"
    )
    return figure(plot, title, note)


def _values(moment: Moment) -> list[float]:
    return [moment.worth] if moment.fell_to is None else [moment.worth, moment.fell_to]


def _ticks(values: Sequence[float], aim: Aim, players: int) -> dict[float, str]:
    """Round values with their labels: all that can be, or else from zero to past `values`."""
    least, most = aim.scoring.limits(players)
    if aim.is_all_or_nothing:
        return {share: percent(share) for share in (0, 0.5, 1)}
    if most < inf:
        return {tick: str(tick) for tick in range(int(least), int(most) + 1)}
    low, high = min(0, *values), max(0, *values)
    if low == high:
        high = 1
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_STEPS >= high - low)
    ticks = range(step * floor(low / step), step * ceil(high / step) + 1, step)
    return {tick: signed(tick, 0) if tick and least < 0 else str(tick) for tick in ticks}


def _spoken(moment: Moment, unit: Unit, flag: str | None, spread: Range | None) -> str:
    said: str = unit.figure(moment.worth)
    if moment.fell_to is not None:
        said = say(
            "your choice takes it from {high} to {low}", high=said, low=unit.figure(moment.fell_to)
        )
    elif spread:
        said = unit.span(spread)
    return say("{value} (number {number} in the list)", value=said, number=flag) if flag else said
