"""Keeps the progress in a file that several open pages share, and tells them when it changes."""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from fantan.progress.disk import Folder, SavedFile
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress

Change = Callable[[Progress], Progress]


class Store:
    """Never raises over the disk: trouble becomes one of `notices`, and the lesson goes on."""

    def __init__(self, folder: Path) -> None:
        self.folder = Folder(folder)
        self._file = SavedFile(self.folder, "progress.json", read_progress, Progress())
        self.path = self._file.path
        self.watchers: list[Callable[[], None]] = []  # called after each change
        self.latest = Progress()  # as of the last load or update
        self._is_quiet = False
        self._told: list[str] = []  # the notices that the watchers know of

    @property
    def notices(self) -> list[str]:
        return self.folder.troubles

    def load(self) -> Progress:
        """The progress so far, with whatever other pages have saved.

        Every tap calls this, so it takes the lock only if there is something to write.
        """
        with self.folder.threads:
            before, saved = self.latest, self._file.peek()
            if saved is not None and _needs_no_writing(saved, before):
                self.latest = saved
        if self.latest is not saved or self.path in self.folder.unsaved:
            return self.update(lambda progress: progress)
        self.tell_watchers(saved != before)
        return self.latest

    def update(self, change: Change) -> Progress:
        """Applies `change` to the latest progress, and saves the result."""
        with self.folder.turn():
            before = self.latest
            progress = self.latest = self._file.update(
                lambda saved: _in_a_run(change(before.merged(saved))), write_progress
            )
        self.tell_watchers(progress != before)
        return progress

    def tell_watchers(self, is_changed: bool) -> None:
        """Tells the watchers, if there is a change or the notices are others."""
        if (is_changed or self.notices != self._told) and not self._is_quiet:
            self._told = self.notices
            for watcher in list(self.watchers):
                watcher()

    @contextmanager
    def as_one_change(self) -> Iterator[None]:
        """The watchers hear nothing until the end."""
        self._is_quiet = True
        try:
            yield
        finally:
            self._is_quiet = False
            self.tell_watchers(is_changed=True)


def _needs_no_writing(saved: Progress, ours: Progress) -> bool:
    return not _lacks_a_run(saved) and (saved is ours or ours.merged(saved) == saved)


def _lacks_a_run(progress: Progress) -> bool:
    return not progress.runs and progress.has_learner


def _in_a_run(progress: Progress) -> Progress:
    return replace(progress, runs=new_run()) if _lacks_a_run(progress) else progress


def new_run() -> frozenset[str]:
    return frozenset([secrets.token_hex(4)])


def progress_folder() -> Path:
    given = os.environ.get("FANTAN_HOME")
    return Path(given).expanduser() if given else user_data_path("fantan", appauthor=False)


def store() -> Store:
    """This learner's store."""
    return _store_in(progress_folder())


_store_in = cache(Store)


def browser_key(of: str = "progress") -> str:
    """Where in the browser's storage this learner's copy is kept.

    All users of a JupyterHub share one origin, so each gets a key of their own. Binder makes up
    a new user for every launch, named after the repository, and those must share one key.
    """
    user = os.environ.get("JUPYTERHUB_USER", "")
    made_up = "BINDER_REPO_URL" in os.environ and re.fullmatch(r".+-.+-[a-z0-9]{8}", user)
    owner = f":{sha256(user.encode()).hexdigest()[:16]}" if user and not made_up else ""
    return f"fantan:{of}{owner}"
