"""What a class's result codes add up to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.deals import Choices
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.subjects import Subject, page_of
from fantan.classroom.reports.lists.names import folded
from fantan.classroom.reports.roster import Location, Roster, RosterEntry, RosterProblem
from fantan.course.check_chances import ChanceIdea
from fantan.course.check_marks import QUESTIONS_AN_IDEA
from fantan.course.check_questions import RuleIdea
from fantan.course.syllabus import lesson_page
from fantan.engine.cards import Card
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Spelled, sentences


class Skill(NamedTuple):
    title: str
    on_the_wall: str = ""  # where nobody can tap; without it, the question is put as to a learner


# What each question on the rules asks, whatever its cards. There are two for each lesson.
SKILLS = (
    Skill(say("Opening with a seven")),
    Skill(say("Starting another suit"), say("Find each card that fits now.")),
    Skill(say("Finding the cards that fit"), say("Find each card that fits now.")),
    Skill(say("Spotting a card that leaves a gap"), say("Find the wrong move.")),
    Skill(say("Where aces and kings go"), say("Find each card that fits now.")),
    Skill(say("Reading piles")),
    Skill(say("Play or pass, first hand")),
    Skill(say("Play or pass, second hand")),
    Skill(say("Finding the dealer")),
    Skill(say("Who goes first")),
    Skill(say("Counting the pot")),
    Skill(say("Catching someone who held back"), say("Find the pass that was not fair.")),
)
CHANCE_SKILLS = (
    Skill(say("Counting the ways")),
    Skill(say("A chance from the card counts")),
    Skill(say("A chance after a pass")),
    Skill(say("How many to expect")),
    Skill(say("After a run of bad luck")),
)
_SHARE_FOR_MASTERY = 0.75  # so both of two, all of three, and four of five


def skill_of(assignment: Assignment, question: int) -> Skill:
    if question >= len(assignment.asked):
        return Skill(say("Your position {number}", number=question - len(assignment.asked) + 1))
    idea = assignment.asked[question]
    turn = assignment.questions_on(idea).index(question)
    if isinstance(idea, RuleIdea):
        return SKILLS[list(RuleIdea).index(idea) * QUESTIONS_AN_IDEA + turn]
    if isinstance(idea, ChanceIdea):
        return CHANCE_SKILLS[turn]
    return Skill(say("Puzzle {number} on “{title}”", number=turn + 1, title=page_of(idea).title))


class Mastery(StrEnum):
    MASTERED = "mastered"  # nearly all of the idea's questions right at the first try
    PARTLY = "partly"
    NOT_YET = "not_yet"
    UNFINISHED = "unfinished"  # a question was still to come, so it counts neither way
    NOT_REACHED = "not_reached"


class DealOutcome(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"
    NOT_PLAYED = "not_played"


MASTERY_WORDS = {
    Mastery.MASTERED: say("mastered", context="an idea"),
    Mastery.PARTLY: say("partly", context="an idea"),
    Mastery.NOT_YET: say("not yet", context="an idea"),
    Mastery.UNFINISHED: say("unfinished", context="an idea"),
    Mastery.NOT_REACHED: say("not reached", context="an idea"),
}
OUTCOME_WORDS = {
    DealOutcome.WON: say("won", context="a deal"),
    DealOutcome.LOST: say("lost", context="a deal"),
    DealOutcome.STOPPED: say("stopped", context="a deal"),
    DealOutcome.NOT_PLAYED: say("not played", context="a deal"),
}
RIGHT = say("Right", context="how many answers")
NOT_HANDED_IN = say("not handed in")
_ANSWERS = {True: say("right", context="an answer"), False: say("wrong", context="an answer")}

_NO_CLASS_LEFT_OUT = say("This check was taken without the class code. It is left out.")
_NO_CLASS_COUNTED = say("This check was taken without the class code. Its marks are counted.")
# Translators: {place} is a line of a list, such as "line 3".
_SAME_LEARNER = Wording("The same learner as {place}, so they count once.")
_SAME_NAME = Wording("The same name as {place}. Both are counted.")


def mastery(result: Result, idea: Subject) -> Mastery:
    marks = result.marks_for(idea)
    if not marks:
        return Mastery.NOT_REACHED
    if len(marks) < len(result.assignment.questions_on(idea)):
        return Mastery.UNFINISHED
    if sum(marks) >= _SHARE_FOR_MASTERY * len(marks):
        return Mastery.MASTERED
    return Mastery.PARTLY if any(marks) else Mastery.NOT_YET


@dataclass(frozen=True)
class MissedQuestion:
    question: int
    wrong: int
    answered: int


@dataclass(frozen=True)
class Report:
    assignment: Assignment
    entries: tuple[RosterEntry, ...]
    problems: tuple[RosterProblem, ...]
    absent: tuple[str, ...]  # those of the class who have not handed this in

    @cached_property
    def starred_lessons(self) -> tuple[int, ...]:
        """The first kind of result code has no stars."""
        return self.assignment.lessons if any(entry.result.stars for entry in self.entries) else ()

    def stars(self, entry: RosterEntry) -> list[int]:
        earned = dict(zip(entry.result.assignment.lessons, entry.result.stars, strict=False))
        return [earned[lesson] for lesson in self.starred_lessons if lesson in earned]

    def finished(self, lesson: int) -> int:
        return sum(bool(entry.result.stars_in(lesson)) for entry in self.entries)

    def mastered(self, idea: Subject) -> int:
        return sum(mastery(entry.result, idea) is Mastery.MASTERED for entry in self.entries)

    def reached(self, idea: Subject) -> int:
        """How many answered all of the idea's questions."""
        asked = len(self.assignment.questions_on(idea))
        return sum(len(entry.result.marks_for(idea)) == asked for entry in self.entries)

    def marks(self, entry: RosterEntry) -> tuple[bool, ...]:
        """Someone who took the check outside the class may have answered more than it set."""
        return entry.result.marks[: self.assignment.question_count]

    @property
    def misses(self) -> list[MissedQuestion]:
        """The questions that anyone got wrong, worst first. The teacher's own are told apart."""
        tally = Counter(mark for entry in self.entries for mark in enumerate(self.marks(entry)))
        missed = (at for at in range(len(self.assignment.asked)) if tally[at, False])
        misses = (
            MissedQuestion(at, tally[at, False], tally[at, False] + tally[at, True])
            for at in missed
        )
        return sorted(misses, key=lambda miss: -miss.wrong)

    def own_marks(self, number: int) -> list[bool]:
        """Of those who answered this one of the teacher's positions."""
        marks = (entry.result.own_marks for entry in self.entries)
        return [each[number] for each in marks if number < len(each)]

    def own_split(self, number: int) -> Counter[Card]:
        """The cards that they tried first there."""
        picks = (entry.result.picks[number : number + 1] for entry in self.entries)
        return Counter(card for pick in picks for card in pick if card)

    def outcome(self, entry: RosterEntry, deal: int) -> DealOutcome:
        result = entry.result
        if result.assignment != self.assignment or not (
            result.choices[deal] or result.game(deal).is_over
        ):
            return DealOutcome.NOT_PLAYED
        if not result.game(deal).is_over:
            return DealOutcome.STOPPED
        return DealOutcome.WON if result.has_won(deal) else DealOutcome.LOST

    def split(self, deal: int, path: Choices) -> Counter[Card]:
        """What was played next by the learners whose choices began with `path`."""
        return self._splits.get((deal, path), Counter())

    def debated(self, deal: int, most: int) -> list[Choices]:
        """The way to the first choice, which all share, and to those where most disagreed."""
        later = {path: split for (at, path), split in self._splits.items() if at == deal and path}
        dissent = {path: split.total() - max(split.values()) for path, split in later.items()}
        widest = sorted(filter(dissent.get, dissent), key=lambda path: -dissent[path])
        return [(), *sorted(widest[: most - 1], key=len)] if self.split(deal, ()) else []

    @cached_property
    def _splits(self) -> dict[tuple[int, Choices], Counter[Card]]:
        splits: dict[tuple[int, Choices], Counter[Card]] = defaultdict(Counter)
        for entry in self.entries:
            for deal, choices in enumerate(entry.result.choices):
                for made, card in enumerate(choices):
                    splits[deal, choices[:made]][card] += 1
        return splits

    def __str__(self) -> str:
        """For the Python API, and so in English."""
        title = "No class code" if self.assignment == NO_CLASS else f"Class {self.assignment.name}"
        ideas = (f"{page_of(i).title}: {self.mastered(i)} mastered" for i in self.assignment.ideas)
        lessons = (
            f"{lesson_page(number).title}: {self.finished(number)} finished"
            for number in self.assignment.unchecked_lessons
        )
        count = len(self.entries)
        heading = f"{title}: {Message(Spelled(count))} {'learner' if count == 1 else 'learners'}"
        absent = [f"Not handed in: {'; '.join(self.absent)}"] if self.absent else []
        return "\n".join([heading, *ideas, *lessons, *absent])


