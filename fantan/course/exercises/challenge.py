"""A lesson's challenge: a whole hand, in which the choices are marked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from fantan.coach.grade import Grade, grade
from fantan.coach.hint import Hint, hint
from fantan.coach.ideas import Idea, as_idea
from fantan.coach.reading import read_table
from fantan.course.exercises.attempt import stars_after
from fantan.course.exercises.choosing import aim_of
from fantan.course.exercises.exercise import NO_HELP, PASS, Answer, Button, Reply, Stage, Step
from fantan.course.exercises.playing import turn
from fantan.course.exercises.scene import Scene, ending
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.naming import chip_count
from fantan.engine.view import View
from fantan.locale.message import Wording, say
from fantan.locale.phrases import Spelled, sentences
from fantan.strategy.aims import Aim
from fantan.strategy.bots import BOTS
from fantan.table.cast import NAMES, YOU

_GOOD = Wording(
    "Good choices: {good} out of the {count} that tested you.",
    "Good choices: {good} out of the {count} that tested you.",
)
_GOOD_UNAIDED = Wording(
    "Good choices of your own: {good} out of the {count} that tested you.",
    "Good choices of your own: {good} out of the {count} that tested you.",
)


@dataclass(frozen=True)
class ChallengeMarks:
    turns: int = 0
    tested: int = 0  # choices that count
    good: int = 0  # those of them that were made well, with no hint
    hints: int = 0

    def after(self, *, counts: bool, well: bool, helped: bool) -> "ChallengeMarks":
        good = counts and well and not helped
        return ChallengeMarks(
            self.turns + 1, self.tested + counts, self.good + good, self.hints + helped
        )

    @property
    def stars(self) -> int:
        share = self.good / self.tested if self.tested else 0
        return min(1 + (share >= 0.5) + (share >= 0.8), stars_after(self.hints, self.turns))

    @property
    def text(self) -> str:
        if not self.tested:
            return say("No choice in this hand tested you. Try another.")
        if not self.hints:
            return _GOOD(good=self.good, count=self.tested)
        took = say("You took one hint.", "You took {count} hints.", count=Spelled(self.hints))
        return sentences(_GOOD_UNAIDED(good=self.good, count=self.tested), took)


@dataclass(frozen=True, kw_only=True)
class Challenge(Scene):
    """A whole hand against a bot, on one of `deals`, with stars for choices and not for winning.

    A choice counts if `idea`, or an idea taught before it, decides it. `retired` are the deals that
    it used to offer, in order, so that a hand begun on one of them carries on.
    """

    idea: str
    against: str
    deals: Sequence[int]
    retired: Sequence[int] = ()
    help: int | None = NO_HELP

    def check(self) -> None:
        aim_of(self.idea, self.rules)
        if self.against not in BOTS:
            raise FanTanError(f"No bot is called {quote(self.against)}: {', '.join(BOTS)}.")
        for name, seeds in ("deals", self.deals or None), ("retired", self.retired):
            if isinstance(seeds, str) or not isinstance(seeds, Sequence):
                raise FanTanError(f"Give {name} as a list of seeds, such as [1, 2, 3].")
            for seed in seeds:
                self.start(seed)

    @property
    def view(self) -> View:
        return self.start(self.deals[0]).view(YOU)

    @property
    def aim(self) -> Aim:
        return aim_of(self.idea, self.rules)

    def first_step(self) -> Step:
        seeds = {f"deal-{at}": seed for at, seed in enumerate([*self.retired, *self.deals], 1)}
        retired, offered = list(seeds)[: len(self.retired)], list(seeds)[len(self.retired) :]

        def deal(answer: Answer) -> Reply:
            then = self._turn(self._round(self.start(seeds[str(answer)]))[-1], ChallengeMarks())
            text = say("Your choices earn the stars, win or lose.")
            return Reply(True, text, then=then, plain=True)

        return Step(
            stage=Stage(look=None),
            judge=deal,
            solve=lambda: offered[0],
            prompt=say("Pick any deal."),
            hint=say("They all test the same idea. Come back and try another."),
            is_hint_free=lambda: True,
            buttons=tuple(
                Button(key, say("Deal {number}", number=at)) for at, key in enumerate(offered, 1)
            ),
            retired=tuple(retired),
        )

    def advice(self, view: View) -> Hint:
        ideas, names = as_idea(self.idea).so_far, NAMES[: view.players]
        return hint(view, self.against, aim=self.aim, ideas=ideas, names=names)

    def graded(self, view: View, card: Card | None) -> Grade:
        ideas, names = as_idea(self.idea).so_far, NAMES[: view.players]
        return grade(view, card, self.against, aim=self.aim, ideas=ideas, names=names)

    def _with_clues(self, game: Game) -> Stage:
        """Nobody is marked down for a clue that has left the screen."""
        if Idea.TRACKING not in as_idea(self.idea).so_far:
            return self._stage(game)
        clues = read_table(game.view(YOU), self.against, names=NAMES[: game.players])
        return replace(self._stage(game), clues=tuple(clue.text for clue in clues))

    def _turn(self, game: Game, marks: ChallengeMarks) -> Step:
        view, stage = game.view(YOU), self._with_clues(game)
        alone, helped = (
            turn(view, stage, partial(self._mark, game, marks, helped=helped), passing=False)
            for helped in (False, True)
        )
        return replace(
            alone,
            judge_helped=helped.judge,
            solve=lambda: self.advice(view).card or PASS,
            hint=lambda: self.advice(view).nudge,
            is_hint_free=lambda: not any(self.graded(view, card).cost for card in view.legal_cards),
            prompt="" if game.history else say("You go first."),
            can_restart=True,
        )

    def _mark(
        self, game: Game, before: ChallengeMarks, card: Card | None, reply: Reply, *, helped: bool
    ) -> Reply:
        view = game.view(YOU)
        graded = self.graded(view, card)
        counts = bool(graded.idea or (graded.label == "good" and self.advice(view).idea))
        marks = before.after(counts=counts, well=not graded.cost, helped=helped)
        games = self._round(game.move(card))
        last = games[-1]
        if last.is_over:
            said = sentences(
                graded.text if counts else "", ending(last), self._bill(last), marks.text
            )
            return replace(self._acted_out(games, said), plain=marks.stars == 1, stars=marks.stars)
        text, then = graded.text if counts else reply.text, self._turn(last, marks)
        return replace(self._acted_out(games, text, then), plain=marks.good == before.good)

    def _bill(self, game: Game) -> str:
        if self.aim is not Aim.CHIPS or game.winner == YOU:
            return ""
        return say("You paid {chips} in all.", chips=chip_count(-game.net_chips[YOU]))

    def _choose(self, view: View) -> Card:
        return BOTS[self.against](view, Random(len(view.history)))
