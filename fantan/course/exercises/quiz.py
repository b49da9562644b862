"""What a question is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fantan.course.exercises.exercise import Answer, Reply, Stage
from fantan.engine import notation
from fantan.engine.cards import Card, Cards
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.view import View
from fantan.table.cast import NAMES, seat_of
from fantan.table.options import Look

CHOICES = 4


@dataclass(frozen=True)
class Setting:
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
    replies: Mapping[Answer, Reply]  # in the order that they are offered
    hint: str
    places: Mapping[str, Card] = field(default_factory=dict)  # that stand for some answers


Ask = Callable[[Setting], Quiz]


def by_number(
    right: int, traps: Iterable[int], yes: str, no: str, solved: Stage | None = None
) -> dict[Answer, Reply]:
    """Numbers to choose from: the right one, the likely slips, and then its neighbours."""
    near = right + 1, right - 1, right + 2, right + 3
    offered = [number for number in dict.fromkeys([right, *traps, *near]) if number >= 0]
    return {
        str(number): Reply(True, yes, stage=solved)
        if number == right
        else Reply(False, f"Not {number}. {no}")
        for number in sorted(offered[:CHOICES])
    }


def by_seat(view: View, judge: Callable[[int], Reply]) -> dict[Answer, Reply]:
    return {NAMES[seat]: judge(seat) for seat in range(view.players)}
