"""The table: `play()`, and the widget that joins a sitting's host to the page."""

from base64 import b64decode
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial

from IPython.display import display

from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.file_limit import MAX_FILE
from fantan.engine.rules import RulesLike, as_rules
from fantan.progress.store import store
from fantan.table import cautions, words
from fantan.table.cautions import Caution
from fantan.table.form import blank_form, read_form
from fantan.table.host import Host
from fantan.table.keeper import ASKED, Keeper
from fantan.table.options import PAUSES, Options
from fantan.table.saved_hand import read_keepsake
from fantan.table.setup import Setup, asked_for
from fantan.table.sitting import Sitting
from fantan.table.talk import Talk
from fantan.table.visit import LookBack, Visit
from fantan.ui.board.board import ButtonState, button
from fantan.ui.core.mirror import Mirror, watch_progress
from fantan.ui.core.widget import State, Tap, Widget
from fantan.ui.table.review import review_frame
from fantan.ui.table.screens import live_frame, log_lines, passing_frame


def play(
    players: int | None = None,
    seed: int | str | None = None,
    rules: RulesLike = None,
    *,
    opponents: str | Sequence[str] | None = None,
) -> "Table":
    """The table, with the coach on. It opens where it was left.

    `seed` is a number or a deal code. `opponents` is one bot's name, or one for each other seat,
    with "person" for someone who shares the device. The rest is under New game and Options.
    """
    if players is seed is rules is opponents is None:
        return _OwnTable(slot="table")
    setup = asked_for(players, seed, as_rules(rules), opponents)
    return _OwnTable(setup, slot=ASKED)


