"""The folder of saved files, which several open pages share. Trouble with it becomes a notice."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Generic, TypeVar

from fantan.engine.file_limit import MAX_FILE
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.unreadable import TooNew, Unreadable

LOCK_PATIENCE = 2  # seconds; a holder needs milliseconds, so one that saves nothing is stuck
DRAFT_LIFE = 60  # seconds; an older temporary file was left by a write that was killed
BUSY_WAITS = 0.01, 0.03, 0.1  # seconds

LOCK_IS_HELD = say(
    "Another program is holding on to the file of saved stars. "
    "You can keep playing, but use only one Fan Tan page at a time."
)
CANNOT_SAVE = say("Your work cannot be saved to disk here, so only this browser keeps it.")
_DAMAGED = say("A file of saved work is damaged.")
_PARTLY_DAMAGED = say("A part of a file of saved work is damaged. The rest is safe.")
_TOO_NEW = say("A file of saved work is from a newer fantan.")

T = TypeVar("T")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.threads = RLock()  # JupyterLab can run two widget callbacks at once
        self.notices: list[str] = []  # of what has happened
        self.unsaved: set[Path] = set()  # the files that lack their latest change
        self._lock_is_stuck = False

    @property
    def troubles(self) -> list[str]:
        ongoing = [CANNOT_SAVE] * bool(self.unsaved) + [LOCK_IS_HELD] * self._lock_is_stuck
        return [*dict.fromkeys(self.notices), *ongoing]

    @contextmanager
    def turn(self) -> Iterator[None]:
        """While it lasts, no other page writes."""
        with self.threads, ExitStack() as held:
            # With no lock to be had, the write is still whole, and a star that another page
            # writes over comes back at this one's next change.
            with suppress(OSError, NotImplementedError):
                self.path.mkdir(parents=True, exist_ok=True)
                if sys.platform != "emscripten":  # Pyodide has no locks, and no other process
                    self._take_lock(held)
            yield

    def _take_lock(self, held: ExitStack) -> None:
        """Waits while others take their turns, but only once for a holder that is stuck."""
        from filelock import FileLock, Timeout

        patience = 0 if self._lock_is_stuck else LOCK_PATIENCE
        while True:
            written = self.path.stat().st_mtime_ns
            try:
                held.enter_context(FileLock(self.path / "progress.lock", patience))
            except Timeout:
                if self.path.stat().st_mtime_ns != written:
                    continue
                self._lock_is_stuck = True
            else:
                self._lock_is_stuck = False
            return

    def replace(self, path: Path, content: bytes) -> None:
        """Whole or not at all, so that reading needs no lock."""
        draft = self.path / f"progress-{secrets.token_hex(4)}.tmp"
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _when_free(lambda: draft.replace(path))
        finally:
            for each in self.path.glob("progress-????????.tmp"):
                with suppress(OSError):
                    if each == draft or time.time() - each.stat().st_mtime > DRAFT_LIFE:
                        each.unlink()


class SavedFile(Generic[T]):
    """One file in the folder. None of its methods raises over the disk."""

    def __init__(self, folder: Folder, name: str, parse: Callable[[bytes], T], empty: T) -> None:
        self.path = folder.path / name
        self._folder, self._parse, self._empty = folder, parse, empty
        self._last: tuple[bytes, T] | None = None  # the file is mostly as it was at the last tap

    def peek(self) -> T | None:
        """None if the file is faulty."""
        with suppress(OSError, Unreadable):
            return self._open()
        return None

    def update(self, change: Callable[[T], T], as_text: Callable[[T], str]) -> T:
        """In the folder's turn. A file that cannot be read is moved aside, or else left alone."""
        saved, is_there, may_write = self._empty, True, True
        try:
            saved = self._open()
        except Unreadable as fault:
            saved, is_there, may_write = fault.rest or saved, False, self._set_aside(fault)
        except OSError:
            may_write = False
        value = change(saved)
        self._folder.unsaved.add(self.path)
        if may_write:
            with suppress(OSError):
                if value != saved or not is_there:
                    content = as_text(value).encode()
                    self._folder.replace(self.path, content)
                    self._last = content, value
                self._folder.unsaved.remove(self.path)
        return value

    def _open(self) -> T:
        try:
            with _when_free(lambda: self.path.open("rb")) as file:
                content = file.read(MAX_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return self._empty
        if not self._last or self._last[0] != content:
            self._last = content, self._parse(content)
        return self._last[1]

    def _set_aside(self, fault: Unreadable) -> bool:
        why = _TOO_NEW if isinstance(fault, TooNew) else _PARTLY_DAMAGED if fault.rest else _DAMAGED
        names = (self.path.with_stem(f"{self.path.stem}-set-aside-{number}") for number in count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            left = say("It is left as it is, at {path}.", path=self.path)
            self._folder.notices.append(sentences(why, left))
            return False
        kept = say("It is kept at {path}, and a new one takes its place.", path=aside)
        self._folder.notices.append(sentences(why, kept))
        return True


def _when_free(use: Callable[[], T]) -> T:
    """Windows refuses a file for as long as another process is reading or replacing it."""
    for wait in BUSY_WAITS:
        with suppress(PermissionError):
            return use()
        time.sleep(wait)
    return use()
