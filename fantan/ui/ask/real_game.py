"""A real game that is being entered, and what each tap on real-game.js does to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from fantan.course.ask.editing import written_moves
from fantan.course.ask.entered_game import EnteredGame, HeldBack
from fantan.course.ask.position import reason_of
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.rules import MOST_PLAYERS
from fantan.locale.message import NOTHING, Message
from fantan.progress.saved import SavedRealGame
from fantan.table.cast import YOU
from fantan.ui.core.widget import Tap
from fantan.ui.editor.editor import EDIT, Editor, Scope, editor_from, saved_editor

Moves = tuple[Card | None, ...]

_NO_HAND_YET = Editor(scope=Scope.DEAL)


@dataclass(frozen=True)
class RealGame:
    editor: Editor = _NO_HAND_YET
    first: int = YOU
    dealer: int | None = None  # None: the player before the first
    moves: Moves = ()  # they stay while the hand is being put right
    excused: frozenset[int] = frozenset()
    has_begun: bool = False
    # These tell of the latest tap only.
    refusal: Message = NOTHING
    doubted: Moves = ()  # the refused move, if it may be entered anyway
    untaken: str = ""  # what was typed, from the refused move on
    asks_to_clear: bool = False

    @cached_property
    def entered(self) -> EnteredGame:
        draft = self.editor.draft
        first = self.first if self.first < draft.players else YOU
        dealer = self.dealer
        if dealer is None or dealer >= draft.players:
            dealer = (first - 1) % draft.players
        return EnteredGame(
            hand=draft.hand,
            players=draft.players,
            rules=draft.rules,
            first=first,
            dealer=dealer,
            moves=self.moves,
            excused=self.excused,
        )

    @property
    def is_over(self) -> bool:
        return self.has_begun and self.entered.game.is_over

    def after(self, action: str, tap: Tap) -> RealGame:
        game = replace(self, refusal=NOTHING, doubted=(), untaken="", asks_to_clear=False)
        match action:
            case "new" if self.moves and not self.asks_to_clear:
                return replace(game, asks_to_clear=True)
            case "new":
                return RealGame(self.editor.emptied())
            case _ if not self.has_begun:
                return game._set_up(action, tap)
            case "card":
                return game._entered([notation.card(tap["card"])])
            case "pass":
                return game._entered([None])
            case "turns":
                return game._typed(str(tap["text"]))
            case "anyway" if self.doubted:
                entered = self.entered.then(self.doubted[0], anyway=True)
                return replace(game._with(entered), untaken=self.untaken.partition(" ")[2])
            case "undo":
                return game._with(self.entered.undone())
            case "change":
                return replace(game, has_begun=False)
        return game

    def _set_up(self, action: str, tap: Tap) -> RealGame:
        if action == "first":
            return replace(self, first=_seat(tap["seat"]))
        if action == "dealer":
            return replace(self, dealer=_seat(tap["seat"]))
        game = replace(self, editor=self.editor.after(tap)) if action == EDIT else self
        if action != EDIT or not game.editor.is_done:
            return game
        try:
            return replace(game._with(game.entered.checked()), has_begun=True)
        except FanTanError as error:
            return replace(game, editor=game.editor.refusing(reason_of(error)))

    def _with(self, entered: EnteredGame) -> RealGame:
        return replace(self, moves=entered.moves, excused=entered.excused)

    def _entered(self, moves: list[Card | None]) -> RealGame:
        """As far as the first that cannot be."""
        entered = self.entered
        for card in moves:
            try:
                entered = entered.then(card)
            except FanTanError as error:
                doubted = (card,) if isinstance(error, HeldBack) else ()
                return replace(self._with(entered), refusal=reason_of(error), doubted=doubted)
        return self._with(entered)

    def _typed(self, text: str) -> RealGame:
        try:
            moves = list(notation.read_moves(text))
        except FanTanError as error:
            return replace(self, refusal=reason_of(error), untaken=text)
        game = self._entered(moves)
        return replace(game, untaken=written_moves(moves[len(game.moves) - len(self.moves) :]))


def _seat(seat: object) -> int:
    return whole_number(seat, "A seat", 0, MOST_PLAYERS - 1)


def saved_game(game: RealGame) -> SavedRealGame:
    return SavedRealGame(
        editor=saved_editor(game.editor),
        first=game.first,
        dealer=game.dealer,
        moves=written_moves(game.moves),
        excused=tuple(sorted(game.excused)),
        begun=game.has_begun,
    )


def game_from(saved: SavedRealGame) -> RealGame:
    game = RealGame(
        editor=editor_from(saved.editor, Scope.DEAL),
        first=_seat(saved.first),
        dealer=None if saved.dealer is None else _seat(saved.dealer),
        moves=notation.read_moves(saved.moves),
        excused=frozenset(saved.excused),
    )
    try:
        return replace(game, has_begun=bool(saved.begun and game.entered.game))
    except (ValueError, LookupError):  # it opens at the hand, whose last button says what is wrong
        return game
