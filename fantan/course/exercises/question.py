"""A question about the table, with a reason for each answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from fantan.course.exercises import card_questions as cards
from fantan.course.exercises import chip_questions as chips
from fantan.course.exercises import seat_questions as seats
from fantan.course.exercises import tactics_questions as tactics
from fantan.course.exercises.exercise import Button, OnTable, Reply, Stage, Step, mixed
from fantan.course.exercises.quiz import Ask, QuestionInput, Quiz
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.naming import written
from fantan.engine.notation import read_cards
from fantan.engine.rules import player_count
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.table.cast import seat_of

ASKS: dict[str, Ask] = cards.ASKS | seats.ASKS | chips.ASKS | tactics.ASKS


@dataclass(frozen=True, kw_only=True)
class Question(OnTable):
    """Either `ask` names a question that the engine answers, or `right` and `wrong` give one.

    `right` and `wrong` map each answer to its reason.
    """

    ask: str = ""
    about: Any = None
    dealer: str | int | None = None
    right: Mapping[str, str] | None = None
    wrong: Mapping[str, str] | None = None
    may_be_over: ClassVar[bool] = True

    @cached_property
    def view(self) -> View:
        if self.hand:
            view = super().view
        elif self.hand_sizes is None:
            view = self.onlooker(player_count(self.players or 4))
        elif not isinstance(self.hand_sizes, list | tuple):
            raise FanTanError("hand_sizes must be a list of numbers, one for each seat.")
        else:
            sizes = tuple(whole_number(size, "A hand size") for size in self.hand_sizes)
            view = replace(self.onlooker(player_count(len(sizes))), hand_sizes=sizes)
        dealer = view.dealer if self.dealer is None else seat_of(self.dealer, view.players)
        return replace(view, dealer=dealer)

    def first_step(self) -> Step:
        if self.ask:
            return self._asked().step
        return replace(self._written().step, is_hint_free=lambda: not self.hint)

    def _asked(self) -> Quiz:
        if self.right or self.wrong:
            raise FanTanError("Give either ask, or right and wrong, not both.")
        if (ask := ASKS.get(str(self.ask).strip().lower())) is None:
            raise FanTanError(f"It cannot ask {quote(self.ask)}. Choose from {', '.join(ASKS)}.")
        return ask(QuestionInput(self.view, self.about, self.look, read_cards(self.hand)))

    def _written(self) -> Quiz:
        if not isinstance(self.right, Mapping) or not isinstance(self.wrong, Mapping):
            raise FanTanError(
                'It needs ask, or answers like right={"No": "Why."} and wrong={"Yes": "Why not."}.'
            )
        given = [*self.right.items(), *self.wrong.items()]
        if len({str(answer) for answer, _ in given}) < len(given):
            raise FanTanError("The same answer is both right and wrong.")
        replies = {
            Button(f"answer-{at}", written(str(answer))): Reply(
                at < len(self.right), written(str(why))
            )
            for at, (answer, why) in enumerate(given)
        }
        stage = Stage(
            view=self.view,
            cards=self.view.hand,
            look=self.look if self.view.layout else None,
            seats=bool(self.players or self.hand_sizes),
            counts=bool(self.hand_sizes),
            dealer=self.dealer is not None,
            pot=self.pot > 0,
            story=self.view.history,
        )
        in_order = mixed(replies, self.goal)
        hint = say("Read each answer, and think of the rules.")
        return Quiz(stage, {each: replies[each] for each in in_order}, hint)
