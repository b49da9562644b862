"""What an experiment found, and how it was run."""

from fantan.coach.evidence import Approach, Evidence
from fantan.coach.words.message import Message, say
from fantan.coach.words.phrases import counted, sentences


def finding(evidence: Evidence) -> Message:
    """The tip against each other way, at the usual table."""
    tip, *others = evidence.usual.ways
    if len(others) == 2 and all(way.behind > way.behind_margin for way in others):
        last = f"{_in_a_thousand(others[1])} more than “{others[1].label}”"
        return say("{first}, and {last}.", first=_against(tip, others[0]), last=last)
    return sentences(*(f"{_against(tip, other)}." for other in others))


def _against(tip: Approach, other: Approach) -> str:
    if other.is_level:
        return f"“{tip.label}” and “{other.label}” are too close to call"
    ahead, behind = (tip, other) if other.behind > 0 else (other, tip)
    more = f"{_in_a_thousand(other)} more hands in 1,000"
    return f"“{ahead.label}” wins {more} than “{behind.label}”"


def _in_a_thousand(way: Approach) -> int:
    return round(1000 * abs(way.behind))


def method(evidence: Evidence) -> Message:
    usual = evidence.usual
    table = counted(usual.players - 1, f"{evidence.experiment.against} bot")
    return Message(
        f"Share of hands won. Each way played the same {usual.hands:,} hands against {table}. "
        "± is the 95% margin."
    )
