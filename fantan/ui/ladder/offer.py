"""The way into the deal of the day."""

from datetime import date
from typing import TypedDict

from fantan.course.ladder.daily import Daily
from fantan.locale.message import say
from fantan.ui.board.board import ButtonState, button

DAILY = say("Deal of the day")
COMPARE = say("You and the coach")
PLAY_TODAY = say("Play today’s deal")
GO_ON_AGAIN = say("Go on with my new try")


class DailyOffer(TypedDict):
    title: str
    day: str
    text: str
    buttons: list[ButtonState]


def offer_state(saved: Daily | None, today: date | None) -> DailyOffer:
    """Until the browser has told its date, whatever is saved is taken for today's."""
    text = say(
        "Everyone gets the same cards today. Play them your way. "
        "Then see what the owl, your coach, picks."
    )
    buttons = [button("today", PLAY_TODAY)]
    if saved and today not in (None, saved.day):
        if saved.first and not saved.first_try.game.is_over:
            buttons.append(button("daily", say("Finish my older deal")))
    elif saved and saved.finished:
        text = say("You have played today’s deal. Each day has a new one.")
        buttons = [button("compare", COMPARE)]
        if saved.finished != saved:
            buttons.append(button("daily", GO_ON_AGAIN))
    elif saved:
        buttons = [button("today", say("Go on with today’s deal"))]
    day = today.isoformat() if today else ""
    return {"title": DAILY, "day": day, "text": text, "buttons": buttons}
