"""The table: `play()`, and the widget that joins a `Table` to the page and to the progress."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypedDict

import traitlets
from IPython.display import display

from fantan.engine.file_limit import MAX_FILE
from fantan.engine.game import Game
from fantan.engine.rules import RulesLike, as_rules
from fantan.progress.codes import CodeKind
from fantan.progress.saved_table import SavedTable
from fantan.progress.slot import Slot
from fantan.progress.slots import TABLE, TABLE_OPTIONS, TABLE_WITH_ARGUMENTS, TELL_ME_MORE
from fantan.progress.store import store
from fantan.progress.table_options import PAUSES, Options
from fantan.strategy.races.time_limit.stopwatch import TIME_LIMIT, as_seconds
from fantan.table import actions, coaching, moves, words
from fantan.table.cautions import Caution
from fantan.table.form import SetUpForm, blank_form
from fantan.table.offers import OWN_GAME, Action, Actions
from fantan.table.setup import AskedOpponents, Setup, asked_for
from fantan.table.store import AlsoKeep, Start, TableStore, occasion_of, with_progress
from fantan.table.table import Table
from fantan.ui.core.any_code import takes_elsewhere
from fantan.ui.core.mirror import Mirror, watch_progress
from fantan.ui.core.widget import Tap
from fantan.ui.table.frames import TableFrame
from fantan.ui.table.review import review_frame
from fantan.ui.table.screens import LogLine, bots_frames, last_move_frame, live_frame, log_lines
from fantan.ui.why.owner import WidgetWithWhy
from fantan.ui.why.showing import Showing, WhyState


class TableState(TypedDict):
    frames: list[TableFrame]  # the last is the one that waits for a tap
    offered: list[Action]
    options: dict[str, str | bool]  # those that can be changed here
    pause: int
    log: list[LogLine]
    occasion: str
    notice: str
    caution: Caution | None
    takesFocus: bool
    firstTurn: int
    form: SetUpForm | None
    isUnderWay: bool
    isShared: bool  # by several people
    mostBytes: int
    why: WhyState | None


@dataclass(frozen=True)
class WayOut:
    """A table's last button, which leads back to the page that opened it."""

    label: str
    leave: Callable[[], None]


def play(
    players: int | None = None,
    seed: int | str | None = None,
    rules: RulesLike = None,
    *,
    opponents: AskedOpponents = None,
    time_limit: float | None = TIME_LIMIT,
) -> "TableWidget":
    """The table, with the coach on. It opens where it was left.

    `seed` is a number or a deal code. `opponents` is one bot, or one for each other seat: a bot's
    name, a function (view, rng) -> card, or "person" for someone who shares the device. A dict
    gives them names. A function has `time_limit` seconds for each card. The rest is under New game
    and Options. The table's `game` is the hand once it is over, and can be observed.
    """
    seconds = as_seconds(time_limit)
    if players is seed is rules is opponents is None:
        return _TableOnItsOwn(slot=TABLE, time_limit=seconds)
    setup = asked_for(players, seed, as_rules(rules), opponents)
    return _TableOnItsOwn(
        setup, slot=TABLE_WITH_ARGUMENTS.of(occasion_of(setup)), time_limit=seconds
    )


