import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fantan.progress.disk import CANNOT_SAVE
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.saved import PuzzleScore, Tries
from fantan.progress.slot import SlotEntry
from fantan.progress.slots import EXERCISE, OPEN_ON_LADDER, TABLE_OPTIONS, WORKSHEET
from fantan.progress.store import Store, browser_key, store
from fantan.progress.table_options import Options
from fantan.progress.unreadable import Unreadable
from tests.progress.stored import keep, with_stars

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
VERSION_2 = (
    '{"ended_runs":["0badcafe"],"format":"fantan progress","runs":["5eed1e55"],"slots":['
    '{"changed":1798171200000,"key":"02_building/4","owner":"learner","restarted":1798171100000,'
    '"slot":"exercise","value":{"gave_up":false,"helped":[],"hinted":false,"shown":false,'
    '"slips":1,"tapped":null,"taps":["8\\u2665"],"tried":[]},"version":1},'
    '{"changed":1798171200000,"key":"","owner":"learner","restarted":0,"slot":"stars",'
    '"value":{"01_sevens":2},"version":1}],"version":2}\n'
)


def earn(where, **stars):
    return where.update(lambda progress: progress.with_stars(stars))


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def test_version_1_opens():
    progress = read_progress(VERSION_1)
    assert (progress.stars, progress.tips) == (
        {"01_sevens": 2, "02_building/4": 3},
        {"which-seven"},
    )
    assert (progress.themes, progress.get(TABLE_OPTIONS)) == (
        {"blocking": PuzzleScore(5, 2)},
        Options(),
    )
    assert (progress.runs, progress.ended_runs) == ({"5eed1e55"}, {"0badcafe"})


def test_version_2_opens_and_is_what_is_written():
    progress = read_progress(VERSION_2)
    assert progress.get(EXERCISE.of("02_building/4")) == Tries(taps=("8♥",), slips=1)
    assert write_progress(progress) == VERSION_2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_opens(encoding):
    saved_again = VERSION_1.replace("\n", "\r\n").encode(encoding)
    assert read_progress(saved_again) == read_progress(VERSION_1)


def test_the_best_result_wins():
    ours = with_stars({"a": 3, "b": 1}).with_answer("t", True).with_answer("t", True)
    theirs = with_stars({"b": 2, "c": 1}).with_answer("t", True).with_answer("t", False)
    merged = ours.merged(theirs)
    assert merged.stars == {"a": 3, "b": 2, "c": 1}
    assert merged.themes == {"t": PuzzleScore(2, 1)}
    assert merged.with_stars({"a": 1}).stars["a"] == 3


def test_work_merges_to_the_fuller_copy_and_a_place_to_the_later():
    full, slight = Tries(taps=("8♥", "9♥")), Tries(taps=("6♥",))
    earlier = Progress(
        entries={EXERCISE: SlotEntry(full, 5), OPEN_ON_LADDER: SlotEntry("daily", 5)}
    )
    later = Progress(
        entries={EXERCISE: SlotEntry(slight, 9), OPEN_ON_LADDER: SlotEntry("random", 9)}
    )
    merged = earlier.merged(later)
    assert (merged.get(EXERCISE), merged.get(OPEN_ON_LADDER)) == (full, "random")


@pytest.mark.parametrize("instead", [None, Tries(taps=("6♥",))])
def test_work_that_was_given_up_on_purpose_does_not_come_back(instead):
    stale = Progress().with_value(EXERCISE, Tries(taps=("8♥", "9♥")))
    assert (
        stale.with_value(EXERCISE, None).with_value(EXERCISE, instead).merged(stale).get(EXERCISE)
        == instead
    )


def test_what_a_page_chose_by_itself_gives_way_to_any_other_copy():
    fresh = Progress().with_default(EXERCISE, Tries(taps=("8♥", "9♥")))
    for older in SlotEntry(Tries(slips=1), 5), SlotEntry(Tries(), -5, -5):
        assert fresh.merged(Progress(entries={EXERCISE: older})).get(EXERCISE) == older.value


