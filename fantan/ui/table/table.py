"""The table: `play()`, and the widget that joins a sitting's host to the page."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TypedDict

import traitlets
from IPython.display import display

from fantan.engine.file_limit import MAX_FILE
from fantan.engine.game import Game
from fantan.engine.rules import RulesLike, as_rules
from fantan.progress.codes import Kind
from fantan.progress.saved_table import SavedTable
from fantan.progress.slot import Slot
from fantan.progress.slots import TABLE, TABLE_WITH_ARGUMENTS
from fantan.progress.store import store
from fantan.progress.table_options import PAUSES, Options
from fantan.strategy.bots import Bot
from fantan.table import words
from fantan.table.cautions import Caution
from fantan.table.form import SetUpForm, blank_form
from fantan.table.host import Host
from fantan.table.keeper import AlsoKeep, Keeper, occasion_of
from fantan.table.setup import Setup, asked_for
from fantan.table.talk import Talk
from fantan.table.usher import Onward, Usher
from fantan.table.visit import Visit
from fantan.ui.core.any_code import takes_elsewhere
from fantan.ui.core.mirror import Mirror, watch_progress
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.table.frames import TableFrame
from fantan.ui.table.review import review_frame
from fantan.ui.table.screens import LogLine, live_frame, log_lines, passing_frame
from fantan.ui.why.showing import Showing, WhyState


class TableState(TypedDict):
    frames: list[TableFrame]  # the last is the one that waits for a tap
    pause: int
    log: list[LogLine]
    occasion: str
    notice: str
    caution: Caution | None
    options: dict[str, str | bool]
    fixed: bool
    offersNewGame: bool
    firstTurn: int
    form: SetUpForm | None
    isUnderWay: bool
    isShared: bool  # by several people
    ownGameWaits: bool  # behind a saved hand
    mostBytes: int
    why: WhyState | None


def play(
    players: int | None = None,
    seed: int | str | None = None,
    rules: RulesLike = None,
    *,
    opponents: str | Bot | Sequence[str | Bot] | None = None,
) -> "Table":
    """The table, with the coach on. It opens where it was left.

    `seed` is a number or a deal code. `opponents` is one bot, or one for each other seat: a bot's
    name, a function (view, rng) -> card, or "person" for someone who shares the device. The rest is
    under New game and Options. The table's `game` is the hand once it is over, and can be observed.
    """
    if players is seed is rules is opponents is None:
        return _OwnTable(slot=TABLE)
    setup = asked_for(players, seed, as_rules(rules), opponents)
    return _OwnTable(setup, slot=TABLE_WITH_ARGUMENTS.of(occasion_of(setup)))


class Table(Widget):
    """Other pages open one of their own with these arguments.

    With a `slot`, the hand is kept there and resumes on a table with the same `setup`. `options`
    replace the learner's own and are not saved. A `fixed` table has no undo, second try, new game
    or switch for the coach, and an `unaided` one has a coach only in the review. `then` is the
    label and the action of the last button, which takes the place of a new game. `also_keep` adds
    to each of the table's writes, so that a page's own score is saved with the move that earns it.
    """

    page = "table/table"

    game = traitlets.Instance(
        Game, allow_none=True, read_only=True, help="The hand on show if it is over, or else None."
    )

    def __init__(
        self,
        setup: Setup | Visit | None = None,
        *,
        slot: Slot[SavedTable] | None = None,
        options: Options | None = None,
        fixed: bool = False,
        unaided: bool = False,
        then: Onward | None = None,
        also_keep: AlsoKeep | None = None,
    ) -> None:
        self._is_closed = False
        self._keeper = Keeper(store(), slot, options, setup, also_keep)
        asked = None if isinstance(setup, Visit) else setup
        self._usher = Usher(self._keeper, asked, fixed, then, unaided)
        self._sit_down(self._keeper.resume())
        super().__init__()
        watch_progress(self, self._follow_progress)
        self._tell_the_end()

    def close(self) -> None:
        self._is_closed = True
        super().close()

    @property
    def host(self) -> Host:
        return self._usher.host

    @property
    def _visit(self) -> Visit:
        return self._usher.visit

    def _sit_down(self, visit: Visit) -> None:
        self._usher.sit_down(visit)
        self._why: Showing | None = None
        self._lead_in = self._let_bots_play()
        if self.host.ended:
            self._keep()

    def _follow_progress(self) -> None:
        """On a new server, the browser's copy comes after the deal, and takes its place.

        Another tab's moves wait until this one is looked at or tapped: each reload leaves a table
        behind in the kernel, and redrawing them all would slow every move.
        """
        if self._keeper.is_started_over or (self._keeper.is_untouched and self._keeper.is_behind):
            self._catch_up()
        self.host.ideas = self._keeper.ideas
        self.host.seen_tips |= self._keeper.tips
        if self.host.options != self._keeper.options:
            self.host.change_options(self._keeper.options)
            self._lead_in, self._why = [], None
            self.refresh()

    def _catch_up(self) -> None:
        self._sit_down(self._keeper.catch_up(self._visit))
        self.refresh()
        self._tell_the_end()

    def _tell_the_end(self) -> None:
        game = self.host.sitting.game
        self.set_trait("game", game if game.is_over else None)

    def _keep(self) -> None:
        ended, self.host.ended = self.host.ended, None
        self._keeper.keep(self._visit, self.host.seen_tips, ended)

    def _save(self) -> None:
        if self._is_closed:  # its page has moved on, and put something else in its place
            return
        self._keep()
        if self._keeper.is_behind:  # another tab got there first
            self._catch_up()

    def state(self) -> TableState:
        usher, host = self._usher, self.host
        frame = review_frame(usher, usher.look_back) if usher.look_back else live_frame(usher)
        return {
            "frames": [*self._lead_in, frame],
            "pause": PAUSES[host.options.speed],
            "log": log_lines(host),
            "occasion": words.occasion_text(host.sitting),
            "notice": self._keeper.notice,
            "caution": usher.caution,
            "options": asdict(host.options),
            "fixed": usher.fixed,
            "offersNewGame": usher.offers_new_game,
            "firstTurn": host.sitting.first_turn,
            "form": blank_form(host.sitting.setup) if usher.is_setting_up else None,
            "isUnderWay": self._visit.own.is_under_way,
            "isShared": len(host.sitting.setup.people) > 1,
            "ownGameWaits": bool(usher.waiting),
            "mostBytes": MAX_FILE,
            "why": self._why.state() if self._why else None,
        }

    def on_tap(self, action: str, tap: Tap) -> None:
        """What a tap changes is saved before it is shown, so that no reload can come between."""
        self._lead_in, self._keeper.notice = [], ""
        if action == "deal" and takes_elsewhere(self, tap.get("code") or "", Kind.DEAL):
            return
        if self._why:
            self._why = self._why.after(action, tap)
        elif imagined := self._usher.imagined_for(action):
            setup = self.host.sitting.setup
            self._why = Showing(imagined, setup.names, faces=setup.faces)
        elif not self._keeper.is_behind:
            self._answer(action, tap)
        self._save()

    def _answer(self, action: str, tap: Tap) -> None:
        before = self.host.sitting.game
        self._usher.answer(action, tap)
        game = self.host.sitting.game
        if action == "option":
            self._follow_progress()
        elif action in ("card", "pass") and game.is_over and not before.is_over:
            said = Talk(words.move_text(before, game, self.host.sitting.setup.names))
            self._lead_in = [passing_frame(self.host, game, said)]  # it lands before the result

    def after_tap(self) -> None:
        """The player's own card is on its way to the page before any bot starts to think."""
        if self.host.has_bots_to_play:
            self._lead_in = self._let_bots_play()
            self._save()
            self.refresh()
        self._tell_the_end()
        self._use_the_wait()

    def on_news(self, action: str, news: Tap) -> None:
        """The table has come into view, perhaps with a deal code from another page."""
        if self._keeper.is_behind:
            self._catch_up()
        if action == "deal_code" and self._usher.offers_new_game:
            self._why = None
            self._usher.deal_by_code(news["code"])
            self._lead_in = self._let_bots_play()
            self._save()
            self.refresh()
        self._use_the_wait()

    def _use_the_wait(self) -> None:
        """Work that takes the coach a while, and that the page does not need yet."""
        if self.host.sitting.result:
            self._keeper.grade()
        self.host.think_ahead()

    def _let_bots_play(self) -> list[TableFrame]:
        """The moments before the table next waits for a person."""
        host, start, said = self.host, len(self.host.sitting.games) - 1, self.host.talk
        if not host.has_bots_to_play:
            return []
        host.let_bots_play()
        games = host.sitting.games[start : None if host.sitting.game.is_over else -1]
        return [passing_frame(host, game, said) for game in games]


class _OwnTable(Table):
    """Outside a lesson, nothing else on the page keeps the browser's copy of the progress."""

    def _ipython_display_(self) -> None:
        bundle, metadata = self._repr_mimebundle_() or ({}, {})
        display(bundle, metadata=metadata, raw=True)
        display(Mirror())
