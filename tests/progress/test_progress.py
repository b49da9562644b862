import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan.progress.progress import Progress, PuzzleScore, Slot
from fantan.progress.progress_json import Unreadable, read_progress, write_progress
from fantan.progress.store import CANNOT_SAVE, Store, browser_key, store

# As the first release wrote it, in the file and in the browser. It must open for ever.
VERSION_1 = """{
 "ended_runs": [
  "0badcafe"
 ],
 "format": "fantan progress",
 "runs": [
  "5eed1e55"
 ],
 "slots": {
  "table-options": {
   "changed": 1798171200000,
   "text": "{}"
  }
 },
 "stars": {
  "01_sevens": 2,
  "02_building/4": 3
 },
 "themes": {
  "blocking": {
   "right": 5,
   "wrong": 2
  }
 },
 "tips": [
  "which-seven"
 ],
 "version": 1
}
"""
SAMPLE = Progress(
    stars={"01_sevens": 2, "02_building/4": 3},
    tips=frozenset(["which-seven"]),
    themes={"blocking": PuzzleScore(5, 2)},
    slots={"table-options": Slot(1798171200000, "{}")},
    runs=frozenset(["5eed1e55"]),
    ended_runs=frozenset(["0badcafe"]),
)

names, counts = st.sampled_from("abc"), st.integers(0, 3)
copies = st.builds(
    Progress,
    stars=st.dictionaries(names, st.integers(1, 3)),
    tips=st.frozensets(names),
    themes=st.dictionaries(names, st.builds(PuzzleScore, counts, counts)),
    slots=st.dictionaries(names, st.builds(Slot, counts, st.text(max_size=3))),
    runs=st.frozensets(st.sampled_from("pqr"), min_size=1),
    ended_runs=st.frozensets(st.sampled_from("rst"), max_size=1),
).filter(lambda copy: not copy.runs & copy.ended_runs)


def earn(where, **stars):
    return where.update(lambda progress: progress.with_stars(stars))


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def test_version_1_opens_and_is_still_what_is_written():
    assert read_progress(VERSION_1) == SAMPLE
    assert write_progress(SAMPLE) == VERSION_1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_opens(encoding):
    assert read_progress(VERSION_1.replace("\n", "\r\n").encode(encoding)) == SAMPLE


@given(copies)
def test_progress_survives_being_written(copy):
    assert read_progress(write_progress(copy).encode()) == copy


@given(copies, copies)
def test_a_merge_is_the_same_either_way_and_twice(one, other):
    merged = one.merged(other)
    assert merged == other.merged(one) == merged.merged(one) == merged.merged(other)


def test_the_best_result_wins():
    ours = Progress(
        stars={"a": 3, "b": 1}, themes={"t": PuzzleScore(4, 0)}, slots={"s": Slot(9, "")}
    )
    theirs = Progress(
        stars={"b": 2, "c": 1}, themes={"t": PuzzleScore(1, 2)}, slots={"s": Slot(5, "x")}
    )
    merged = ours.merged(theirs)
    assert merged.stars == {"a": 3, "b": 2, "c": 1}
    assert merged.themes == {"t": (4, 2)}
    assert merged.slot("s") == ""
    assert merged.with_stars({"a": 1}).stars["a"] == 3


def test_a_slot_changes_even_if_the_clock_went_back():
    future = Progress(slots={"s": Slot(10**15, "old")})
    assert future.with_slot("s", "new").merged(future).slot("s") == "new"


def test_tips_and_answers_are_kept(fantan_home):
    store().update(lambda p: p.with_tip("t").with_answer("x", True).with_answer("x", False))
    again = Store(fantan_home).load()
    assert (again.tips, again.themes) == ({"t"}, {"x": (1, 1)})


def test_two_open_lessons_keep_each_others_stars(fantan_home):
    one, other = Store(fantan_home), Store(fantan_home)
    one.load(), other.load()
    earn(one, a=1), earn(other, b=2), earn(one, c=3)
    assert Store(fantan_home).load().stars == {"a": 1, "b": 2, "c": 3}


