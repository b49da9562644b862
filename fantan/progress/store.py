"""Keeps progress in a file that several open lessons share."""

import os
import re
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from itertools import count
from pathlib import Path
from threading import RLock

from platformdirs import user_data_path

from fantan.engine.file_limit import MAX_FILE
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.progress import Progress
from fantan.progress.progress_json import TooNew, Unreadable, read_progress, write_progress

LOCK_PATIENCE = 2  # seconds; a holder needs milliseconds, so one that saves nothing is stuck
DRAFT_LIFE = 60  # seconds; an older temporary file was left by a write that was killed
LOCK_IS_HELD = say(
    "Another program is holding on to the file of saved stars. "
    "You can keep playing, but use only one Fan Tan page at a time."
)
CANNOT_SAVE = say("Stars cannot be saved to disk here, so only this browser keeps them.")


class Store:
    """Never raises over the disk: trouble becomes one of `notices`, and the lesson goes on."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.json"
        self.notices: list[str] = []
        self.watchers: list[Callable[[], None]] = []  # called after each change
        self.latest = Progress()  # as of the last load or update
        self._threads = RLock()  # JupyterLab can run two widget callbacks at once
        self._lock_is_stuck = False

    def load(self) -> Progress:
        """The progress so far, with whatever other lessons have saved.

        Every tap calls this, so it takes the lock only if there is something to write.
        """
        with self._threads:
            before, saved = self.latest, self._peek()
            if saved is not None and _needs_no_writing(saved, before):
                self.latest = saved
        if self.latest is not saved:
            return self.update(lambda progress: progress)
        if self.latest != before:
            self.tell_watchers()
        return self.latest

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        """Applies `change` to the latest progress, and saves the result."""
        with self.turn_at_the_files():
            before = self.latest, list(self.notices)
            saved = self._read()
            progress = change(self.latest.merged(saved or Progress()))
            if _lacks_a_run(progress):
                progress = replace(progress, runs=frozenset([secrets.token_hex(4)]))
            self.latest = progress
            if saved is not None and progress != saved:
                self.write(self.path, write_progress(progress))
        if before != (progress, self.notices):
            self.tell_watchers()
        return progress

    def tell_watchers(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def _peek(self) -> Progress | None:
        """None if the file is faulty. It is only ever replaced whole, so reading needs no lock."""
        with suppress(OSError, Unreadable):
            return self._open()
        return None

    def _open(self) -> Progress:
        try:
            with self.path.open("rb") as file:
                return _parse(file.read(MAX_FILE + 1))
        except (FileNotFoundError, NotADirectoryError):
            return Progress()

    def _read(self) -> Progress | None:
        """None if there is a file that must not be written over."""
        try:
            return self._open()
        except TooNew:
            return self._set_aside(say("The file of saved stars is from a newer fantan."))
        except Unreadable:
            return self._set_aside(say("The file of saved stars is damaged."))
        except OSError:
            return self._set_aside(say("The file of saved stars cannot be opened."))

    def _set_aside(self, why: str) -> Progress | None:
        names = (self.path.with_name(f"progress-set-aside-{number}.json") for number in count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            left = say("It is left as it is, at {path}.", path=self.path)
            self.notice(sentences(why, left, CANNOT_SAVE))
            return None
        kept = say("It is kept at {path}, and a new one takes its place.", path=aside)
        self.notice(sentences(why, kept))
        return Progress()

    def write(self, path: Path, text: str) -> None:
        """Replaces a file in the store's folder, whole or not at all."""
        draft = self.path.with_name(f"progress-{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError:
            self.notice(CANNOT_SAVE)
            with suppress(OSError):
                draft.unlink()
        else:
            self._withdraw(CANNOT_SAVE)
            self._sweep_drafts()

    def _sweep_drafts(self) -> None:
        for draft in self.path.parent.glob("progress-????????.tmp"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > DRAFT_LIFE:
                    draft.unlink()

    @contextmanager
    def turn_at_the_files(self) -> Iterator[None]:
        with self._threads, ExitStack() as held:
            # With no lock to be had, the write is still whole, and a star that another lesson
            # writes over comes back at this one's next change.
            with suppress(OSError, NotImplementedError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                if sys.platform != "emscripten":  # Pyodide has no locks, and no other process
                    self._take_lock(held)
            yield

    def _take_lock(self, held: ExitStack) -> None:
        """Waits while others take their turns, but only once for a holder that is stuck."""
        from filelock import FileLock, Timeout

        patience = 0 if self._lock_is_stuck else LOCK_PATIENCE
        while True:
            saved = self._peek()
            try:
                held.enter_context(FileLock(self.path.with_suffix(".lock"), patience))
            except Timeout:
                if self._peek() == saved:
                    self._lock_is_stuck = True
                    return self.notice(LOCK_IS_HELD)
            else:
                self._lock_is_stuck = False
                return self._withdraw(LOCK_IS_HELD)

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)

    def _withdraw(self, notice: str) -> None:
        self.notices = [text for text in self.notices if text != notice]


_parse = lru_cache(maxsize=1)(read_progress)  # the file is mostly as it was at the last tap


def _needs_no_writing(saved: Progress, ours: Progress) -> bool:
    return not _lacks_a_run(saved) and ours.merged(saved) == saved


def _lacks_a_run(progress: Progress) -> bool:
    return not progress.runs and not progress.is_empty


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
