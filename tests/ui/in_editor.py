"""Taps on the editor of any widget that has one."""

from tests.course.notebooks import tap


def edit(widget, what, **details):
    return tap(widget, "edit", edit=what, **details)


def type_in(widget, then="typed", **boxes):
    return edit(widget, then, typed=boxes)


def cards_at(editor, where):
    picks = (pick for suit in editor["deck"]["suits"] for pick in suit)
    return " ".join(pick["card"] for pick in picks if pick["where"] == where)
