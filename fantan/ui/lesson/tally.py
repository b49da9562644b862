"""The chart of a simulation: a dot for each deal while they are few, and then a line."""

from itertools import accumulate
from math import log
from statistics import fmean

from fantan.course.exercises.possible_deals import Outcome
from fantan.course.exercises.tally import ROUNDS, Tally
from fantan.locale.message import say
from fantan.locale.phrases import Grouped
from fantan.ui.pictures.charts import Bar, Scale, bar_chart, chips_chart, figure, share
from fantan.ui.pictures.markup import data, shown

_ROW = 10  # dots
_LOOKS = {True: "yes", False: "no", None: "out"}


def tally_chart(tally: Tally) -> str:
    if not tally.kept(tally.total):
        return _bars(tally)
    is_few = tally.is_chance and tally.total < ROUNDS[-1]
    return (_dots(tally.outcomes) if is_few else _line(tally)) + _bars(tally)


def _bars(tally: Tally) -> str:
    def bar(label: str, value: float, strong: bool = False) -> Bar:
        is_plain = not tally.is_chance or value in (0, 1) or round(100 * value, 9).is_integer()
        text = tally.written(value) if is_plain else share(value, 1)
        return Bar(label, value, strong=strong, figure=text)

    dealt = len(tally.outcomes)
    bars = [bar(say("Your guess"), float(tally.guess))]
    for deals in dict.fromkeys(min(deals, dealt) for deals in ROUNDS):
        if kept := tally.kept(deals):
            bars.append(bar(_counted(len(kept), deals), fmean(kept), strong=deals == dealt))
    if tally.counted is not None and dealt == ROUNDS[-1]:
        bars.append(bar(say("By counting"), float(tally.counted)))
    if any(each.value < 0 for each in bars):
        return chips_chart(bars, decimals=2)
    return bar_chart(bars, top=1 if tally.is_chance else max(each.value for each in bars))


def _counted(kept: int, deals: int) -> str:
    """A bar's share is of the deals that were not thrown out."""
    if kept == deals:
        return say("{deals} deals", deals=Grouped(deals))
    return say("{kept} kept of {deals}", kept=Grouped(kept), deals=Grouped(deals))


def _dots(outcomes: list[Outcome | None]) -> str:
    """In rows of ten, each with its own score, to show how much one ten differs from the next."""

    def row(ten: list[Outcome | None]) -> str:
        kept = [bool(each) for each in ten if each is not None]
        score = say("{some} out of {all}", some=sum(kept), all=len(kept))
        return f'<div role="listitem">{"".join(map(_dot, ten))}<span>{shown(score)}</span></div>'

    rows = (row(outcomes[at : at + _ROW]) for at in range(0, len(outcomes), _ROW))
    meanings: dict[bool | None, str] = {True: say("it happened"), False: say("it did not")}
    if None in outcomes:
        meanings[None] = say("thrown out")
    key = "".join(f"<span>{_dot(each)}{shown(text)}</span>" for each, text in meanings.items())
    dots = f'<div class="ft-dots" role="list">{"".join(rows)}</div>'
    return figure(f'{dots}<div class="ft-wrap ft-dots-key">{key}</div>', "", "")


def _dot(outcome: Outcome | None) -> str:
    return f'<i class="ft-dot"{data(look=_LOOKS[None if outcome is None else bool(outcome)])}></i>'


def _line(tally: Tally) -> str:
    """The answer so far, after each deal. Ten times the deals is always one step to the right."""
    kept = [(at, each) for at, each in enumerate(tally.outcomes, 1) if each is not None]
    sums = accumulate(float(each) for _, each in kept)
    means = {at: total / n for n, ((at, _), total) in enumerate(zip(kept, sums, strict=True), 1)}
    guess = float(tally.guess)
    low, high = min(guess, *means.values()), max(guess, *means.values())
    scale = Scale(0, 1) if tally.is_chance else Scale(low, high if high > low else low + 1)

    def across(deals: int) -> float:
        return round(100 * log(deals, ROUNDS[-1]) * 2) / 2  # so that close points fall together

    def down(value: float) -> str:
        return f"{100 - scale.along(value):.1f}"

    points = {across(at): mean for at, mean in means.items()}
    curve = " ".join(f"{x},{down(mean)}" for x, mean in points.items())
    ticks = scale.low, (scale.low + scale.high) / 2, scale.high
    grid = "".join(f"M0 {down(tick)}H100" for tick in ticks)
    grid += "".join(f"M{across(deals)} 0V100" for deals in ROUNDS)
    labels = [
        *(
            f'<span class="ft-tick" style="top:{down(tick)}%">{shown(tally.written(tick))}</span>'
            for tick in ticks
        ),
        *(
            f'<span class="ft-foot" style="left:{across(deals)}%">{shown(Grouped(deals))}</span>'
            for deals in ROUNDS
        ),
    ]
    plot = (
        '<div class="ft-plot" aria-hidden="true">'
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        f'<path class="ft-grid" d="{grid}"/><path class="ft-par" d="M0 {down(guess)}H100"/>'
        f'<polyline class="ft-curve" points="{curve}"/></svg>{"".join(labels)}</div>'
    )
    return figure(plot, "", say("The answer so far, deal by deal. The dashes are your guess."))
