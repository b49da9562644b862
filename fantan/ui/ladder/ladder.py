"""The ladder's page: the rungs, a match or the deal of the day at a table, or the comparison."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import NotRequired, TypedDict

from fantan.course.ladder import climb
from fantan.course.ladder.climb import Score
from fantan.course.ladder.daily import Daily, as_date, saved_daily, with_daily
from fantan.course.ladder.rungs import RUNGS, Rung, rung_of, table_for
from fantan.engine.errors import FanTanError, whole_number
from fantan.locale.message import say
from fantan.progress import slots
from fantan.progress.progress import Progress
from fantan.progress.saved import ReviewPlace
from fantan.progress.store import Change, store
from fantan.progress.watch import Watch
from fantan.table.cast import YOU
from fantan.table.offers import CONTEST
from fantan.table.table import Table
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.stack import Stack
from fantan.ui.core.widget import Tap
from fantan.ui.ladder.comparison import Comparison, ComparisonState, compared
from fantan.ui.ladder.offer import COMPARE, DAILY, DailyOffer, offer_state
from fantan.ui.ladder.rungs import RungsState, ScoreState, rungs_state, score_state, score_text
from fantan.ui.table.table import TableWidget, WayOut
from fantan.ui.why.owner import WidgetWithWhy
from fantan.ui.why.showing import Showing, WhyState

# What is open is a rung's bot, or one of these.
_RUNGS, _DAILY, _COMPARISON = "", "daily", "comparison"
_BACK, _UNAIDED = say("The ladder"), say("No hints here, and you cannot take a card back.")


class HeadState(TypedDict):
    """The strip over a table or the comparison."""

    back: str
    title: str
    note: str
    face: NotRequired[str]
    score: NotRequired[ScoreState]
    day: NotRequired[str]


class LadderState(TypedDict):
    moves: int  # when this goes up, the page brings its top into view
    head: NotRequired[HeadState]
    rungs: NotRequired[RungsState]
    offer: NotRequired[DailyOffer]
    comparison: NotRequired[ComparisonState]
    why: WhyState | None


class Ladder(WidgetWithWhy):
    """What is open is kept in the progress, and every tab shows that. Display its `stack`."""

    page = "ladder/ladder"

    def __init__(self) -> None:
        self._store = store()
        self._store.load()
        self._today: date | None = None  # by the browser, since the server may be a day out
        self._moves = 0
        self._ended: Score | None = None
        self._watch = Watch(self._store, _what_decides_the_view)
        table = self._take_up()
        super().__init__()
        self.stack = Stack(self)
        self._show_with(table)
        watch_progress(self, self._follow_progress)

    # What is on show

    def _take_up(self) -> TableWidget | None:
        """Opens what the progress says is open, and gives the table for it."""
        progress = self._store.latest
        view, daily = progress.get(slots.OPEN_ON_LADDER), saved_daily(progress)
        self._rung = _open_rung(progress)
        self._daily = daily if view in (_DAILY, _COMPARISON) else None
        self._comparison: Comparison | None = None
        if self._rung:
            return self._match_table(self._rung)
        if not self._daily:
            return None
        if view == _COMPARISON and (comparison := compared(self._daily, progress)):
            self._comparison = comparison
            return None
        table, way_out = self._daily.table, WayOut(COMPARE, partial(self._go_to, _COMPARISON))
        return TableWidget(table, allows=CONTEST, way_out=way_out, also_keep=self._with_daily)

    def _with_daily(self, progress: Progress, table: Table, _has_ended: bool) -> Progress:
        assert self._daily
        self._daily = self._daily.at(table)
        return self._watch.noted(with_daily(progress, self._daily))

    def _match_table(self, rung: Rung) -> TableWidget:
        def counted(progress: Progress, table: Table, has_ended: bool) -> Progress:
            won = table.game.winner == YOU
            return climb.with_result(progress, rung, won) if has_ended else progress

        way_out = WayOut(say("Next"), partial(self._after_hand, rung))
        setup, slot = table_for(rung), slots.LADDER_TABLE.of(rung.bot)
        return TableWidget(setup, slot=slot, allows=CONTEST, way_out=way_out, also_keep=counted)

    def _show_with(self, table: TableWidget | None) -> None:
        self.stack.show(self, *filter(None, [table]))

    def _follow_progress(self) -> None:
        """The browser's copy and another tab's work come at any time."""
        if self._watch.catch_up():
            self._ended = None
            self._show_with(self._take_up())
        self.redraw()

    def _go_to(self, view: str, change: Change = lambda progress: progress) -> None:
        score = self._rung and climb.score_on(self._store.latest, self._rung)
        self._ended = score if score and score.is_over else None
        self._watch.save(lambda progress: change(progress).with_value(slots.OPEN_ON_LADDER, view))
        self._moves += 1
        self._show_with(self._take_up())
        self.refresh()

    # Taps

    def on_news(self, action: str, news: Tap) -> None:
        """The date, or the rung that a link was for. Whatever else was left open can wait."""
        if action == "date":
            self._today = as_date(news.get("date"))
            self.redraw()
        elif self._daily or self._rung not in (None, rung_of(news.get("bot"))):
            self._go_to(_RUNGS)

    def real_board(self) -> object:
        return self._comparison

    def why_for(self, action: str, tap: Tap) -> Showing | None:
        if action == "why" and self._comparison:
            return self._comparison.why(whole_number(tap.get("turn"), "A turn"))
        return None

    def on_real_tap(self, action: str, tap: Tap) -> None:
        match action:
            case "rungs":
                self._go_to(_RUNGS)
            case "play":
                self._play(rung_of(tap.get("bot")))
            case "today":
                self._play_on(as_date(tap.get("date")))
            case "daily":
                self._go_to(_DAILY)
            case "compare":
                self._go_to(_COMPARISON)
            case "review" if self._comparison and self._daily:
                self._open_daily(replace(self._daily, review=ReviewPlace(seat=YOU)))
            case "again" if self._comparison and self._daily:
                self._open_daily(self._daily.tried_again())

    def _play(self, rung: Rung) -> None:
        if not climb.can_face(self._store.latest, rung):
            raise FanTanError(say("Beat the players below {name} first.", name=rung.name))
        if climb.score_on(self._store.latest, rung).is_over:
            self._go_to(rung.bot, lambda progress: climb.with_new_match(progress, rung))
        else:
            self._go_to(rung.bot)

    def _after_hand(self, rung: Rung) -> None:
        is_over = climb.score_on(self._store.latest, rung).is_over
        view = _RUNGS if is_over else rung.bot
        self._go_to(view, lambda progress: climb.without_hand(progress, rung))

    def _play_on(self, today: date) -> None:
        self._today, saved = today, saved_daily(self._store.latest)
        self._open_daily(saved if saved and saved.day == today else Daily(today))

    def _open_daily(self, daily: Daily) -> None:
        self._go_to(_DAILY, lambda progress: with_daily(progress, daily))

    # Drawing

    def state(self) -> LadderState:
        progress = self._store.latest
        state: LadderState = {"moves": self._moves, "why": self.why_state()}
        if self._rung:
            state["head"] = _match_head(climb.score_on(progress, self._rung))
        elif self._daily:
            is_playing = not (self._comparison or self._daily.sitting.game.is_over)
            state["head"] = _daily_head(self._daily, is_playing)
        else:
            state["rungs"] = rungs_state(progress, self._ended)
            state["offer"] = offer_state(saved_daily(progress), self._today)
        if self._comparison:
            state["comparison"] = self._comparison.state(self._today)
        return state


def _what_decides_the_view(progress: Progress) -> object:
    """A match's table follows its own hand."""
    return progress.get(slots.OPEN_ON_LADDER), progress.get(slots.DAILY), progress.ended_runs


def _open_rung(progress: Progress) -> Rung | None:
    """On another of Binder's hubs, a match that is over has no last hand to show."""
    for rung in RUNGS:
        if rung.bot == progress.get(slots.OPEN_ON_LADDER) and climb.can_face(progress, rung):
            has_more = climb.has_hand(progress, rung) or not climb.score_on(progress, rung).is_over
            return rung if has_more else None
    return None


def _match_head(score: Score) -> HeadState:
    return {
        "back": _BACK,
        "title": score_text(score),
        "note": "" if score.is_over else _UNAIDED,
        "face": score.rung.face,
        "score": score_state(score),
    }


def _daily_head(daily: Daily, is_playing: bool) -> HeadState:
    note = _UNAIDED if is_playing else ""
    return {"back": _BACK, "title": DAILY, "note": note, "day": daily.day.isoformat()}
