"""Exercises that are played to the end of the hand: an ending to work out, and a challenge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from fantan.coach.effects import effect
from fantan.coach.endings import can_work_out, possible_deals, sure_cards
from fantan.coach.grade import grade
from fantan.coach.hint import Hint, hint
from fantan.coach.ideas import Idea, as_idea
from fantan.coach.reading import read_table
from fantan.coach.words.effects import what_it_does
from fantan.coach.words.message import say
from fantan.coach.words.phrases import sentences
from fantan.course.exercises.exercise import NO_HELP, PASS, Answer, Button, Reply, Stage, Step
from fantan.course.exercises.playing import turn
from fantan.course.exercises.scene import Scene, ending
from fantan.engine.cards import DECK, Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.strategy.bots import BOTS
from fantan.table.cast import NAMES, YOU


@dataclass(frozen=True, kw_only=True)
class SureWin(Scene):
    """Go out first, with moves that would do it however the hidden cards lay."""

    passing: bool = False

    def check(self) -> None:
        if not can_work_out(self.view):
            raise FanTanError("Too many cards are left to work it out. Put more on the table.")
        if not sure_cards(self.view):
            raise FanTanError("No card makes a win certain here.")
        super().check()

    def _hands(self) -> list[Sequence[Card]]:
        deal = possible_deals(self.view)[0]
        return [self.view.hand, *([DECK[index] for index in hand] for hand in deal)]

    def _known(self, game: Game) -> View:
        return replace(game.view(YOU), history=self.view.history + game.history)

    def _step(self, game: Game, turns: int | None) -> Step:
        return replace(
            super()._step(game, turns),
            solve=lambda: next(iter(sure_cards(self._known(game))), PASS),
            hint="Who could go out before you? Find the card that keeps them waiting.",
        )

    def _after_move(self, game: Game, turns: int | None, card: Card | None, reply: Reply) -> Reply:
        view = self._known(game)
        if card and card not in sure_cards(view):
            risk = "Someone else could then go out first."
            return Reply(False, sentences(what_it_does(effect(view, card)), risk))
        reply = super()._after_move(game, turns, card, reply)
        if len(view.legal_cards) > 1:
            return replace(reply, text=say("After {card}, the win is still sure.", card=card))
        return reply


@dataclass(frozen=True, kw_only=True)
class Challenge(Scene):
    """A whole hand against a bot, on one of `deals`, with stars for choices and not for winning.

    A choice counts if `idea`, or an idea taught before it, decides it.
    """

    idea: str
    against: str
    deals: Sequence[int]
    help: int | None = NO_HELP

    def check(self) -> None:
        as_idea(self.idea)
        if self.against not in BOTS:
            raise FanTanError(f"No bot is called {quote(self.against)}: {', '.join(BOTS)}.")
        if isinstance(self.deals, str) or not isinstance(self.deals, Sequence) or not self.deals:
            raise FanTanError("Give deals as a list of seeds, such as [1, 2, 3].")
        for seed in self.deals:
            self.start(seed)

    @property
    def view(self) -> View:
        return self.start(self.deals[0]).view(YOU)

    def first_step(self) -> Step:
        numbers = range(1, len(self.deals) + 1)
        buttons = tuple(Button(f"deal-{number}", f"Deal {number}") for number in numbers)
        seeds = {button.key: seed for button, seed in zip(buttons, self.deals, strict=True)}

        def deal(answer: Answer) -> Reply:
            game = self._round(self.start(seeds[str(answer)]))[-1]
            return Reply(
                True, "Your choices earn the stars, win or lose.", then=self._turn(game, ())
            )

        return Step(
            stage=Stage(look=None),
            judge=deal,
            solve=lambda: next(iter(seeds)),
            prompt="Pick any deal.",
            hint="They all test the same idea. Come back and try another.",
            buttons=buttons,
        )

    def _advice(self, view: View) -> Hint:
        ideas = as_idea(self.idea).so_far
        return hint(view, self.against, ideas=ideas, names=NAMES[: view.players])

    def _with_clues(self, game: Game) -> Stage:
        """Nobody is marked down for a clue that has left the screen."""
        if Idea.TRACKING not in as_idea(self.idea).so_far:
            return self._stage(game)
        clues = read_table(game.view(YOU), self.against, names=NAMES[: game.players])
        return replace(self._stage(game), clues=tuple(clue.text for clue in clues))

    def _turn(self, game: Game, marks: tuple[bool, ...]) -> Step:
        view = game.view(YOU)
        return replace(
            turn(view, self._with_clues(game), partial(self._mark, game, marks), passing=False),
            solve=lambda: self._advice(view).card or PASS,
            hint=lambda: self._advice(view).nudge,
            prompt="" if game.history else "You go first.",
        )

    def _mark(self, game: Game, marks: tuple[bool, ...], card: Card | None, reply: Reply) -> Reply:
        view = game.view(YOU)
        ideas, names = as_idea(self.idea).so_far, NAMES[: view.players]
        graded = grade(view, card, self.against, ideas=ideas, names=names)
        counts = graded.idea or (not graded.cost and self._advice(view).idea)
        marks += (not graded.cost,) if counts else ()
        games = self._round(game.move(card))
        last = games[-1]
        if last.is_over:
            said = sentences(graded.text if counts else "", ending(last), _score(marks))
            stars = stars_for(marks)
            return replace(self._acted_out(games, said), plain=stars == 1, stars=stars)
        text, then = graded.text if counts else reply.text, self._turn(last, marks)
        return replace(self._acted_out(games, text, then), plain=bool(counts and graded.cost))

    def _choose(self, view: View) -> Card:
        return BOTS[self.against](view, Random(len(view.history)))


def stars_for(marks: Sequence[bool]) -> int:
    share = sum(marks) / len(marks) if marks else 0
    return 1 + (share >= 0.5) + (share >= 0.8)


def _score(marks: Sequence[bool]) -> str:
    if not marks:
        return "No choice in this hand tested you. Try another."
    return f"Good choices: {sum(marks)} out of the {len(marks)} that tested you."
