"""The ideas that a class's check asks about: one for each of lessons 1 to 13."""

from fantan.coach.ideas import Idea
from fantan.course.check_chances import ChanceIdea
from fantan.course.check_questions import RuleIdea
from fantan.course.syllabus import Page, lesson_page

Subject = RuleIdea | Idea | ChanceIdea

SUBJECTS: tuple[Subject, ...] = (*RuleIdea, *Idea, *ChanceIdea)


def lesson_of(subject: Subject) -> int:
    return SUBJECTS.index(subject) + 1


def page_of(subject: Subject) -> Page:
    return lesson_page(lesson_of(subject))
