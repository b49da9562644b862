"""Pictures for the strategy lessons: a tip, its evidence, and each card's chance."""

from html import escape

from fantan.coach.evidence import Evidence, Trial
from fantan.coach.hint import Hint
from fantan.coach.tips import Tip
from fantan.coach.words.evidence import method
from fantan.locale.phrases import signed
from fantan.ui.pictures.charts import Bar, bar_chart, chips_chart, options_chart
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
    best = max(way.result for way in ways)
    bars = [Bar(way.label, way.result, way.margin, way.result == best) for way in ways]
    draw = chips_chart if evidence.in_chips else bar_chart
    return draw(bars, title=evidence.experiment.title, note=method(evidence), decimals=1)


def _other_tables(evidence: Evidence) -> str:
    tip, *others = evidence.usual.ways
    if evidence.in_chips:
        measure, row, caption = "Chips", _chips_row, "The chips after “{tip}”, and its lead"
    else:
        measure, row, caption = "Wins", _wins_row, "How often “{tip}” wins, and its lead in points"
    heading = ["Players", measure, *(f"Over “{way.label}”" for way in others)]
    table = figures(heading, map(row, evidence.results), caption.format(tip=tip.label))
    return f"<details><summary>With more or fewer players</summary>{table}</details>"


def _wins_row(trial: Trial) -> list[object]:
    tip, *others = trial.ways
    leads = (f"{100 * way.behind:+.1f} ±{100 * way.behind_margin:.1f}" for way in others)
    return [trial.players, f"{tip.result:.1%}", *leads]


def _chips_row(trial: Trial) -> list[object]:
    tip, *others = trial.ways
    leads = (f"{way.behind:+.2f} ±{way.behind_margin:.2f}" for way in others)
    return [trial.players, signed(tip.result), *leads]
