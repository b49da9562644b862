"""The place that a player finishes in, in words."""

from fantan.coach.units.shared import ANOTHER_DOES_BETTER, BETTER_BY, WORST, tenths
from fantan.coach.units.unit import Results, Unit
from fantan.coach.words.claim import Claim
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Spelled


def _about_places(places: float) -> Message:
    if round(places, 1) > 1:
        return say("about {number} places", number=tenths(places))
    if round(places, 1) == 1:
        return say("about one place")
    if places > 0.6:
        return say("over half a place")
    if places < 0.05:
        return say("a small part of a place")
    return say("about one place in {hands} hands", hands=Spelled(round(1 / places)))


def _deal(worth: float, par: float, whom: Message) -> Message:
    return say(
        "With good play against {whom}, your average place with cards like these is {ours}. "
        "With an average shuffle it is about {usual}.",
        whom=whom,
        ours=tenths(worth),
        usual=tenths(par),
    )


PLACES = Unit(
    gap=_about_places,
    figure=tenths,
    column="place {}",
    verdicts=BETTER_BY,
    results=Results(
        played_out=Claim(
            "Played out, your average place is {ours} with {card}, and {theirs} with {worse}.",
            true_if=lambda facts, card, ours, worse, theirs: facts.averages(
                "places", card, ours, worse, theirs
            ),
        ),
        against_the_tips=Claim(
            "The usual tips pick {worse}, but your average place is {theirs} with it, "
            "and {ours} with {card}.",
            true_if=lambda facts, card, ours, worse, theirs: (
                facts.by_rule(worse) > facts.by_rule(card)
                and facts.averages("places", card, ours, worse, theirs)
            ),
        ),
        another=ANOTHER_DOES_BETTER,
        brief=Claim(
            "It should get you a better place.",
            true_if=lambda facts: facts.aim == "places" and facts.beats_any(facts.it),
        ),
        brief_another=Claim(
            "Another card should get you a better place.",
            true_if=lambda facts: facts.aim == "places" and facts.beats(facts.best, facts.played),
        ),
    ),
    task=say("Play the card that gets you the best place."),
    question=say("Which card gets you the best place?"),
    odds=Wording(
        "In {better} out of 100, {card} gets you a better place than {other}. "
        "In {worse}, it gets you a worse one."
    ),
    options_title=Wording("Your average place, against {whom}"),
    options_note=say("First place is 1, so a shorter bar is better."),
    line_title=Wording("The place that you can expect, against {whom}"),
    line_spoken=Wording("Average place, turn by turn: {values}"),
    deal=_deal,
    deal_range=Wording(
        "With good play, your average place with cards like these is {range}, "
        "depending on how well the others play."
    ),
    worst=WORST,
)
