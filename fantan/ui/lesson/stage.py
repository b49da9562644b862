"""Turns an exercise's stage into what exercises.js draws."""

from collections.abc import Mapping

from fantan.course.exercises.exercise import Stage
from fantan.engine.cards import Card
from fantan.engine.layout import Layout
from fantan.table.cast import NAMES
from fantan.table.talk import Mark
from fantan.ui.board.board import (
    FeltState,
    MoveState,
    SeatState,
    layout_state,
    move_state,
    seats_state,
)


class TurnState(MoveState):
    name: str


def is_ring(stage: Stage) -> bool:
    """With no cards on it, the table is drawn round and the players are what matters."""
    return stage.seats and stage.look is None


def felt_of(stage: Stage, marks: Mapping[Card, Mark], *, lit: bool) -> FeltState:
    layout = stage.view.layout if stage.view else Layout()
    return {
        "layout": layout_state(layout, stage.look or "spread", stage.spots if lit else ()),
        "hand": [{"card": str(card)} for card in stage.cards],
        "seats": [] if is_ring(stage) else seats_of(stage),
        "pot": stage.view.pot if stage.view and stage.pot else None,
        "marks": {str(card): mark for card, mark in marks.items()},
    }


def seats_of(stage: Stage) -> list[SeatState]:
    seats = seats_state(stage.view, NAMES, stage.chips) if stage.view and stage.seats else []
    for seat in seats:
        seat["dealer"] &= stage.dealer
        seat["turn"] &= stage.turn
        if stage.numbers:
            seat["about"] = f"seat {seat['seat']}"
    return seats


def story_of(stage: Stage) -> list[TurnState]:
    return [{**move_state(move), "name": NAMES[move.seat]} for move in stage.story]
