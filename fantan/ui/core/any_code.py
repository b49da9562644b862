"""Lets every box for a code take any of our codes."""

from fantan.classroom.any_code import kind_if_any, take_code
from fantan.progress.codes import CodeKind
from fantan.progress.store import store
from fantan.ui.core.widget import Widget


def takes_elsewhere(widget: Widget, typed: str, *own: CodeKind) -> bool:
    """Deals with a good code that is not one of the box's `own`, and says whether it was one."""
    if kind_if_any(typed) in (None, *own):
        return False
    widget.taken = take_code(store(), typed)
    return True