class Table(Widget):
    """A class opens one of its own with these arguments.

    With a `slot`, the hand is kept there and resumes on a table with the same `setup`. `options`
    replace the learner's own and are not saved. A `fixed` table has no undo, second try, new game
    or switch for the coach. `then` is the label and the action of the last button.
    """

    page = "table/table"

    def __init__(
        self,
        setup: Setup | Visit | None = None,
        *,
        slot: str | None = None,
        options: Options | None = None,
        fixed: bool = False,
        then: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        self._keeper = Keeper(store(), slot, options)
        self._fixed, self._then = fixed, then
        self._asked_for = None if isinstance(setup, Visit) else setup
        self._sit_down(setup if isinstance(setup, Visit) else self._keeper.resume(setup))
        super().__init__()
        watch_progress(self, self._follow_progress)

    def _sit_down(self, visit: Visit) -> None:
        keeper = self._keeper
        self.host = Host(visit.sitting, keeper.options, keeper.ideas, keeper.tips, not self._fixed)
        self._waiting, self._look_back = visit.waiting, visit.look_back
        self._is_setting_up = False
        self._caution: Caution | None = None
        self._if_yes: Callable[[], None] | None = None
        self._lead_in = self._bots_frames()

    @property
    def _visit(self) -> Visit:
        return Visit(self.host.sitting, self._waiting, self._look_back)

    def _follow_progress(self) -> None:
        """On a new server, the browser's copy of the options and tips comes after the deal.

        Another tab's moves wait until this one is looked at or tapped: each reload leaves a table
        behind in the kernel, and redrawing them all would slow every move.
        """
        if self._keeper.is_started_over:
            self._catch_up()
        self.host.ideas = self._keeper.ideas
        self.host.seen_tips |= self._keeper.tips
        if self.host.options != self._keeper.options:
            self.host.change_options(self._keeper.options)
            self._lead_in = []
            self.refresh()

    def _catch_up(self) -> None:
        self._sit_down(self._keeper.catch_up(self._visit))
        self.refresh()

    def _save(self) -> None:
        self._keeper.keep(self._visit, self.host.seen_tips)
        if self._keeper.is_behind:  # another tab got there first
            self._catch_up()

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
            "caution": self._caution and asdict(self._caution),
            "options": asdict(host.options),
            "fixed": self._fixed,
            "form": blank_form(host.sitting.setup) if self._is_setting_up else None,
            "isUnderWay": self._visit.own.is_under_way,
            "ownGameWaits": bool(self._waiting),
            "mostBytes": MAX_FILE,
        }

    def _end_buttons(self) -> list[ButtonState]:
        sitting, buttons = self.host.sitting, []
        if not sitting.is_finished:
            buttons.append(button("next_hand", "Next hand", primary=True))
        elif self._waiting:
            buttons.append(button("own_game", "Back to my game", primary=True))
        elif self._then:
            buttons.append(button("then", self._then[0], primary=True))
        elif not self._fixed:
            label = "New match" if sitting.match else "Deal again"
            buttons.append(button("next_hand", label, primary=True))
        buttons.append(button("review", "Review"))
        if not self._fixed:
            buttons.append(button("replay", "Replay this deal"))
        if sitting.is_practice:
            buttons.append(button("result", "Back to the result"))
        if self._can_deal_as_asked:
            buttons.append(button("first_deal", "Back to the first deal"))
        return buttons

    @property
    def _can_deal_as_asked(self) -> bool:
        """Running `play(seed=...)` again is like a reload, so that seed needs a way back."""
        own, seed = self._visit.own, self._asked_for and self._asked_for.seed
        return own.is_finished and seed not in (None, own.setup.seed)

    def on_tap(self, action: str, tap: Tap) -> None:
        """What a tap changes is saved before it is shown, so that no reload can come between."""
        self._lead_in, self._keeper.notice = [], ""
        if not self._keeper.is_behind:
            self._answer(action, tap)
        self._save()

    def _answer(self, action: str, tap: Tap) -> None:
        host, if_yes = self.host, self._if_yes
        self._caution = self._if_yes = None
        plain = {
            "hint": host.ask_for_hint,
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
            case "yes" if if_yes:
                if_yes()
            case "undo" if host.can_undo:
                asker = None if host.is_covered else host.seat
                self._ask(cautions.before_undo(host.sitting, asker), host.undo)
            case "no" | "undo" | "card":
                pass  # the hand in a replay, for one, is only to look at
            case "who_has_what":
                host.is_reading = not host.is_reading
            case "option" if not (self._fixed and tap["name"] in ("coach", "tutor")):
                self._keeper.change_option(tap["name"], tap["value"])
                self._follow_progress()
            case "next_hand" if not (self._fixed and host.sitting.is_finished):
                self._go_to(host.sitting.next_hand())
            case "then" if self._then and host.sitting.is_finished:
                self._then[1]()
            case "review" | "close_review" | "summary" | "step":
                self._look(action, tap)
            case _ if not self._fixed:
                self._start_afresh(action, tap)

    def _ask(self, caution: Caution | None, act: Callable[[], None]) -> None:
        if caution:
            self._caution, self._if_yes = caution, act
        else:
            act()

    def _play(self, card: Card | None) -> None:
        host, before = self.host, self.host.sitting.game
        host.play(card)
        game = host.sitting.game
        if game.is_over and not before.is_over:  # let the last card land before the result
            said = Talk(words.move_text(before, game, host.sitting.setup.names))
            self._lead_in = [passing_frame(host, game, said)]

    def _look(self, action: str, tap: Tap) -> None:
        if action == "review":
            seat = whole_number(tap.get("seat", self.host.seat), "A seat")
            self.host.review(seat)  # it refuses a seat that has none
            self._look_back = LookBack(seat)
        elif action == "close_review" or not self._look_back:
            self._look_back = None
        else:
            turn = self._turn(tap.get("turn", 0)) if action == "step" else None
            self._look_back = replace(self._look_back, turn=turn)

    def _start_afresh(self, action: str, tap: Tap) -> None:
        visit, sitting = self._visit, self.host.sitting
        match action:
            case "set_up" | "close_set_up":
                self._is_setting_up = action == "set_up"
            case "deal":
                dealt = Visit(Sitting.start(read_form(tap)))
                self._ask(cautions.before_new_game(visit), partial(self._take_up, dealt))
            case "load":
                saved_hand = read_keepsake(b64decode(tap["file"]) if "file" in tap else tap["text"])
                take_up = partial(self._take_up, visit.with_opened(saved_hand))
                self._ask(cautions.before_closing_saved_hand(visit), take_up)
            case "own_game" if visit.waiting:
                take_up = partial(self._take_up, Visit(visit.waiting))
                self._ask(cautions.before_closing_saved_hand(visit), take_up)
            case "first_deal" if self._asked_for and self._can_deal_as_asked:
                self._take_up(Visit(Sitting.start(self._asked_for)))
            case "replay":
                self._ask(cautions.before_replay(sitting), partial(self._go_to, sitting.back_to(0)))
            case "result":
                go_back = partial(self._go_to, sitting.back_to_result())
                self._ask(cautions.before_leaving_practice(sitting), go_back)
            case "retry" if self._look_back:
                self._go_to(sitting.back_to(self._turn(tap.get("turn", self._look_back.turn))))
            case _:
                raise FanTanError(f"The table cannot do {quote(action)} now.")

    def _turn(self, turn: object) -> int:
        return whole_number(turn, "A turn", 0, len(self.host.sitting.game.history))

    def _go_to(self, sitting: Sitting) -> None:
        self._take_up(Visit(sitting, self._waiting))

    def _take_up(self, visit: Visit) -> None:
        self.host.open(visit.sitting)
        self._waiting, self._look_back, self._is_setting_up = visit.waiting, None, False

    def after_tap(self) -> None:
        """The player's own card is on its way to the page before any bot starts to think."""
        if self.host.sitting.waits_for_bot:
            self._lead_in = self._bots_frames()
            self._save()
            self.refresh()
        self.host.think_ahead()

    def on_news(self, action: str, news: Tap) -> None:
        """The only news is that the table has come into view."""
        if self._keeper.is_behind:
            self._catch_up()
        self.host.think_ahead()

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
