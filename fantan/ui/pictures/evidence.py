"""Pictures for the strategy lessons: a tip, its evidence, and each card's chance."""

from fantan.coach.evidence import Evidence, OwnEvidence
from fantan.coach.experiments.results import Trial
from fantan.coach.hint import Hint
from fantan.coach.tips import Tip
from fantan.coach.words.evidence import finding, method
from fantan.locale.message import Message, say
from fantan.locale.phrases import figure, signed
from fantan.locale.side_by_side import in_each_language
from fantan.ui.pictures.charts import Bar, bar_chart, chips_chart, options_chart, share
from fantan.ui.pictures.markup import figures, shown, styled, with_cards


def picture(value: object) -> str | None:
    match value:
        case Tip():
            return in_each_language(lambda: _tip(value))
        case Hint():
            return styled(options_chart(value), "pictures/charts")
        case OwnEvidence():
            return in_each_language(lambda: _own(value))
        case Evidence():
            return styled(_chart(value) + _other_tables(value), "pictures/charts")
    return None


def _tip(tip: Tip) -> str:
    words = f"<strong>{shown(tip.title)}</strong> {with_cards(tip.wording)}"
    return styled(f'<p class="ft-tip">{words}</p>', "pictures/evidence")


def _own(evidence: OwnEvidence) -> str:
    return styled(f"{_chart(evidence)}<p>{shown(finding(evidence))}</p>", "pictures/charts")


def _chart(evidence: Evidence) -> str:
    ways = evidence.usual.ways
    best = max(way.result for way in ways)
    bars = [Bar(way.label, way.result, way.margin, way.result == best) for way in ways]
    draw = chips_chart if evidence.in_chips else bar_chart
    return draw(bars, title=evidence.experiment.title, note=method(evidence), decimals=1)


def _other_tables(evidence: Evidence) -> str:
    tip, *others = evidence.usual.ways
    if evidence.in_chips:
        measure, row = say("Chips"), _chips_row
        caption = say("The chips after “{tip}”, and its lead", tip=tip.label)
    else:
        measure, row = say("Wins"), _wins_row
        caption = say("How often “{tip}” wins, and its lead in points", tip=tip.label)
    heading = [say("Players"), measure, *(say("Over “{way}”", way=way.label) for way in others)]
    table = figures(heading, map(row, evidence.results), caption)
    title = say("With more or fewer players")
    return f"<details><summary>{shown(title)}</summary>{table}</details>"


def _wins_row(trial: Trial) -> list[object]:
    tip, *others = trial.ways
    leads = (_lead(100 * way.behind, 100 * way.behind_margin, 1) for way in others)
    return [trial.players, share(tip.result, 1), *leads]


def _chips_row(trial: Trial) -> list[object]:
    tip, *others = trial.ways
    leads = (_lead(way.behind, way.behind_margin, 2) for way in others)
    return [trial.players, signed(tip.result), *leads]


def _lead(size: float, margin: float, places: int) -> Message:
    return Message(signed(size, places), " ±", figure(margin, places))
