"""What an experiment found, and how it was run."""

from dataclasses import dataclass

from fantan.coach.evidence import Evidence
from fantan.coach.experiments.results import Approach
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Grouped, Spelled, sentences
from fantan.strategy.aims import Aim


@dataclass(frozen=True, kw_only=True)
class Measure:
    """What an experiment with some aim counts."""

    about: Message
    how_to_read: Message
    hands: int  # a lead is told for this many, so that it is a whole number
    lead: Wording
    lead_over_both: Wording
    # For the figures at other sizes of table.
    heading: Message
    caption: Wording
    decimals: int = 1


_SHORTEST = say("Less is better here, so find the shortest bar.")
MEASURES = {
    Aim.WIN: Measure(
        about=say("Share of hands won."),
        how_to_read=say("Find the longest bar."),
        hands=1000,
        lead=Wording(
            "“{ahead}” wins {count} more hand in 1,000 than “{behind}”.",
            "“{ahead}” wins {count} more hands in 1,000 than “{behind}”.",
        ),
        lead_over_both=Wording(
            "“{ahead}” wins {count} more hand in 1,000 than “{behind}”, "
            "and {gap} more than “{last}”.",
            "“{ahead}” wins {count} more hands in 1,000 than “{behind}”, "
            "and {gap} more than “{last}”.",
        ),
        heading=say("Wins"),
        caption=Wording("How often “{tip}” wins, and its lead in points"),
    ),
    Aim.CHIPS: Measure(
        about=say("Chips won minus paid, in an average hand."),
        how_to_read=say(
            "A bar that goes left is chips lost. Find the most chips won, or the fewest lost."
        ),
        hands=10,
        lead=Wording(
            "In ten hands, “{ahead}” leaves you {count} more chip than “{behind}”.",
            "In ten hands, “{ahead}” leaves you {count} more chips than “{behind}”.",
        ),
        lead_over_both=Wording(
            "In ten hands, “{ahead}” leaves you {count} more chip than “{behind}”, "
            "and {gap} more than “{last}”.",
            "In ten hands, “{ahead}” leaves you {count} more chips than “{behind}”, "
            "and {gap} more than “{last}”.",
        ),
        heading=say("Chips"),
        caption=Wording("The chips after “{tip}”, and its lead"),
    ),
    Aim.PIPS: Measure(
        about=say("Pips left, in an average hand."),
        how_to_read=_SHORTEST,
        hands=10,
        lead=Wording(
            "In ten hands, “{ahead}” leaves you {count} pip fewer than “{behind}”.",
            "In ten hands, “{ahead}” leaves you {count} pips fewer than “{behind}”.",
        ),
        lead_over_both=Wording(
            "In ten hands, “{ahead}” leaves you {count} pip fewer than “{behind}”, "
            "and {gap} fewer than “{last}”.",
            "In ten hands, “{ahead}” leaves you {count} pips fewer than “{behind}”, "
            "and {gap} fewer than “{last}”.",
        ),
        heading=say("Pips"),
        caption=Wording("The pips left by “{tip}”, and how many it saves"),
    ),
    Aim.PLACES: Measure(
        about=say("Average place, where first is 1."),
        how_to_read=_SHORTEST,
        hands=1000,
        lead=Wording(
            "In 1,000 hands, “{ahead}” gains {count} place over “{behind}”.",
            "In 1,000 hands, “{ahead}” gains {count} places over “{behind}”.",
        ),
        lead_over_both=Wording(
            "In 1,000 hands, “{ahead}” gains {count} place over “{behind}”, "
            "and {gap} over “{last}”.",
            "In 1,000 hands, “{ahead}” gains {count} places over “{behind}”, "
            "and {gap} over “{last}”.",
        ),
        heading=say("Place"),
        caption=Wording("The average place of “{tip}”, and its lead"),
        decimals=2,
    ),
}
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
        text = MEASURES[evidence.aim].lead_over_both
        labels = {"ahead": tip.label, "behind": second.label, "last": last.label}
        return text(count=_gap(evidence, second), gap=_gap(evidence, last), **labels)
    return sentences(*(_against(evidence, tip, other) for other in others))


def _against(evidence: Evidence, tip: Approach, other: Approach) -> Message:
    if other.is_level:
        return say("“{tip}” and “{other}” are too close to call.", tip=tip.label, other=other.label)
    ahead, behind = (tip, other) if other.behind > 0 else (other, tip)
    text = MEASURES[evidence.aim].lead
    return text(ahead=ahead.label, behind=behind.label, count=_gap(evidence, other))


def _gap(evidence: Evidence, way: Approach) -> int:
    return round(MEASURES[evidence.aim].hands * abs(way.behind))


def how_to_read(evidence: Evidence) -> Message:
    return MEASURES[evidence.aim].how_to_read


def method(evidence: Evidence) -> Message:
    usual, against = evidence.usual, evidence.experiment.against.name
    played = say(
        "Each way played the same {hands} hands against {bots}. ± is the 95% margin.",
        hands=Grouped(usual.hands),
        bots=_BOTS.get(against, _OTHER_BOTS)(count=Spelled(usual.players - 1), name=against),
    )
    return sentences(evidence.experiment.measure or _measure(evidence), played)


def _measure(evidence: Evidence) -> Message:
    counted = MEASURES[evidence.aim].about
    if evidence.experiment.when:
        return sentences(counted, say("It counts from the first choice in your situation."))
    return counted
