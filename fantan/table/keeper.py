"""Keeps a table's hand, options and tips in the learner's progress."""

from collections.abc import Callable, Collection
from functools import reduce

from fantan.coach.ideas import Idea
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.keeping import keep_hand
from fantan.progress.keys import spelled
from fantan.progress.progress import SECRET, Progress, Slot
from fantan.progress.store import Store
from fantan.table.options import Options, read_options, write_options
from fantan.table.own_bots import function_name
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.visit import Visit
from fantan.table.visit_json import read_visit, write_visit

OPTIONS_SLOT = "table-options"
ASKED = "table-asked"  # for `play` with arguments: it stands for whichever of these slots is needed
_ASKED_SLOTS = [f"{SECRET}{ASKED}-{number}" for number in range(8)]

CAUGHT_UP = say(
    "You played on in another tab. This table has caught up, so have a look before you tap."
)
STARTED_OVER = say("Someone chose Start over, so the old game has gone. This is a new one.")


class Keeper:
    """With no `slot` it keeps no hand, and with `options` given it keeps no options."""

    def __init__(self, store: Store, slot: str | None, options: Options | None) -> None:
        store.load()
        self.notice = ""
        self._store, self._slot, self._given_options = store, slot, options
        self._asked: Setup | Visit | None = None
        self._occasion = ""
        # What this table last read or wrote, and the runs of progress that it did so in.
        self._text, self._runs = "", frozenset[str]()
        self._kept: Visit | None = None

    @property
    def options(self) -> Options:
        return self._given_options or read_options(self._store.latest.slot(OPTIONS_SLOT))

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

    def resume(self, asked: Setup | Visit | None) -> Visit:
        """The table as it was left, or else as it is asked for."""
        self._asked = asked
        self._occasion = _occasion(asked) if asked and self._slot else ""
        if saved := self._read():
            return saved
        visit = self._beginning()
        # Opening a table writes over nothing. But a reload could not deal random cards again.
        if not asked or (isinstance(asked, Setup) and asked.seed is None):
            self._update(lambda old: old if self._slot_text(old) else self._with_visit(old, visit))
        return visit

    def catch_up(self, old: Visit) -> Visit:
        """What a table that is behind should show. The notice says why."""
        self.notice = STARTED_OVER if self.is_started_over else CAUGHT_UP
        if saved := self._read():
            return saved.with_names_from(old)
        return self._beginning()

    def _beginning(self) -> Visit:
        asked = self._asked or Setup()
        return asked if isinstance(asked, Visit) else Visit(Sitting.start(asked))

    def change_option(self, name: str, value: object) -> None:
        def change(progress: Progress) -> Progress:
            options = read_options(progress.slot(OPTIONS_SLOT)).changed(name, value)
            return progress.with_slot(OPTIONS_SLOT, write_options(options))

        if self._given_options:
            self._given_options = self._given_options.changed(name, value)
        else:
            self._store.update(change)

    def keep(self, visit: Visit, seen_tips: Collection[str]) -> None:
        """Saves whatever has changed, unless this table turns out to be behind."""

        def change(progress: Progress) -> Progress:
            if self._is_behind(progress):
                return progress
            return reduce(Progress.with_tip, seen_tips, self._with_visit(progress, visit))

        if visit != self._kept or not self.tips.issuperset(seen_tips):
            self._update(change)

    def add_to_history(self, sitting: Sitting) -> None:
        """For a fresh hand that has just ended. Hands with other people or bots stay out."""
        setup = sitting.setup
        if setup.is_against_built_in_bots:
            tries = {turn: card for turn, card in sitting.first_tries.items() if card}
            game, seat, helped = sitting.game, setup.people[0], sitting.helped
            keep_hand(self._store, game, setup.seats, seat, helped=helped, first_tries=tries)

    def _read(self) -> Visit | None:
        progress = self._store.latest
        text, self._text = self._slot_text(progress), self._own_text(progress)
        self._runs, self._kept = progress.runs, None
        try:
            self._kept = read_visit(text, self._occasion)
        except FanTanError as fault:
            set_aside = say("Your last hand could not be opened, and is set aside.")
            self.notice = sentences(set_aside, str(fault))
            self._store.update(lambda old: _set_aside(old, self._place(progress), text))
        if self._kept and (asked := self._asked):
            setup = asked.own.setup if isinstance(asked, Visit) else asked
            self._kept = self._kept.with_cast_of(setup).with_own_bots(setup.own_bots)
        return self._kept

    def _with_visit(self, progress: Progress, visit: Visit) -> Progress:
        self._kept = visit
        if not self._slot:
            return progress
        self._text = write_visit(visit, self._occasion)
        return progress.with_slot(self._place(progress), self._text)

    def _update(self, change: Callable[[Progress], Progress]) -> None:
        runs = self._store.update(change).runs  # the first write of all begins one
        self._runs |= runs

    def _is_behind(self, progress: Progress) -> bool:
        # No text at all means only that other tables have crowded this one out.
        return self._has_ended(progress) or self._own_text(progress) not in ("", self._text)

    def _has_ended(self, progress: Progress) -> bool:
        return bool(self._slot and self._runs & progress.ended_runs)

    def _own_text(self, progress: Progress) -> str:
        text = self._slot_text(progress)
        return text if self._occasion in text else ""

    def _slot_text(self, progress: Progress) -> str:
        return progress.slot(self._place(progress)) if self._slot else ""

    def _place(self, progress: Progress) -> str:
        """Of the asked slots: where this table's hand is, or else the one left longest."""
        if self._slot != ASKED:
            return f"{SECRET}{self._slot}"  # such a slot is never copied to the browser
        kept = {name: progress.slots.get(name, Slot()) for name in _ASKED_SLOTS}
        return min(kept, key=lambda at: (self._occasion not in kept[at].text, kept[at].changed))


def _set_aside(progress: Progress, slot: str, text: str) -> Progress:
    progress = progress.with_slot(f"{slot}-set-aside", text)
    return progress.with_slot(slot, "") if progress.slot(slot) == text else progress


def _occasion(asked: Setup | Visit) -> str:
    if isinstance(asked, Visit):
        return f"{scramble(asked.sitting.record):x}"
    terms = asked.seats, asked.rules, asked.seed, asked.rounds, asked.chips
    # By name, so that a function which has been edited finds its game.
    functions = map(function_name, asked.own_bots)
    return f"{scramble(*map(spelled, terms), *functions):x}"
