"""An imagined deal on show: which line and turn it is at, and what why.js draws of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from fantan.coach.why.imagined import Imagined, Story
from fantan.coach.why.words import move_text
from fantan.engine.cards import Card, Cards
from fantan.engine.errors import whole_number
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.table.talk import Talk, Tone, marked
from fantan.ui.board.board import (
    BoardState,
    ButtonState,
    ReplayStep,
    button,
    holder_notes,
    layout_state,
    seats_state,
    sorted_hand,
)
from fantan.ui.core.widget import Tap

SHOW_WHY = say("Show me why")
# A long way between two captions is taken faster: milliseconds for all of it, and for each turn.
_RUN, _QUICKEST, _SLOWEST = 9000, 500, 900


class ImaginedHand(TypedDict):
    seat: int
    name: str
    face: str
    cards: Cards


class WhyFrame(TypedDict):
    board: BoardState
    hands: list[ImaginedHand]
    step: ReplayStep | None


class WhyLine(TypedDict):
    card: Card
    shown: bool


class WhyState(TypedDict):
    frames: list[WhyFrame]  # the last is the one that waits for a tap
    pause: int
    lines: list[WhyLine]
    odds: Message


@dataclass(frozen=True)
class Showing:
    imagined: Imagined
    names: Sequence[str]
    line: int = 0
    turn: int = 0
    run: int = 0  # how many of the turns before this one are shown on the way to it
    seen: frozenset[int] = frozenset()  # the lines that were watched to their ends
    faces: Sequence[str] = ()  # by seat

    def after(self, action: str, tap: Tap) -> Showing | None:
        """None once it is closed. Any tap that is not its own does nothing."""
        if action == "why_close":
            return None
        match action if self.imagined.stories else None:
            case "why_next" if self.turn < self._last:
                return self._on()
            case "why_next":
                return replace(self, line=1 - self.line, turn=0)._on()
            case "why_line":
                line = whole_number(tap.get("line"), "A line", 0, 1)
                return replace(self, line=line, turn=0)._on()
            case "why_step":
                return self._at(whole_number(tap.get("turn"), "A turn", 0, self._last))
        return replace(self, run=0)

    def _on(self) -> Showing:
        """To the next caption. A line starts from the deal, so that its card is seen to go down."""
        turn = min(turn for turn in self._story.captions if turn > self.turn)
        return replace(self._at(turn), run=turn - self.turn - 1 if self.turn else turn)

    def _at(self, turn: int) -> Showing:
        seen = self.seen | {self.line} if turn == self._last else self.seen
        return replace(self, turn=turn, run=0, seen=seen)

    @property
    def _story(self) -> Story:
        return self.imagined.stories[self.line]

    @property
    def _last(self) -> int:
        return len(self._story.line.games) - 1

    def state(self) -> WhyState:
        stories = self.imagined.stories
        return {
            "frames": self._frames() if stories else [self._no_deal()],
            "pause": min(max(_RUN // (self.run + 1), _QUICKEST), _SLOWEST),
            "lines": [
                {"card": story.line.card, "shown": at == self.line and self.turn > 0}
                for at, story in enumerate(stories)
            ],
            "odds": self.imagined.odds,
        }

    def _frames(self) -> list[WhyFrame]:
        watching = Talk(say("Watch the cards."), title=self._title)
        buttons = [button("why_next", say("Skip"), primary=True), _back(primary=False)]
        on_the_way = range(self.turn - self.run, self.turn)
        return [
            *(self._frame(turn, watching, buttons) for turn in on_the_way),
            self._frame(self.turn, self._talk(), self._buttons()),
        ]

    def _no_deal(self) -> WhyFrame:
        board = self._board(self.imagined.view, Talk(self.imagined.text), [_back(primary=True)])
        return {"board": board, "hands": [], "step": None}

    def _frame(self, turn: int, said: Talk, buttons: list[ButtonState]) -> WhyFrame:
        game, seat = self._story.line.games[turn], self._story.line.seat
        board = self._board(game.view(seat), said, buttons)
        board["notes"] = holder_notes(game, seat, self.names)
        return {
            "board": board,
            "hands": self._hands(game),
            "step": {"turn": turn, "last": self._last},
        }

    def _board(self, view: View, said: Talk, buttons: list[ButtonState]) -> BoardState:
        seats = seats_state(view, self.names, None)
        return {
            "layout": layout_state(view.layout, "spread", ()),
            "hand": [{"card": card} for card in sorted_hand(view)],
            "seats": [each | {"dealer": False, "face": self._face(each["seat"])} for each in seats],
            "pot": view.pot if view.rules.uses_chips else None,
            "moves": len(view.history),
            "last": view.history[-1] if view.history else None,
            "coach": said,
            "buttons": buttons,
        }

    def _hands(self, game: Game) -> list[ImaginedHand]:
        return [
            {
                "seat": seat,
                "name": self.names[seat],
                "face": self._face(seat),
                "cards": Cards(sorted_hand(game.view(seat))),
            }
            for seat in self.imagined.view.others
        ]

    def _face(self, seat: int) -> str:
        return self.faces[seat] if seat < len(self.faces) else ""

    @property
    def _title(self) -> str:
        return say("Imagine you play {card}", card=self._story.line.card)

    def _talk(self) -> Talk:
        line, captions = self._story.line, self._story.captions
        if not self.turn:
            return Talk(self.imagined.text, marks=marked(self.imagined.text.cards))
        if self.turn not in captions:
            said = move_text(line.games[self.turn].history[-1], line.seat, self.names)
            return Talk(said, title=self._title)
        tone: Tone = "plain"
        if self.turn == self._last and not self.imagined.is_tie:
            tone = "bad" if self.line else "good"
        said = captions[self.turn]
        return Talk(said, tone, self._title, marks=marked(said.cards))

    def _buttons(self) -> list[ButtonState]:
        line = self._story.line
        is_done = self.turn == self._last and len(self.seen) == len(self.imagined.stories)
        if self.turn < self._last:
            label = say("Next") if self.turn else say("Try {card}", card=line.card)
        elif is_done:
            label = say("See {card} again", card=line.kept)
        else:
            label = say("Now try {card}", card=line.kept)
        return [button("why_next", label, primary=not is_done), _back(primary=is_done)]


def _back(*, primary: bool) -> ButtonState:
    return button("why_close", say("Back to the real cards"), primary=primary)
