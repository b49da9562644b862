"""Keeps a copy of the progress in the browser, which outlives a server or a static site's tab."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, TypedDict, TypeVar

import anywidget
import traitlets
from IPython.display import display

from fantan.classroom.assignment import pupil
from fantan.classroom.links.ways_in import binder_link, class_query
from fantan.course.syllabus import START
from fantan.locale.languages import languages
from fantan.locale.message import say, translated
from fantan.progress.archive import archive
from fantan.progress.history_json import read_history
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.store import browser_key, store
from fantan.progress.unreadable import TooNew, Unreadable
from fantan.ui.core import bundle
from fantan.ui.core.asleep import asleep_note
from fantan.ui.core.labels import words_in_each_language
from fantan.ui.core.widget import Widget

_DAMAGED = say("This browser's copy of your work is damaged. It has been set aside.")
_PARTLY_DAMAGED = say("A part of this browser's copy of your work is damaged. The rest is safe.")
_TOO_NEW = say("This browser's copy of your work is from a newer fantan. It has been set aside.")
_NO_ROOM = say(
    "This browser will not save your work. Before you leave, write down your code from the map."
)

T = TypeVar("T")


class CopyState(TypedDict):
    key: str
    text: str
    has_merged: str
    history_key: str
    history_head: str  # the first line of the history, which stands for all of it
    relaunch: str  # on Binder, the link to a new server and the same class
    notices: dict[str, list[str]]  # by language


def _query_for(progress: Progress) -> str:
    """That of the link that the learner joined by."""
    assignment = pupil.joined_by(progress)
    return (
        class_query(assignment.code, pupil.form_of(progress, assignment) or "")
        if assignment
        else ""
    )


def watch_progress(widget: anywidget.AnyWidget, on_change: Callable[[], None]) -> None:
    """Calls `on_change` after each change to the progress, until the widget is closed."""
    watchers = store().watchers
    watchers.append(on_change)
    widget.observe(lambda _closed: watchers.remove(on_change), "comm")


class ProgressWidget(Widget):
    """A widget that draws from the learner's progress, and so again whenever that changes."""

    def __init__(self) -> None:
        self._store = store()
        self._store.load()
        super().__init__()
        watch_progress(self, self.redraw)


class Mirror(anywidget.AnyWidget):
    """Takes no room, unless there is something to say about the saved stars.

    The page may only replace the copy named by `has_merged`. Any other it sends here first, so
    two tabs on different servers do not write over each other. The history is long, so it
    travels only when the browser's first line of it differs from ours.
    """

    copy = traitlets.Dict().tag(sync=True)
    words = traitlets.Dict().tag(sync=True)  # for ui/reader, where a page has not started it

    def __init__(self) -> None:
        self._store, self._merged, self._fault = store(), "", ""
        self._esm, self._css = bundle.script("core/mirror"), bundle.styles_for("core/mirror")
        self._archive = archive()
        self._archive.load()
        super().__init__(
            copy=self._copy(), words=words_in_each_language(bundle.script("core/mirror"))
        )
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))
        watch_progress(self, self._push)
        # The next page hears only of trouble that lasts.
        self.observe(lambda _closed: self._store.folder.notices.clear(), "comm")

    def receive(self, message: Mapping[str, Any]) -> None:
        """A message has either of the browser's copies, both, or only the news of a new cookie."""
        with self._store.as_one_change():  # or a page would see hands end that are already graded
            self._store.load()
            if message.get("is_refused") and sys.platform == "emscripten":  # with no other copy
                self._fault = _NO_ROOM
            if "text" in message:
                self._merge_progress(message["text"])
            if "history" in message:
                self._merge_history(message["history"])

    def _merge_progress(self, text: str) -> None:
        progress, is_whole = self._read(read_progress, text, browser_key())
        if progress:
            self._store.update(progress.merged)
        if is_whole:
            self._merged = text

    def _merge_history(self, text: str) -> None:
        history, is_whole = self._read(read_history, text, browser_key("history"))
        if history:
            self._archive.merge(history)
        if is_whole:
            self.send({"history": self._archive.text, "replaces": text.partition("\n")[0]})

    def _read(self, read: Callable[[str], T], text: str, key: str) -> tuple[T | None, bool]:
        """What can be read, and whether that is all. If not, the page sets the text aside."""
        try:
            return read(text), True
        except Unreadable as fault:
            damage = _PARTLY_DAMAGED if fault.rest else _DAMAGED
            self._fault = _TOO_NEW if isinstance(fault, TooNew) else damage
            self.send({"set_aside": text, "key": key})
            return fault.rest, False

    def _push(self) -> None:
        self.copy = dict(self._copy())

    def _copy(self) -> CopyState:
        notices = [*self._store.notices, *filter(None, [self._fault])]
        return {
            "key": browser_key(),
            "text": write_progress(self._store.latest),
            "has_merged": self._merged,
            "history_key": browser_key("history"),
            "history_head": self._archive.text.partition("\n")[0],
            "relaunch": binder_link(START, _query_for(self._store.latest)),
            "notices": {tag: [translated(each, tag) for each in notices] for tag in languages()},
        }

    def _ipython_display_(self) -> None:
        view, metadata = self._repr_mimebundle_() or ({}, {})
        display(asleep_note(), raw=True)
        display(view, metadata=metadata, raw=True)

    def __repr__(self) -> str:
        return "<fantan progress>"
