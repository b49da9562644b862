"""Keeps the history in a file of its own, which a tap at the table neither reads nor writes."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from fantan.engine.file_limit import MAX_FILE
from fantan.locale.message import say
from fantan.progress.history import History, KeptHand
from fantan.progress.history_json import Reading, read_history, write_history
from fantan.progress.progress import Progress
from fantan.progress.store import Store, store

DAMAGED = say("A part of the file of your finished hands was damaged. The rest is safe.")
CANNOT_OPEN = say(
    "The file of your finished hands cannot be opened, so only this browser keeps them."
)


class Archive:
    """It shares its store's lock, notices and watchers, and goes with its "start over"."""

    def __init__(self, store: Store) -> None:
        self.store, self.path = store, store.path.with_name("history.jsonl")
        self._latest, self._text = History(), write_history(History())
        self._log, self._logged = "", 0

    @property
    def latest(self) -> History:
        """As of the last load or update."""
        return self._unless_ended(self._latest)

    @property
    def text(self) -> str:
        return self._text if self.latest is self._latest else write_history(self.latest)

    def load(self) -> History:
        """The history so far, with whatever other pages have saved."""
        return self.merge(History())

    def merge(self, copy: History) -> History:
        return self.update(lambda ours: ours.merged(self._unless_ended(copy)))

    def update(self, change: Callable[[History], History]) -> History:
        """Applies `change` to the latest history, and saves the result."""
        self.store.load()
        with self.store.turn_at_the_files():
            before, saved = (self._latest, list(self.store.notices)), self._read()
            ours = self.latest.merged(self._unless_ended(saved.history)) if saved else self.latest
            history = change(ours)
            if history != ours or not (history.runs or history.is_empty):
                runs = history.runs | self.store.latest.runs
                history = replace(history, runs=runs or frozenset([secrets.token_hex(4)]))
            if history != self._latest:
                self._latest, self._text = history, write_history(history)
            if saved and (saved.damaged or saved.history != history):
                self.store.write(self.path, self._text)
        if not history.runs <= self.store.latest.runs:  # so that any "start over" ends them
            self.store.update(lambda progress: progress.merged(Progress(runs=history.runs)))
        if before != (history, self.store.notices):
            self.store.tell_watchers()
        return history

    def add(self, hand: KeptHand) -> None:
        """Gives it the next place in this page's log, unless two pages saw the same hand end."""

        def with_it(history: History) -> History:
            if hand.record and any(kept.record == hand.record for kept in history.hands):
                return history
            # A log that has lost its hands is not carried on, since a saved copy may have them.
            if not self._log or history.length_of(self._log) != self._logged:
                self._log, self._logged = secrets.token_hex(5), 0
            self._logged += 1
            return history.with_hand(hand._replace(log=self._log, number=self._logged))

        self.update(with_it)

    def _unless_ended(self, history: History) -> History:
        return History() if history.runs & self.store.latest.ended_runs else history

    def _read(self) -> Reading | None:
        """None if there is a file that must not be written over."""
        try:
            with self.path.open(encoding="utf-8-sig", errors="replace") as file:
                saved = _parse(file.read(MAX_FILE))
        except (FileNotFoundError, NotADirectoryError):
            return Reading(History(), 0)
        except OSError:
            self.store.notice(CANNOT_OPEN)
            return None
        if saved.damaged:
            self.store.notice(DAMAGED)
        return saved


@lru_cache(maxsize=1)
def _parse(text: str) -> Reading:
    return read_history(text.splitlines())


archive_of = cache(Archive)


def archive() -> Archive:
    """This learner's archive."""
    return archive_of(store())
