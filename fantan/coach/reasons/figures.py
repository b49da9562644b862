"""What the coach says when only playing the hand out shows the difference."""

from fantan.coach.reasons.pair import Pair
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import name_of
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import percent

_PLAYED_OUT = Claim(
    "When I play this hand out, {card} wins {ours} of the time, and {worse} {theirs}.",
    true_if=lambda facts, card, ours, worse, theirs: (
        facts.beats(card, worse) and ours == facts.chance(card) and theirs == facts.chance(worse)
    ),
)
_AGAINST_THE_TIPS = Claim(
    "The usual tips pick {worse}, but played out it wins {theirs}, and {card} {ours}.",
    true_if=lambda facts, card, ours, worse, theirs: (
        facts.by_rule(worse) > facts.by_rule(card)
        and ours == facts.chance(card)
        and theirs == facts.chance(worse)
    ),
)


def both_chances(pair: Pair, against_the_tips: bool = False) -> Message:
    """Nothing, if the cards differ in chips and hardly in how often they win."""
    better, worse = pair.better.card, pair.worse.card
    if pair.advice.counts_chips and not pair.advice.loses_by_winning_less(worse):
        return NOTHING
    ours, theirs = (percent(pair.advice.evaluation.chance(card)) for card in (better, worse))
    text = _AGAINST_THE_TIPS if against_the_tips else _PLAYED_OUT
    return text(card=better, ours=ours, worse=worse, theirs=theirs)


def rivals_chances(pair: Pair) -> Message:
    """Nothing, unless the worse card makes a difference to the rival."""
    if not pair.rival.gains:
        return NOTHING
    text = Claim(
        "{worse} lifts {name}’s chance from {less} to {more}.",
        true_if=lambda facts, worse, name, less, more: facts.lifts(
            name, facts.best, less, worse, more
        ),
    )
    name, (less, more) = name_of(pair.rival.seat, pair.names), map(percent, pair.rival.wins)
    return text(name=name, worse=pair.worse.card, less=less, more=more)


def another_does_better(pair: Pair) -> Message:
    """What is wrong with the worse card, for a reason that has no words of its own for that."""
    if pair.advice.counts_chips:
        return Claim(
            "Another card does better when I play this hand out.",
            true_if=lambda facts: facts.beats(facts.best, facts.played),
        )()
    text = Claim(
        "{card} wins {theirs} of the time from here, and another card wins {ours}.",
        true_if=lambda facts, card, theirs, ours: (
            theirs == facts.chance(card) and ours == facts.chance(facts.best)
        ),
    )
    chance, better, worse = pair.advice.evaluation.chance, pair.better.card, pair.worse.card
    return text(card=worse, theirs=percent(chance(worse)), ours=percent(chance(better)))
