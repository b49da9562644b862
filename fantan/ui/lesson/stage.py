"""Turns an exercise's stage into what exercises.js draws."""

from collections.abc import Mapping
from dataclasses import asdict

from fantan.course.exercises.exercise import Stage
from fantan.course.series import Ending
from fantan.course.syllabus import Page
from fantan.engine.cards import Card
from fantan.engine.layout import Layout
from fantan.progress.progress import Progress
from fantan.table.cast import NAMES
from fantan.table.talk import Mark
from fantan.ui.board.board import SeatState, State, layout_state, seats_state
from fantan.ui.lesson.take_away import take_away_state


def is_ring(stage: Stage) -> bool:
    """With no cards on it, the table is drawn round and the players are what matters."""
    return stage.seats and stage.look is None


def board_of(stage: Stage, marks: Mapping[Card, Mark], *, lit: bool) -> State:
    """The part that board.js draws, without the coach and the buttons."""
    layout = stage.view.layout if stage.view else Layout()
    return {
        "layout": layout_state(layout, stage.look or "spread", stage.spots if lit else ()),
        "hand": [{"card": str(card)} for card in stage.cards],
        "seats": [] if is_ring(stage) else seats_of(stage),
        "pot": pot_of(stage),
        "marks": {str(card): mark for card, mark in marks.items()},
    }


def pot_of(stage: Stage) -> int | None:
    return stage.view.pot if stage.view and stage.pot else None


def seats_of(stage: Stage) -> list[SeatState]:
    if not (stage.view and stage.seats):
        return []
    return [
        seat
        | {"dealer": stage.dealer and seat["dealer"], "turn": stage.turn and seat["turn"]}
        | ({"about": f"seat {seat['seat']}"} if stage.numbers else {})
        for seat in seats_state(stage.view, NAMES, stage.chips)
    ]


def story_of(stage: Stage) -> list[State]:
    return [
        {"seat": move.seat, "name": NAMES[move.seat], "card": move.card and str(move.card)}
        for move in stage.story
    ]


def page_state(page: Page) -> State:
    return asdict(page) | {"link": page.link, "number": page.number}


def ending_state(ending: Ending, progress: Progress) -> State:
    findings = [
        {"text": finding.text, "revisit": finding.revisit and page_state(finding.revisit)}
        for finding in ending.findings
    ]
    return asdict(ending) | {
        "findings": findings,
        "links": list(map(page_state, ending.links)),
        "takeAway": take_away_state(progress),
    }
