import shutil
from pathlib import Path

import pytest

from fantan import FanTanError
from fantan.classroom.starting_over import start_over
from fantan.course.resume import read_saved_file
from fantan.progress.archive import Archive, archive
from fantan.progress.history import History
from fantan.progress.progress import Progress
from fantan.progress.progress_file import ProgressFile, take_in, write_progress_file
from fantan.progress.slot import Owner
from fantan.progress.slots import OPEN_ON_LADDER
from fantan.progress.store import Store, store
from tests.progress.hands import add_hand, made_up

VERSION_1 = """\
{"format":"fantan progress file","version":1,"entries":3}
{"ended_runs":[],"format":"fantan progress","runs":[],"slots":{},"stars":{"01_sevens":2},\
"themes":{},"tips":["blocking"],"version":1}
{"miss":["PRK1-98D0-VPFD-PX8B-0T3",1798171200000,false]}
{"hand":{"ended":1798171300000,"log":"0a1b2c3d4e","number":1,"record":"","seat":0,"won":true,\
"choices":[[8,120,60,"blocking"]],"helped":1,"mended":[]}}
"""


def saved():
    return write_progress_file(store().load(), archive().load()).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens(encoding):
    progress, history, is_whole = read_saved_file(VERSION_1.replace("\n", "\r\n").encode(encoding))
    assert (progress.stars, history.totals.cost, is_whole) == ({"01_sevens": 2}, 120, True)
    again = write_progress_file(progress, history)
    assert again.startswith('{"format":"fantan progress file","version":2,"entries":3}\n')
    assert read_saved_file(again.encode()) == (progress, history, True)


def test_a_note_above_and_below_it_does_no_harm():
    mailed = f"Here are my stars!\n\n{VERSION_1}\nSent from my tablet\n"
    assert read_saved_file(mailed.encode()) == read_saved_file(VERSION_1.encode())


def test_spaces_that_a_word_processor_changed_do_no_harm():
    text = VERSION_1.replace('"record":""', '"record":"Fan Tan hand"')
    changed = text.replace(" ", "\N{NO-BREAK SPACE}")
    assert read_saved_file(changed.encode()) == read_saved_file(text.encode())


def test_binders_file_of_stars_opens_too():
    note = b"My Fan Tan stars\n\nOr type this code on the map:\nR3YN-2\n"
    progress, history, is_whole = read_saved_file(note)
    assert (progress.stars, history, is_whole) == ({"01_sevens": 3}, History(), True)


def test_it_adds_to_what_is_there_however_often_it_is_opened():
    store().update(lambda progress: progress.with_stars({"01_sevens": 3, "02_building": 1}))
    add_hand(made_up((0, 50)))
    for _ in range(2):
        take_in(archive(), read_saved_file(VERSION_1.encode()))
    assert store().load().stars == {"01_sevens": 3, "02_building": 1}
    assert (store().load().tips, archive().load().totals.hands) == ({"blocking"}, 2)


def test_the_first_releases_progress_travels_whole_but_for_the_teachers(fantan_home, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "release" / "progress.json", fantan_home)
    before, file = store().path.read_bytes(), saved()
    assert archive().load().is_empty and store().path.read_bytes() == before
    assert b"school.example" not in file
    asked = take_in(Archive(Store(tmp_path)), read_saved_file(file))
    here, there = store().load(), Store(tmp_path).load()
    assert (there.stars, there.tips, there.themes) == (here.stars, here.tips, here.themes)
    assert there.entries == here.only(lambda slot: slot.owner is Owner.LEARNER).entries
    assert [slot.name for slot in asked.entries] == ["class"]


def test_it_opens_after_starting_over_and_brings_no_starting_over_with_it(tmp_path):
    take_in(archive(), read_saved_file(VERSION_1.encode()))
    file, elsewhere = saved(), Archive(Store(tmp_path))
    elsewhere.store.update(store().load().with_stars({"theirs": 1}).merged)
    start_over(store())
    take_in(archive(), read_saved_file(file))
    assert (store().load().stars, len(archive().load().hands)) == ({"01_sevens": 2}, 1)
    take_in(elsewhere, read_saved_file(saved()))
    assert "theirs" in elsewhere.store.load().stars


@pytest.mark.parametrize(
    ("text", "stars", "hands"),
    [
        (VERSION_1.replace('"01_sevens":2', '"01_sevens":7'), 0, 1),
        (VERSION_1[:-20], 1, 0),
        (VERSION_1[30:], 1, 1),
        (VERSION_1.replace('"entries":3', '"entries":'), 1, 1),
        (VERSION_1.partition('{"hand"')[0], 1, 0),
    ],
)
def test_damage_costs_its_own_entry_and_is_noticed(text, stars, hands):
    progress, history, is_whole = read_saved_file(text.encode())
    assert (len(progress.stars), len(history.hands), len(history.misses)) == (stars, hands, 1)
    assert not is_whole


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a progress file"),
        (b"My Fan Tan stars\n", "not a progress file"),
        (b"[]", "not a progress file"),
        (b"[" * 100_000, "not a progress file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, "does not hold text"),
        (VERSION_1.encode() + b"x\n" * 30_000, "not a progress file"),
        (b" " * 5_000_001, "too big"),
        (VERSION_1.replace('"version":1,', '"version":3,').encode(), "newer fantan"),
        (VERSION_1[:90].encode(), "nothing in it"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_another_file_is_refused(data, cause):
    with pytest.raises(FanTanError, match=cause):
        read_saved_file(data)


def test_a_file_that_would_overfill_the_store_changes_nothing():
    store().update(lambda progress: progress.with_stars({"a": 1}))
    with pytest.raises(FanTanError, match="too big"):
        take_in(
            archive(), ProgressFile(Progress().with_value(OPEN_ON_LADDER, "é" * 10**6), History())
        )
    assert (store().load().stars, store().load().get(OPEN_ON_LADDER)) == ({"a": 1}, None)
