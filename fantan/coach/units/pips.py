"""The pips that are left in a hand, in words."""

from fantan.coach.units.shared import ANOTHER_DOES_BETTER, BETTER_BY, WORST, tenths
from fantan.coach.units.unit import Results, Unit
from fantan.coach.words.claim import Claim
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Spelled


def _about_pips(pips: float) -> Message:
    if pips <= 0.5:
        return say("less than one pip")
    return say("about one pip", "about {count} pips", count=Spelled(round(pips)))


def _deal(worth: float, par: float, whom: Message) -> Message:
    return say(
        "With good play against {whom}, cards like these leave {ours} on average. "
        "An average shuffle at this table leaves {usual}.",
        whom=whom,
        ours=_about_pips(worth),
        usual=_about_pips(par),
    )


PIPS = Unit(
    gap=_about_pips,
    figure=tenths,
    column="{:>4} pips",
    verdicts=BETTER_BY,
    results=Results(
        played_out=Claim(
            "Played out, {card} leaves you {ours} pips on average, and {worse} leaves {theirs}.",
            true_if=lambda facts, card, ours, worse, theirs: facts.averages(
                "pips", card, ours, worse, theirs
            ),
        ),
        against_the_tips=Claim(
            "The usual tips pick {worse}, but it leaves {theirs} pips on average, "
            "and {card} leaves {ours}.",
            true_if=lambda facts, card, ours, worse, theirs: (
                facts.by_rule(worse) > facts.by_rule(card)
                and facts.averages("pips", card, ours, worse, theirs)
            ),
        ),
        another=ANOTHER_DOES_BETTER,
        brief=Claim(
            "It should cost you less at the end.",
            true_if=lambda facts: facts.aim == "pips" and facts.beats_any(facts.it),
        ),
        brief_another=Claim(
            "Another card should cost you less at the end.",
            true_if=lambda facts: facts.aim == "pips" and facts.beats(facts.best, facts.played),
        ),
    ),
    task=say("Play the card that leaves you fewest pips."),
    question=say("Which card leaves you fewest pips?"),
    odds=Wording(
        "In {better} out of 100, {card} leaves you with fewer pips than {other}. "
        "In {worse}, it leaves you with more."
    ),
    options_title=Wording("Pips left at the end, against {whom}"),
    options_note=say("These are averages. Pips count against you, so a shorter bar is better."),
    line_title=Wording("The pips that you can expect to be left with, against {whom}"),
    line_note=say("Fewer pips are better, so they are drawn higher."),
    line_spoken=Wording("Pips, turn by turn: {values}"),
    deal=_deal,
    deal_range=Wording(
        "With good play, cards like these leave {range} pips on average, "
        "depending on how well the others play."
    ),
    worst=WORST,
)
