"""What a class is to do, in words: for the projector, the teacher and the learner."""

from typing import NamedTuple

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.subjects import page_of
from fantan.classroom.assignment.weeks import title_of
from fantan.coach.ideas import Idea
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import listing, sentences
from fantan.table.menu import rules_name


class _OnLessons(NamedTuple):
    """One sentence, for each way that a class's lessons can fall."""

    one: Wording
    run: Wording
    several: Wording

    def of(self, assignment: Assignment) -> Message:
        first, last = assignment.lessons[0], assignment.lessons[-1]
        is_run = len(assignment.lessons) == last - first + 1 > 2
        wording = self.one if first == last else self.run if is_run else self.several
        return wording(first=first, last=last, lessons=listing(assignment.lessons))


_DO = _OnLessons(
    Wording("Do lesson {first}."),
    Wording("Do lessons {first} to {last}."),
    Wording("Do lessons {lessons}."),
)
_WELCOME = _OnLessons(
    Wording("Welcome! First do lesson {first}."),
    Wording("Welcome! First do lessons {first} to {last}."),
    Wording("Welcome! First do lessons {lessons}."),
)
_SET = _OnLessons(
    Wording("Lesson {first} on the map, with a check."),
    Wording("Lessons {first} to {last} on the map, with a check."),
    Wording("Lessons {lessons} on the map, with a check."),
)
_SET_UNCHECKED = _OnLessons(
    Wording("Lesson {first} on the map."),
    Wording("Lessons {first} to {last} on the map."),
    Wording("Lessons {lessons} on the map."),
)
_PUZZLES = Wording("One puzzle on {themes}.", "{count} puzzles on {themes}.")
_OWN = Wording("One position of your own.", "{count} positions of your own.")
_DEALS = Wording("One shared deal, by {rules} rules.", "{count} shared deals, by {rules} rules.")
_TOURNAMENT = Wording(
    "A tournament of one deal, by {rules} rules.",
    "A tournament of {count} deals, by {rules} rules.",
)


def welcome(assignment: Assignment) -> str:
    return _WELCOME.of(assignment)


def class_task(assignment: Assignment) -> str:
    """What the class's own page is called, on the buttons that lead to it."""
    if assignment.is_tournament:
        return say("Tournament")
    if assignment.deals:
        return say("Class game")
    if assignment.is_only_lessons:
        return say("My code")
    return say("Class check") if assignment.checks_lessons else say("Class puzzles")


def class_steps(assignment: Assignment) -> list[str]:
    steps: list[str] = (
        [say("Choose “{week}”.", week=title_of(assignment))] if assignment.week else []
    )
    steps += [_DO.of(assignment)] if assignment.lessons else []
    if assignment.is_tournament:
        steps.append(say("Play the tournament."))
    elif assignment.deals:
        steps.append(say("Play the class game.", "Play the class games.", count=assignment.deals))
    if assignment.question_count:
        steps.append(say("Do the check.") if assignment.checks_lessons else say("Do the puzzles."))
    return [*steps, say("Hand in your code.")]


def what_is_set(assignment: Assignment) -> str:
    on_the_map = _SET if assignment.checks_lessons else _SET_UNCHECKED
    said = [on_the_map.of(assignment)] if assignment.lessons else []
    if assignment.themes:
        titles = (say("“{text}”", text=page_of(Idea(theme)).title) for theme in assignment.themes)
        said.append(
            _PUZZLES(count=assignment.puzzles * len(assignment.themes), themes=listing(titles))
        )
    if assignment.own:
        said.append(_OWN(count=assignment.own))
    if assignment.deals:
        wording = _TOURNAMENT if assignment.is_tournament else _DEALS
        said.append(wording(count=assignment.deals, rules=rules_name(assignment.rules)))
    return sentences(*said)
