"""Follows learners from class to class by their names, which are all that their codes share."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.subjects import SUBJECTS, Subject, page_of
from fantan.classroom.assignment.terms import Terms
from fantan.classroom.reports.lists.headings import NAME
from fantan.classroom.reports.report import MASTERY_WORDS, Mastery, Report, as_csv, as_text, mastery
from fantan.locale.message import Wording, say
from fantan.locale.phrases import either, listing

Words = tuple[str, ...]

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f\ufe0f'’‘ʼ`]")  # U+FE0F colours an emoji
_IN_WORDS = "LMN"  # Unicode's letters, marks and numbers
_JUDGED = Mastery.MASTERED, Mastery.PARTLY, Mastery.NOT_YET
_COLUMNS = (
    Wording("{title}: right"),
    Wording("{title}: answered"),
    Wording("{title}: wins"),
    Wording("{title}: deals finished"),
)


@dataclass
class Learner:
    spellings: list[str] = field(default_factory=list)  # the fullest first
    work: dict[Terms, list[Result]] = field(default_factory=dict)
    could_be: list[str] = field(default_factory=list)  # if the name is too short to tell

    @property
    def name(self) -> str:
        return self.spellings[0]

    def levels(self, classes: Sequence[Terms]) -> dict[Subject, Mastery]:
        """For each idea, by the last of these classes in which all its questions were answered."""
        results = (result for terms in classes for result in self.work.get(terms, ()))
        levels = ((idea, mastery(r, idea)) for r in results for idea in r.terms.ideas)
        latest = {idea: level for idea, level in levels if level in _JUDGED}
        return {idea: latest[idea] for idea in SUBJECTS if idea in latest}


def follow(reports: Sequence[Report]) -> list[Learner]:
    """Everyone who has a name, in alphabetical order.

    "Ada Q." or "Quill, Ada" is taken for "Ada Quill", unless someone else could be meant, or
    both names are in one class.
    """
    learners: list[Learner] = []
    by_word: dict[str, list[Learner]] = defaultdict(list)
    for learner in sorted(_by_spelling(reports), key=_fullness, reverse=True):
        words = _words(learner.name)
        near = min((by_word[word] for word in words if not _is_initial(word)), key=len, default=[])
        fuller = [other for other in near if _is_short_for(words, _words(other.name))]
        meant = [other for other in fuller if len(_words(other.name)) == len(words)] or fuller
        if len(meant) == 1 and meant[0].work.keys().isdisjoint(learner.work):
            meant[0].spellings += learner.spellings
            meant[0].work |= learner.work
            continue
        apart = (other for other in meant if other.work.keys().isdisjoint(learner.work))
        learner.could_be = [other.name for other in apart]
        learners.append(learner)
        for word in set(words):
            by_word[word].append(learner)
    return sorted(learners, key=lambda learner: _words(learner.name))


def _by_spelling(reports: Sequence[Report]) -> Iterable[Learner]:
    """Case, accents, spaces, punctuation and emoji make no difference, and need no note."""
    learners: dict[str, Learner] = defaultdict(Learner)
    for report in reports:
        for entry in report.entries:
            if letters := "".join(_words(entry.name)):
                learner = learners[letters]
                learner.work.setdefault(report.terms, []).append(entry.result)
                learner.spellings = [max([*learner.spellings, entry.name], key=_tidiness)]
    return learners.values()


def _words(name: str) -> Words:
    """Of a mail address, only the part before the @ can be a name."""
    plain = unicodedata.normalize("NFKD", name.partition("@")[0] or name).casefold()
    plain = _ACCENTS_AND_APOSTROPHES.sub("", plain)
    spaced = "".join(each if unicodedata.category(each)[0] in _IN_WORDS else " " for each in plain)
    return tuple(spaced.split() or name.split())


def _tidiness(name: str) -> tuple[int, bool]:
    """Separate words can be matched with initials, and capitals read best."""
    return len(_words(name)), name not in (name.lower(), name.upper())


def _fullness(learner: Learner) -> tuple[int, int]:
    words = _words(learner.name)
    return len(words), sum(map(len, words))


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.islower()


def _is_short_for(short: Words, full: Words) -> bool:
    """Whether each word stands for a different one of the full name's, in any order."""
    left = list(full)
    for word in sorted(short, key=len, reverse=True):
        found = [each for each in left if word == (each[0] if _is_initial(word) else each)]
        if not found:
            return False
        left.remove(found[0])
    return True


def doubt_about(learner: Learner) -> str:
    if any(len(results) > 1 for results in learner.work.values()):
        return say("One class has this name twice, so it may be two learners.")
    if learner.could_be:
        return say("This may be the same learner as {names}.", names=either(learner.could_be[:3]))
    return ""


def following_csv(learners: Sequence[Learner], titles: Mapping[Terms, str]) -> str:
    """One row for each learner. Where a class has a name twice, its cells list both."""
    classes = list(titles)
    ideas = [idea for idea in SUBJECTS if any(idea in terms.ideas for terms in classes)]
    head = [as_text(column(title=title)) for title in titles.values() for column in _COLUMNS]

    def row(learner: Learner) -> list[object]:
        levels = learner.levels(classes)
        return [
            as_text(learner.name),
            *(cell for terms in classes for cell in _figures(learner.work.get(terms, []))),
            *(MASTERY_WORDS[levels.get(idea, Mastery.NOT_REACHED)] for idea in ideas),
            as_text(" / ".join(learner.spellings[1:])),
            as_text(doubt_about(learner)),
        ]

    lessons = (page_of(idea).title for idea in ideas)
    return as_csv(
        [[NAME, *head, *lessons, say("Also written as"), say("Note")], *map(row, learners)]
    )


def _figures(results: Sequence[Result]) -> list[object]:
    figures = [(sum(r.marks), len(r.marks), r.wins, r.deals_finished) for r in results]
    if len(figures) == 1:
        return list(figures[0])
    return [listing(each[at] for each in figures) if figures else "" for at in range(4)]
