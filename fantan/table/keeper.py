"""Keeps a table's hand, options and tips in the learner's progress."""

from collections.abc import Callable, Collection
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
from fantan.progress.slots import TABLE_OPTIONS
from fantan.progress.store import Change, Store
from fantan.progress.table_options import Options
from fantan.progress.watch import Watch
from fantan.table.own_bots import function_name
from fantan.table.saved_visit import saved_first_tries, saved_visit, visit_from
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.visit import Visit

CAUGHT_UP = say(
    "You played on in another tab. This table has caught up, so have a look before you tap."
)
STARTED_OVER = say("Someone chose Start over, so the old game has gone. This is a new one.")

# For a page that keeps more than the table does. The flag says that a fresh hand has just ended.
AlsoKeep = Callable[[Progress, Visit, bool], Progress]


class Keeper:
    """With no `slot` it keeps no hand, and with `options` given it keeps no options."""

    def __init__(
        self,
        store: Store,
        slot: Slot[SavedTable] | None,
        options: Options | None,
        asked: Setup | Visit | None = None,
        also: AlsoKeep | None = None,
    ) -> None:
        self.notice = ""
        self._store, self._slot, self._given_options = store, slot, options
        self._asked, self._also = asked, also
        self._occasion = occasion_of(asked) if asked and slot else ""
        self._runs = store.load().runs  # of the progress that this table has read or written
        self._watch = Watch(store, self._saved_in)
        self._kept: Visit | None = None
        self.is_untouched = True  # it shows a deal that nobody has played a card of

    @property
    def options(self) -> Options:
        return self._given_options or self._store.latest.get(TABLE_OPTIONS) or Options()

    @property
    def tips(self) -> frozenset[str]:
        return self._store.latest.tips

    @property
    def ideas(self) -> frozenset[Idea]:
        stars, limited = self._store.latest.stars, self.options.taught_only
        return frozenset(idea for idea in Idea if idea.lesson in stars or not limited)

    @property
    def is_started_over(self) -> bool:
        return self._has_ended(self._store.latest)

    @property
    def is_behind(self) -> bool:
        """Whether this table shows a game that has since moved on, or been erased."""
        return self._is_behind(self._store.latest)

    def resume(self) -> Visit:
        """The table as it was left, or else as it is asked for."""
        if saved := self._read():
            return saved
        visit, asked, slot = self._beginning(), self._asked, self._slot
        # Opening a table writes over nothing. But a reload could not deal random cards again.
        if slot and (not asked or (isinstance(asked, Setup) and asked.seed is None)):
            self._kept, dealt = visit, saved_visit(visit, self._occasion)
            put = Progress.with_value if self._watch.seen else Progress.with_default  # if damaged
            self._watch.seen = dealt  # so if another tab has just dealt too, this one is behind
            self._update(lambda progress: put(progress, slot, dealt))
        return visit

    def catch_up(self, old: Visit) -> Visit:
        """What a table that is behind should show. The notice says why, if moves are gone."""
        is_started_over, news = self.is_started_over, "" if self.is_untouched else CAUGHT_UP
        self.notice = STARTED_OVER if is_started_over else news
        if saved := self._read():
            return saved if is_started_over else saved.with_names_from(old)
        return self._beginning()

    def _beginning(self) -> Visit:
        asked = self._asked or Setup()
        return asked if isinstance(asked, Visit) else Visit(Sitting.start(asked))

    def change_option(self, name: str, value: object) -> None:
        changed = self.options.changed(name, value)
        if self._given_options:
            self._given_options = changed
        else:
            self._store.update(lambda progress: progress.with_value(TABLE_OPTIONS, changed))

    def keep(self, visit: Visit, seen_tips: Collection[str], ended: Sitting | None = None) -> None:
        """Saves all that has changed in one write, unless this table turns out to be behind.

        `ended` is a fresh hand that has just ended, so no reload or other tab counts it again.
        """

        def change(progress: Progress) -> Progress:
            if self._is_behind(progress):
                return progress
            self._kept, self.is_untouched = visit, False
            if self._slot:
                progress = progress.with_value(self._slot, saved_visit(visit, self._occasion))
            if ended:
                progress = self._with_ended(progress, ended)
            if self._also:
                progress = self._also(progress, visit, bool(ended))
            return self._watch.noted(reduce(Progress.with_tip, seen_tips, progress))

        if visit != self._kept or not self.tips.issuperset(seen_tips):
            self._update(change)

    def grade(self) -> None:
        grade_ended_hands(archive_of(self._store))

    def _with_ended(self, progress: Progress, sitting: Sitting) -> Progress:
        """Hands with other people, or with a program's own bots, stay out of My play."""
        setup = sitting.setup
        if not setup.is_against_built_in_bots:
            return progress
        return with_ended_hand(
            progress,
            archive_of(self._store).latest,
            sitting.game,
            setup.seats,
            setup.people[0],
            helped=sitting.helped,
            first_tries=saved_first_tries(sitting),
        )

    def _read(self) -> Visit | None:
        progress = self._store.latest
        self._watch.catch_up()
        self._runs, self._kept, self.is_untouched = progress.runs, None, True
        if not (self._slot and (saved := self._watch.seen)):
            return None
        try:
            self._kept = visit_from(saved)
        except FanTanError as fault:
            self.notice = sentences(say("Your last hand could not be opened."), str(fault))
            return None
        self.is_untouched = progress.entries[self._slot].is_default
        if asked := self._asked:
            setup = asked.own.setup if isinstance(asked, Visit) else asked
            self._kept = self._kept.with_cast_of(setup).with_own_bots(setup.own_bots)
        return self._kept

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


def occasion_of(asked: Setup | Visit) -> str:
    """Tells one table from another that was asked for in a different way."""
    if isinstance(asked, Visit):
        return f"{scramble(asked.sitting.record):x}"
    terms = asked.seats, asked.rules, asked.seed, asked.rounds, asked.chips
    # By name, so that a function which has been edited finds its game.
    functions = map(function_name, asked.own_bots)
    return f"{scramble(*map(spelled, terms), *functions):x}"
