"""What a class's result codes add up to."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from io import StringIO
from typing import NamedTuple

from fantan.classroom.assignment.deals import Choices
from fantan.classroom.assignment.results import Result, starred_lessons
from fantan.classroom.assignment.subjects import Subject, page_of
from fantan.classroom.assignment.terms import NO_CLASS, Terms
from fantan.classroom.reports.lists.headings import AS_WRITTEN, NAME, RESULT_CODE
from fantan.classroom.reports.lists.roster import Entry, Problem
from fantan.classroom.reports.lists.rows import Place
from fantan.course.check import QUESTIONS_AN_IDEA
from fantan.course.check_questions import RuleIdea
from fantan.engine.cards import Card, Cards
from fantan.locale.message import Message, Wording, say, translated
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
# A spreadsheet that splits at semicolons would begin a cell here, whatever the quotation marks.
_SPLIT_FORMULA = re.compile(r'(?<=;)(?=[ "]*[=+@-])')
_SHARE_FOR_MASTERY = 0.75  # so both of two, and all of three


def skill_of(terms: Terms, question: int) -> Skill:
    if question >= len(terms.asked):
        return Skill(say("Your position {number}", number=question - len(terms.asked) + 1))
    idea = terms.asked[question]
    turn = terms.questions_on(idea).index(question)
    if isinstance(idea, RuleIdea):
        return SKILLS[list(RuleIdea).index(idea) * QUESTIONS_AN_IDEA + turn]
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
_OWN_COLUMNS = Wording("Position {number}"), Wording("Position {number} card")
_DEAL_COLUMNS = Wording("Deal {number}"), Wording("Deal {number} choices")
_ANSWERS = {True: say("right", context="an answer"), False: say("wrong", context="an answer")}

_UNSURE = say("The name is not certain.")
_UNSURE_OF_LINE = Wording("The name is not certain. It says “{line}”.")
_NO_CLASS_LEFT_OUT = say("This check was taken without the class code. It is left out.")
_NO_CLASS_COUNTED = say("This check was taken without the class code. Its marks are counted.")
_OTHER_CLASS = Wording("This code is from another class, {code}. It is left out.")
# Translators: {place} is a line of a list, such as "line 3".
_SAME_LEARNER = Wording("The same learner as {place}, so they count once.")
_SAME_CODE = Wording("The same code as {place}. Both are counted.")
_SAME_WORK = Wording("From the same work as {place}. Both are counted.")
_SAME_NAME = Wording("The same name as {place}. Both are counted.")


def mastery(result: Result, idea: Subject) -> Mastery:
    marks = result.marks_for(idea)
    if not marks:
        return Mastery.NOT_REACHED
    if len(marks) < len(result.terms.questions_on(idea)):
        return Mastery.UNFINISHED
    if sum(marks) >= _SHARE_FOR_MASTERY * len(marks):
        return Mastery.MASTERED
    return Mastery.PARTLY if any(marks) else Mastery.NOT_YET


@dataclass(frozen=True)
class Miss:
    question: int
    wrong: int
    answered: int


@dataclass(frozen=True)
class Report:
    terms: Terms
    entries: tuple[Entry, ...]
    problems: tuple[Problem, ...]
    classes: tuple[Terms, ...]  # all that the list has codes of

    def mastered(self, idea: Subject) -> int:
        return sum(mastery(entry.result, idea) is Mastery.MASTERED for entry in self.entries)

    def reached(self, idea: Subject) -> int:
        """How many answered all of the idea's questions."""
        asked = len(self.terms.questions_on(idea))
        return sum(len(entry.result.marks_for(idea)) == asked for entry in self.entries)

    def marks(self, entry: Entry) -> tuple[bool, ...]:
        """Someone who took the check outside the class may have answered more than it set."""
        return entry.result.marks[: self.terms.question_count]

    @property
    def misses(self) -> list[Miss]:
        """The questions that anyone got wrong, worst first. The teacher's own are told apart."""
        tally = Counter(mark for entry in self.entries for mark in enumerate(self.marks(entry)))
        missed = (at for at in range(len(self.terms.asked)) if tally[at, False])
        misses = (Miss(at, tally[at, False], tally[at, False] + tally[at, True]) for at in missed)
        return sorted(misses, key=lambda miss: -miss.wrong)

    def own_marks(self, number: int) -> list[bool]:
        """Of those who answered this one of the teacher's positions."""
        marks = (entry.result.own_marks for entry in self.entries)
        return [each[number] for each in marks if number < len(each)]

    def own_split(self, number: int) -> Counter[Card]:
        """The cards that they tried first there."""
        picks = (entry.result.picks[number : number + 1] for entry in self.entries)
        return Counter(card for pick in picks for card in pick if card)

    def outcome(self, entry: Entry, deal: int) -> DealOutcome:
        result = entry.result
        if result.terms != self.terms or not (result.choices[deal] or result.game(deal).is_over):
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
        title = "No class code" if self.terms == NO_CLASS else f"Class {self.terms.name}"
        ideas = (f"{page_of(i).title}: {self.mastered(i)} mastered" for i in self.terms.ideas)
        count = len(self.entries)
        heading = f"{title}: {Message(Spelled(count))} {'learner' if count == 1 else 'learners'}"
        return "\n".join([heading, *ideas, *map(str, self.problems)])

    def to_csv(self) -> str:
        """One row for each learner, in the language that is being drawn."""
        terms = self.terms
        head = [
            *(NAME, RESULT_CODE, say("Class"), RIGHT, say("Answered")),
            *(page_of(idea).title for idea in terms.ideas),
            *(say("Lesson {number} stars", number=number) for number in starred_lessons(terms)),
            *(column(number=at + 1) for at in range(terms.own) for column in _OWN_COLUMNS),
            *(column(number=at + 1) for at in range(terms.deals) for column in _DEAL_COLUMNS),
            *(say("Note"), AS_WRITTEN),
        ]
        return as_csv([head, *map(self._row, self.entries)])

    def _row(self, entry: Entry) -> list[object]:
        terms, result, marks = self.terms, entry.result, self.marks(entry)
        deals = range(terms.deals)
        played = result.choices or ((),) * len(deals)
        games = [(OUTCOME_WORDS[self.outcome(entry, at)], Cards(played[at])) for at in deals]
        answers = [own_answer(result, number) for number in range(terms.own)]
        return [
            as_text(entry.name),
            result.code,
            "" if result.terms == NO_CLASS else result.terms.name,
            *(sum(marks), len(marks)),
            *(MASTERY_WORDS[mastery(result, idea)] for idea in terms.ideas),
            *result.stars,
            *(translated(cell) for pair in (*answers, *games) for cell in pair),
            *(_note(entry), as_text(_SPLIT_FORMULA.sub("'", entry.written))),
        ]


