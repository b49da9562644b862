"""Exercises on choosing well: the best card here, and a guess at what an experiment found."""

from dataclasses import dataclass, replace

from fantan.coach.advice import advise
from fantan.coach.evidence import evidence_for
from fantan.coach.grade import Grade, grade
from fantan.coach.hint import Hint, hint
from fantan.coach.ideas import Idea, as_idea
from fantan.coach.why.imagined import Imagined, imagine
from fantan.coach.words.evidence import finding, how_to_read
from fantan.course.exercises.exercise import (
    NO_HELP,
    Answer,
    Button,
    Exercise,
    Reply,
    Stage,
    Step,
    mixed,
)
from fantan.course.exercises.playing import PlayCard
from fantan.engine.cards import NO_CARDS, Card
from fantan.engine.errors import FanTanError
from fantan.engine.rules import RulesLike, as_rules
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.strategy.aims import Aim, aim_at, as_aim
from fantan.strategy.bots import opponent_names
from fantan.strategy.styles import Opponents
from fantan.table.cast import NAMES


def aim_of(idea: str, rules: RulesLike) -> Aim:
    """Only an exercise on counting chips aims at them, whatever the rules of the others."""
    if as_idea(idea) is not Idea.COUNTING_CHIPS:
        others = (aim for aim in Aim if aim is not Aim.CHIPS)
        return next(aim for aim in others if aim.scoring.is_kept(as_rules(rules)))
    if as_aim(None, as_rules(rules)) is not Aim.CHIPS:
        raise FanTanError('These rules have no chips to count. Try rules="play-or-pay".')
    return Aim.CHIPS


@dataclass(frozen=True, kw_only=True)
class BestCard(PlayCard):
    """Play the card that wins most often, or one that ties with it.

    The coach gives its reasons in terms of `idea` and the ideas taught before it. With the idea
    "counting-chips", the best card is the one that leaves most chips. With any other, pips or
    places count if the rules have them.
    """

    idea: str = Idea.ENDINGS
    opponents: Opponents = "blocker"

    def check(self) -> None:
        _ = self.aim  # which refuses to count chips where there are none
        opponent_names(self.opponents, self.view.players - 1)
        if len(self.view.legal_cards) < 2:
            raise FanTanError(f"Two cards must fit. Add some of {self.view.next_cards}.")
        super().check()

    @property
    def aim(self) -> Aim:
        return aim_of(self.idea, self.rules)

    def advice(self) -> Hint:
        ideas, names = as_idea(self.idea).so_far, NAMES[: self.view.players]
        return hint(self.view, self.opponents, aim=self.aim, ideas=ideas, names=names)

    def graded(self, card: Card | None) -> Grade:
        ideas, names = as_idea(self.idea).so_far, NAMES[: self.view.players]
        return grade(self.view, card, self.opponents, aim=self.aim, ideas=ideas, names=names)

    def imagined(self, card: Card | None) -> Imagined:
        """A deal that shows why, for a learner who chose `card`."""
        ideas, aim = as_idea(self.idea).so_far, self.aim
        return imagine(advise(self.view, self.opponents, ideas, aim), card, NAMES)

    def stage(self, view: View | None = None) -> Stage:
        return replace(super().stage(view), spots=NO_CARDS)

    def first_step(self) -> Step:
        return replace(
            super().first_step(),
            solve=lambda: self.advice().options[0].card,
            hint=lambda: self.advice().nudge,
            is_hint_free=lambda: not any(self.graded(card).cost for card in self.view.legal_cards),
        )

    def _after_move(self, card: Card | None, reply: Reply) -> Reply:
        graded = self.graded(card)
        if graded.cost:
            return Reply(False, graded.nudge)
        return replace(super()._after_move(card, reply), text=graded.text, chart=self.advice())


@dataclass(frozen=True, kw_only=True)
class AsAtTheTable(BestCard):
    """A choice from a real game, judged by that game's own aim and with every idea."""

    idea: str = Idea.COUNTING_CHIPS  # the last

    @property
    def aim(self) -> Aim:
        return aim_at(self.view)


@dataclass(frozen=True, kw_only=True)
class Predict(Exercise):
    """Guess which way of playing wins an experiment, and then see. No guess is wrong."""

    experiment: str
    help: int | None = NO_HELP

    def first_step(self) -> Step:
        evidence = evidence_for(self.experiment)
        ways = {way: Button(f"way-{at}", way.label) for at, way in enumerate(evidence.usual.ways)}
        winners = [ways[way].key for way in evidence.usual.winners]

        def read_the_chart(answer: Answer) -> Reply:
            right = answer in winners
            text = finding(evidence) if right else how_to_read(evidence)
            return Reply(right, text, chart=evidence)

        def guess(answer: Answer) -> Reply:
            if answer in winners:
                cheer = (
                    say("You called it!") if len(winners) == 1 else say("That is one of the best.")
                )
                return Reply(True, sentences(cheer, finding(evidence)), chart=evidence)
            then = replace(
                step, judge=read_the_chart, prompt=say("Look at the chart, and tap the winner.")
            )
            return Reply(True, say("Let us see."), chart=evidence, then=then, plain=True)

        step = Step(
            stage=Stage(look=None),
            judge=guess,
            solve=lambda: winners[0],
            hint=say("Any guess is fine. It costs no stars."),
            is_hint_free=lambda: True,
            prompt=say("Make a guess. Then see what thousands of deals say."),
            buttons=mixed(ways.values(), self.goal),
        )
        return step
