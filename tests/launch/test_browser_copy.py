"""A static site's Python starts from the browser's copy, and from what earlier sites kept."""

import pytest

from fantan.launch.browser_copy import catch_up
from fantan.progress.archive import archive
from fantan.progress.progress import Progress
from fantan.progress.progress_json import write_progress
from fantan.progress.store import Store, store


@pytest.fixture
def earlier(tmp_path):
    folder = tmp_path / "earlier"
    Store(folder).update(lambda progress: progress.with_stars({"01_sevens": 3}))
    return folder


def browser_copy():
    """What the Mirror widget would store."""
    return [write_progress(store().load())], [archive().text]


def test_both_copies_are_merged(earlier, tmp_path):
    theirs = Store(tmp_path / "tab").update(lambda old: old.with_stars({"02_building": 2}))
    catch_up([write_progress(theirs)], [], earlier)
    assert store().load().stars == {"01_sevens": 3, "02_building": 2}


def test_the_earlier_folder_may_go_only_once_the_browser_has_all_of_it(earlier):
    assert not catch_up([], [], earlier)
    assert not catch_up([], [], earlier)  # Python has it now, but only in memory
    assert catch_up(*browser_copy(), earlier)


def test_the_earlier_folder_does_not_come_back_after_start_over(earlier):
    catch_up([], [], earlier)
    store().update(Progress.started_over)
    assert catch_up(*browser_copy(), earlier)
    assert store().load().stars == {}


def test_an_earlier_folder_that_cannot_be_read_stays(earlier):
    (earlier / "progress.json").write_text("{")
    assert not catch_up([], [], earlier)


def test_a_damaged_copy_in_the_browser_stops_nothing(earlier):
    assert not catch_up(["{\ud800"], ["not a history"], earlier)
    assert store().load().stars == {"01_sevens": 3}
    assert store().notices == []


def test_a_copy_that_an_earlier_site_set_aside_is_taken_back(tmp_path):
    aside, current = (
        write_progress(Store(tmp_path / name).update(lambda old, at=name: old.with_stars({at: 2})))
        for name in ("01_sevens", "02_building")
    )
    catch_up([current, "{", aside], [], tmp_path / "earlier")
    assert store().load().stars == {"01_sevens": 2, "02_building": 2}
