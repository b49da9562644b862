"""Lets one page show other widgets, such as a table, in its place or under it."""

import ipywidgets

from fantan.ui.core.widget import Widget


class Stack(ipywidgets.VBox):  # type: ignore[misc]
    """It starts with the page's own widgets, which stay alive while they are out of sight."""

    children: tuple[Widget, ...]

    def __init__(self, *own: Widget) -> None:
        self._own = own
        super().__init__(own, layout={"overflow": "visible"})

    def show(self, *widgets: Widget) -> None:
        """Shows just these. Any other widget that was showing is closed."""
        before, self.children = self.children, widgets
        for widget in before:
            if widget not in (*self._own, *widgets):
                widget.close()

    def __repr__(self) -> str:
        return "<fantan page>"
