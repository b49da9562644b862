"""The sentences that several units have."""

from fantan.coach.units.unit import Verdicts
from fantan.coach.words.claim import Claim
from fantan.locale.message import Message, Wording
from fantan.locale.phrases import figure

AS_GOOD = Claim(
    "{card} is about as good as {other}.",
    true_if=lambda facts, card, other: card != other and facts.are_level(card, other),
)
PRICE = Claim(
    "It costs you {amount}.",
    true_if=lambda facts, amount: facts.is_worth(facts.best, amount, facts.played),
)
WORST = Wording("The worst cost you {amount}.")
ANOTHER_DOES_BETTER = Claim(
    "Another card does better when I play this hand out.",
    true_if=lambda facts: facts.beats(facts.best, facts.played),
)

_GOOD_BY = Claim(
    "{card} is a good choice, better than {other} by {amount}.",
    true_if=lambda facts, card, amount, other: facts.is_worth(card, amount, other),
)
# Where less is better, "worth more" would point the wrong way.
BETTER_BY = Verdicts(
    good=_GOOD_BY,
    edge_found=_GOOD_BY,
    edge_missed=Claim(
        "{other} is fine, though {card} was better by {amount}.",
        true_if=lambda facts, other, card, amount: (
            facts.edges(card, other) and facts.is_worth(card, amount, other)
        ),
    ),
    level=AS_GOOD,
    correction=Claim("{card} was better than {other} by {amount}.", true_if=_GOOD_BY.true_if),
    recap=Wording("Last turn, {card} was better than {other} by {amount}."),
    price=PRICE,
    on_average=Wording("On average, {card} is better by {amount}."),
)


def tenths(amount: float) -> Message:
    return figure(amount, 1)
