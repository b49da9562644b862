"""Where a learner goes next.

The usual way is the rules, the check, Pip, and then each strategy lesson with the rung that it
beats. A class has its own way, in classroom/assignment/pupil.py.
"""

from dataclasses import replace

from fantan.course.check_marks import QUESTIONS, is_failed, latest_marks, missed
from fantan.course.ladder.climb import beaten, next_rung
from fantan.course.ladder.rungs import RUNGS, Rung
from fantan.course.look_again import lessons_to_revisit
from fantan.course.syllabus import (
    CHECK,
    LADDER,
    RULES,
    START,
    STRATEGY,
    USUAL_WAY,
    Page,
    lesson_page,
    page_after,
)
from fantan.locale.message import say
from fantan.progress.progress import Progress, solved_in

_BASICS = (*RULES, CHECK)


def where_to_continue(progress: Progress) -> Page:
    """What the learner most needs: the rules that a failed check missed, or else the next step."""
    to_revisit = lessons_to_revisit(progress)
    if to_revisit and is_failed(latest_marks(progress)):
        return to_revisit[0]
    return _next_step(progress)


def where_it_leads(progress: Progress, lesson: str) -> Page:
    """A lesson that the check sent the learner back to leads past those that are known."""
    marks = latest_marks(progress)
    if len(marks) == QUESTIONS and any(idea.page.name == lesson for idea in missed(marks)):
        others = (page for page in lessons_to_revisit(progress) if page.name != lesson)
        return next(others, None) or _next_step(progress)
    return _step_after(progress, lesson)


def links_from(name: str, onward: Page) -> tuple[Page, ...]:
    """For the end of a page. Nobody has to win a match to get to the next strategy lesson."""
    past_the_rung = [page_after(name)] if onward.rung and page_after(name) not in _BASICS else []
    return tuple(dict.fromkeys([onward, *past_the_rung, START]))


def lesson_of(rung: Rung) -> Page:
    return lesson_page(rung.idea.number)


def lesson_before(progress: Progress, rung: Rung) -> Page | None:
    """The lesson to take before facing this rung, if there is one. The rules are enough for Pip."""
    lesson = lesson_of(rung)
    is_to_do = lesson in STRATEGY and lesson.name not in progress.stars
    if rung != next_rung(progress) or rung == RUNGS[0] or not is_to_do:
        return None
    leading_up = STRATEGY[: STRATEGY.index(lesson)]
    onward = _next_step(progress)
    return onward if onward in leading_up else lesson


def has_started(progress: Progress) -> bool:
    return bool(_finished(progress)) or any(solved_in(progress, page.name) for page in USUAL_WAY)


def _next_step(progress: Progress) -> Page:
    """It follows the farthest page that is finished. A look ahead skips nothing.

    Someone who began with the check, the ladder or strategy is not sent back to the rules.
    """
    if finished := _finished(progress):
        return _step_after(progress, finished[-1].name)
    begun = next((page for page in USUAL_WAY if solved_in(progress, page.name)), _BASICS[0])
    return _BASICS[0] if begun in RULES else begun


def _finished(progress: Progress) -> list[Page]:
    """The check counts even with no stars, and a win on the ladder stands in for the rules."""
    names = set(progress.stars)
    has_skipped = beaten(progress) and names.isdisjoint(page.name for page in RULES)
    if has_skipped or len(latest_marks(progress)) == QUESTIONS:
        names.add(CHECK.name)
    return [page for page in USUAL_WAY if page.name in names]


def _step_after(progress: Progress, name: str) -> Page:
    """The next rung if this page has readied the learner for it, or else the next page."""
    if rung := next_rung(progress):
        is_first_match = rung == RUNGS[0] and name == CHECK.name
        if is_first_match or name in (rung.idea.lesson, USUAL_WAY[-1].name):
            return replace(LADDER, title=say("Now beat {name}", name=rung.name), rung=rung.bot)
    return page_after(name)
