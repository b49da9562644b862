"""Answers the taps at a table: it hands moves to the host, and leads from one hand to another."""

from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from fantan.coach.why.imagined import Imagined
from fantan.engine import notation
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.table import cautions
from fantan.table.cautions import Caution
from fantan.table.form import read_form
from fantan.table.host import Host
from fantan.table.keeper import Keeper
from fantan.table.saved_hand import read_saved_hand
from fantan.table.setup import Setup, read_deal_code
from fantan.table.sitting import Sitting
from fantan.table.visit import LookBack, Visit

Onward = tuple[str, Callable[[], None]]  # the label and the action of a table's last button
_Tap = Mapping[str, Any]


class Usher:
    def __init__(
        self,
        keeper: Keeper,
        asked_for: Setup | None,
        fixed: bool,
        then: Onward | None,
        unaided: bool = False,
    ) -> None:
        self._keeper, self._asked_for, self.fixed, self.then = keeper, asked_for, fixed, then
        self._unaided = unaided

    def sit_down(self, visit: Visit) -> None:
        keeper = self._keeper
        self.host = Host(
            visit.sitting, keeper.options, keeper.ideas, keeper.tips, not self.fixed, self._unaided
        )
        self.waiting, self.look_back, self.is_setting_up = visit.waiting, visit.look_back, False
        self.caution: Caution | None = None
        self._if_yes: Callable[[], None] | None = None

    @property
    def visit(self) -> Visit:
        return Visit(self.host.sitting, self.waiting, self.look_back)

    @property
    def offers_new_game(self) -> bool:
        """A table that leads back to another page is there for one game."""
        return not (self.fixed or self.then)

    @property
    def can_deal_as_asked(self) -> bool:
        """Running `play(seed=...)` again is like a reload, so that seed needs a way back."""
        own, seed = self.visit.own, self._asked_for and self._asked_for.seed
        return own.is_finished and seed not in (None, own.setup.seed)

    def imagined_for(self, action: str) -> Imagined | None:
        """The deal to show if this tap is on Show me why, which is the third step of a hint."""
        host, look = self.host, self.look_back
        if action == "why" and look and look.turn is not None:
            return host.why_then(look.seat, look.turn)
        return host.why_now() if action == "hint" and host.has_why else None

    def answer(self, action: str, tap: _Tap) -> None:
        host, if_yes = self.host, self._if_yes
        self.caution = self._if_yes = None
        plain = {
            "hint": host.ask_for_hint,
            "show_cards": host.show_cards,
            "think_again": host.think_again,
            "show_me": host.show_me,
            "keep_it": host.keep_it,
            "ask_again": host.ask_again,
            "stand_in": host.let_stand_in_play,
        }
        match action:
            case _ if action in plain:
                plain[action]()
            case "card" | "pass" if not self.look_back:
                host.play(notation.card(tap["card"]) if action == "card" else None)
            case "yes" if if_yes:
                if_yes()
            case "undo" if host.can_undo:
                asker = None if host.is_covered else host.seat
                self._ask(cautions.before_undo(host.sitting, asker), host.undo)
            case "no" | "undo" | "card" | "why":
                pass  # the hand in a replay, for one, is only to look at
            case "who_has_what":
                host.is_reading = not host.is_reading
            case "option" if not (self.fixed and tap["name"] in ("coach", "tutor")):
                self._keeper.change_option(tap["name"], tap["value"])
            case "next_hand" if self.offers_new_game or not host.sitting.is_finished:
                self._go_to(host.sitting.next_hand())
            case "then" if self.then and host.sitting.is_finished:
                self.then[1]()
            case "close_review" | "replay" | "retry" if host.sitting.is_followed:
                pass  # they would show cards that are made up
            case "set_up" | "deal" | "load" if not self.offers_new_game:
                pass
            case "review" | "close_review" | "summary" | "step":
                self._look(action, tap)
            case _ if not self.fixed:
                self._start_afresh(action, tap)

    def _ask(self, caution: Caution | None, act: Callable[[], None]) -> None:
        if caution:
            self.caution, self._if_yes = caution, act
        else:
            act()

    def _look(self, action: str, tap: _Tap) -> None:
        if action == "review":
            seat = whole_number(tap.get("seat", self.host.seat), "A seat")
            self.host.review(seat)  # it refuses a seat that has none
            self.look_back = LookBack(seat)
        elif action == "close_review" or not self.look_back:
            self.look_back = None
        else:
            turn = self._turn(tap.get("turn", self.host.sitting.first_turn))
            self.look_back = replace(self.look_back, turn=turn if action == "step" else None)

    def _start_afresh(self, action: str, tap: _Tap) -> None:
        visit, sitting = self.visit, self.host.sitting
        match action:
            case "set_up" | "close_set_up":
                self.is_setting_up = action == "set_up"
            case "deal":
                self._deal(read_form(tap, sitting.setup.own_bots))
            case "load":
                saved_hand = read_saved_hand(
                    b64decode(tap["file"]) if "file" in tap else tap["text"]
                ).with_own_bots(sitting.setup.own_bots)
                take_up = partial(self._take_up, visit.with_opened(saved_hand))
                self._ask(cautions.before_closing_saved_hand(visit), take_up)
            case "own_game" if visit.waiting:
                take_up = partial(self._take_up, Visit(visit.waiting))
                self._ask(cautions.before_closing_saved_hand(visit), take_up)
            case "first_deal" if self._asked_for and self.can_deal_as_asked:
                self._take_up(Visit(Sitting.start(self._asked_for)))
            case "replay":
                self._ask(cautions.before_replay(sitting), partial(self._go_to, sitting.back_to(0)))
            case "result":
                go_back = partial(self._go_to, sitting.back_to_result())
                self._ask(cautions.before_leaving_practice(sitting), go_back)
            case "retry" if self.look_back:
                self._go_to(sitting.back_to(self._turn(tap.get("turn", self.look_back.turn))))
            case _:
                raise FanTanError(f"The table cannot do {quote(action)} now.")

    def deal_by_code(self, code: str) -> None:
        """For a code that was typed on another page. The seats stay, if it has room for them."""
        setup = self.visit.own.setup
        has_room = setup.people[-1] < read_deal_code(code)[0]
        self._deal((setup if has_room else Setup()).with_code(code))

    def _deal(self, setup: Setup) -> None:
        dealt = Visit(Sitting.start(setup))
        self._ask(cautions.before_new_game(self.visit), partial(self._take_up, dealt))

    def _turn(self, turn: object) -> int:
        sitting = self.host.sitting
        return whole_number(turn, "A turn", sitting.first_turn, len(sitting.game.history))

    def _go_to(self, sitting: Sitting) -> None:
        self._take_up(Visit(sitting, self.waiting))

    def _take_up(self, visit: Visit) -> None:
        self.host.open(visit.sitting)
        self.waiting, self.look_back, self.is_setting_up = visit.waiting, None, False
