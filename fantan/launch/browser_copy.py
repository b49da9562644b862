"""How a static site's Python, whose files are in memory, catches up with the browser."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fantan.progress.archive import Archive, archive
from fantan.progress.store import Store


def catch_up(progress: str, history: str, earlier: Path) -> bool:
    """Merges in the browser's two texts, and the progress folder that `earlier` sites kept.

    Says whether that folder can go, because the browser's copy has all that is in it. A text that
    cannot be read is left for the Mirror widget, which sets it aside and says so.
    """
    with TemporaryDirectory() as folder:
        browser = Archive(Store(Path(folder)))
        for file, text in (browser.store.path, progress), (browser.path, history):
            if text:
                file.write_bytes(text.encode(errors="replace"))
        old = Archive(Store(earlier))
        before = browser.load(), browser.store.load()
        _merge(old, into=browser)
        _merge(browser, into=archive())
        return before == (browser.load(), browser.store.load()) and not old.store.notices


def _merge(copy: Archive, into: Archive) -> None:
    history = copy.load()
    into.store.update(copy.store.load().merged)
    into.merge(history)
