"""What follows a browser from one of Binder's hubs to the next."""

import re
from dataclasses import replace
from random import Random

import pytest

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.saved_work import saved_work, with_work
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.cookie import LONGEST, read_cookie, write_cookie
from fantan.classroom.starting_over import start_over
from fantan.course.ask.editing import with_typed
from fantan.course.ask.position import Position
from fantan.course.ladder import climb
from fantan.course.ladder.rungs import RUNGS
from fantan.launch.binder import shared_domain, users_path
from fantan.progress.saved import PuzzleScore
from fantan.progress.slots import ADDRESS
from fantan.progress.store import Store
from tests.classroom.pupils import ASSIGNMENT, EARLIER_TACTICS, OWN
from tests.classroom.pupils import pupil as finished

PIP, GIGI = RUNGS[:2]
WORK = replace(finished(1), marks=(True, False), stars=(3, 0, 0, 0, 0, 0))
WIDE = EARLIER_TACTICS.with_positions(OWN)
# Browsers keep these, so this very text must always open.
VERSION_1 = (
    "run_5eed1e55.ended_0badcafe.stars_M2Q9-C7W6-ES2.puzzles_far-cards_5_2"
    ".match_1798171200000_0_long-suit_0_1.class_1798171200000_C2Y0-WKRN"
    ".open_1798171200000_K1J1-G8X.handed_C2Y0-WKRN.result_H3R4-AQX0-0HZJ-9PT8-T2N7-5D"
    ".kept_1798171200001_2_K1J1-G8X.removed_1798171200000_C7M0-TG50"
)


class Browser:
    """It has one cookie, and a copy of the progress for each hub."""

    def __init__(self, folder):
        self.cookie, self.copies, self._folder, self._launches = "", {}, folder, 0

    def launch(self, hub):
        self._launches += 1
        self.hub, self.server = hub, Store(self._folder / str(self._launches))
        self.exchange()
        return self.do(self.copies.get(hub, self.server.latest).merged)

    def do(self, change):
        self.server.update(change)
        self.exchange()
        self.copies[self.hub] = self.server.latest
        return self.server.latest

    def exchange(self):
        cookie = read_cookie(self.cookie)
        self.cookie = write_cookie(cookie.after(self.server.update(cookie.progress.merged)))


@pytest.fixture
def browser(tmp_path):
    browser = Browser(tmp_path)
    browser.launch("first")
    return browser


def a_weeks_work(progress):
    progress = progress.with_stars({"01_sevens": 3, "02_building/1": 2}).with_answer(
        "blocking", True
    )
    progress = climb.with_result(climb.with_result(progress, PIP, True), GIGI, False)
    return with_work(progress, WORK)


def test_version_1_opens_and_is_what_is_written():
    cookie = read_cookie(VERSION_1)
    progress = cookie.progress
    assert (progress.stars["01_sevens"], progress.themes) == (3, {"far-cards": PuzzleScore(5, 2)})
    assert (climb.beaten(progress), climb.score_on(progress, GIGI).won) == ((PIP,), (False, True))
    assert pupil.is_done(progress, ASSIGNMENT)
    assert saved_work(progress, pupil.joined(progress)).deals_finished == 2
    assert [assignment.code for assignment in teacher_settings.kept_classes(progress)] == [
        "K1J1-G8X"
    ]
    assert write_cookie(cookie) == VERSION_1


def test_a_weeks_work_is_on_the_next_hub(browser):
    pupil.join(browser.server, ASSIGNMENT.code)
    before = browser.do(a_weeks_work)
    after = browser.launch("second")
    assert (after.stars, after.themes) == (before.stars, before.themes)
    assert (pupil.joined(after), saved_work(after, ASSIGNMENT)) == (ASSIGNMENT, WORK)
    assert climb.score_on(after, GIGI).won == (False,)
    browser.exchange()
    assert browser.server.latest == after  # or the page would ask for ever


def test_what_changed_on_another_hub_outranks_this_hubs_old_copy(browser):
    pupil.join(browser.server, ASSIGNMENT.code)
    browser.do(
        lambda old: teacher_settings.with_class(
            teacher_settings.with_class(a_weeks_work(old), ASSIGNMENT), WIDE, "5B"
        )
    )
    browser.launch("second")
    pupil.join(browser.server, WIDE.code)
    browser.do(
        lambda old: climb.with_new_match(teacher_settings.without_class(old, ASSIGNMENT), GIGI)
    )
    back = browser.launch("first")
    assert (pupil.joined(back), climb.score_on(back, GIGI).won) == (WIDE, ())
    assert teacher_settings.kept_classes(back) == {WIDE: "5B"}


