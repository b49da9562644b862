"""What an experiment found, and how it was run."""

from fantan.coach.evidence import Evidence
from fantan.coach.experiments.results import Approach
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Grouped, Spelled, sentences

_MORE_WINS = Wording(
    "“{ahead}” wins {count} more hand in 1,000 than “{behind}”.",
    "“{ahead}” wins {count} more hands in 1,000 than “{behind}”.",
)
_MORE_CHIPS = Wording(
    "In ten hands, “{ahead}” leaves you {count} more chip than “{behind}”.",
    "In ten hands, “{ahead}” leaves you {count} more chips than “{behind}”.",
)
_MORE_WINS_THAN_BOTH = Wording(
    "“{ahead}” wins {count} more hand in 1,000 than “{behind}”, and {gap} more than “{last}”.",
    "“{ahead}” wins {count} more hands in 1,000 than “{behind}”, and {gap} more than “{last}”.",
)
_MORE_CHIPS_THAN_BOTH = Wording(
    "In ten hands, “{ahead}” leaves you {count} more chip than “{behind}”, "
    "and {gap} more than “{last}”.",
    "In ten hands, “{ahead}” leaves you {count} more chips than “{behind}”, "
    "and {gap} more than “{last}”.",
)
_BOTS = {
    "blocker": Wording("one blocker bot", "{count} blocker bots"),
    "random": Wording("one random bot", "{count} random bots"),
}
_OTHER_BOTS = Wording("one bot called “{name}”", "{count} bots called “{name}”")


def finding(evidence: Evidence) -> Message:
    """The tip against each other way, at the usual table."""
    tip, *others = evidence.usual.ways
    if len(others) == 2 and all(way.behind > way.behind_margin for way in others):
        second, last = others
        text = _MORE_CHIPS_THAN_BOTH if evidence.in_chips else _MORE_WINS_THAN_BOTH
        labels = {"ahead": tip.label, "behind": second.label, "last": last.label}
        return text(count=_gap(evidence, second), gap=_gap(evidence, last), **labels)
    return sentences(*(_against(evidence, tip, other) for other in others))


def _against(evidence: Evidence, tip: Approach, other: Approach) -> Message:
    if other.is_level:
        return say("“{tip}” and “{other}” are too close to call.", tip=tip.label, other=other.label)
    ahead, behind = (tip, other) if other.behind > 0 else (other, tip)
    text = _MORE_CHIPS if evidence.in_chips else _MORE_WINS
    return text(ahead=ahead.label, behind=behind.label, count=_gap(evidence, other))


def _gap(evidence: Evidence, way: Approach) -> int:
    """Chips in ten hands, or wins in a thousand."""
    return round((10 if evidence.in_chips else 1000) * abs(way.behind))


def how_to_read(evidence: Evidence) -> Message:
    if evidence.in_chips:
        return say(
            "A bar that goes left is chips lost. Find the most chips won, or the fewest lost."
        )
    return say("Find the longest bar.")


def method(evidence: Evidence) -> Message:
    usual, against = evidence.usual, evidence.experiment.against.name
    played = say(
        "Each way played the same {hands} hands against {bots}. ± is the 95% margin.",
        hands=Grouped(usual.hands),
        bots=_BOTS.get(against, _OTHER_BOTS)(count=Spelled(usual.players - 1), name=against),
    )
    return sentences(evidence.experiment.measure or _measure(evidence), played)


def _measure(evidence: Evidence) -> Message:
    counted = say("Share of hands won.")
    if evidence.in_chips:
        counted = say("Chips won minus paid, in an average hand.")
    if evidence.experiment.when:
        return sentences(counted, say("It counts from the first choice in your situation."))
    return counted
