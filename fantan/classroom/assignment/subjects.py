"""The ideas that a class's check asks about: one for each lesson."""

from fantan.coach.ideas import Idea
from fantan.course.check_questions import RuleIdea
from fantan.course.syllabus import COURSE, Page
from fantan.locale.message import say

Subject = RuleIdea | Idea

SUBJECTS: tuple[Subject, ...] = (*RuleIdea, *Idea)


def lesson_page(number: int) -> Page:
    """A result code may come from a course with more lessons than this one."""
    unknown = Page(f"{number:02}", say("Lesson {number}", number=number), "", "")
    return next((page for page in COURSE if page.number == number), unknown)


def lesson_of(subject: Subject) -> int:
    return SUBJECTS.index(subject) + 1


def page_of(subject: Subject) -> Page:
    return lesson_page(lesson_of(subject))
