"""Which card to advise, and how the others stand to it. Hints, grades and reviews start here."""

from dataclasses import dataclass
from functools import cached_property

from fantan.coach.effects import effect
from fantan.coach.ideas import Idea, Ideas, as_ideas
from fantan.engine.cards import Card, Cards
from fantan.engine.view import View
from fantan.strategy.aims import Aim
from fantan.strategy.evaluation import CLEAR, TRIFLE, Evaluation
from fantan.strategy.styles import Opponents

TRAP = 0.15  # a card that is further behind than this gets a warning
SUBTLE = 0.04
_A_CHANCE = 0.012


def numbers(
    view: View, opponents: Opponents, deals: int | None = None, aim: str | None = None
) -> Evaluation:
    """The one evaluator. It loads NumPy, which the rules lessons can do without."""
    from fantan.strategy.evaluator import evaluate

    return evaluate(view, opponents, aim=aim, deals=deals)


@dataclass(frozen=True)
class Advice:
    view: View
    opponents: Opponents
    ideas: frozenset[Idea]
    evaluation: Evaluation
    card: Card

    @property
    def aim(self) -> Aim:
        return self.evaluation.aim

    def cost(self, card: Card) -> float:
        """The share of the stake that `card` gives up. A tie gives up none.

        A small gap counts only if the rules of thumb could have shown it to the player, and
        if it is an amount worth naming, such as half a chip.
        """
        cost = self.evaluation.cost(card)
        is_worth_naming = self.amount_behind(card) >= self.aim.scoring.least_cost
        is_seen = cost and is_worth_naming and self.is_plainly_worse(card)
        return cost if cost >= SUBTLE or is_seen else 0.0

    @property
    def is_all_but_lost(self) -> bool:
        return self.evaluation.is_all_but_lost

    def has_an_edge(self, other: Card) -> bool:
        """Whether the advised card is a little better than one that is not marked down."""
        gap = self.evaluation.behind(other)
        is_plain = effect(self.view, self.card).worth > effect(self.view, other).worth
        # In a lost hand a point of chance is worth a word, if a learner could have seen it.
        if self.is_all_but_lost and is_plain:
            return gap > max(self.evaluation.gap_margin(self.card, other), _A_CHANCE)
        return gap > TRIFLE

    def is_plainly_worse(self, card: Card) -> bool:
        """Whether the rule of thumb prefers the advised card, and holds for the other cards too."""
        does, best = effect(self.view, card), effect(self.view, self.card)
        # Between two blocks, one card more or less settles little.
        is_ahead = best.worth - does.worth > bool(best.unblocks)
        return is_ahead and not any(
            self.defies_the_rule(card, o) for o in self.others.without(card)
        )

    def defies_the_rule(self, card: Card, other: Card) -> bool:
        """Whether the other looks no better and does well, or looks better and does worse."""
        if effect(self.view, other).worth <= effect(self.view, card).worth:
            return not self.evaluation.cost(other)
        return self.evaluation.worth(card) - self.evaluation.worth(other) > SUBTLE

    def chance_behind(self, card: Card) -> float:
        return self.evaluation.win_chance - self.evaluation.chance(card)

    def loses_by_winning_less(self, card: Card) -> bool:
        """Whether winning less often has much to do with what `card` gives up."""
        enough = min(self.evaluation.behind(card) / 2, CLEAR)
        return self.aim.has_a_prize and self.chance_behind(card) > enough

    def amount_behind(self, card: Card) -> float:
        """In the aim's own unit."""
        ours, theirs = (self.evaluation.after(each).expected for each in (self.card, card))
        return self.aim.scoring.sign * (ours - theirs)

    def chips_behind(self, card: Card) -> float:
        return self.evaluation.chips - self.evaluation.after(card).chips

    @cached_property
    def others(self) -> Cards:
        """The other legal cards, best first."""
        cards = self.view.legal_cards.without(self.card)
        return Cards(sorted(cards, key=self.evaluation.behind))

    @cached_property
    def equals(self) -> Cards:
        return Cards(card for card in self.others if not self.cost(card))

    @cached_property
    def worse(self) -> Cards:
        return Cards(filter(self.cost, self.others))

    @cached_property
    def traps(self) -> Cards:
        return Cards(c for c in self.worse if max(self.cost(c), self.chance_behind(c)) > TRAP)


def advise(
    view: View, opponents: Opponents = None, ideas: Ideas = None, aim: str | None = None
) -> Advice:
    """For a seat that can play. `ideas` limits the reasons given, but never changes the card."""
    evaluation = numbers(view, opponents, aim=aim)
    assert evaluation.best is not None
    return Advice(view, opponents, as_ideas(ideas), evaluation, evaluation.best)
