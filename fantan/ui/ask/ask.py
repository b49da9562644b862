"""The page itself. It hands each tap to the open screen, and opens a table or a puzzle under it."""

from dataclasses import replace
from typing import TypedDict

from fantan.coach.ranges import STRONG
from fantan.course.ask.codes import read_position
from fantan.course.ask.puzzle import SharedPuzzle
from fantan.engine import notation
from fantan.engine.record import PERSON
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress import slots
from fantan.progress.codes import CodeKind
from fantan.table.offers import ONE_POSITION, REAL_GAME
from fantan.table.setup import as_seat
from fantan.table.sitting import Sitting
from fantan.table.table import Table
from fantan.ui.ask.real_game import RealGame, game_from, saved_game
from fantan.ui.ask.real_game_state import RealGameState, real_game_state
from fantan.ui.ask.verdict import VerdictState, verdict_state, why
from fantan.ui.ask.work import AskWork, Screen, saved_work, work_from
from fantan.ui.board.board import ButtonState, button
from fantan.ui.core.any_code import takes_elsewhere
from fantan.ui.core.mirror import ProgressWidget, watch_progress
from fantan.ui.core.stack import Stack
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.editor.editor import EDIT, Editor
from fantan.ui.editor.kept import KeptValue
from fantan.ui.editor.state import EditorState, editor_state
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.table.table import TableWidget, WayOut
from fantan.ui.why.owner import WidgetWithWhy
from fantan.ui.why.showing import Showing, WhyState

_ASK = say("Ask the coach")
_WAYS = {
    Screen.EDITOR: say("A position"),
    Screen.GAME: say("A real game"),
    Screen.CODE: say("A code"),
}
_BACK = {
    Screen.PLAYING: (Screen.VERDICT, say("Back to the position")),
    Screen.PUZZLE: (Screen.CODE, say("Leave the puzzle")),
    Screen.REVIEW: (Screen.GAME, say("Back to the turns")),
}
_NOTES = {
    Screen.GAME: say("Follow a game with real cards, and I will review it at the end."),
    Screen.CODE: say("A friend or a teacher can give you one."),
    Screen.PLAYING: say("The others’ cards are dealt at random, to fit the counts and the passes."),
    Screen.REVIEW: say("I only know your hand and the cards that were played."),
}


class CodeBoxState(TypedDict):
    label: str
    solve: str
    ask: str
    refusal: str


class AskState(TypedDict):
    screen: Screen
    ways: list[ButtonState]
    note: str
    editor: EditorState | None
    verdict: VerdictState | None
    why: WhyState | None
    game: RealGameState | None
    code: CodeBoxState | None


