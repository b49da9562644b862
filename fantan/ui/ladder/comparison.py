"""A finished deal of the day, as its review's choices beside the coach's cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, TypedDict

from fantan.coach.grade import Grade
from fantan.coach.review import Choice
from fantan.course.ladder.daily import Daily
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.locale.message import NOTHING, Message, say
from fantan.progress.progress import Progress
from fantan.table.cast import READER, YOU
from fantan.table.coaching import imagined, in_voice, review_of
from fantan.table.store import with_progress
from fantan.table.table import Table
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


@dataclass(frozen=True)
class Comparison:
    daily: Daily
    table: Table  # at the end of the latest try that was played out
    first_try: Table | None  # if that was another

    def why(self, turn: int) -> Showing:
        setup = self.table.sitting.setup
        for choice in _choices(self.table):
            if choice.turn == turn:
                deal = imagined(self.table, choice.view, choice.grade.card)
                return Showing(deal, setup.names, faces=setup.faces)
        raise FanTanError(f"You made no choice on turn {quote(turn)}.")

    def state(self, today: date | None) -> ComparisonState:
        choices = _choices(self.table)
        buttons = [button("review", say("Review")), button("again", say("Try this deal again"))]
        if self.daily.finished != self.daily:  # a new try has the table, so no review is there
            buttons = [button("daily", GO_ON_AGAIN)]
        if today not in (None, self.daily.day):
            buttons.insert(0, button("today", PLAY_TODAY, primary=True))
        return {
            "summary": _summary(choices),
            "note": self._note(),
            "you": READER,
            "coach": say("Coach"),
            "whyLabel": SHOW_WHY,
            "rows": [_row(choice.turn, in_voice(self.table, choice.grade)) for choice in choices],
            "buttons": buttons,
        }

    def _note(self) -> str:
        if not self.first_try:
            return say("Only choices that mattered count. The coach saw just what you saw.")
        if not (first := _choices(self.first_try)):
            return say("You knew the cards this time.")
        return say(
            "You knew the cards this time. Your first try was {good} of {count}.",
            good=_good(first),
            count=len(first),
        )


def compared(daily: Daily, progress: Progress) -> Comparison | None:
    """None until a try has been played out."""
    if not (finished := daily.finished):
        return None
    table = with_progress(finished.table, progress)
    first_try = None if finished.again is None else replace(table, sitting=finished.first_try)
    return Comparison(daily, table, first_try)


def _choices(table: Table) -> Sequence[Choice]:
    return review_of(table, YOU).choices


def _summary(choices: Sequence[Choice]) -> Message:
    if not choices:
        return say("None of your own choices made much difference.")
    return say(
        "You chose as well as the coach on {good} of {count} turn.",
        "You chose as well as the coach on {good} of {count} turns.",
        good=_good(choices),
        count=len(choices),
    )


def _good(choices: Sequence[Choice]) -> int:
    return sum(not choice.grade.cost for choice in choices)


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