class TableWidget(WidgetWithWhy):
    """Other pages open one of their own with these arguments.

    With a `slot`, the hand is kept there, and resumes on a table with the same `start`. `allows` is
    one of the sets in table/offers.py. `options` replace the learner's own, and are not saved.
    `also_keep` adds to each of the table's writes, so that a page's own score is saved with the
    move that earns it. A table that `takes_focus` brings itself into view when it is first drawn.
    """

    page = "table/table"

    current: Table
    game = traitlets.Instance(
        Game, allow_none=True, read_only=True, help="The hand on show if it is over, or else None."
    )

    def __init__(
        self,
        start: Start = None,
        *,
        slot: Slot[SavedTable] | None = None,
        allows: Actions = OWN_GAME,
        way_out: WayOut | None = None,
        options: Options | None = None,
        also_keep: AlsoKeep | None = None,
        takes_focus: bool = False,
        time_limit: float = TIME_LIMIT,
    ) -> None:
        self._time_limit = time_limit
        self._allows, self._way_out, self._own_options = allows, way_out, options
        self._first_deal = start if isinstance(start, Setup) else None
        self._takes_focus, self._is_closed = takes_focus, False
        self._lead_in: list[TableFrame] = []  # what is shown on the way to the current table
        self._store = store()
        self._saves = TableStore(self._store, slot, start, also_keep)
        self._sit_down(self._saves.resume())
        super().__init__()
        watch_progress(self, self._follow_progress)
        self._tell_the_end()

    def close(self) -> None:
        self._is_closed = True
        super().close()

    def state(self) -> TableState:
        table = self.current
        frame = review_frame(table, table.review) if table.review else live_frame(table)
        return {
            "frames": [*self._lead_in, frame],
            "offered": sorted(actions.offered(table)),
            "options": actions.offered_options(table),
            "pause": PAUSES[table.options.speed],
            "log": log_lines(table),
            "occasion": words.occasion_text(table.sitting),
            "notice": self._saves.notice,
            "caution": table.asking.caution if table.asking else None,
            "takesFocus": self._takes_focus,
            "firstTurn": table.sitting.first_turn,
            "form": blank_form(table.sitting.setup) if table.is_setting_up else None,
            "isUnderWay": table.own.is_under_way,
            "isShared": table.is_shared,
            "mostBytes": MAX_FILE,
            "why": self.why_state(),
        }

    def deal(self, setup: Setup) -> None:
        """As if it had been chosen in New game: a game that is under way is asked about first."""
        if self._saves.is_behind:
            self._catch_up()
        self._go_on_to(self._after_bots(actions.new_game(self.current, setup)))
        self.refresh()

    # Taps

    def on_tap(self, action: str, tap: Tap) -> None:
        self._lead_in, self._saves.notice = [], ""
        if self._saves.is_behind:  # the tap was meant for a hand that another tab has played on
            self._catch_up()
        else:
            super().on_tap(action, tap)

    def on_real_tap(self, action: str, tap: Tap) -> None:
        if action == "tell_me_more" and self.current.is_brief:
            self._keep_voice(wants_more=True)
        elif action == "option" and tap["name"] == "tell_me_more":
            self._keep_voice(bool(tap["value"]))
        elif action == "option":
            self._keep_options(actions.changed_options(self.current, tap["name"], tap["value"]))
        elif self._way_out and action == "leave" and action in actions.offered(self.current):
            self._way_out.leave()
        elif not (action == "deal" and takes_elsewhere(self, tap.get("code") or "", CodeKind.DEAL)):
            after = actions.answer(self.current, action, tap)
            if action in ("card", "pass") and after.game.is_over:
                self._lead_in = [last_move_frame(after)]
            self._go_on_to(after)

    def after_tap(self) -> None:
        """The player's own card is on its way to the page before any bot starts to think."""
        if self.current.has_bots_to_play:
            self._go_on_to(self._after_bots(self.current))
            self.refresh()
        self._tell_the_end()
        self._use_the_wait()

    def on_news(self, action: str, news: Tap) -> None:
        """The table has come into view, perhaps with a deal code from another page."""
        if self._saves.is_behind:
            self._catch_up()
        if action == "deal_code" and "deal" in self._allows:
            self._go_on_to(self._after_bots(actions.deal_by_code(self.current, news["code"])))
            self.refresh()
        self._use_the_wait()

    def why_for(self, action: str, tap: Tap) -> Showing | None:
        imagined, setup = actions.imagined_for(self.current, action), self.current.sitting.setup
        return Showing(imagined, setup.names, faces=setup.faces) if imagined else None

    def real_board(self) -> object:
        return self.current.sitting, self.current.options, self.current.asking

    def _after_bots(self, table: Table) -> Table:
        self._lead_in = []
        if not table.has_bots_to_play:
            return table
        after = moves.let_bots_play(table)
        self._lead_in = bots_frames(table, after)
        return after

    def _tell_the_end(self) -> None:
        game = self.current.game
        self.set_trait("game", game if game.is_over else None)

    def _use_the_wait(self) -> None:
        """Work that takes the coach a while, and that the page does not need yet."""
        if self.current.sitting.result:
            self._saves.grade_ended_hands()
        coaching.think_ahead(self.current)

    # The progress

    def _go_on_to(self, table: Table) -> None:
        """What has changed is saved before it is shown, so that no reload can come between."""
        before, self.current = self.current, table
        if self._is_closed:  # its page has moved on, and put something else in its place
            return
        self._saves.save(table, table.sitting.has_ended_since(before.sitting))
        if self._saves.is_behind:  # another tab got there first
            self._catch_up()

    def _keep_voice(self, wants_more: bool) -> None:
        self._store.update(lambda progress: progress.with_value(TELL_ME_MORE, wants_more))

    def _keep_options(self, options: Options) -> None:
        if self._own_options:
            self._own_options = options
        else:
            self._store.update(lambda progress: progress.with_value(TABLE_OPTIONS, options))
        self._follow_progress()
        self._go_on_to(self.current)  # a coach that is switched on may have a new tip

    def _sit_down(self, saved: Table) -> None:
        way_out = self._way_out.label if self._way_out else ""
        table = replace(
            saved,
            allows=self._allows,
            way_out=way_out,
            first_deal=self._first_deal,
            time_limit=self._time_limit,
        )
        table = with_progress(table, self._store.latest, self._own_options)
        self.current = self._after_bots(moves.take_up(table, table.sitting))
        if self.current.sitting.has_ended_since(saved.sitting):
            self._saves.save(self.current, has_ended=True)
            self.current = with_progress(self.current, self._store.latest, self._own_options)

    def _follow_progress(self) -> None:
        """On a new server, the browser's copy comes after the deal, and takes its place.

        Another tab's moves wait until this one is looked at or tapped: each reload leaves a table
        behind in the kernel, and redrawing them all would slow every move.
        """
        if self._saves.is_started_over or (self._saves.is_untouched and self._saves.is_behind):
            self._catch_up()
        old = self.current
        self.current = new = with_progress(old, self._store.latest, self._own_options)
        if new.options != old.options:
            self.current = moves.after_new_options(new, old.options)
        elif new.is_brief != old.is_brief:
            self.current = moves.after_new_voice(new)
        else:
            return
        self._lead_in = []
        self.refresh()

    def _catch_up(self) -> None:
        self._sit_down(self._saves.catch_up(self.current))
        self.refresh()
        self._tell_the_end()


class _TableOnItsOwn(TableWidget):
    """Outside a lesson, nothing else on the page keeps the browser's copy of the progress."""

    def _ipython_display_(self) -> None:
        bundle, metadata = self._repr_mimebundle_() or ({}, {})
        display(bundle, metadata=metadata, raw=True)
        display(Mirror())
