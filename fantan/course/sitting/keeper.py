"""Keeps a table's hand, options and tips in the learner's progress."""

from dataclasses import replace
from functools import reduce

from fantan.coach.ideas import Idea
from fantan.course.progress.keys import spelled
from fantan.course.progress.store import Store
from fantan.course.progress.value import SECRET, Progress, Slot
from fantan.course.sitting.host import Host
from fantan.course.sitting.options import Options, read_options, write_options
from fantan.course.sitting.saved import read_sitting, write_sitting
from fantan.course.sitting.setup import Setup
from fantan.course.sitting.value import Sitting
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError

OPTIONS_SLOT = "table-options"
ASKED_SLOTS = [f"table-asked-{number}" for number in range(8)]  # for `play` with arguments


class Keeper:
    """With no `slot` it keeps no hand, and with `options` given it keeps no options."""

    def __init__(self, store: Store, slot: str | None, options: Options | None) -> None:
        store.load()
        self.notice = ""
        self._store, self._given_options = store, options
        self._slot = slot and f"{SECRET}{slot}"  # such a slot is never copied to the browser
        self._occasion = ""
        self._kept: Sitting | None = None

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

    def resume(self, setup: Setup | None) -> Sitting:
        """The sitting that was left unfinished, or else a new one: by default like the last."""
        self._occasion = _occasion(setup) if setup else ""
        text = self._store.latest.slot(self._slot) if self._slot else ""
        try:
            saved = read_sitting(text, self._occasion)
        except FanTanError as fault:
            self._store.update(lambda progress: progress.with_slot(f"{self._slot}-set-aside", text))
            self.notice, saved = (
                f"Your last hand could not be opened, and is set aside. {fault}",
                None,
            )
        if saved and not (saved.is_finished and saved.game.is_over):
            return saved
        return Sitting.start(setup or (replace(saved.setup, seed=None) if saved else Setup()))

    def change_option(self, name: str, value: object) -> None:
        options = self.options.changed(name, value)
        if self._given_options:
            self._given_options = options
        else:
            self._store.update(lambda old: old.with_slot(OPTIONS_SLOT, write_options(options)))

    def keep(self, host: Host, sitting: Sitting) -> None:
        """Saves the hand and the tips that were shown, if either has changed."""
        new_tips = host.seen_tips - self.tips
        if sitting is self._kept and not new_tips:
            return
        self._kept = sitting

        def change(progress: Progress) -> Progress:
            if self._slot:
                text = write_sitting(sitting, self._occasion)
                progress = progress.with_slot(self._slot, text)
            return reduce(Progress.with_tip, new_tips, progress)

        self._store.update(change)


def slot_for(store: Store, setup: Setup) -> str:
    """Where this table's hand was kept, or else the slot that has been left longest."""
    slots = store.load().slots
    kept = {name: slots.get(f"{SECRET}{name}", Slot()) for name in ASKED_SLOTS}
    occasion = _occasion(setup)
    return min(kept, key=lambda name: (occasion not in kept[name].text, kept[name].changed))


def _occasion(setup: Setup) -> str:
    terms = setup.seats, setup.rules, setup.seed, setup.rounds, setup.chips
    return f"{scramble(*map(spelled, terms)):x}"
