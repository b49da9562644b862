"""What a question is given, and what it gives back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from fantan.course.exercises.exercise import Button, Reply, Stage, Step
from fantan.engine import notation
from fantan.engine.cards import Card, Cards
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.table_options import Look
from fantan.table.cast import NAMES, seat_of

CHOICES = 4

Replies = dict[Card | Button, Reply]  # in the order that they are offered


@dataclass(frozen=True)
class QuestionInput:
    view: View
    about: Any
    look: Look
    cards: Cards  # as the author listed them: a sorted hand would give some answers away

    def needs(self, example: str) -> Any:
        if self.about is None:
            raise FanTanError(f"This question needs something like about={example}.")
        return self.about

    @property
    def card(self) -> Card:
        return notation.card(self.needs('"10♥"'))

    @property
    def seat(self) -> int:
        return seat_of(self.needs('"Mina"'), self.view.players)

    @property
    def numbers(self) -> tuple[int, ...]:
        given = self.needs("[3, 4, 5]")
        listed = given if isinstance(given, list | tuple) else [given]
        return tuple(whole_number(number, "What it is about") for number in listed)


@dataclass(frozen=True)
class Quiz:
    stage: Stage
    replies: Replies
    hint: str

    @property
    def step(self) -> Step:
        buttons = tuple(each for each in self.replies if isinstance(each, Button))
        answers = (each.key if isinstance(each, Button) else each for each in self.replies)
        replies = dict(zip(answers, self.replies.values(), strict=True))
        if not (right := [answer for answer, reply in replies.items() if reply.right]):
            raise FanTanError("None of its answers is right.")
        return Step(
            stage=self.stage,
            judge=replies.__getitem__,
            solve=lambda: right[0],
            hint=self.hint,
            buttons=buttons,
            tap_cards=not buttons,
        )


Ask = Callable[[QuestionInput], Quiz]


def by_number(
    right: int, traps: Iterable[int], yes: str, no: str, solved: Stage | None = None
) -> Replies:
    """Numbers to choose from: the right one, the likely slips, and then its neighbours."""
    near = right + 1, right - 1, right + 2, right + 3
    offered = [number for number in dict.fromkeys([right, *traps, *near]) if number >= 0]
    return {
        Button(str(number), str(number)): Reply(True, yes, stage=solved)
        if number == right
        else Reply(False, sentences(say("Not {number}.", number=number), no))
        for number in sorted(offered[:CHOICES])
    }


def by_seat(seats: Iterable[int], judge: Callable[[int], Reply]) -> Replies:
    return {Button(f"seat-{seat}", NAMES[seat], seat=seat): judge(seat) for seat in seats}
