"""The card at the end of a lesson or a check."""

from dataclasses import dataclass

from fantan.classroom.assignment.pupil import page_after_in_class
from fantan.course.scorecard import Scorecard
from fantan.course.series import Ending
from fantan.course.syllabus import MORE_LESSONS, PLAY, START, page_named
from fantan.progress.progress import Progress
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.lesson.take_away import TakeAwayState, take_away_state


@dataclass(frozen=True)
class HandIn:
    link: str  # to the class's form, with the code in it
    host: str


@dataclass(frozen=True, kw_only=True)
class EndingState(Ending):
    take_away: TakeAwayState | None
    hand_in: HandIn | None = None


def ending_state(ending: Ending, progress: Progress, ends_the_visit: bool = True) -> EndingState:
    """A check or a class's last step ends a visit's work, and so does the course's last lesson."""
    take_away = take_away_state(progress) if ends_the_visit else None
    return EndingState(**vars(ending), take_away=take_away)


class Finish(ProgressWidget):
    """A lesson's stars, its summary and the way on."""

    page = "lesson/finish"

    def __init__(self, scorecard: Scorecard, summary: str) -> None:
        self._scorecard, self._summary = scorecard, summary
        super().__init__()

    def state(self) -> EndingState:
        progress = self._store.latest
        onward = page_after_in_class(progress, self._scorecard.lesson)
        ending = self._scorecard.ending(self._summary, onward)
        is_extra = onward == START and page_named(self._scorecard.lesson) in MORE_LESSONS
        return ending_state(ending, progress, ends_the_visit=PLAY in ending.links or is_extra)
