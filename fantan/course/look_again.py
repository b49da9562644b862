"""A miss in the rules check sets its lesson again, until each exercise has been solved afresh."""

from collections.abc import Collection

from fantan.course.check_marks import latest_marks, missed
from fantan.course.syllabus import RULES, Page
from fantan.progress.progress import Progress
from fantan.progress.slots import REDONE


def lessons_to_revisit(progress: Progress) -> list[Page]:
    pages = (idea.page for idea in missed(latest_marks(progress)))
    return [
        page for page in pages if page in RULES and page.name not in _redone(progress, page.name)
    ]


def is_set_again(progress: Progress, lesson: str, key: str) -> bool:
    """Whether the exercise with this key has yet to be solved since its lesson was missed."""
    return _is_to_revisit(progress, lesson) and key not in _redone(progress, lesson)


def with_miss(progress: Progress, lesson: str) -> Progress:
    return progress.with_value(REDONE.of(lesson), None)


def with_redone(progress: Progress, lesson: str, key: str, every_key: Collection[str]) -> Progress:
    """Notes a solved exercise. With the last of `every_key`, the lesson is noted too."""
    if not _is_to_revisit(progress, lesson):
        return progress
    redone = {*_redone(progress, lesson), key}
    if every_key and redone.issuperset(every_key):
        redone.add(lesson)
    return progress.with_value(REDONE.of(lesson), tuple(sorted(redone)))


def _is_to_revisit(progress: Progress, lesson: str) -> bool:
    return any(page.name == lesson for page in lessons_to_revisit(progress))


def _redone(progress: Progress, lesson: str) -> tuple[str, ...]:
    return progress.get(REDONE.of(lesson)) or ()
