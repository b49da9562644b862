import subprocess
import sys
from urllib.parse import unquote

from fantan.classroom import desk, pupil
from fantan.classroom.results import Result
from fantan.coach.ideas import Idea
from fantan.course.my_play.outlook import USUAL_MISTAKES
from fantan.course.syllabus import PAGES
from fantan.progress.archive import archive
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.store import Store, store
from fantan.ui.core.mirror import Mirror
from fantan.ui.map.course_map import CourseMap
from tests.classroom.pupils import TERMS
from tests.course.notebooks import run, tap
from tests.progress.hands import made_up

STARS = {"01_sevens": 3, "02_building/1": 2}


def tiles(state):
    return {
        tile["page"]["name"]: tile for section in state["sections"] for tile in section["tiles"]
    }


def test_the_map_leads_to_every_other_page():
    state = CourseMap().shown["state"]
    assert set(tiles(state)) == {page.name for page in PAGES[1:]}
    assert (state["onward"]["link"], state["started"]) == ("01_sevens.ipynb", False)


def test_the_map_says_what_to_work_on_without_numpy():
    on_map = CourseMap()
    assert tiles(on_map.shown["state"])["my_play"]["news"] == ""
    assert on_map.shown["state"]["advice"] is None
    for number in range(3):
        archive().add(made_up((120, 60, "blocking"), record=str(number)))
    assert tiles(on_map.shown["state"])["my_play"]["news"] == USUAL_MISTAKES[Idea.BLOCKING]
    advice = on_map.shown["state"]["advice"]
    assert advice["finding"] == USUAL_MISTAKES[Idea.BLOCKING]
    assert advice["way"]["link"] == "my_play.ipynb"
    in_a_new_kernel = (
        "import sys, fantan.lesson as lesson;"
        "lesson.display = lambda *shown: print(ascii(shown[-1].shown));"
        "lesson.course_map(); assert 'numpy' not in sys.modules"
    )
    shown = subprocess.check_output([sys.executable, "-c", in_a_new_kernel], text=True)
    assert USUAL_MISTAKES[Idea.BLOCKING] in shown


def test_a_code_carries_stars_to_another_device(monkeypatch, tmp_path):
    store().update(lambda progress: progress.with_stars(STARS))
    code = CourseMap().shown["state"]["code"]
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    elsewhere = CourseMap()
    refused = tap(elsewhere, "resume", code=code[:-1])
    assert refused["refused"] and "typo" in refused["news"] and not refused["started"]
    state = tap(elsewhere, "resume", code=code.lower())
    assert (state["stars"], state["onward"]["name"]) == (3, "02_building")
    assert tiles(state)["02_building"]["solved"] == 1
    assert Store(tmp_path).load().stars == STARS


def test_starting_over_clears_the_file_and_the_browser(fantan_home):
    store().update(lambda progress: progress.with_stars(STARS).with_tip("t").with_slot("s", "x"))
    mirror = Mirror()
    stale = mirror.copy["text"]
    assert not tap(CourseMap(), "start-over")["started"]
    mirror.receive({"text": stale})
    assert read_progress(mirror.copy["text"]).is_empty and Store(fantan_home).load().is_empty


def test_the_browsers_copy_is_merged_before_it_may_be_replaced():
    store().update(lambda progress: progress.with_stars({"a": 1, "b": 3}))
    mirror, theirs = Mirror(), write_progress(Progress(stars={"a": 2, "b": 1}))
    mirror.receive({"text": theirs})
    assert mirror.copy["has_merged"] == theirs
    assert read_progress(mirror.copy["text"]).stars == {"a": 2, "b": 3}


def test_a_secret_slot_stays_out_of_the_page():
    store().update(lambda p: p.with_slot("secret:hand", "the seed").with_slot("options", "fast"))
    assert set(read_progress(Mirror().copy["text"]).slots) == {"options"}


def test_trouble_with_either_copy_is_reported():
    store().path.write_text("{")
    mirror, sent = Mirror(), []
    mirror.send = sent.append
    mirror.receive({"text": "}"})
    assert ["damaged" in notice for notice in mirror.copy["notices"]["en"]] == [True, True]
    assert sent == [{"set_aside": "}"}] and mirror.copy["has_merged"] == ""
    mirror.close()
    assert Mirror().copy["notices"]["en"] == []


def test_the_next_player_stays_in_the_class():
    pupil.join(store(), TERMS.code)
    store().update(lambda progress: pupil.with_work(progress, Result.blank(TERMS)))
    tap(CourseMap(), "start-over")
    assert pupil.joined(store().load()) == TERMS
    assert pupil.saved_work(store().load(), TERMS) is None


def test_starting_over_names_all_that_would_go():
    assert CourseMap().shown["state"]["losses"] == [("Your place on each page.", "")]
    work = Result.blank(TERMS)
    store().update(lambda progress: pupil.with_work(progress, work))
    desk.remember(store(), "class", TERMS.code)
    desk.remember(store(), "site", "https://school.example/")
    store().update(lambda p: p.with_stars(STARS).with_slot("secret:table", "a hand"))
    state = CourseMap().shown["state"]
    for named in state["code"], work.code, f"its code: {TERMS.code}", "addresses", "Your game":
        assert named in " ".join(map(" ".join, state["losses"]))


def test_on_binder_stars_can_be_taken_away_in_a_link(monkeypatch, tmp_path):
    lesson = "from fantan.lesson import Lesson; Lesson('01_sevens').finish('Done.')"
    store().update(lambda progress: progress.with_stars(STARS))
    assert run(lesson)[-1].shown["state"]["take_away"] is None
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/a-school/fantan")
    offer = run(lesson)[-1].shown["state"]["take_away"]
    assert offer == CourseMap().shown["state"]["take_away"]
    assert unquote(offer["link"]).endswith(f"/00_start.ipynb?stars={offer['code']}")

    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    CourseMap().receive({"action": "resume", "code": offer["code"]})
    assert store().load().stars == STARS
