"""The widget that sets exercises."""

from dataclasses import dataclass, replace
from typing import TypedDict

from fantan.course.exercises.exercise import FULL_HELP, NO_HELP, Answer, Button, Reply, Stage
from fantan.course.series import Marker, Series
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.naming import written
from fantan.locale.message import Message, say
from fantan.progress.store import store
from fantan.progress.table_options import Look
from fantan.table.cast import NAMES
from fantan.table.talk import Mark, Talk, Tone, marked
from fantan.ui.board.board import BoardState, ButtonState, SeatState, button
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.widget import Tap
from fantan.ui.lesson import stage as staging
from fantan.ui.lesson.ending import EndingState, ending_state
from fantan.ui.lesson.tally import tally_chart
from fantan.ui.pictures.evidence import picture
from fantan.ui.why.owner import WidgetWithWhy
from fantan.ui.why.showing import SHOW_WHY, Showing, WhyState

CHEERS = {1: say("You got there!"), 2: say("Well done!"), 3: say("Perfect!")}


@dataclass(frozen=True)
class MarkedButton(Button):
    mark: Mark | None = None


class AnswerBoxState(TypedDict):
    label: str
    keys: list[str]
    verb: str
    typed: str  # the latest answer that was judged
    mark: Mark | None


class ExerciseState(TypedDict):
    goal: Message
    markers: list[Marker]
    at: int
    canRoam: bool
    frames: list[BoardState]
    look: Look | None
    counts: bool
    caption: str
    ring: list[SeatState]
    story: list[staging.TurnState]
    clues: list[Message]
    answers: list[MarkedButton]
    box: AnswerBoxState | None
    tally: str
    isDealing: bool
    tapCards: bool
    gathers: bool  # whether taps may run ahead of their replies
    solved: bool
    stars: int
    html: str
    why: WhyState | None


class CheckOverState(TypedDict):
    ending: EndingState


def _tone(reply: Reply) -> Tone:
    return "bad" if not reply.right else "plain" if reply.plain else "good"


