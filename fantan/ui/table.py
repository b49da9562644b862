"""The table: `play()`, and the widget that joins a sitting's host to the page."""

from base64 import b64decode
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from IPython.display import display

from fantan.course.files import read_record
from fantan.course.progress.store import store
from fantan.course.sitting import words
from fantan.course.sitting.form import blank_form, read_form
from fantan.course.sitting.host import Host
from fantan.course.sitting.keeper import Keeper, slot_for
from fantan.course.sitting.options import PAUSES, Options
from fantan.course.sitting.setup import Setup, asked_for
from fantan.course.sitting.talk import Talk
from fantan.course.sitting.value import Sitting
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.rules import RulesLike, as_rules
from fantan.engine.text import MAX_FILE
from fantan.ui.board import button
from fantan.ui.mirror import Mirror, watch_progress
from fantan.ui.table_review import LookBack, review_frame
from fantan.ui.table_screens import live_frame, log_lines, passing_frame
from fantan.ui.widget import State, Tap, Widget


def play(
    players: int | None = None,
    seed: int | str | None = None,
    rules: RulesLike = None,
    *,
    opponents: str | Sequence[str] | None = None,
) -> "Table":
    """The table, with the coach on. A hand that was left unfinished carries on.

    `seed` is a number or a deal code. `opponents` is one bot's name, or one for each other seat,
    with "person" for someone who shares the device. The rest is under New game and Options.
    """
    if players is seed is rules is opponents is None:
        return _OwnTable(slot="table")
    setup = asked_for(players, seed, as_rules(rules), opponents)
    return _OwnTable(setup, slot=slot_for(store(), setup))


