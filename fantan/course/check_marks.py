"""What the marks of a rules check come to: the ideas that were missed, and its stars."""

from fantan.course.check_questions import RuleIdea
from fantan.course.syllabus import CHECK
from fantan.progress import slots
from fantan.progress.progress import Progress
from fantan.progress.saved import CheckSitting

QUESTIONS_AN_IDEA = 2
QUESTIONS = QUESTIONS_AN_IDEA * len(RuleIdea)
MISSES_ALLOWED = {3: 0, 2: 2, 1: 5}  # for each number of stars

Marks = tuple[bool, ...]  # for each question answered: right at the first try?


def marks_for(marks: Marks, idea: RuleIdea) -> Marks:
    first = list(RuleIdea).index(idea) * QUESTIONS_AN_IDEA
    return marks[first : first + QUESTIONS_AN_IDEA]


def idea_asked(question: int) -> RuleIdea:
    return list(RuleIdea)[question // QUESTIONS_AN_IDEA]


def missed(marks: Marks) -> list[RuleIdea]:
    return [idea for idea in RuleIdea if not all(marks_for(marks, idea))]


def stars_for(marks: Marks) -> int:
    misses = marks.count(False)
    return max((stars for stars, most in MISSES_ALLOWED.items() if misses <= most), default=0)


def with_stars_for(progress: Progress, marks: Marks) -> Progress:
    """Only a whole check on all the rules earns stars on the map."""
    earned = len(marks) == QUESTIONS and stars_for(marks)
    return progress.with_stars({CHECK.name: earned}) if earned else progress


def is_failed(marks: Marks) -> bool:
    """Whether it is finished, with too many misses for two stars."""
    return len(marks) == QUESTIONS and stars_for(marks) < 2


def latest_marks(progress: Progress) -> Marks:
    """Of the learner's own check. A finished one stands until another has been finished."""
    standings = map(_standing, reversed(progress.each(slots.CHECK).values()))
    return next(filter(None, standings), ())


def _standing(sat: CheckSitting) -> Marks:
    return sat.marks if len(sat.marks) == QUESTIONS else sat.before or sat.marks
