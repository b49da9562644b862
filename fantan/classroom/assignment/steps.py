"""What a class is to do, in words: for the projector, the teacher and the learner."""

from typing import NamedTuple

from fantan.classroom.assignment.subjects import page_of
from fantan.classroom.assignment.terms import Terms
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

    def of(self, terms: Terms) -> Message:
        first, last = terms.lessons[0], terms.lessons[-1]
        is_run = len(terms.lessons) == last - first + 1 > 2
        wording = self.one if first == last else self.run if is_run else self.several
        return wording(first=first, last=last, lessons=listing(terms.lessons))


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
_PUZZLES = Wording("One puzzle on {themes}.", "{count} puzzles on {themes}.")
_OWN = Wording("One position of your own.", "{count} positions of your own.")
_DEALS = Wording("One shared deal, by {rules} rules.", "{count} shared deals, by {rules} rules.")
_TOURNAMENT = Wording(
    "A tournament of one deal, by {rules} rules.",
    "A tournament of {count} deals, by {rules} rules.",
)


def welcome(terms: Terms) -> str:
    return _WELCOME.of(terms)


def class_task(terms: Terms) -> str:
    """What the class's own page is called, on the buttons that lead to it."""
    if terms.is_tournament:
        return say("Tournament")
    if terms.deals:
        return say("Class game")
    return say("Class check") if terms.lessons else say("Class puzzles")


def class_steps(terms: Terms) -> list[str]:
    steps: list[str] = [say("Choose “{week}”.", week=title_of(terms))] if terms.week else []
    steps += [_DO.of(terms)] if terms.lessons else []
    if terms.is_tournament:
        steps.append(say("Play the tournament."))
    elif terms.deals:
        steps.append(say("Play the class game.", "Play the class games.", count=terms.deals))
    if terms.question_count:
        steps.append(say("Do the check.") if terms.lessons else say("Do the puzzles."))
    return [*steps, say("Hand in your code.")]


def what_is_set(terms: Terms) -> str:
    said = [_SET.of(terms)] if terms.lessons else []
    if terms.themes:
        titles = (say("“{text}”", text=page_of(Idea(theme)).title) for theme in terms.themes)
        said.append(_PUZZLES(count=terms.puzzles * len(terms.themes), themes=listing(titles)))
    if terms.own:
        said.append(_OWN(count=terms.own))
    if terms.deals:
        wording = _TOURNAMENT if terms.is_tournament else _DEALS
        said.append(wording(count=terms.deals, rules=rules_name(terms.rules)))
    return sentences(*said)
