"""Guess, and then deal ten, a hundred and ten thousand times."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

from fantan.course.exercises.exercise import Answer, Box, Button, Reply, Stage, Step
from fantan.course.exercises.number_questions import (
    CHANCE_BOX,
    OnDeals,
    chances_meant,
    numbers_meant,
    only_one,
)
from fantan.course.exercises.possible_deals import NO_DEAL_FITS, OfDeal, PossibleDeals
from fantan.course.exercises.tally import ROUNDS, Dealer, Tally
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.notation import cards
from fantan.locale.message import say
from fantan.locale.phrases import Grouped


@dataclass(frozen=True, kw_only=True)
class Simulate(OnDeals):
    """Guess how often `of` is true of a deal, or its average if it gives a number, and then see.

    Only the deals that fit the passes and `given` count. If `about` names the cards that matter,
    the chart ends with the counted answer.
    """

    of: OfDeal
    given: OfDeal | None = None
    seed: int = 0

    @cached_property
    def deals(self) -> PossibleDeals:
        return self.possible_deals(self.of, self.given)

    @cached_property
    def counted(self) -> Fraction | None:
        return self.deals.average(cards(self.about)) if self.about else None

    @cached_property
    def is_chance(self) -> bool:
        outcomes = islice(self.deals.at_random(self.seed), ROUNDS[-1])
        if not (first := list(islice((each for each in outcomes if each is not None), 3))):
            raise FanTanError(NO_DEAL_FITS)
        return all(isinstance(each, bool) for each in first)

    def check(self) -> None:
        whole_number(self.seed, "Its seed", None)
        _ = self.counted
        super().check()

    def first_step(self) -> Step:
        box = CHANCE_BOX if self.is_chance else Box(say("Your answer"), ("/", "-"))
        return Step(
            stage=self.stage(),
            judge=self._take_guess,
            solve=lambda: "1/2",
            prompt=say("Type a guess first. Any guess is fine, and costs no stars."),
            box=replace(box, verb=say("Guess", context="button")),
            tap_cards=False,
            can_be_wrong=False,
        )

    def _take_guess(self, typed: Answer) -> Reply:
        meant = (chances_meant if self.is_chance else numbers_meant)(str(typed))
        guess, dealer = only_one(meant, self.is_chance), Dealer(self.deals.at_random(self.seed))
        return _showing(Tally(dealer, 0, guess, self.is_chance, self.counted))


def _showing(tally: Tally) -> Reply:
    """With a button for the next round, if there is one."""
    stage = Stage(look=None, tally=tally)
    if not (total := next((total for total in ROUNDS if total > tally.total), None)):
        return Reply(True, "", stage=stage, plain=True)
    button = Button(f"deal-{total}", say("Deal {deals} times", deals=Grouped(total)))
    step = Step(
        stage=stage,
        judge=lambda _: _showing(replace(tally, total=total)),
        solve=lambda: button.key,
        prompt=say("Will it stay that way?") if tally.total else say("Let us see."),
        buttons=(button,),
        can_be_wrong=False,
    )
    return Reply(True, "", then=step, plain=True)