class Exercises(WidgetWithWhy):
    page = "lesson/exercises"

    def __init__(self, series: Series) -> None:
        self.series = series
        self._tapping = False
        self._moves = 0  # the board moves a card when this goes up by one
        super().__init__()
        watch_progress(self, self._on_progress)

    def real_board(self) -> object:
        return self.series.attempt

    def why_for(self, action: str, tap: Tap) -> Showing | None:
        series = self.series
        if action == "why" and not series.ending and series.has_why:
            return Showing(series.why(), NAMES)
        return None

    def on_real_tap(self, action: str, tap: Tap) -> None:
        series = self.series
        self._tapping = True
        try:
            match action:
                case _ if series.ending and action != "next":
                    pass
                case "card" if not series.attempt.solved and series.attempt.step.tap_cards:
                    self._answer(notation.card(tap["card"]))
                case "answer" if not series.attempt.solved:
                    self._answer(str(tap["key"]))
                case "typed" if not series.attempt.solved and series.attempt.step.box:
                    with self._noting_refusal():
                        self._answer(str(tap["text"]).strip())
                case "hint" if not series.attempt.solved:
                    series.hint()
                case "show" if not series.attempt.solved:
                    series.show()
                case "restart" if series.attempt.step.can_restart:
                    series.restart()
                case "next" if series.attempt.solved or series.ending:
                    series.next()
                case "again" | "open" if series.can_roam:
                    series.go_to(tap.get("at", series.at))
        finally:
            self._tapping = False

    def _answer(self, answer: Answer) -> None:
        self.series.answer(answer)
        self._moves += len(reply.moves) if (reply := self.series.attempt.reply) else 0
        self._deal_on()

    def on_news(self, action: str, news: Tap) -> None:
        if action == "deal":
            self._deal_on()
            self.show_progress()

    def _deal_on(self) -> None:
        if tally := self.series.attempt.stage.tally:
            tally.deal_on()

    @property
    def _is_held_up(self) -> bool:
        """What comes after a round of deals waits until they are dealt."""
        tally = self.series.attempt.stage.tally
        return tally is not None and not tally.is_complete

    def _on_progress(self) -> None:
        if not self._tapping:
            self.series.on_progress()
            self.redraw()

    def state(self) -> ExerciseState | CheckOverState:
        series, attempt = self.series, self.series.attempt
        if series.ending:
            return {"ending": ending_state(series.ending, store().latest)}
        stage = attempt.stage
        return {
            "goal": written(attempt.exercise.goal),
            "markers": series.markers,
            "at": series.at,
            "canRoam": series.can_roam,
            "frames": self._frames(),
            "look": stage.look,
            "counts": stage.counts,
            "caption": self._caption(),
            "ring": staging.seats_of(stage) if staging.is_ring(stage) else [],
            "story": staging.story_of(stage),
            "clues": list(map(Message, stage.clues)),
            "answers": [] if stage.view and stage.view.is_over else self._answers(),
            "box": self._box(),
            "tally": tally_chart(stage.tally) if stage.tally else "",
            "isDealing": stage.tally is not None and stage.tally.is_dealing,
            "tapCards": attempt.step.tap_cards and not attempt.solved,
            "gathers": attempt.step.gathers and not attempt.solved,
            "solved": attempt.solved and not self._is_held_up,
            "stars": attempt.stars if series.can_roam and not self._is_held_up else 0,
            "html": (attempt.reply and picture(attempt.reply.chart)) or "",
            "why": self.why_state(),
        }

    def _caption(self) -> str:
        """It heads the cards, or else the moves to choose from."""
        attempt = self.series.attempt
        has_cards = attempt.stage.cards or any(each.card for each in attempt.step.buttons)
        return attempt.stage.caption if has_cards else ""

    def _frames(self) -> list[BoardState]:
        """One board for each move that is acted out. The last is the one that stays."""
        attempt = self.series.attempt
        reply = attempt.reply
        moves = reply.moves if reply else ()
        lit = self.series.help > NO_HELP and not attempt.solved

        def frame(stage: Stage, said: Talk, before_last: int) -> BoardState:
            return {
                **staging.felt_of(stage, lit=lit and not before_last),
                "moves": self._moves - before_last,
                "last": moves[-1 - before_last][0] if moves else None,
                "coach": said,
                "buttons": [] if before_last else self._buttons(),
            }

        meanwhile = Talk(Message(reply.text), _tone(reply)) if reply else self._coach()
        earlier = [frame(at, meanwhile, len(moves) - n) for n, (_, at) in enumerate(moves[:-1], 1)]
        return [*earlier, frame(attempt.stage, replace(self._coach(), marks=self._marks()), 0)]

    def _marks(self) -> dict[Card, Mark]:
        attempt = self.series.attempt
        reply, marks = attempt.reply, marked(attempt.stage.found, "good")
        if reply and (attempt.solved or not reply.right):
            marks = marked(written(reply.text).cards) | marks
            if isinstance(attempt.tapped, Card) and not (reply.plain or reply.stars):
                marks[attempt.tapped] = "good" if reply.right else "bad"
        if isinstance(attempt.shown, Card):
            marks[attempt.shown] = "hint"
        return marks

    def _answers(self) -> list[MarkedButton]:
        attempt = self.series.attempt

        def mark(key: str) -> Mark | None:
            if attempt.solved and key == attempt.tapped:
                return "named" if attempt.reply and attempt.reply.plain else "good"
            return "hint" if key == attempt.shown else "bad" if key in attempt.tried else None

        is_spent = self._is_held_up or (attempt.solved and attempt.stage.tally)
        buttons = () if is_spent else attempt.step.buttons
        return [MarkedButton(**vars(each), mark=mark(each.key)) for each in buttons]

    def _box(self) -> AnswerBoxState | None:
        attempt = self.series.attempt
        if not (box := attempt.step.box):
            return None
        reply = None if self._refusal else attempt.reply
        return {
            "label": box.label,
            "keys": list(box.keys),
            "verb": box.verb,
            "typed": str(attempt.tapped or ""),
            "mark": ("good" if reply.right else "bad") if reply else None,
        }

    def _coach(self) -> Talk:
        series, attempt = self.series, self.series.attempt
        if self._refusal:
            return Talk(Message(self._refusal), "hint")
        if reply := attempt.reply:
            cheered = attempt.solved and series.can_roam and not reply.plain
            return Talk(
                Message(attempt.said), _tone(reply), CHEERS[attempt.stars] if cheered else ""
            )
        asked = attempt.hinted or attempt.shown is not None
        tone: Tone = "hint" if asked else "plain"
        unasked = attempt.hint if series.help == FULL_HELP else ""
        takes_cards = attempt.step.tap_cards and attempt.stage.cards
        usual = say("Tap a card.") if takes_cards else say("Tap your answer.")
        if attempt.step.box:
            usual = say("Type your answer.")
        if takes_cards and len(attempt.step.buttons) == 1:
            usual = say("Tap a card, or tap “{label}”.", label=attempt.step.buttons[0].label)
        return Talk(Message(attempt.said or unasked or usual), tone)

    def _buttons(self) -> list[ButtonState]:
        series, attempt = self.series, self.series.attempt
        onward = "onward" if series.is_last else "next"  # the page scrolls on by itself
        if self._is_held_up:
            return []
        if attempt.solved:
            again = series.can_roam and attempt.stars < max(CHEERS)
            failed = again and attempt.reply is not None and attempt.reply.stars == 1  # a challenge
            offers = [
                (button(onward, say("Next"), primary=not failed), True),
                (button("again", say("Try again"), primary=failed), again),
                (button("why", SHOW_WHY), series.has_why),
            ]
            return [offer for offer, wanted in offers if wanted]
        has_hint = series.has_hints and bool(attempt.exercise.hint or attempt.step.hint)
        told = attempt.hinted or (series.help == FULL_HELP and not attempt.path)
        stuck = attempt.tried or attempt.hinted or (series.has_hints and not has_hint)
        offers = [
            (button("hint", say("Hint")), has_hint and not (told and not attempt.reply)),
            (
                button("show", say("Show me")),
                stuck and attempt.step.can_be_wrong and attempt.shown is None,
            ),
            (button("why", SHOW_WHY), series.has_why and attempt.shown is not None),
            (button("restart", say("Start again")), attempt.step.can_restart),
            (button("onward", say("Skip ahead")), series.can_roam and self._all_done()),
        ]
        return [offer for offer, wanted in offers if wanted]

    def _all_done(self) -> bool:
        markers = self.series.markers
        return bool(markers) and all(marker.done for marker in markers)
