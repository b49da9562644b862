"""How a static site's Python, whose files are in memory, catches up with the browser."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fantan.progress.archive import Archive, archive
from fantan.progress.history_json import read_history
from fantan.progress.progress_json import read_progress
from fantan.progress.store import Store
from fantan.progress.unreadable import Unreadable


def catch_up(progress: Iterable[str], history: Iterable[str], earlier: Path) -> bool:
    """Merges in the browser's texts of each, and the progress folder that `earlier` sites kept.

    Says whether that folder can go, because the browser's copy has all that is in it. A text that
    cannot be read is left for the Mirror widget, which sets it aside and says so.
    """
    with TemporaryDirectory() as folder:
        browser = Archive(Store(Path(folder)))
        for text in progress:
            with suppress(Unreadable):
                browser.store.update(read_progress(text).merged)
        for text in history:
            with suppress(Unreadable):
                browser.merge(read_history(text))
        old = Archive(Store(earlier))
        before = browser.load(), browser.store.load()
        _merge(old, into=browser)
        _merge(browser, into=archive())
        return before == (browser.load(), browser.store.load()) and not old.store.notices


def _merge(copy: Archive, into: Archive) -> None:
    history = copy.load()
    into.store.update(copy.store.load().merged)
    into.merge(history)
