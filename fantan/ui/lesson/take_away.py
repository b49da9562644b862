"""Stars to take away from Binder, for a learner whose next visit is on another device."""

from typing import TypedDict

from fantan.classroom.links.ways_in import binder_link
from fantan.course.resume import resume_code, stars_in_code
from fantan.course.syllabus import START
from fantan.progress.progress import Progress


class TakeAwayState(TypedDict):
    code: str
    link: str


def take_away_state(progress: Progress) -> TakeAwayState | None:
    """None anywhere else, and while there are no stars."""
    code = resume_code(progress)
    link = binder_link(START, f"stars={code}")
    return {"code": code, "link": link} if link and stars_in_code(code) else None
