"""The one place where Show me why is opened, answered and closed."""

from fantan.ui.core.widget import Tap, Widget
from fantan.ui.why.showing import Showing, WhyState


class WidgetWithWhy(Widget):
    """While an imagined deal is on show it takes every tap, and the real board is left alone.

    A subclass writes the three methods that are missing here, and puts `why_state()` in its state.
    """

    _open_why: tuple[object, Showing] | None = None  # and what `real_board` was as it opened

    def why_for(self, action: str, tap: Tap) -> Showing | None:
        """What to show, if this tap is on Show me why."""
        raise NotImplementedError

    def real_board(self) -> object:
        """What the imagined deal covers. If this changes, as by another tab, the deal closes."""
        raise NotImplementedError

    def on_real_tap(self, action: str, tap: Tap) -> None:
        """Answers any other tap."""
        raise NotImplementedError

    def on_tap(self, action: str, tap: Tap) -> None:
        before = self._why_on_show()
        after = before.after(action, tap) if before else self.why_for(action, tap)
        self._open_why = (self.real_board(), after) if after else None
        if not (before or after):
            self.on_real_tap(action, tap)

    def why_state(self) -> WhyState | None:
        showing = self._why_on_show()
        return showing.state() if showing else None

    def _why_on_show(self) -> Showing | None:
        if self._open_why and self._open_why[0] != self.real_board():
            self._open_why = None
        return self._open_why[1] if self._open_why else None
