"""Turns an exercise's stage into what exercises.js draws."""

from typing import TypedDict

from fantan.course.exercises.exercise import Stage
from fantan.engine.cards import Card
from fantan.engine.layout import Layout
from fantan.table.cast import NAMES
from fantan.ui.board.board import FeltState, SeatState, layout_state, seats_state


class TurnState(TypedDict):
    seat: int
    card: Card | None
    name: str


def is_ring(stage: Stage) -> bool:
    """With no cards on it, the table is drawn round and the players are what matters."""
    return stage.seats and stage.look is None


def felt_of(stage: Stage, *, lit: bool) -> FeltState:
    layout = stage.view.layout if stage.view else Layout()
    return {
        "layout": layout_state(layout, stage.look or "spread", stage.spots if lit else ()),
        "hand": [{"card": card} for card in stage.cards],
        "seats": [] if is_ring(stage) else seats_of(stage),
        "pot": stage.view.pot if stage.view and stage.pot else None,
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
    return [{"seat": m.seat, "card": m.card, "name": NAMES[m.seat]} for m in stage.story]
