"""One moment at the table, as table.js is sent it."""

from typing import NotRequired, TypedDict

from fantan.engine.cards import Card
from fantan.locale.message import Message
from fantan.ui.board.board import BoardState, ReplayStep
from fantan.ui.table.score_sheet import ScoreSheet


class ClueState(TypedDict):
    text: Message
    sure: bool
    tag: str


class ResultRow(TypedDict):
    seat: int
    name: str
    face: str
    won: bool
    cards: list[Card]  # those left in the hand
    account: list[tuple[str, int]]  # each cause, with the chips paid or got for it
    notes: list[str]  # its place and pips, where they are not what the rules go by
    net: int | None  # this hand's chips, pips or place
    total: int | None  # in the match, or the running total
    leads: bool


class HandEnd(TypedDict):
    title: str
    cheer: bool
    rows: list[ResultRow]
    # These three are headings.
    left: str
    nets: str | None
    totals: str | None
    isInChips: bool
    code: str | None
    record: str | None


class Reviewer(TypedDict):
    seat: int
    name: str
    shown: bool


class CostlyTurn(TypedDict):
    turn: int
    title: str
    text: Message


class ReviewState(TypedDict):
    people: list[Reviewer]
    chart: str
    luck: str
    costliest: list[CostlyTurn]


class TableFrame(TypedDict):
    board: BoardState
    passing: NotRequired[bool]  # whether more is on its way
    handOver: NotRequired[str]  # who is to take the device
    end: NotRequired[HandEnd]
    sheet: NotRequired[ScoreSheet]
    review: NotRequired[ReviewState]
    step: NotRequired[ReplayStep]
    chart: NotRequired[str]
    clues: NotRequired[list[ClueState]]
