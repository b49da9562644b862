"""Turns an exercise's stage into what exercises.js draws."""

from itertools import pairwise
from typing import TypedDict

from fantan.course.exercises.exercise import Stage
from fantan.engine.cards import NO_CARDS, Card, Cards
from fantan.engine.layout import Layout
from fantan.locale.message import say
from fantan.table.cast import NAMES
from fantan.ui.board.board import FeltState, SeatState, layout_state, seats_state


class TurnState(TypedDict):
    seat: int
    card: Card | None
    name: str
    clue: bool
    refused: Cards  # the hidden cards that a pass in a clue rules out
    gap: int  # how many turns are left out after this one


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
            seat["about"] = say("seat {number}", number=seat["seat"])
    return seats


def story_of(stage: Stage) -> list[TurnState]:
    """The latest turns, and before them any earlier move that is a clue."""
    moves = stage.view.history if stage.view and stage.telling else stage.story
    shown = sorted({*stage.telling, *range(len(moves) - len(stage.story), len(moves))})
    return [
        {
            "seat": moves[turn].seat,
            "card": moves[turn].card,
            "name": NAMES[moves[turn].seat],
            "clue": turn in stage.telling,
            "refused": stage.telling.get(turn, NO_CARDS),
            "gap": following - turn - 1,
        }
        for turn, following in pairwise([*shown, len(moves)])
    ]
