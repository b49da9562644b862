"""Each learner's work in several classes, side by side, as report.js draws it."""

from collections.abc import Sequence
from typing import TypedDict

from fantan.classroom.class_list import ClassLists
from fantan.classroom.following import Learner, doubt_about, follow, following_csv
from fantan.classroom.presets import title_of
from fantan.classroom.report import Mastery
from fantan.classroom.results import Result
from fantan.classroom.subjects import page_of
from fantan.classroom.terms import Terms

MOST_CLASSES, MOST_ROWS = 20, 300

_WORDS = {
    "title": "From lesson to lesson",
    "how": "Learners are matched by name. If one has two lines, correct the name in that lesson's "
    "report. “To work on” goes by the latest lesson that asked about each idea.",
    "show": "Follow each learner",
    "export": "Export all the lessons",
}


class FollowingState(TypedDict):
    words: dict[str, str]
    about: list[str]
    head: list[str]
    rows: list[list[str]]


def class_titles(loaded: ClassLists) -> dict[Terms, str]:
    """Two classes with one title are told apart by their codes."""
    titles = {t: title_of(t, loaded.known.get(t, "")) for t in loaded.classes[:MOST_CLASSES]}
    used = list(titles.values())
    return {t: f"{text} ({t.name})" if used.count(text) > 1 else text for t, text in titles.items()}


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
    about = [f"Names found in more than one lesson: {followed} of {len(learners)}."]
    if nameless := sum(not entry.name for report in reports for entry in report.entries):
        about.append(f"Codes that have no name, and so are left out here: {nameless}.")
    if len(learners) > MOST_ROWS:
        about.append(f"The first {MOST_ROWS} are shown here, and the export has them all.")
    return {
        "words": _WORDS,
        "about": about,
        "head": ["Learner", *titles.values(), "To work on", "Note"],
        "rows": [_row(learner, classes) for learner in learners[:MOST_ROWS]],
    }


def _row(learner: Learner, classes: Sequence[Terms]) -> list[str]:
    cells = ("\n\n".join(map(_score, learner.work.get(terms, ()))) or "–" for terms in classes)
    levels = learner.levels(classes).items()
    to_work_on = [page_of(idea).title for idea, level in levels if level is not Mastery.MASTERED]
    notes = [f"Also written as {name}" for name in learner.spellings[1:]]
    note = "\n".join(filter(None, [*notes, doubt_about(learner)]))
    return [learner.name, *cells, "\n".join(to_work_on) or "–", note]


def _score(result: Result) -> str:
    lines = [f"{sum(result.marks)} of {len(result.marks)} right"] if result.marks else []
    if result.deals_finished:
        lines.append(f"Won {result.wins} of {result.deals_finished}")
    return "\n".join(lines) or "Nothing finished"
