"""Keeps a table's hand, options and tips in the learner's progress, which other tabs share."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from fantan.coach.ideas import Idea
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.archive import archive_of
from fantan.progress.keeping import grade_ended_hands, with_ended_hand
from fantan.progress.keys import spelled
from fantan.progress.progress import Progress
from fantan.progress.saved_table import SavedTable
from fantan.progress.slot import Slot
from fantan.progress.slots import TABLE_OPTIONS, TABLE_SCORE, TELL_ME_MORE
from fantan.progress.store import Change, Store
from fantan.progress.table_options import Options
from fantan.progress.watch import Watch
from fantan.table.beginner import is_beginner
from fantan.table.opponents import score_after, score_in, seated_for
from fantan.table.own_bots import function_name
from fantan.table.saving import saved_first_tries, saved_table, table_from
from fantan.table.setup import Setup, usual_table
from fantan.table.sitting import Sitting
from fantan.table.table import Table

CAUGHT_UP = say(
    "You played on in another tab. This table has caught up, so have a look before you tap."
)
STARTED_OVER = say("Someone chose Start over, so the old game has gone. This is a new one.")

# How a table begins when nothing is saved: with a fresh deal, or as given. None is the usual deal.
Start = Setup | Table | None
# For a page that keeps more than the table does. The flag says that a fresh hand has just ended.
AlsoKeep = Callable[[Progress, Table, bool], Progress]


def with_progress(table: Table, progress: Progress, options: Options | None = None) -> Table:
    """The table with all that the progress says of the learner. Given `options` replace theirs."""
    options = options or progress.get(TABLE_OPTIONS) or Options()
    ideas = (idea for idea in Idea if idea.lesson in progress.stars or not options.taught_only)
    return replace(
        table,
        options=options,
        ideas=frozenset(ideas),
        seen_tips=table.seen_tips | progress.tips,
        score=score_in(progress),
        is_beginner=is_beginner(progress),
        wants_more=bool(progress.get(TELL_ME_MORE)),
    )


class TableStore:
    """With no `slot` it keeps no hand."""

    def __init__(
        self,
        store: Store,
        slot: Slot[SavedTable] | None,
        start: Start = None,
        also: AlsoKeep | None = None,
    ) -> None:
        self.notice = ""  # why the table is not as its player left it
        self.is_untouched = True  # it shows a deal that nobody has played a card of
        self._store, self._slot, self._start, self._also = store, slot, start, also
        self._occasion = occasion_of(start) if start and slot else ""
        self._runs = store.load().runs  # of the progress that this table has read or written
        self._watch = Watch(store, self._saved_in)
        self._kept: SavedTable | None = None  # as last read or saved, so no tap writes it again

    @property
    def is_started_over(self) -> bool:
        return self._has_ended(self._store.latest)

    @property
    def is_behind(self) -> bool:
        """Whether this table shows a game that has since moved on, or been erased."""
        return self._is_behind(self._store.latest)

    def resume(self) -> Table:
        """The table as it was left, or else at its start."""
        if saved := self._read():
            return saved
        table, start, slot = self._beginning(), self._start, self._slot
        # Opening a table writes over nothing. But a reload could not deal random cards again.
        if slot and (not start or (isinstance(start, Setup) and start.seed is None)):
            self._kept = dealt = saved_table(table, self._occasion)
            put = Progress.with_value if self._watch.seen else Progress.with_default  # if damaged
            self._watch.seen = dealt  # so if another tab has just dealt too, this one is behind
            self._update(lambda progress: put(progress, slot, dealt))
        return table

    def catch_up(self, old: Table) -> Table:
        """What a table that is behind should show. The notice says why, if moves are gone."""
        is_started_over, news = self.is_started_over, "" if self.is_untouched else CAUGHT_UP
        self.notice = STARTED_OVER if is_started_over else news
        if not (table := self._read()):
            return self._beginning()
        # Typed names are not stored, but they still fit if the game is the same one.
        named = table.own.setup.with_names_of(old.own.setup)
        is_same = named == old.own.setup and not is_started_over
        return table.with_own(replace(table.own, setup=named)) if is_same else table

    def save(self, table: Table, has_ended: bool = False) -> None:
        """Saves all that has changed in one write, unless this table turns out to be behind.

        A fresh hand that `has_ended` is counted in that write, so no reload counts it again.
        """
        saved = saved_table(table, self._occasion)

        def change(progress: Progress) -> Progress:
            if self._is_behind(progress):
                return progress
            self._kept, self.is_untouched = saved, False
            if self._slot:
                progress = progress.with_value(self._slot, saved)
            if has_ended:
                progress = self._with_ended(progress, table.sitting)
            if self._also:
                progress = self._also(progress, table, has_ended)
            return self._watch.noted(reduce(Progress.with_tip, table.seen_tips, progress))

        if saved != self._kept or not table.seen_tips <= self._store.latest.tips:
            self._update(change)

    def grade_ended_hands(self) -> None:
        grade_ended_hands(archive_of(self._store))

    def _with_ended(self, progress: Progress, sitting: Sitting) -> Progress:
        """Hands with other people, or with a program's own bots, stay out of My play."""
        setup = sitting.setup
        if not setup.is_against_built_in_bots:
            return progress
        if setup.follows_score:
            progress = progress.with_value(TABLE_SCORE, score_after(score_in(progress), sitting))
        return with_ended_hand(
            progress,
            archive_of(self._store).latest,
            sitting.game,
            setup.seats,
            setup.people[0],
            helped=sitting.helped,
            first_tries=saved_first_tries(sitting),
        )

    def _beginning(self) -> Table:
        start = self._start or seated_for(score_in(self._store.latest), usual_table())
        return start if isinstance(start, Table) else Table(Sitting.start(start))

    def _read(self) -> Table | None:
        progress = self._store.latest
        self._watch.catch_up()
        self._runs, self._kept, self.is_untouched = progress.runs, None, True
        if not (self._slot and (saved := self._watch.seen)):
            return None
        try:
            table = table_from(saved)
        except FanTanError as fault:
            self.notice = sentences(say("Your last hand could not be opened."), str(fault))
            return None
        self._kept = saved_table(table, self._occasion)
        self.is_untouched = progress.entries[self._slot].is_default
        if not (start := self._start):
            return table
        return _with_unstored(table, start if isinstance(start, Setup) else start.own.setup)

    def _update(self, change: Change) -> None:
        runs = self._store.update(change).runs  # the first write of all begins one
        self._runs |= runs

    def _is_behind(self, progress: Progress) -> bool:
        # With nothing saved, other tables have only crowded this one out.
        return self._has_ended(progress) or self._saved_in(progress) not in (None, self._watch.seen)

    def _has_ended(self, progress: Progress) -> bool:
        return bool(self._slot and self._runs & progress.ended_runs)

    def _saved_in(self, progress: Progress) -> SavedTable | None:
        saved = self._slot and progress.get(self._slot)
        return saved if saved and saved.occasion == self._occasion else None


def _with_unstored(table: Table, setup: Setup) -> Table:
    """Puts back the names and a student's functions."""
    table = replace(table, sitting=table.sitting.with_own_bots(setup.own_bots))
    own = replace(table.own, setup=table.own.setup.with_names_of(setup))
    return table.with_own(own.with_own_bots(setup.own_bots))


def occasion_of(start: Setup | Table) -> str:
    """Tells one table from another that was asked for in a different way."""
    if isinstance(start, Table):
        return f"{scramble(start.sitting.record):x}"
    agreed = start.seats, start.rules, start.seed, start.rounds, start.chips
    # By name, so that a function which has been edited finds its game.
    functions = map(function_name, start.own_bots)
    return f"{scramble(*map(spelled, agreed), *functions):x}"
