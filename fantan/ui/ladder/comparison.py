"""A finished deal of the day, with the learner's choices beside the coach's."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, TypedDict

from fantan.coach.advice import advise
from fantan.coach.grade import Grade, grade
from fantan.coach.ideas import Ideas
from fantan.coach.why.imagined import imagine
from fantan.course.ladder.daily import OPPONENTS, Daily
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.locale.message import NOTHING, Message, say
from fantan.table.cast import READER, YOU
from fantan.table.sitting import Sitting
from fantan.table.talk import GRADE_WORDS
from fantan.ui.board.board import ButtonState, button
from fantan.ui.ladder.offer import GO_ON_AGAIN, PLAY_TODAY
from fantan.ui.why.showing import SHOW_WHY, Showing

Likeness = Literal["same", "equal", "worse"]


class ChoiceRow(TypedDict):
    turn: int
    yours: Card
    coachs: Card
    likeness: Likeness
    title: str
    text: Message  # only where the coach's card was better, so that those stand out


class ComparisonState(TypedDict):
    summary: str
    note: str
    you: str
    coach: str
    whyLabel: str
    rows: list[ChoiceRow]
    buttons: list[ButtonState]


class Comparison:
    def __init__(self, daily: Daily, ideas: Ideas, is_trying_again: bool = False) -> None:
        self._daily, self._ideas, self._is_trying_again = daily, ideas, is_trying_again
        self._grades = self._graded(daily.sitting)
        self._first_grades = None if daily.again is None else self._graded(daily.first_try)

    def _graded(self, sitting: Sitting) -> dict[int, Grade]:
        """By turn. The review asks the coach the same, so the two agree."""
        names = sitting.setup.names
        return {
            turn: grade(sitting.games[turn].view(), card, OPPONENTS, ideas=self._ideas, names=names)
            for turn, card in sitting.own_choices(YOU).items()
        }

    def why(self, turn: int) -> Showing:
        if turn not in self._grades:
            raise FanTanError(f"You made no choice on turn {quote(turn)}.")
        sitting = self._daily.sitting
        advice = advise(sitting.games[turn].view(), OPPONENTS, self._ideas)
        names, faces = sitting.setup.names, sitting.setup.faces
        return Showing(imagine(advice, self._grades[turn].card, names), names, faces=faces)

    def state(self, today: date | None) -> ComparisonState:
        grades = list(self._grades.values())
        buttons = [button("review", say("Review")), button("again", say("Try this deal again"))]
        if self._is_trying_again:  # the table is taken, so the first try has no review there
            buttons = [button("daily", GO_ON_AGAIN)]
        if today not in (None, self._daily.day):
            buttons.insert(0, button("today", PLAY_TODAY, primary=True))
        return {
            "summary": say(
                "You chose as well as the coach on {good} of {count} turn.",
                "You chose as well as the coach on {good} of {count} turns.",
                good=_good(grades),
                count=len(grades),
            ),
            "note": self._note(),
            "you": READER,
            "coach": say("Coach"),
            "whyLabel": SHOW_WHY,
            "rows": [_row(turn, graded) for turn, graded in self._grades.items()],
            "buttons": buttons,
        }

    def _note(self) -> str:
        if self._first_grades is None:
            return say("Only turns with a choice count. The coach saw just what you saw.")
        first = list(self._first_grades.values())
        return say(
            "You knew the cards this time. Your first try was {good} of {count}.",
            good=_good(first),
            count=len(first),
        )


def _good(grades: Sequence[Grade]) -> int:
    return sum(not graded.cost for graded in grades)


def _row(turn: int, graded: Grade) -> ChoiceRow:
    assert graded.card and graded.best  # only a pass has neither
    likeness: Likeness
    if graded.cost:
        likeness, title = "worse", GRADE_WORDS[graded.label]
    elif graded.card == graded.best:
        likeness, title = "same", say("The same card")
    else:
        likeness, title = "equal", say("Just as good")
    return {
        "turn": turn,
        "yours": graded.card,
        "coachs": graded.best,
        "likeness": likeness,
        "title": title,
        "text": graded.text if graded.cost else NOTHING,
    }