def lesson_stars(result: Result, lesson: int) -> str:
    if stars := result.stars_in(lesson):
        return say("One star", "{count} stars", count=stars)
    return say("not finished", context="a lesson")


def own_answer(result: Result, number: int) -> tuple[str, str]:
    """How one of the teacher's positions went, and the card that was tried first."""
    if number >= len(result.own_marks):
        return MASTERY_WORDS[Mastery.NOT_REACHED], ""
    return _ANSWERS[result.own_marks[number]], str(result.picks[number] or "")


def report_on(
    roster: Roster, assignment: Assignment, together: Collection[Assignment] = ()
) -> Report:
    """On one piece of work. `together` are classes that count as the same learners as its own."""
    entries: list[RosterEntry] = []
    given = (entry for entry in roster.entries if entry.result.assignment in (assignment, NO_CLASS))
    problems = tuple(_admit(given, assignment, entries))
    absent = roster.names_in({assignment.school_class, *together}) - {
        entry.name for entry in entries
    }
    return Report(assignment, tuple(entries), problems, tuple(sorted(absent, key=folded)))


def _admit(
    given: Iterable[RosterEntry], assignment: Assignment, kept: list[RosterEntry]
) -> Iterator[RosterProblem]:
    """Puts each learner in `kept` once, and yields what the teacher should know about the rest.

    A pair hands in one code under two names, and counts as two.
    """
    by_token: dict[int, list[int]] = defaultdict(list)
    by_name: dict[str, Location] = {}
    for entry in given:
        result, notes = entry.result, []
        same = [at for at in by_token[result.token][-50:] if is_repeat(kept[at], entry)]
        if result.assignment != assignment and not assignment.asks_the_rules:
            notes.append(_NO_CLASS_LEFT_OUT)
        elif same:
            first = kept[same[0]]
            fuller = entry if result.continues(first.result) else first
            line = first.line if first.name or not entry.name else entry.line
            kept[same[0]] = replace(fuller, line=line)
            by_name.setdefault(line.name, line.location)
            if first.location.sheet == entry.location.sheet:  # sheets often overlap
                notes.append(_SAME_LEARNER(place=first.location.in_a_sentence))
        else:
            if entry.name and entry.name in by_name:
                notes.append(_SAME_NAME(place=by_name[entry.name].in_a_sentence))
            if result.assignment != assignment:
                notes.append(_NO_CLASS_COUNTED)
            by_token[result.token].append(len(kept))
            by_name[entry.name] = entry.location
            kept.append(entry)
        if notes:
            yield RosterProblem(entry.location, entry.name, sentences(*notes))


def is_repeat(one: RosterEntry, other: RosterEntry) -> bool:
    """Whether one learner has handed in the same work twice, perhaps with more of it done."""
    may_be_one = one.name == other.name or not (one.name and other.name)
    return may_be_one and (one.result.continues(other.result) or other.result.continues(one.result))
