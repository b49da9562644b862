"""Small bar charts, as HTML.

They are not images, so they follow the theme, reflow on a phone and can be read aloud, and they
cost no plotting library's start-up time or memory. Show one in a widget with charts.js, or
by itself with `markup.styled(chart, "pictures/charts")`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from fantan.coach.hint import Hint, Option
from fantan.coach.ranges import Range
from fantan.coach.units.chips import CHIPS
from fantan.coach.units.unit import Unit
from fantan.coach.units.units import UNITS
from fantan.coach.words.chances import RANGE_NOTE, chance_range
from fantan.engine.cards import Card
from fantan.locale import phrases
from fantan.locale.message import Message, say
from fantan.locale.phrases import percent, sentences, signed
from fantan.ui.pictures.markup import data, shown, with_cards


@dataclass(frozen=True)
class Bar:
    label: str | Card
    value: float  # a share from 0 to 1, or chips
    margin: float = 0.0  # 95%, on the same scale
    strong: bool = False
    figure: str = ""  # replaces the percentage, or the number of chips
    also: str = ""  # a second figure, after a number of chips
    range: Range | None = None  # in place of the margin

    @property
    def ends(self) -> Range:
        return self.range or Range(self.value - self.margin, self.value + self.margin)


@dataclass(frozen=True)
class Scale:
    low: float
    high: float

    def along(self, value: float) -> float:
        """How far it is from the low end, from 0 to 100."""
        return 100 * min(max((value - self.low) / (self.high - self.low), 0), 1)


def bar_chart(
    bars: Sequence[Bar],
    *,
    title: str = "",
    note: str = "",
    par: float | None = None,
    top: float | None = None,
    decimals: int = 0,
) -> str:
    """Shares, each with its figure as text. `par` is drawn as a dashed line."""
    top = top or min(1.0, 1.15 * max([par or 0, *(bar.ends.high for bar in bars)])) or 1
    scale = Scale(0, top)

    def row(bar: Bar) -> str:
        track = f'<i class="ft-bar" style="width:{scale.along(bar.value):.1f}%"></i>'
        if par is not None:
            track += f'<i class="ft-par" style="left:{scale.along(par):.1f}%"></i>'
        doubt = (
            _small(chance_range(bar.range)) if bar.range else _margin(100 * bar.margin, decimals)
        )
        text = shown(bar.figure or share(bar.value, decimals)) + doubt
        return _row(bar, track + _whisker(bar, scale), text)

    return figure(f'<div class="ft-bars" role="list">{"".join(map(row, bars))}</div>', title, note)


def chips_chart(
    bars: Sequence[Bar], *, title: str = "", note: str = "", decimals: int = 1, unit: Unit = CHIPS
) -> str:
    """Amounts above zero go right from an upright line, and those below it go left."""
    low = min(0, *(bar.ends.low for bar in bars))
    high = max(0, *(bar.ends.high for bar in bars))
    room = 0.06 * (high - low) or 1
    scale = Scale(low - room, high + room)

    def row(bar: Bar) -> str:
        track = (
            f'<i class="ft-bar"{data(below=bar.value < 0)} style="{_span(0, bar.value, scale)}">'
            f'</i><i class="ft-zero" style="left:{scale.along(0):.1f}%"></i>'
        )
        doubt = _margin(bar.margin, decimals)
        if bar.range:
            doubt = _small(span) if (span := unit.span(bar.range)) != bar.figure else ""
        text = shown(bar.figure or signed(bar.value, decimals)) + doubt
        return _row(bar, track + _whisker(bar, scale), text)

    rows = "".join(map(row, bars))
    looks = data(also=any(bar.also for bar in bars), ranges=any(bar.range for bar in bars))
    return figure(f'<div class="ft-bars ft-signed" role="list"{looks}>{rows}</div>', title, note)


def options_chart(hint: Hint) -> str:
    """How each card fares, in what the hint aims at, and against whom."""
    unit = UNITS[hint.aim]
    title, note = hint.title, sentences(unit.options_note, RANGE_NOTE if hint.ranges else "")
    if hint.aim.is_all_or_nothing:
        return bar_chart([_chance_bar(hint, each) for each in hint.options], title=title, note=note)
    bars = [_amount_bar(hint, each) for each in hint.options]
    return chips_chart(bars, title=title, note=note, unit=unit)


def _chance_bar(hint: Hint, option: Option) -> Bar:
    spread = hint.ranges.get(option.card)
    return Bar(
        option.card,
        option.win_chance,
        option.margin,
        strong=option.card == hint.card,
        range=spread.win_chance if spread else None,
    )


def _amount_bar(hint: Hint, option: Option) -> Bar:
    spread = hint.ranges.get(option.card)
    chance = chance_range(spread.win_chance) if spread else percent(option.win_chance)
    return Bar(
        option.card,
        option.expected,
        option.expected_margin,
        figure=UNITS[hint.aim].figure(option.expected),
        strong=option.card == hint.card,
        also=say("wins {chance}", chance=chance) if hint.view.winner is None else "",
        range=spread.expected if spread else None,
    )


def share(value: float, decimals: int) -> str:
    if not decimals:
        return percent(value)
    return say("{number}%", number=phrases.figure(100 * value, decimals))


def _margin(size: float, decimals: int) -> str:
    """It is never rounded down to nothing."""
    written = phrases.figure(max(size, 10**-decimals), decimals)
    return _small(Message("±", written)) if size else ""


def _small(text: Message) -> str:
    return f" <small>{shown(text)}</small>"


def _row(bar: Bar, track: str, text: str) -> str:
    also = bar.also and f'<span class="ft-figure"><small>{shown(bar.also)}</small></span>'
    return (
        f'<div role="listitem"{data(strong=bar.strong)}><span>{with_cards(bar.label)}</span>'
        f'<span class="ft-track">{track}</span><span class="ft-figure">{text}</span>{also}</div>'
    )


def _whisker(bar: Bar, scale: Scale) -> str:
    ends = _span(*bar.ends, scale)
    return f'<i class="ft-margin" style="{ends}"></i>' if bar.margin or bar.range else ""


def _span(one: float, other: float, scale: Scale) -> str:
    left, right = sorted([scale.along(one), scale.along(other)])
    return f"left:{left:.1f}%;right:{100 - right:.1f}%"


def figure(body: str, title: str, note: str) -> str:
    caption = title and f"<figcaption>{with_cards(title)}</figcaption>"
    small_print = note and f'<p class="ft-small">{with_cards(note)}</p>'
    return f'<figure class="ft-chart">{caption}{body}{small_print}</figure>'
