"""The card at the end of a lesson or a check."""

from typing import TypedDict

from fantan.classroom.pupil import page_after_in_class
from fantan.coach.words.message import Message
from fantan.course.scorecard import Scorecard
from fantan.course.series import Ending
from fantan.course.syllabus import Page
from fantan.progress.progress import Progress
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.lesson.take_away import TakeAwayState, take_away_state


class PageState(TypedDict):
    name: str
    title: str
    blurb: str
    card: str
    link: str
    number: int | None


class FindingState(TypedDict):
    text: str
    revisit: PageState | None


class EndingState(TypedDict):
    title: str
    text: Message
    stars: int
    findings: list[FindingState]
    code: str
    code_caption: str
    links: list[PageState]  # the first is the way on
    takeAway: TakeAwayState | None


def page_state(page: Page) -> PageState:
    return {
        "name": page.name,
        "title": page.title,
        "blurb": page.blurb,
        "card": page.card,
        "link": page.link,
        "number": page.number,
    }


def ending_state(ending: Ending, progress: Progress) -> EndingState:
    return {
        "title": ending.title,
        "text": Message(ending.text),
        "stars": ending.stars,
        "findings": [
            {"text": each.text, "revisit": page_state(each.revisit) if each.revisit else None}
            for each in ending.findings
        ],
        "code": ending.code,
        "code_caption": ending.code_caption,
        "links": list(map(page_state, ending.links)),
        "takeAway": take_away_state(progress),
    }


class Finish(ProgressWidget):
    """A lesson's stars, its summary and the way on."""

    page = "lesson/finish"

    def __init__(self, scorecard: Scorecard, summary: str) -> None:
        self._scorecard, self._summary = scorecard, summary
        super().__init__()

    def state(self) -> EndingState:
        progress = self._store.latest
        onward = page_after_in_class(progress, self._scorecard.lesson)
        return ending_state(self._scorecard.ending(self._summary, onward), progress)