class Table(Widget):
    """A class opens one of its own with these arguments.

    With a `slot`, the hand is kept there and resumes on a table with the same `setup`. `options`
    replace the learner's own and are not saved. A `fixed` table has no undo, second try, new game
    or switch for the coach. `then` is the label and the action of the last button.
    """

    page = "table"

    def __init__(
        self,
        setup: Setup | Sitting | None = None,
        *,
        slot: str | None = None,
        options: Options | None = None,
        fixed: bool = False,
        then: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        self._keeper = Keeper(store(), slot, options)
        self._fixed, self._then = fixed, then
        sitting = setup if isinstance(setup, Sitting) else self._keeper.resume(setup)
        keeper = self._keeper
        self.host = Host(sitting, keeper.options, keeper.ideas, keeper.tips, not fixed)
        self._look_back: LookBack | None = None
        self._is_setting_up = False
        self._waiting: Sitting | None = None  # the player's own game, while a saved hand is open
        self._lead_in = self._bots_frames()
        self._keeper.keep(self.host, self.host.sitting)
        super().__init__()
        watch_progress(self, self._follow_progress)

    def _follow_progress(self) -> None:
        """On a new server, the browser's copy of the options and tips comes after the deal."""
        self.host.seen_tips |= self._keeper.tips
        self.host.ideas = self._keeper.ideas
        if self.host.options != self._keeper.options:
            self.host.change_options(self._keeper.options)
            self._lead_in = []
            self.refresh()

    def state(self) -> State:
        host = self.host
        if self._look_back:
            frame = review_frame(host, self._look_back)
        else:
            frame = live_frame(host, self._end_buttons())
        return {
            "frames": [*self._lead_in, frame],
            "pause": PAUSES[host.options.speed],
            "log": log_lines(host),
            "occasion": words.occasion_text(host.sitting),
            "notice": self._keeper.notice,
            "options": asdict(host.options),
            "fixed": self._fixed,
            "form": blank_form(host.sitting.setup) if self._is_setting_up else None,
            "isUnderWay": (self._waiting or host.sitting).is_under_way,
            "mostBytes": MAX_FILE,
        }

    def _end_buttons(self) -> list[State]:
        sitting = self.host.sitting
        if not sitting.is_finished:
            onward = [button("next_hand", "Next hand", primary=True)]
        elif self._waiting:
            onward = [button("own_game", "Back to my game", primary=True)]
        elif self._then:
            onward = [button("then", self._then[0], primary=True)]
        else:
            label = "New match" if sitting.match else "Deal again"
            onward = [button("next_hand", label, primary=True)] * (not self._fixed)
        replay = [button("replay", "Replay this deal")] * (not self._fixed)
        return [*onward, button("review", "Review"), *replay]

    def on_tap(self, action: str, tap: Tap) -> None:
        self._lead_in, self._keeper.notice = [], ""
        host = self.host
        plain = {
            "hint": host.ask_for_hint,
            "undo": host.undo,
            "show_cards": host.show_cards,
            "think_again": host.think_again,
            "show_me": host.show_me,
            "keep_it": host.keep_it,
        }
        match action:
            case _ if action in plain:
                plain[action]()
            case "card" | "pass" if not self._look_back:
                self._play(notation.card(tap["card"]) if action == "card" else None)
            case "card":
                pass  # the hand in a replay is only to look at
            case "who_has_what":
                host.is_reading = not host.is_reading
            case "option" if not (self._fixed and tap["name"] in ("coach", "tutor")):
                self._keeper.change_option(tap["name"], tap["value"])
                self._follow_progress()
            case "next_hand" if not (self._fixed and host.sitting.is_finished):
                self._take_up(host.sitting.next_hand())
            case "then" if self._then and host.sitting.is_finished:
                self._then[1]()
            case "review" | "close_review" | "summary" | "step":
                self._look(action, tap)
            case _ if not self._fixed:
                self._start_afresh(action, tap)

    def _play(self, card: Card | None) -> None:
        host, before = self.host, self.host.sitting.game
        host.play(card)
        game = host.sitting.game
        if game.is_over and not before.is_over:  # let the last card land before the result
            said = Talk(words.move_text(before, game, host.sitting.setup.names))
            self._lead_in = [passing_frame(host, game, said)]

    def _look(self, action: str, tap: Tap) -> None:
        if action == "review":
            seat = tap.get("seat", self.host.seat)
            self._look_back = LookBack(seat, self.host.review(seat))
        elif action == "close_review" or not self._look_back:
            self._look_back = None
        else:
            turn = self._turn(tap.get("turn", 0)) if action == "step" else None
            self._look_back = replace(self._look_back, turn=turn)

    def _start_afresh(self, action: str, tap: Tap) -> None:
        sitting = self.host.sitting
        match action:
            case "set_up" | "close_set_up":
                self._is_setting_up = action == "set_up"
            case "deal":
                self._take_up(Sitting.start(read_form(tap)))
                self._waiting = None
            case "load":
                record = read_record(b64decode(tap["file"]) if "file" in tap else tap["text"])
                self._take_up(Sitting.from_record(record))
                self._waiting = self._waiting or (sitting if sitting.is_under_way else None)
            case "own_game" if self._waiting:
                self._take_up(self._waiting)
                self._waiting = None
            case "replay":
                self._take_up(sitting.back_to(0))
            case "result":
                self._take_up(sitting.back_to_result())
            case "retry" if self._look_back:
                self._take_up(sitting.back_to(self._turn(tap.get("turn", self._look_back.turn))))
            case _:
                raise FanTanError(f"The table cannot do {quote(action)} now.")

    def _turn(self, turn: object) -> int:
        return whole_number(turn, "A turn", 0, len(self.host.sitting.game.history))

    def _take_up(self, sitting: Sitting) -> None:
        self.host.open(sitting)
        self._look_back, self._is_setting_up = None, False

    def after_tap(self) -> None:
        """The player's own card is on its way to the page before any bot starts to think."""
        if self.host.sitting.waits_for_bot:
            self._lead_in = self._bots_frames()
            self.refresh()
        self._keeper.keep(self.host, self._waiting or self.host.sitting)
        self.host.think_ahead()

    def on_news(self, action: str, news: Tap) -> None:
        self.host.think_ahead()  # the only news is that the page has drawn the table

    def _bots_frames(self) -> list[State]:
        """Lets the bots play, and returns the moments before the table next waits for a person."""
        host, start, said = self.host, len(self.host.sitting.games) - 1, self.host.talk
        if not host.sitting.waits_for_bot:
            return []
        host.let_bots_play()
        games = host.sitting.games[start : None if host.sitting.game.is_over else -1]
        return [passing_frame(host, game, said) for game in games]


class _OwnTable(Table):
    """Outside a lesson, nothing else on the page keeps the browser's copy of the progress."""

    def _ipython_display_(self) -> None:
        bundle, metadata = self._repr_mimebundle_() or ({}, {})
        display(bundle, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        display(Mirror())  # type: ignore[no-untyped-call]