def test_processes_that_write_at_once_lose_nothing(fantan_home):
    # A new Store each time remembers nothing, so only the lock can keep the count right.
    script = (
        "from fantan.progress.store import Store, progress_folder\n"
        "print(flush=True); input()\n"
        "for _ in range(40): Store(progress_folder()).update(lambda p: p.with_answer('t', True))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    for writer in writers:
        writer.communicate()
    assert store().load().themes["t"].right == 120


def test_no_stale_copy_undoes_starting_over(fantan_home):
    lesson, start_page = Store(fantan_home), Store(fantan_home)
    in_a_browser = earn(lesson, old=3)
    start_page.update(Progress.started_over)
    earn(lesson, new=1)
    assert start_page.update(in_a_browser.merged).stars == {"new": 1}


def test_starting_over_elsewhere_spares_stars_that_it_never_saw(tmp_path):
    home, school = Store(tmp_path / "home"), Store(tmp_path / "school")
    earn(home, a=3), earn(school, b=3)
    assert home.update(school.update(Progress.started_over).merged).stars == {"a": 3}


@pytest.mark.parametrize(
    "content, cause",
    [
        ("", "damaged"),
        (VERSION_1[:90], "damaged"),
        ("\0" * 50, "damaged"),
        ("[]", "damaged"),
        pytest.param("[" * 100_000, "damaged", id="deep"),
        (changed(format="something else"), "damaged"),
        (changed(stars={"a": 4}), "damaged"),
        (changed(stars=[]), "damaged"),
        (changed(tips="abc"), "damaged"),
        (changed(themes={"t": 1}), "damaged"),
        (changed(slots={"s": {"changed": 1, "text": 2}}), "damaged"),
        (changed(version=2, stars="a new shape"), "newer"),
    ],
)
def test_a_file_that_cannot_be_read_is_set_aside(fantan_home, content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_progress(content)
    taken, aside = (fantan_home / f"progress-set-aside-{number}.json" for number in (1, 2))
    taken.write_text("an earlier one")
    store().path.write_text(content, encoding="utf-8")
    earn(store(), a=2)
    [notice] = store().notices
    assert cause in notice and str(aside) in notice
    assert (aside.read_text(encoding="utf-8"), taken.read_text()) == (content, "an earlier one")
    assert Store(fantan_home).load().stars == {"a": 2}


def refuse(*_, **__):
    raise PermissionError("Read-only file system")


def test_a_file_that_cannot_be_moved_is_not_written_over(monkeypatch):
    store().path.write_text(newer := changed(version=2))
    monkeypatch.setattr(Path, "rename", refuse)
    assert earn(store(), a=2).stars == {"a": 2}
    assert store().path.read_text() == newer
    assert "left as it is" in store().notices[0]


def test_a_failed_write_leaves_the_old_file_whole(fantan_home, monkeypatch):
    earn(store(), a=1)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", refuse)
        assert earn(store(), b=2).stars == {"a": 1, "b": 2}
    assert read_progress(store().path.read_bytes()).stars == {"a": 1}
    assert not list(fantan_home.glob("*.tmp"))
    store().load()
    assert read_progress(store().path.read_bytes()).stars == {"a": 1, "b": 2}
    assert store().notices == []


def test_with_nowhere_to_write_the_lesson_goes_on(tmp_path):
    # Permissions do not bind root, but nobody can make a folder inside a file.
    (tmp_path / "file").touch()
    stuck = Store(tmp_path / "file" / "fantan")
    earn(stuck, a=1)
    assert earn(stuck, b=2).stars == {"a": 1, "b": 2}
    assert stuck.notices == [CANNOT_SAVE]


def test_watchers_hear_of_changes_only():
    heard = []
    store().watchers.append(lambda: heard.append(dict(store().latest.stars)))
    earn(store(), a=2), earn(store(), a=1), store().load()
    assert heard == [{"a": 2}]


def test_hub_users_are_kept_apart_and_binder_launches_together(monkeypatch):
    def key(user, binder=False):
        monkeypatch.setattr(os, "environ", {"JUPYTERHUB_USER": user})
        if binder:
            os.environ["BINDER_REPO_URL"] = "https://example.org/school/fantan"
        return browser_key()

    assert key("") == "fantan:progress"
    assert key("ada") == "fantan:progress:fdee430d40bd57de" != key("bob")
    assert key("school-fantan-a1b2c3d4", binder=True) == key("") != key("school-fantan-a1b2c3d4")
    assert key("ada", binder=True) == key("ada")  # a BinderHub where people log in
