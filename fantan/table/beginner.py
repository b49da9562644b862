"""Who gets the gentlest opponents, and the coach's brief voice until they ask for more."""

from fantan.coach.ideas import Idea
from fantan.progress.progress import Progress

_RULES_LESSONS = "01_sevens", "02_building", "03_ends", "04_passing", "05_dealing", "06_chips"


def is_beginner(progress: Progress) -> bool:
    """Someone who is learning the rules here, and has not yet finished a strategy lesson."""
    has_strategy = any(idea.lesson in progress.stars for idea in Idea)
    has_rules = any(lesson in progress.stars for lesson in _RULES_LESSONS)
    return has_rules and not has_strategy
