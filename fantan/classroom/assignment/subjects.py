"""The ideas that a class's check asks about: one for each lesson."""

from fantan.coach.ideas import Idea
from fantan.course.check_questions import RuleIdea
from fantan.course.syllabus import RULES, STRATEGY, Page

Subject = RuleIdea | Idea

SUBJECTS: tuple[Subject, ...] = (*RuleIdea, *Idea)
_PAGES = (*RULES, *STRATEGY)


def lesson_page(number: int) -> Page:
    return _PAGES[number - 1]


def lesson_of(subject: Subject) -> int:
    return SUBJECTS.index(subject) + 1


def page_of(subject: Subject) -> Page:
    return lesson_page(lesson_of(subject))
