"""A position that is being set up, and what each tap on editor.js does to it.

A widget keeps an `Editor`, hands every tap whose action is `EDIT` to `after`, and puts
`editor_state` in its own state.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

from fantan.course.ask import editing
from fantan.course.ask.counts import fault_in_deal
from fantan.course.ask.position import Impossible, Position, reason_of
from fantan.engine import notation
from fantan.engine.cards import DECK
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.layout import Layout
from fantan.engine.rules import MOST_PLAYERS, player_count
from fantan.locale.message import NOTHING, Message
from fantan.progress.saved import SavedEditor
from fantan.ui.core.widget import Tap

EDIT = "edit"
_NOTHING_YET = Position()

Destination = Literal["table", "hand"]


class Scope(Enum):
    """How much can be set."""

    HAND = auto()  # and the number of players
    DEAL = auto()  # the rules too
    EXAMPLE = auto()  # everything, and a hand may be smaller than a real one
    POSITION = auto()  # everything, as in a real game

    @property
    def has_table(self) -> bool:
        return self in (Scope.EXAMPLE, Scope.POSITION)


@dataclass(frozen=True)
class Editor:
    draft: Position = _NOTHING_YET
    scope: Scope = Scope.POSITION
    destination: Destination = "table"  # where a tapped card goes, if there is a table
    # These tell of the latest tap only.
    before: Position | None = None  # what was cleared or replaced, and can be brought back
    refusal: Message = NOTHING
    refused: str = ""  # which edit it was
    is_done: bool = False  # the last button was pressed, and the position is possible

    @property
    def position(self) -> Position:
        """The draft keeps a stale pass, which counts again if the slip is put right."""
        return editing.without_stale_passes(self.draft)

    @property
    def lays_cards(self) -> bool:
        return self.scope.has_table and self.destination == "table"

    def after(self, tap: Tap) -> Editor:
        """A tap that is refused changes nothing. What was typed comes along with the next tap."""
        editor, edit = Editor(self.draft, self.scope, self.destination), "typed"
        try:
            if typed := tap.get("typed"):
                texts = (str(typed.get(name, "")) for name in ("table", "hand", "moves"))
                editor = replace(editor, draft=editing.with_typed(self.draft, *texts))
            edit = str(tap["edit"])
            return editor._edited(edit, tap, self.before)
        except FanTanError as error:
            return replace(editor, refusal=reason_of(error), refused=edit)

    def emptied(self) -> Editor:
        """With no cards, but the same players and rules."""
        players, rules = self.draft.players, self.draft.rules
        layout = Layout(ace_high=rules.ace_high)
        return Editor(Position(layout=layout, players=players, rules=rules), self.scope)

    def refusing(self, reason: Message) -> Editor:
        """For a widget that has a reason of its own not to take the position."""
        return replace(self, refusal=reason, refused="done", is_done=False)

    def checked(self) -> Editor:
        """As if the last button had been pressed."""
        return self.after({"edit": "done"})

    def _edited(self, edit: str, tap: Tap, before: Position | None) -> Editor:
        match edit:
            case "destination":
                return replace(
                    self, destination="table" if tap["destination"] == "table" else "hand"
                )
            case "clear":
                return replace(self.emptied(), before=self.draft)
            case "restore":
                return replace(self, draft=before or self.draft)
            case "done":
                view = self.position.view if self.scope.has_table else None
                if view and self.scope is Scope.POSITION and (fault := fault_in_deal(view)):
                    raise Impossible(fault)
                return replace(self, is_done=True)
        return replace(self, draft=self._changed(edit, tap))

    def _changed(self, edit: str, tap: Tap) -> Position:
        draft = self.draft
        match edit:
            case "card" if self.lays_cards:
                return editing.with_run_to(draft, notation.card(tap["card"]))
            case "card":
                return editing.with_card_in_or_out(draft, notation.card(tap["card"]))
            case "players":
                return replace(draft, players=player_count(tap["players"]))
            case "count":
                by = whole_number(tap["by"], "A step", -1, 1)
                return editing.with_count(draft, self._seat(tap), by)
            case "even":
                return replace(draft, counts=())
            case "pass":
                card = notation.card(tap["card"])
                return editing.with_pass_in_or_out(draft, self._seat(tap), card)
            case "rules":
                return editing.with_rules(draft, editing.rules_named(tap["rules"], tap))
            case "pot":
                return editing.with_pot(draft, tap["pot"])
        return draft

    def _seat(self, tap: Tap) -> int:
        return whole_number(tap["seat"], "A seat", 1, self.draft.players - 1)


def saved_editor(editor: Editor) -> SavedEditor:
    draft, rules = editor.draft, editor.draft.rules
    return SavedEditor(
        **editing.typed_fields(draft),
        players=draft.players,
        counts=draft.counts,
        passed=tuple((seat, str(card)) for seat, card in sorted(draft.passed)),
        rules=rules.name or "",
        ace_high=rules.ace_high,
        honour_system=rules.honour_system,
        pip_scoring=rules.pip_scoring,
        play_on=rules.play_on,
        pot=draft.pot,
        place=editor.destination,
    )


def editor_from(saved: SavedEditor, scope: Scope) -> Editor:
    draft = Position(
        players=player_count(saved.players),
        counts=tuple(
            None if count is None else whole_number(count, "A count", 0, len(DECK))
            for count in saved.counts
        ),
        rules=editing.rules_named(saved.rules, vars(saved)),
        passed=frozenset(
            (whole_number(seat, "A seat", 1, MOST_PLAYERS - 1), notation.card(card))
            for seat, card in saved.passed
        ),
    )
    draft = editing.with_typed(draft, saved.table, saved.hand, saved.moves)
    destination: Destination = "hand" if saved.place == "hand" else "table"
    return Editor(editing.with_pot(draft, saved.pot), scope, destination)