def own_answer(result: Result, number: int) -> tuple[str, str]:
    """How one of the teacher's positions went, and the card that was tried first."""
    if number >= len(result.own_marks):
        return MASTERY_WORDS[Mastery.NOT_REACHED], ""
    return _ANSWERS[result.own_marks[number]], str(result.picks[number] or "")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """The first character tells Excel that it is Unicode."""
    table = StringIO()
    cells = ([translated(c) if isinstance(c, Message) else c for c in row] for row in rows)
    csv.writer(table, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return f"\ufeff{table.getvalue()}"


def _note(entry: Entry) -> str:
    if entry.written:
        return _UNSURE
    return "" if entry.name_as_read is None else say("The name was corrected by hand.")


def as_text(name: str) -> str:
    """A spreadsheet takes "=…" or "+…" for a formula and "1-2" for a date, unless it is marked."""
    text = translated(name)
    return f"'{text}" if text and not text[0].isalpha() else text


def report_on(roster: Sequence[Entry | Problem], wanted: Terms | None = None) -> Report:
    """On the class that is `wanted` if the list has any of its codes, or else on the largest."""
    sizes = Counter(each.result.terms for each in roster if isinstance(each, Entry))
    classes = tuple(terms for terms, _ in sizes.most_common() if terms != NO_CLASS)
    terms = wanted if wanted and wanted in classes else next(iter(classes), NO_CLASS)
    entries: list[Entry] = []
    problems = tuple(_admit(roster, terms, entries))
    doubts = (
        Problem(entry.place, entry.name, _UNSURE_OF_LINE(line=entry.written))
        for entry in entries
        if entry.written
    )
    return Report(terms, tuple(entries), (*problems, *doubts), classes)


def _admit(roster: Sequence[Entry | Problem], terms: Terms, kept: list[Entry]) -> Iterator[Problem]:
    """Puts each learner in `kept` once, and yields what the teacher should know about the rest."""
    by_token: dict[int, list[int]] = defaultdict(list)
    by_name: dict[str, Place] = {}
    first_places: list[Place] = []  # of those kept
    for entry in roster:
        if isinstance(entry, Problem):
            yield entry
            continue
        result, name, notes = entry.result, entry.name.casefold(), []
        alike = [at for at in by_token[result.token][-50:] if _same_work(kept[at].result, result)]
        same = [at for at in alike if _may_be_one(kept[at], entry)]
        if result.terms == NO_CLASS and not terms.is_simple:
            notes.append(_NO_CLASS_LEFT_OUT)
        elif result.terms not in (terms, NO_CLASS):
            notes.append(_OTHER_CLASS(code=result.terms.name))
        elif same:
            first, place = kept[same[0]], first_places[same[0]]
            fuller = result if result.continues(first.result) else first.result
            kept[same[0]] = replace(max(first, entry, key=_certainty), result=fuller)
            by_name[name] = place
            if first.place.list_number == entry.place.list_number:  # lists often overlap
                notes.append(_SAME_LEARNER(place=place.in_a_sentence))
        else:
            if alike:
                first, place = kept[alike[0]], first_places[alike[0]]
                how = _SAME_CODE if first.result == result else _SAME_WORK
                notes.append(how(place=place.in_a_sentence))
            elif name and name in by_name:
                notes.append(_SAME_NAME(place=by_name[name].in_a_sentence))
            if result.terms != terms:
                notes.append(_NO_CLASS_COUNTED)
            by_token[result.token].append(len(kept))
            by_name[name] = entry.place
            kept.append(entry)
            first_places.append(entry.place)
        if notes:
            yield Problem(entry.place, entry.name, sentences(*notes))


def _may_be_one(one: Entry, other: Entry) -> bool:
    """By their names. To correct one line of a learner's does not part it from the others."""
    ours, theirs = (
        {name.casefold() for name in (entry.name, entry.name_as_read) if name}
        for entry in (one, other)
    )
    return not (ours and theirs and ours.isdisjoint(theirs))


def _certainty(entry: Entry) -> tuple[bool, ...]:
    return entry.name_as_read is not None, bool(entry.name), not entry.written


def _same_work(one: Result, other: Result) -> bool:
    return one.continues(other) or other.continues(one)