def test_a_slot_changes_even_if_the_clock_went_back():
    future = Progress(entries={OPEN_ON_LADDER: SlotEntry("old", 10**15)})
    assert future.with_value(OPEN_ON_LADDER, "new").merged(future).get(OPEN_ON_LADDER) == "new"


def test_a_slot_of_a_newer_version_is_never_written_over():
    newer = [
        {"slot": "worksheet", "version": 2, "owner": "teacher", "changed": 5, "value": [1, {}]},
        {"slot": "badges", "version": 1, "owner": "learner", "changed": 5, "value": {"gold": 1}},
    ]
    store().path.write_text(json.dumps(json.loads(VERSION_2) | {"slots": newer}))

    def on_disk():
        slots = json.loads(store().path.read_text())["slots"]
        return [(each["slot"], each["version"], each["value"]) for each in slots]

    keep(WORKSHEET, 3)
    assert on_disk() == [("badges", 1, {"gold": 1}), ("worksheet", 1, 3), ("worksheet", 2, [1, {}])]
    store().update(Progress.started_over)
    assert on_disk() == [("worksheet", 1, 3), ("worksheet", 2, [1, {}])]


def test_a_damaged_slot_costs_only_itself(fantan_home):
    store().path.write_text(damaged := VERSION_2.replace('"slips":1', '"slips":"one"'))
    assert store().load().stars == Store(fantan_home).load().stars == {"01_sevens": 2}
    assert ["The rest is safe" in notice for notice in store().notices] == [True]
    assert (fantan_home / "progress-set-aside-1.json").read_text() == damaged


def test_tips_and_answers_are_kept(fantan_home):
    store().update(lambda p: p.with_tip("t").with_answer("x", True).with_answer("x", False))
    again = Store(fantan_home).load()
    assert (again.tips, again.themes) == ({"t"}, {"x": PuzzleScore(1, 1)})


def test_two_open_lessons_keep_each_others_stars(fantan_home):
    one, other = Store(fantan_home), Store(fantan_home)
    one.load(), other.load()
    earn(one, a=1), earn(other, b=2), earn(one, c=3)
    assert Store(fantan_home).load().stars == {"a": 1, "b": 2, "c": 3}


@pytest.mark.slow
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
        (changed(stars=[3]), "damaged"),
        (changed(tips="abc"), "damaged"),
        (changed(themes={"t": 1}), "damaged"),
        (changed(slots={"class": {"changed": "1", "text": "C"}}), "damaged"),
        (changed(version=3, stars="a new shape"), "newer"),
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
    assert Store(fantan_home).load().stars["a"] == 2


def refuse(*_, **__):
    raise PermissionError("Read-only file system")


def test_a_file_that_cannot_be_moved_is_not_written_over(monkeypatch):
    store().path.write_text(newer := changed(version=3))
    monkeypatch.setattr(Path, "rename", refuse)
    assert earn(store(), a=2).stars == {"a": 2}
    assert store().path.read_text() == newer
    assert "left as it is" in store().notices[0]


def test_a_file_that_cannot_be_opened_for_a_while_is_left_where_it_is(fantan_home, monkeypatch):
    earn(Store(fantan_home), a=1)
    with monkeypatch.context() as trouble:
        trouble.setattr(Path, "open", refuse)
        earn(store(), b=2)
        assert store().notices == [CANNOT_SAVE]
    assert store().load().stars == Store(fantan_home).load().stars == {"a": 1, "b": 2}
    assert store().notices == list(fantan_home.glob("*aside*")) == []


@pytest.mark.parametrize("use", ["open", "replace"])
def test_a_file_that_another_process_has_open_is_waited_for(fantan_home, monkeypatch, use):
    """Windows refuses both of these meanwhile."""
    earn(Store(fantan_home), a=1)
    stock, refusals = getattr(Path, use), [refuse]
    monkeypatch.setattr(Path, use, lambda *given: (refusals.pop() if refusals else stock)(*given))
    earn(store(), b=2)
    assert (Store(fantan_home).load().stars, store().notices) == ({"a": 1, "b": 2}, [])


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
