"""Pictures for the strategy lessons: a tip, its evidence, and each card's chance."""

from fantan.coach.evidence import Evidence, OwnEvidence
from fantan.coach.experiments.results import Approach, Trial
from fantan.coach.hint import Hint
from fantan.coach.tips import Tip
from fantan.coach.words.evidence import MEASURES, finding, method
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
    usual, decimals = evidence.usual, MEASURES[evidence.aim].decimals
    bars = [
        Bar(
            way.label,
            way.result,
            way.margin,
            way.result == usual.best.result,
            _result(evidence, way),
        )
        for way in usual.ways
    ]
    draw = bar_chart if evidence.aim.is_all_or_nothing else chips_chart
    return draw(bars, title=evidence.experiment.title, note=method(evidence), decimals=decimals)


def _result(evidence: Evidence, way: Approach) -> str:
    aim, decimals = evidence.aim, MEASURES[evidence.aim].decimals
    write = share if aim.is_all_or_nothing else signed if aim.scoring.sign > 0 else figure
    return write(way.result, decimals)


def _other_tables(evidence: Evidence) -> str:
    (tip, *others), measure = evidence.usual.ways, MEASURES[evidence.aim]
    over = (say("Over “{way}”", way=way.label) for way in others)
    rows = (_row(evidence, trial) for trial in evidence.results)
    table = figures([say("Players"), measure.heading, *over], rows, measure.caption(tip=tip.label))
    title = say("With more or fewer players")
    return f"<details><summary>{shown(title)}</summary>{table}</details>"


def _row(evidence: Evidence, trial: Trial) -> list[object]:
    (tip, *others), decimals = trial.ways, MEASURES[evidence.aim].decimals
    scale, places = (100, decimals) if evidence.aim.is_all_or_nothing else (1, decimals + 1)
    leads = (_lead(scale * way.behind, scale * way.behind_margin, places) for way in others)
    return [trial.players, _result(evidence, tip), *leads]


def _lead(size: float, margin: float, places: int) -> Message:
    return Message(signed(size, places), " ±", figure(margin, places))
