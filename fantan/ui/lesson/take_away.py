"""Stars to take away from Binder, where the next visit may not find the browser's copy."""

from typing import TypedDict

from fantan.classroom.links import binder_link
from fantan.course.syllabus import START
from fantan.progress.progress import Progress
from fantan.progress.resume import resume_code, stars_in_code


class TakeAwayState(TypedDict):
    code: str
    link: str


def take_away_state(progress: Progress) -> TakeAwayState | None:
    """None anywhere else, and while there are no stars."""
    code = resume_code(progress)
    link = binder_link(START, f"stars={code}")
    return {"code": code, "link": link} if link and stars_in_code(code) else None
