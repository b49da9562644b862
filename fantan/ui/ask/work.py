"""Which screen of Ask the coach is open, and the position that it is about."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Literal

from fantan.course.ask.codes import position_code, read_position
from fantan.course.ask.position import Position
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.progress.saved import SavedQuestion
from fantan.ui.editor.editor import Editor, Scope, editor_from, saved_editor

Asked = Card | Literal["best"] | None

_EMPTY_EDITOR = Editor()


class Screen(StrEnum):
    """The values are stored."""

    EDITOR = "editor"
    VERDICT = "verdict"
    PLAYING = "playing"
    CODE = "code"
    PUZZLE = "puzzle"
    GAME = "game"
    REVIEW = "review"


@dataclass(frozen=True)
class AskWork:
    screen: Screen = Screen.EDITOR
    editor: Editor = _EMPTY_EDITOR
    shared: Position | None = None  # from a code; the learner's own waits in the editor
    asked: Asked = None
    deal: int = 0  # how many hands have been played out, so that the next has other cards

    @property
    def position(self) -> Position:
        return self.shared or self.editor.position

    def about(self, shared: Position | None, screen: Screen = Screen.VERDICT) -> AskWork:
        """A position opens with nothing asked, so that nothing is given away."""
        return replace(self, screen=screen, shared=shared, asked=None)

    def dealt(self) -> Game:
        return self.position.dealt(Random(scramble(position_code(self.position), self.deal)))


def saved_work(work: AskWork) -> SavedQuestion:
    return SavedQuestion(
        screen=work.screen.value,
        editor=saved_editor(work.editor),
        shared=position_code(work.shared) if work.shared else None,
        asked=str(work.asked) if work.asked else None,
        deal=work.deal,
    )


def work_from(saved: SavedQuestion) -> AskWork:
    asked = saved.asked
    work = AskWork(
        screen=Screen(saved.screen),
        editor=editor_from(saved.editor, Scope.POSITION),
        shared=read_position(saved.shared) if saved.shared else None,
        asked="best" if asked == "best" else notation.card(asked) if asked else None,
        deal=saved.deal,
    )
    needs_position = work.screen in (Screen.VERDICT, Screen.PLAYING, Screen.PUZZLE)
    if needs_position and not (work.shared or work.editor.checked().is_done):
        return replace(work, screen=Screen.EDITOR)
    return work