class Ask(ProgressWidget, WidgetWithWhy):
    """Its `stack` is what is displayed."""

    page = "ask/ask"

    def __init__(self) -> None:
        self._work = KeptValue(slots.QUESTION, AskWork(), work_from, saved_work)
        self._game = KeptValue(slots.REAL_GAME, RealGame(), game_from, saved_game)
        self._opponents = KeptValue(slots.QUESTION_OPPONENTS, PERSON, as_seat, str)
        self._guest: Widget | None = None
        self._guest_is_for: object = None
        super().__init__()
        self.stack = Stack(self)
        self._seat_guest()
        watch_progress(self, self._seat_guest)

    @property
    def _screen(self) -> Screen:
        screen = self._work.value.screen
        return Screen.GAME if screen is Screen.REVIEW and not self._game.value.is_over else screen

    @property
    def _bot(self) -> str:
        """For Play on."""
        return STRONG if self._opponents.value == PERSON else self._opponents.value

    def real_board(self) -> object:
        return self._work.value, self._opponents.value

    def why_for(self, action: str, tap: Tap) -> Showing | None:
        work = self._work.value
        if action == "why" and self._screen is Screen.VERDICT:
            return why(work.position.view, work.asked, self._opponents.value)
        return None

    def on_tap(self, action: str, tap: Tap) -> None:
        """The row of ways stays in reach above an imagined deal."""
        if action in _WAYS:
            self._work.value = replace(self._work.value, screen=Screen(action))
        elif action == "back":
            self._go_back()
        else:
            super().on_tap(action, tap)

    def on_real_tap(self, action: str, tap: Tap) -> None:
        work, screen = self._work.value, self._screen
        if screen is Screen.EDITOR and action == EDIT:
            work = replace(work, editor=work.editor.after(tap))
            self._work.value = work.about(None) if work.editor.is_done else work
        elif screen is Screen.VERDICT:
            self._at_the_board(work, action, tap)
        elif screen is Screen.CODE and action in ("solve", "ask"):
            with self._noting_refusal():
                opens = Screen.PUZZLE if action == "solve" else Screen.VERDICT
                if not takes_elsewhere(self, typed := str(tap["text"]), CodeKind.POSITION):
                    self._work.value = work.about(read_position(typed), opens)
        elif screen is Screen.GAME and action == "review":
            self._work.value = replace(work, screen=Screen.REVIEW)
        elif screen is Screen.GAME:
            self._game.value = self._game.value.after(action, tap)

    def _at_the_board(self, work: AskWork, action: str, tap: Tap) -> None:
        match action:
            case "card":
                work = replace(work, asked=notation.card(tap["card"]))
            case "best":
                work = replace(work, asked="best")
            case "opponents":
                self._opponents.value = as_seat(tap["opponents"])
            case "play":
                work = replace(work, screen=Screen.PLAYING)
            case "change":
                editor = Editor(work.shared, before=work.editor.draft) if work.shared else None
                work = replace(work.about(None, Screen.EDITOR), editor=editor or work.editor)
        self._work.value = work

    def _go_back(self) -> None:
        """A hand that is left half played is there to come back to. A finished one is not."""
        work, guest = self._work.value, self._guest
        has_ended = isinstance(guest, TableWidget) and guest.current.sitting.result
        if work.screen is Screen.PLAYING and has_ended:
            work = replace(work, deal=work.deal + 1)
        if work.screen in _BACK:
            self._work.value = replace(work, screen=_BACK[work.screen][0])

    def after_tap(self) -> None:
        self._game.save()
        self._opponents.save()
        self._work.save()

    def _table_is_done(self) -> None:
        self._go_back()
        self._work.save()

    def _puzzle_is_done(self) -> None:
        self._work.value = replace(self._work.value, screen=Screen.VERDICT, asked="best")
        self._work.save()

    def _seat_guest(self) -> None:
        """Puts under the page what the stored work calls for, unless it is there already."""
        work, screen = self._work.value, self._screen
        playing = work.position, work.deal, self._bot
        about = self._game.value.entered if screen is Screen.REVIEW else playing
        wanted = (screen, about) if screen in _BACK else None
        if wanted != self._guest_is_for:
            self._guest_is_for = wanted
            self._guest = self._guest_for(work, screen) if wanted else None
            self.stack.show(*filter(None, [self, self._guest]))

    def _guest_for(self, work: AskWork, screen: Screen) -> Widget:
        if screen is Screen.PUZZLE:
            return Exercises(SharedPuzzle(self._store, work.position, self._puzzle_is_done))
        if screen is Screen.REVIEW:
            table = Table.reviewing(Sitting.from_real_game(self._game.value.entered.game))
            slot, allows = slots.REAL_GAME_REVIEW, REAL_GAME
        else:
            seats = PERSON, *(self._bot for _ in work.position.view.others)
            table = Table(Sitting.from_position(work.dealt(), seats))
            slot, allows = slots.QUESTION_TABLE, ONE_POSITION
        back = WayOut(say("Go back"), self._table_is_done)  # short, as it shares the table's row
        return TableWidget(table, slot=slot, allows=allows, way_out=back, takes_focus=True)

    def state(self) -> AskState:
        work, screen = self._work.value, self._screen
        at_board = screen is Screen.VERDICT
        opponents = self._opponents.value
        return {
            "screen": screen,
            "ways": self._ways(),
            "note": self._note(),
            "editor": editor_state(work.editor, _ASK) if screen is Screen.EDITOR else None,
            "verdict": verdict_state(work.position, work.asked, opponents) if at_board else None,
            "why": self.why_state(),
            "game": real_game_state(self._game.value) if screen is Screen.GAME else None,
            "code": self._code_box() if screen is Screen.CODE else None,
        }

    def _note(self) -> str:
        if (screen := self._screen) is Screen.GAME and self._game.value.has_begun:
            return ""
        if screen is Screen.PLAYING and self._opponents.value == PERSON:
            return sentences(_NOTES[screen], say("Hard bots stand in for the people."))
        return _NOTES.get(screen, "")

    def _ways(self) -> list[ButtonState]:
        if (screen := self._screen) in _BACK:
            return [button("back", _BACK[screen][1])]
        if screen is Screen.VERDICT:
            screen = Screen.CODE if self._work.value.shared else Screen.EDITOR
        return [button(way, label) | {"pressed": way is screen} for way, label in _WAYS.items()]

    def _code_box(self) -> CodeBoxState:
        return {
            "label": say("The code of a position"),
            "solve": say("Solve it as a puzzle"),
            "ask": say("Ask the coach about it"),
            "refusal": self._refusal,
        }
