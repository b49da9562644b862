"""The tables of the ladder's page, at which every choice is the learner's own."""

from collections.abc import Callable
from dataclasses import replace

from fantan.progress.store import store
from fantan.table.keeper import Keeper
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.usher import Onward
from fantan.table.visit import Visit
from fantan.ui.core.widget import Tap
from fantan.ui.table.table import Table

_SHARED_OPTIONS = "look", "speed", "show_playable"


class UnaidedTable(Table):
    """It looks like the learner's own table, but the coach waits until the hand is over."""

    def __init__(
        self,
        asked: Setup | Visit,
        then: Onward,
        slot: str | None = None,
        on_end: Callable[[Sitting], None] | None = None,
    ) -> None:
        self._own = Keeper(store(), None, None)
        options = replace(self._own.options, coach=False)
        super().__init__(asked, slot=slot, options=options, fixed=True, then=then, on_end=on_end)

    def _sit_down(self, visit: Visit) -> None:
        self._keeper.change_option("coach", visit.sitting.game.is_over)
        super()._sit_down(visit)

    def on_tap(self, action: str, tap: Tap) -> None:
        # Not as the hand ends, since drawing the table again would cut the last moves short.
        if self.host.sitting.game.is_over and not self.host.options.coach:
            self._keeper.change_option("coach", True)
            self.host.change_options(self._keeper.options)
        super().on_tap(action, tap)
        if action == "option" and tap["name"] in _SHARED_OPTIONS:
            self._own.change_option(tap["name"], tap["value"])


class DailyTable(UnaidedTable):
    """Its hand is kept as the learner's moves, which may go to the browser."""

    def __init__(self, visit: Visit, then: Onward, keep: Callable[[Visit], None]) -> None:
        self._keep = keep
        super().__init__(visit, then)

    def _save(self) -> None:
        if self.comm:  # or another view, or another tab's work, has taken its place
            self._keep(self._visit)
