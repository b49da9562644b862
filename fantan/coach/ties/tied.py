"""Cards that do about as well as each other, and what the kinds of tie ask about them."""

from dataclasses import dataclass

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, free_run
from fantan.coach.race import most_stuck
from fantan.coach.words.phrases import Names
from fantan.strategy.evaluation import LOST

_SOON = 3  # turns


@dataclass(frozen=True)
class Tied:
    advice: Advice
    effects: tuple[Effect, ...]  # from the one that the tips like most
    names: Names

    @property
    def first(self) -> Effect:
        return self.effects[0]

    @property
    def second(self) -> Effect:
        """The card that looks worst, and so the one that a tie has to excuse."""
        return self.effects[-1]

    @property
    def are_two(self) -> bool:
        return len(self.effects) == 2

    @property
    def chances(self) -> list[float]:
        return [self.advice.evaluation.chance(does.card) for does in self.effects]

    @property
    def fewest(self) -> int:
        """How many cards the smallest of the other hands has, among those who are still in."""
        view = self.advice.view
        return min(filter(None, (view.hand_sizes[seat] for seat in view.others)), default=0)

    @property
    def expected(self) -> list[float]:
        return [self.advice.evaluation.after(does.card).expected for does in self.effects]

    @property
    def ends_soon(self) -> bool:
        return self.fewest <= _SOON

    @property
    def is_lost(self) -> bool:
        """A lost hand has chips at stake until it is about to end, and pips or a place always."""
        advice = self.advice
        is_settled = advice.aim.has_a_prize and self.ends_soon
        return max(self.chances) < LOST and (advice.aim.is_all_or_nothing or is_settled)

    @property
    def other_moves(self) -> int:
        """For how many turns the second card can be kept, with no help from anyone."""
        kept = {self.second.card, *self.second.frees}
        return sum(card not in kept for card in free_run(self.advice.view))

    @property
    def second_goes_soon(self) -> bool:
        """Unless someone brings a new move. With no card stuck, it can be kept until last."""
        return self.other_moves < _SOON and most_stuck(self.advice.view) is not None
