"""The progress file while another process is stuck at it, or was killed at it."""

import os

import filelock
import pytest

from fantan.progress import disk as module
from fantan.progress.disk import LOCK_IS_HELD
from fantan.progress.store import Store


def star(name):
    return lambda progress: progress.with_stars({name: 3})


@pytest.fixture
def waits(monkeypatch):
    """How long each try for the lock was ready to wait."""
    timeouts = []

    def noting(path, timeout):
        timeouts.append(timeout)
        return real(path, timeout)

    real = filelock.FileLock
    monkeypatch.setattr(module, "LOCK_PATIENCE", 0.01)
    monkeypatch.setattr(filelock, "FileLock", noting)
    return timeouts


def test_a_load_catches_up_without_the_lock(tmp_path, waits):
    ours, heard = Store(tmp_path), []
    ours.watchers.append(lambda: heard.append(dict(ours.latest.stars)))
    assert ours.load().entries == {}
    Store(tmp_path).update(star("theirs"))
    waits.clear()
    assert ours.load().stars == ours.load().stars == {"theirs": 3}
    assert (waits, heard) == ([], [{"theirs": 3}])


def test_a_load_puts_back_what_the_file_has_lost(tmp_path):
    ours = Store(tmp_path)
    ours.update(star("ours"))
    ours.path.unlink()
    ours.load()
    assert Store(tmp_path).load().stars == {"ours": 3}


def test_a_stuck_lock_is_waited_for_once_and_named_until_it_is_free(tmp_path, waits):
    ours = Store(tmp_path)
    with filelock.FileLock(tmp_path / "progress.lock", 0):
        waits.clear()
        for name in "abc":
            ours.update(star(name))
        assert waits == [0.01, 0, 0]
        assert ours.notices == [LOCK_IS_HELD]
        assert set(Store(tmp_path).load().stars) == set("abc")
    for name in "de":
        ours.update(star(name))
    assert (ours.notices, waits[-1]) == ([], 0.01)


def test_only_old_drafts_are_swept_away(tmp_path):
    old, fresh, other = "progress-0badf00d.tmp", "progress-12345678.tmp", "notes.tmp"
    for name in (old, fresh, other):
        (tmp_path / name).touch()
    for name in (old, other):
        os.utime(tmp_path / name, (0, 0))
    Store(tmp_path).update(star("a"))
    assert {path.name for path in tmp_path.glob("*.tmp")} == {fresh, other}
