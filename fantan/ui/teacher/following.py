"""Each learner's work in several classes, side by side, as report.js draws it."""

from collections.abc import Sequence
from typing import TypedDict

from fantan.classroom.assignment.presets import title_of
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.subjects import page_of
from fantan.classroom.assignment.terms import Terms
from fantan.classroom.reports.class_list import ClassLists
from fantan.classroom.reports.following import Learner, doubt_about, follow, following_csv
from fantan.classroom.reports.report import Mastery
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import joined, sentences

MOST_CLASSES, MOST_ROWS = 20, 300

_FOLLOWED = Wording("Names found in more than one lesson: {followed} of {total}.")
_NAMELESS = Wording("Codes that have no name, and so are left out here: {number}.")
_CUT = say("The first {most} are shown here, and the export has them all.", most=MOST_ROWS)


class FollowingState(TypedDict):
    about: str
    head: list[str]
    rows: list[list[str]]


def class_titles(loaded: ClassLists) -> dict[Terms, str]:
    """Two classes with one title are told apart by their codes."""
    titles = {t: title_of(t, loaded.known.get(t, "")) for t in loaded.classes[:MOST_CLASSES]}
    used = list(titles.values())
    return {
        t: Message(text, f" ({t.name})") if used.count(text) > 1 else text
        for t, text in titles.items()
    }


def following_export(loaded: ClassLists) -> str:
    titles = class_titles(loaded)
    return following_csv(follow(list(map(loaded.report_of, titles))), titles)


def following_state(loaded: ClassLists) -> FollowingState | None:
    titles = class_titles(loaded)
    if len(titles) < 2:
        return None
    reports = list(map(loaded.report_of, titles))
    learners, classes = follow(reports), list(titles)
    followed = sum(len(learner.work) > 1 for learner in learners)
    about = [_FOLLOWED(followed=followed, total=len(learners))]
    if nameless := sum(not entry.name for report in reports for entry in report.entries):
        about.append(_NAMELESS(number=nameless))
    if len(learners) > MOST_ROWS:
        about.append(_CUT)
    return {
        "about": sentences(*about),
        "head": [say("Learner"), *titles.values(), say("To work on"), say("Note")],
        "rows": [_row(learner, classes) for learner in learners[:MOST_ROWS]],
    }


def _row(learner: Learner, classes: Sequence[Terms]) -> list[str]:
    cells = (joined("\n\n", map(_score, learner.work.get(terms, ()))) or "–" for terms in classes)
    levels = learner.levels(classes).items()
    to_work_on = [page_of(idea).title for idea, level in levels if level is not Mastery.MASTERED]
    notes = [say("Also written as {name}", name=name) for name in learner.spellings[1:]]
    note = joined("\n", filter(None, [*notes, doubt_about(learner)]))
    return [learner.name, *cells, joined("\n", to_work_on) or "–", note]


def _score(result: Result) -> str:
    lines = []
    if marks := result.marks:
        lines.append(say("{right} of {total} right", right=sum(marks), total=len(marks)))
    if finished := result.deals_finished:
        lines.append(say("Won {wins} of {total}", wins=result.wins, total=finished))
    return joined("\n", lines) or say("Nothing finished")
