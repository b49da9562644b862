"""A position as an exercise, which keeps the answer to itself until it is found."""

from dataclasses import dataclass, replace
from functools import cached_property

from fantan.coach.ideas import Idea
from fantan.course.ask.position import Position, pass_facts
from fantan.course.exercises.choosing import BestCard
from fantan.course.exercises.exercise import Stage
from fantan.course.exercises.playing import PlayOrPass
from fantan.engine.view import View
from fantan.strategy.evaluation import Aim, as_aim

_TURNS_SHOWN = 8


@dataclass(frozen=True, kw_only=True)
class GivenTurn(PlayOrPass):
    """Where there is no choice of cards, all that is left to find is what fits."""

    given: Position

    @cached_property
    def view(self) -> View:
        return self.given.view

    def stage(self, view: View | None = None) -> Stage:
        story, clues = self.view.history[-_TURNS_SHOWN:], pass_facts(self.view)
        return replace(super().stage(view), seats=True, story=story, clues=clues)


@dataclass(frozen=True, kw_only=True)
class GivenChoice(GivenTurn, BestCard):
    pass


def as_puzzle(position: Position) -> GivenTurn:
    """Judged as Ask the coach judges it: against people, and for chips if there are any."""
    if len(position.view.legal_cards) < 2:
        return GivenTurn("Play a card, or pass.", given=position, rules=position.rules)
    for_chips = as_aim(None, position.rules) is Aim.CHIPS
    return GivenChoice(
        "Play the card that leaves you most chips." if for_chips else "Play the best card.",
        given=position,
        rules=position.rules,
        idea=Idea.COUNTING_CHIPS if for_chips else Idea.ENDINGS,
        opponents=None,
    )
