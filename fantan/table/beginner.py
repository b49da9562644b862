"""Who gets the gentlest opponents, and the coach's brief voice until they ask for more."""

import re

from fantan.coach.ideas import Idea
from fantan.progress.progress import Progress


def is_beginner(progress: Progress) -> bool:
    """Someone who is learning the rules here, and has not yet finished a strategy lesson."""
    has_strategy = any(idea.lesson in progress.stars for idea in Idea)
    return any(map(_is_a_rules_lesson, progress.stars)) and not has_strategy


def _is_a_rules_lesson(key: str) -> bool:
    """They are those numbered before the first on strategy."""
    numbered = re.fullmatch("([0-9]{2})_[^/]+", key)
    return bool(numbered and int(numbered[1]) < min(idea.number for idea in Idea))
