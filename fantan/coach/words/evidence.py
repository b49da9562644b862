"""What an experiment found, and how it was run."""

from fantan.coach.evidence import Approach, Evidence
from fantan.coach.words.phrases import counted
from fantan.locale.message import Message, say
from fantan.locale.phrases import sentences


def finding(evidence: Evidence) -> Message:
    """The tip against each other way, at the usual table."""
    tip, *others = evidence.usual.ways
    if len(others) == 2 and all(way.behind > way.behind_margin for way in others):
        last = f"{_gap(evidence, others[1])} more than “{others[1].label}”"
        return say("{first}, and {last}.", first=_against(evidence, tip, others[0]), last=last)
    return sentences(*(f"{_against(evidence, tip, other)}." for other in others))


def _against(evidence: Evidence, tip: Approach, other: Approach) -> str:
    if other.is_level:
        return f"“{tip.label}” and “{other.label}” are too close to call"
    ahead, behind = (tip, other) if other.behind > 0 else (other, tip)
    gap = _gap(evidence, other)
    if evidence.in_chips:
        return f"In ten hands, “{ahead.label}” leaves you {gap} more chips than “{behind.label}”"
    return f"“{ahead.label}” wins {gap} more hands in 1,000 than “{behind.label}”"


def _gap(evidence: Evidence, way: Approach) -> int:
    """Chips in ten hands, or wins in a thousand."""
    return round((10 if evidence.in_chips else 1000) * abs(way.behind))


def how_to_read(evidence: Evidence) -> str:
    if evidence.in_chips:
        return "A bar that goes left is chips lost. Find the most chips won, or the fewest lost."
    return "Find the longest bar."


def method(evidence: Evidence) -> Message:
    usual = evidence.usual
    table = counted(usual.players - 1, f"{evidence.experiment.against} bot")
    measure = "Share of hands won."
    if moment := evidence.experiment.chips_from:
        measure = f"Chips won minus paid in Play or Pay, from the first choice with {moment.words}."
    return Message(
        f"{measure} Each way played the same {usual.hands:,} hands against {table}. "
        "± is the 95% margin."
    )
