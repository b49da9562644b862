"""The sentences that several units have."""

from fantan.coach.words.claim import Claim
from fantan.locale.message import Wording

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
