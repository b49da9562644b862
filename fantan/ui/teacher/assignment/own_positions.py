"""The positions that a teacher is putting together for the next class code."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypedDict

from fantan.classroom.assignment.code_format import MOST_POSITIONS
from fantan.course.ask.codes import position_code, read_position
from fantan.course.ask.position import Position
from fantan.course.ask.puzzle import as_puzzle
from fantan.engine.errors import FanTanError
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing, sentences
from fantan.progress.saved import SavedPositions
from fantan.ui.core.widget import Tap
from fantan.ui.editor.editor import Editor, Scope, editor_from, saved_editor
from fantan.ui.editor.state import EditorState, editor_state

_TOO_MANY = say("A class can have up to {most} positions of your own.", most=MOST_POSITIONS)


class OwnPositionsState(TypedDict):
    added: list[Message]
    hasRoom: bool
    editor: EditorState | None


@dataclass(frozen=True)
class OwnPositions:
    added: tuple[Position, ...] = ()
    editor: Editor | None = None

    def after(self, action: str, tap: Tap) -> OwnPositions:
        match action:
            case "add_position":
                return replace(self, editor=Editor(scope=Scope.EXAMPLE))
            case "position_code":
                return self._with(read_position(tap["text"]))
            case "remove_position":
                kept = (each for at, each in enumerate(self.added) if at != tap["at"])
                return replace(self, added=tuple(kept))
            case "edit" if self.editor:
                editor = self.editor.after(tap)
                return (
                    self._with(editor.position) if editor.is_done else replace(self, editor=editor)
                )
        return replace(self, editor=None)

    def _with(self, position: Position) -> OwnPositions:
        """As its code gives it back, which is how the learners will get it."""
        if len(self.added) == MOST_POSITIONS:
            raise FanTanError(_TOO_MANY)
        return OwnPositions((*self.added, read_position(position_code(position))))

    def state(self) -> OwnPositionsState:
        return {
            "added": [_described(number, each) for number, each in enumerate(self.added, 1)],
            "hasRoom": len(self.added) < MOST_POSITIONS,
            "editor": editor_state(self.editor, say("Add this position")) if self.editor else None,
        }


@lru_cache(maxsize=2 * MOST_POSITIONS)
def _described(number: int, position: Position) -> Message:
    """With what will be marked right, so that the teacher is not surprised in front of a class."""
    judge, fitting = as_puzzle(position).first_step().judge, position.view.legal_cards
    right = [card for card in fitting if judge(card).right]
    if not fitting:
        marking = say("No card fits, so the answer is to pass.")
    elif len(fitting) == 1:
        marking = say("Only {card} fits.", card=right[0])
    elif len(right) == len(fitting):
        marking = say(
            "The cards that fit are too close to tell apart, so any of them will be right."
        )
    else:
        marking = say(
            "The coach will mark {cards} right.",
            "The coach will mark {cards} right.",
            cards=listing(right),
            count=len(right),
        )
    held = say("Position {number}: you hold {hand}.", number=number, hand=position.hand)
    return sentences(held, marking)


def saved_positions(own: OwnPositions) -> SavedPositions:
    editor = saved_editor(own.editor) if own.editor else None
    return SavedPositions(tuple(map(position_code, own.added)), editor)


def positions_from(saved: SavedPositions) -> OwnPositions:
    editor = editor_from(saved.editor, Scope.EXAMPLE) if saved.editor else None
    return OwnPositions(tuple(map(read_position, saved.added[:MOST_POSITIONS])), editor)
