"""Keeps the history in a file of its own, which a tap at the table neither reads nor writes."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from fantan.progress.disk import SavedFile
from fantan.progress.history import History
from fantan.progress.history_json import read_history, write_history
from fantan.progress.progress import Progress
from fantan.progress.store import Store, new_run, store


class Archive:
    """It shares its store's lock, notices and watchers, and goes with its Start over."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._file = SavedFile(store.folder, "history.jsonl", read_history, History())
        self.path = self._file.path
        self._latest = History()
        self._written = self._latest, write_history(self._latest)

    @property
    def latest(self) -> History:
        """As of the last load or update."""
        return self._unless_ended(self._latest)

    @property
    def text(self) -> str:
        return self._text_of(self.latest)

    def load(self) -> History:
        """The history so far, with whatever other pages have saved."""
        return self.merge(History())

    def merge(self, copy: History) -> History:
        return self.update(lambda ours: ours.merged(self._unless_ended(copy)))

    def update(self, change: Callable[[History], History]) -> History:
        """Applies `change` to the latest history, and saves the result."""

        def changed(saved: History) -> History:
            ours = self.latest.merged(self._unless_ended(saved))
            history = change(ours)
            if history == ours and (history.runs or history.is_empty):
                return history
            return replace(history, runs=history.runs | self.store.latest.runs or new_run())

        self.store.load()
        with self.store.folder.turn():
            before = self._latest
            history = self._latest = self._file.update(changed, self._text_of)
        if not history.runs <= self.store.latest.runs:  # so that any Start over ends them
            self.store.update(lambda progress: progress.merged(Progress(runs=history.runs)))
        self.store.tell_watchers(history != before)
        return history

    def _text_of(self, history: History) -> str:
        if history != self._written[0]:
            self._written = history, write_history(history)
        return self._written[1]

    def _unless_ended(self, history: History) -> History:
        return History() if history.runs & self.store.latest.ended_runs else history


archive_of = cache(Archive)


def archive() -> Archive:
    """This learner's archive."""
    return archive_of(store())
