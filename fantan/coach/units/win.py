"""The chance of going out first, in words."""

from fantan.coach.units.shared import AS_GOOD
from fantan.coach.units.unit import Results, Unit, Verdicts
from fantan.coach.words.claim import Claim
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Spelled, percent


def _points(gap: float) -> Message:
    return say("one point", "{count} points", count=Spelled(max(round(100 * gap), 1)))


def _deal(worth: float, par: float, whom: Message) -> Message:
    return say(
        "With good play against {whom}, cards like these win {ours} of the time, "
        "and an average shuffle about {usual}.",
        whom=whom,
        ours=percent(worth),
        usual=percent(round(20 * par) / 20),
    )


WIN = Unit(
    gap=_points,
    figure=percent,
    column="{:>4}",
    verdicts=Verdicts(
        good=Claim(
            "{card} is a good choice.",
            true_if=lambda facts, card: facts.are_good(card) and not facts.are_good(*facts.legal),
        ),
        edge_found=Claim(
            "{card} is a good choice, a little better than {other}.",
            true_if=lambda facts, card, other: facts.edges(card, other),
        ),
        edge_missed=Claim(
            "{other} is fine, though {card} was a little better.",
            true_if=lambda facts, other, card: facts.edges(card, other),
        ),
        level=AS_GOOD,
        correction=Claim(
            "{card} was better than {other}.",
            true_if=lambda facts, card, other: facts.beats(card, other) and facts.are_worse(other),
        ),
        recap=Wording("Last turn, {card} was better than {other}."),
    ),
    results=Results(
        played_out=Claim(
            "When I play this hand out, {card} wins {ours} of the time, and {worse} {theirs}.",
            true_if=lambda facts, card, ours, worse, theirs: (
                facts.beats(card, worse)
                and ours == facts.chance(card)
                and theirs == facts.chance(worse)
            ),
        ),
        against_the_tips=Claim(
            "The usual tips pick {worse}, but played out it wins {theirs}, and {card} {ours}.",
            true_if=lambda facts, card, ours, worse, theirs: (
                facts.by_rule(worse) > facts.by_rule(card)
                and ours == facts.chance(card)
                and theirs == facts.chance(worse)
            ),
        ),
        another=Claim(
            "{worse} wins {theirs} of the time from here, and another card wins {ours}.",
            true_if=lambda facts, worse, theirs, ours: (
                theirs == facts.chance(worse) and ours == facts.chance(facts.best)
            ),
        ),
        brief=Claim(
            "It gives you a better chance to win.",
            true_if=lambda facts: facts.chance(facts.it) > min(map(facts.chance, facts.legal)),
        ),
        brief_another=Claim(
            "Another card gives you a better chance to win.",
            true_if=lambda facts: facts.chance(facts.best) > facts.chance(facts.played),
        ),
    ),
    task=say("Play the best card."),
    question=say("Which card wins most often?"),
    odds=Wording(
        "In {better} out of 100, {card} wins and {other} loses. "
        "In {worse}, it is the other way round."
    ),
    options_title=Wording("Chance to win against {whom}"),
    line_title=Wording("Your chance to win against {whom}"),
    line_spoken=Wording("Win chance, turn by turn: {values}"),
    deal=_deal,
    deal_range=Wording(
        "With good play, cards like these win {range} of the time, "
        "depending on how well the others play."
    ),
    worst=Wording("The worst gave up {amount} of win chance."),
)