def test_it_holds_nothing_typed(browser):
    browser.do(
        lambda old: teacher_settings.with_class(old, WIDE, "Quill").with_stars(
            {"13_Quill": 2, "Quill": 1}
        )
    )
    browser.do(lambda old: old.with_value(ADDRESS.of("site"), "https://Quill.example/"))
    assert "Quill" not in browser.cookie and re.fullmatch(r"[\w.-]+", browser.cookie, re.ASCII)
    [assignment] = teacher_settings.kept_classes(browser.launch("second"))
    assert assignment.positions == (OWN,)


def test_start_over_on_one_hub_holds_on_the_others_for_learner_after_learner(browser):
    browser.do(lambda progress: teacher_settings.with_class(a_weeks_work(progress), WIDE))
    browser.launch("second")
    for learner in "02_building", "03_ends", "04_passing":
        start_over(browser.server)
        browser.do(lambda progress, learner=learner: progress.with_stars({learner: 1}))
    for hub in "first", "third":
        progress = browser.launch(hub)
        assert (progress.stars, saved_work(progress, ASSIGNMENT)) == ({"04_passing": 1}, None)
        assert list(teacher_settings.kept_classes(progress)) == [WIDE]


def test_it_stays_small_and_keeps_what_matters_most(browser):
    def thirty_long_classes(progress):
        for seed in range(100, 130):
            assignment = replace(WIDE, seed=seed).with_positions(*[crowded] * 3)
            progress = teacher_settings.with_class(progress, assignment)
        return a_weeks_work(progress)

    crowded = with_typed(Position(), "6♠-10♠ 6♥-8♥ 3♦-9♦", "5♠ K♠ 4♥ J♥ A♦ K♦ 6♣ 7♣ Q♣", "")
    before = browser.do(thirty_long_classes)
    after = browser.launch("second")
    assert LONGEST - 200 < len(browser.cookie) <= LONGEST
    assert (after.stars, saved_work(after, ASSIGNMENT)) == (before.stars, WORK)
    assert (
        list(teacher_settings.kept_classes(before))[-20:]
        == list(teacher_settings.kept_classes(after))[-20:]
    )


@pytest.mark.parametrize(
    "field",
    [
        *("", "_", "stars", "stars_<b>", "puzzles_<b>_1_1", "puzzles_blocking_-1_1", "run_<b>"),
        *("puzzles_blocking_1_" + "9" * 99, "match_1_0_nobody_1", "match_x_0_random_1"),
        *("class_1_D754-9", "kept_1_1_C2Y0", "removed_1_é", "result_R3YN-2", "x" * 100_000),
    ],
    ids=lambda field: field[:30],
)
def test_a_wrong_field_is_left_out(field):
    progress = read_cookie(f"stars_R3YN-2.{field}").progress
    assert ([slot.name for slot in progress.entries], progress.runs) == (["stars"], set())


def test_a_time_far_ahead_does_not_outrank_what_the_learner_does_next(browser):
    browser.cookie = f"class_{10**18}_{ASSIGNMENT.code}"
    browser.exchange()
    pupil.join(browser.server, WIDE.code)
    assert pupil.joined(browser.do(lambda progress: progress)) == WIDE


def test_any_damage_is_survived():
    rng = Random(0)
    for _ in range(200):
        at = rng.randrange(len(VERSION_1))
        text = VERSION_1[:at] + rng.choice(["", "_", ".", "-", "9", "é"]) + VERSION_1[at + 1 :]
        assert len(read_cookie(text).progress.entries) >= 6


@pytest.mark.parametrize(
    ("hub", "launcher", "domain"),
    [
        ("hub.gesis.mybinder.org", "mybinder.org", "mybinder.org"),
        ("hub.school.example", "binder.school.example", "school.example"),
        ("hub.elsewhere.org", "mybinder.org", None),
        ("hub.notmybinder.org", "mybinder.org", None),
        ("127.0.0.1", "127.0.0.1", None),
        ("hub.school.example", "", None),
    ],
)
def test_it_is_for_the_domain_that_the_hub_shares_with_the_launcher(hub, launcher, domain):
    assert shared_domain(hub, launcher) == domain


@pytest.mark.parametrize(
    ("base", "path"),
    [("/user/a-b-c/", "/user/"), ("/jupyter/user/a/", "/jupyter/user/"), ("/", "/")],
)
def test_it_is_sent_only_to_users_servers(base, path):
    assert users_path(base) == path
