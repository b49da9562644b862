"""A class tournament's places, as ranking.js draws them. The coach judges a little at a time."""

import time
from typing import TypedDict

from fantan.classroom.reports.report import Report
from fantan.classroom.reports.roster import RosterEntry
from fantan.classroom.reports.standings import (
    MOST_RANKED,
    Losses,
    Standing,
    Turn,
    amount_given_up,
    can_be_ranked,
    counts_chips,
    has_finished,
    judge,
    standings,
    top_few,
    turns_in,
)
from fantan.classroom.reports.tables import places_table
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import sentences
from fantan.ui.teacher.reports.export import ExportState, export_state

_SLICE = 0.4  # seconds of judging, after which the page hears how far it has got

_HOW = say(
    "Everyone had the same cards, but a good choice can still lose, so there are two lists. "
    "Equal scores share a place."
)
_IN_POINTS = say(
    "A card that wins 10 times in 100 less often than the best one gives up 10 points. "
    "The coach estimates this, so a few points between two learners mean little."
)
_IN_CHIPS = say(
    "A card gives up the chips that it loses on average, beside the best one. "
    "The coach estimates this, so half a chip between two learners means little."
)


class PodiumStepState(TypedDict):
    place: int
    names: list[str]  # none, if too many share it
    text: str


class PodiumState(TypedDict):
    title: str
    places: list[PodiumStepState]


class RankingState(TypedDict):
    judged: int
    total: int
    about: str
    how: str
    head: list[str]
    rows: list[list[str]]
    podiums: list[PodiumState]
    export: ExportState | None  # once every choice is judged


class Ranking:
    """What has been judged outlasts a corrected name, or one more sheet."""

    def __init__(self) -> None:
        self._judged: dict[Turn, Losses] = {}
        self._report: Report | None = None
        self._turns: list[Turn] = []

    def take_up(self, report: Report | None) -> None:
        self._report = report if report and report.assignment.is_tournament else None
        is_ranked = self._report and can_be_ranked(self._report)
        self._turns = turns_in(self._report) if self._report and is_ranked else []

    @property
    def _to_judge(self) -> list[Turn]:
        return [turn for turn in self._turns if turn not in self._judged]

    def judge_some(self) -> None:
        until = time.monotonic() + _SLICE
        for turn in self._to_judge:
            self._judged[turn] = judge(turn)
            if time.monotonic() > until:
                return

    def state(self) -> RankingState | None:
        if not (report := self._report):
            return None
        is_judged, in_chips = (
            can_be_ranked(report) and not self._to_judge,
            counts_chips(report.assignment),
        )
        rows = standings(report, self._judged.__getitem__ if is_judged else None)
        file = say("{code}-places", context="file name", code=report.assignment.name)
        unfinished = [entry for entry in report.entries if not has_finished(report, entry)]
        given_up = say("Chips given up") if in_chips else say("Points given up")
        lines = [_line(report, row, is_judged) for row in rows[:MOST_RANKED]]
        return {
            "judged": len(self._turns) - len(self._to_judge),
            "total": len(self._turns),
            "about": _about(len(report.entries) - len(unfinished), len(report.entries)),
            "how": sentences(_HOW, _IN_CHIPS if in_chips else _IN_POINTS),
            "head": [
                say("Learner"),
                say("Place by choices"),
                given_up,
                say("Good choices"),
                say("Place by wins"),
                say("Wins"),
            ],
            "rows": lines and [*lines, *(_no_place(report, e) for e in unfinished[:MOST_RANKED])],
            "podiums": _podiums(report, rows, is_judged) if rows else [],
            "export": export_state(file, places_table(report, rows))
            if is_judged and rows
            else None,
        }


def _about(finished: int, entered: int) -> Message:
    if finished > MOST_RANKED:
        return say(
            "More than {most} learners finished, so they are placed only by their wins.",
            most=MOST_RANKED,
        )
    if finished == entered:
        return say("Everyone finished every deal.")
    how_many = Wording(
        "{count} of {entered} finished every deal.", "{count} of {entered} finished every deal."
    )
    return sentences(
        how_many(count=finished, entered=entered),
        say("Only they have a place, since stopping early leaves fewer choices to get wrong."),
    )


def _name(entry: RosterEntry) -> str:
    return entry.name or str(entry.location)


def _line(report: Report, row: Standing, is_judged: bool) -> list[str]:
    given_up = amount_given_up(report.assignment, row)
    good = say("{part} of {whole}", part=row.good, whole=row.choices)
    by_choices = [str(row.by_choices), given_up, good] if is_judged else ["…"] * 3
    return [_name(row.entry), *by_choices, str(row.by_wins), str(row.wins)]


def _no_place(report: Report, entry: RosterEntry) -> list[str]:
    finished = say(
        "Finished {done} of {deals}",
        done=entry.result.deals_finished,
        deals=report.assignment.deals,
    )
    return [_name(entry), finished, "–", "–", "–", str(entry.result.wins)]


def _podiums(report: Report, rows: list[Standing], is_judged: bool) -> list[PodiumState]:
    def by_choices(row: Standing) -> str:
        if not row.given_up:
            return say("Nothing given up")
        amount = amount_given_up(report.assignment, row)
        if counts_chips(report.assignment):
            return say("Chips given up: {amount}", amount=amount)
        return say("Points given up: {amount}", amount=amount)

    def by_wins(row: Standing) -> str:
        return say("Won {wins} of {deals}", wins=row.wins, deals=report.assignment.deals)

    def place(tied: list[Standing], is_named: bool, number: int, score: str) -> PodiumStepState:
        if is_named:
            return {"place": number, "names": [_name(row.entry) for row in tied], "text": score}
        shared = Wording(
            "{score}. {count} learner shares this.", "{score}. {count} learners share this."
        )
        return {"place": number, "names": [], "text": shared(score=score, count=len(tied))}

    return [
        {
            "title": title,
            "places": [
                place(tied, is_named, getattr(tied[0], by), score(tied[0]))
                for tied, is_named in top_few(rows, by)
            ],
        }
        for title, by, score in [
            (say("Best choices"), "by_choices", by_choices),
            (say("Most wins"), "by_wins", by_wins),
        ]
        if is_judged or by == "by_wins"
    ]
