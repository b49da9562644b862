"""What the teacher's page keeps, and how the teacher's own link brings it back."""

import re
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from fantan.classroom.links import teacher_settings
from fantan.classroom.links.addresses import Addresses, read_addresses
from fantan.classroom.links.bookmark import Bookmark, read_bookmark
from fantan.engine.errors import FanTanError
from fantan.progress.progress import Progress
from fantan.progress.progress_json import write_progress
from fantan.progress.slots import ADDRESS, WORKSHEET
from fantan.progress.store import Store, store
from fantan.ui.teacher.assignment.classes import Classes
from fantan.ui.teacher.links.links import ClassLinks
from fantan.ui.teacher.paper.printouts import Printouts
from tests.classroom.pupils import ASSIGNMENT, EARLIER_TACTICS, OWN, WEEKS
from tests.course.notebooks import tap
from tests.progress.stored import keep, of_version_1, set_class

OTHER = replace(ASSIGNMENT, seed=101)
ADDRESSES = read_addresses("github.com/a/b/tree/new%2Flessons", "s.example/año 5", "hub.example")
BOOKMARK = Bookmark(ASSIGNMENT, ADDRESSES)
# Teachers keep these, so this very text must always open.
KEPT = "aHR0cHM6Ly9naXRodWIuY29tL2EvYiAgaHR0cHM6Ly9odWIuZXhhbXBsZS8.C2Y0-WKRN"
LABELLED = "ICAKNUIuIDxiPsOpCgo2QQ.K1H3-T1Y2-W62K-561W-1NV2-9.C2YY-W1YN.C2Y0-WKRN"


def arrive(text, browsers_copy=None):
    links = Classes()
    links.receive({"action": "bookmark", "text": str(text), "copy": browsers_copy})
    assert links.shown["error"] is None
    return links


def held():
    progress = store().load()
    return teacher_settings.own_class(progress), teacher_settings.given_addresses(progress)


def test_a_guessed_branch_is_owned_up_to_and_can_be_put_right():
    links = ClassLinks()
    set_class(ASSIGNMENT)
    state = tap(links, "set", field="repository", text="github.com/a/b/tree/new/lessons/docs")
    assert state["repository"]["branch"] == "new/lessons/docs" and state["repository"]["isGuess"]
    state = tap(links, "set", field="branch", text="new lessons")
    assert "name of a branch" in state["refusal"]["branch"] and state["repository"]["isGuess"]

    corrected = tap(links, "set", field="branch", text="new/lessons")
    same_again = tap(links, "set", field="repository", text=corrected["ways"][0]["address"])
    for state in corrected, same_again, ClassLinks().shown["state"]:
        assert "/gh/a/b/new%2Flessons?" in state["ways"][0]["link"]
        assert not state["repository"]["isGuess"]
    assert "/gh/a/b/HEAD?" in tap(links, "set", field="branch", text=" ")["ways"][0]["link"]


def test_each_way_in_has_a_link_that_brings_the_class_back():
    store().update(BOOKMARK.restored)
    binder = "https://mybinder.org/v2/gh/a/b/new%2Flessons?urlpath="
    assert [way["bookmark"] for way in ClassLinks().shown["state"]["ways"]] == [
        f"{binder}doc%2Ftree%2Fteacher.ipynb%3Fteach%3D{BOOKMARK}",
        f"{binder}voila%2Frender%2Fteacher.ipynb%3Fteach%3D{BOOKMARK}",
        f"https://s.example/a%C3%B1o%205/?path=teacher.ipynb&teach={BOOKMARK}",
        f"https://hub.example/hub/user-redirect/doc/tree/teacher.ipynb?teach={BOOKMARK}",
    ]
    assert re.fullmatch(r"[\w.-]+", str(BOOKMARK), re.ASCII)


def test_a_kept_link_still_opens():
    kept = Bookmark(ASSIGNMENT, Addresses("https://github.com/a/b", hub="https://hub.example/"))
    assert (read_bookmark(KEPT), str(kept)) == (kept, KEPT)


def test_the_link_restores_the_class_and_makes_nobody_a_learner():
    for _ in range(2):
        state = arrive(BOOKMARK).shown["state"]
        assert (state["made"]["code"], state["offer"]) == (ASSIGNMENT.code, None)
    assert held() == (ASSIGNMENT, ADDRESSES)
    assert not store().latest.has_learner


@pytest.mark.parametrize("is_only_in_the_browser", [False, True])
def test_the_links_class_joins_the_one_that_was_here(is_only_in_the_browser):
    earlier = of_version_1({"teacher:class": OTHER.code})
    if is_only_in_the_browser:
        links = arrive(BOOKMARK, write_progress(earlier))
    else:
        store().update(earlier.merged)
        links = arrive(BOOKMARK)
    assert links.shown["state"]["offer"] is None
    assert held() == (ASSIGNMENT, ADDRESSES)
    assert list(teacher_settings.kept_classes(store().latest)) == [OTHER, ASSIGNMENT]


@pytest.mark.parametrize(("answer", "hub"), [("keep", "new"), ("restore", "hub")])
def test_the_teacher_says_which_address_stays(answer, hub):
    keep(ADDRESS.of("hub"), "https://new.example/")
    assert tap(arrive(BOOKMARK), answer)["offer"] is None
    assert (held()[0], held()[1].hub) == (ASSIGNMENT, f"https://{hub}.example/")


def test_the_link_carries_every_class_with_its_label():
    wide = replace(EARLIER_TACTICS, seed=35).with_positions(OWN)
    progress = Progress()
    for assignment, label in (wide, "5B.\n<b>é"), (OTHER, ""), (ASSIGNMENT, "6A"):
        progress = teacher_settings.with_class(progress, assignment, label)
    link = str(Bookmark.of(progress, Addresses()))
    assert link == LABELLED
    store().update(lambda old: teacher_settings.with_class(old, ASSIGNMENT, "6A, renamed"))
    arrive(link)
    kept = teacher_settings.kept_classes(store().load())
    assert kept == {ASSIGNMENT: "6A, renamed", wide: "5B. <b>é", OTHER: ""}
    assert [assignment.positions for assignment in kept if assignment.own] == [(OWN,)]
    for end in range(len(link)):
        with pytest.raises(FanTanError, match="cut short"):
            read_bookmark(link[:end])


def test_the_link_keeps_her_classes_in_order_whichever_is_open_and_carries_her_form():
    form = "https://docs.google.com/forms/d/e/made_up/viewform?entry.12=CODE"
    progress = Progress()
    for assignment in WEEKS["rules"], OTHER, ASSIGNMENT, OTHER:
        progress = teacher_settings.with_class(progress, assignment, assignment.code[-2:])
    arrive(Bookmark.of(progress, Addresses(form=form)))
    assert list(teacher_settings.kept_classes(store().load()).items()) == list(
        teacher_settings.kept_classes(progress).items()
    )
    assert held() == (OTHER, Addresses(form=form))


def test_an_old_link_asks_before_it_replaces_a_newer_address():
    store().update(BOOKMARK.restored)
    keep(ADDRESS.of("hub"), "https://new.example/")
    links = arrive(BOOKMARK)
    changes = {"hub": ("https://new.example/", "https://hub.example/")}
    assert links.shown["state"]["offer"]["changes"] == changes
    assert tap(links, "set", field="class", text=OTHER.code)["offer"] is None
    assert held() == (OTHER, replace(ADDRESSES, hub="https://new.example/"))


@pytest.mark.parametrize(
    "text",
    [
        KEPT[:-1],
        KEPT[:30],
        KEPT[1:],
        "é.é",
        KEPT * 10_000,
        f"{urlsafe_b64encode(b' javascript:alert(1) ').decode()}.{ASSIGNMENT.code}",
    ],
    ids=lambda text: text[:80],
)
def test_a_damaged_link_says_so_and_changes_nothing(text):
    assert "damaged" in arrive(text, "not progress").shown["state"]["refusal"]["bookmark"]
    assert store().load().entries == {}


def test_the_worksheets_number_is_kept_and_can_go_back():
    printouts = Printouts()
    tap(printouts, "another")
    tap(printouts, "another")
    reloaded = Printouts()
    assert tap(reloaded, "save", sheet="key")["job"]["file"] == "fan-tan-key-3.html"
    assert tap(reloaded, "earlier")["worksheet"] == 2
    keep(WORKSHEET, -1)
    assert reloaded.shown["state"]["worksheet"] == 1


def test_an_old_tab_catches_up_and_writes_over_nothing(fantan_home):
    links, printouts, other_tab = Classes(), Printouts(), Store(fantan_home)
    set_class(OTHER, other_tab)
    assert tap(links, "set", field="class", text=ASSIGNMENT.code)["made"]["code"] == OTHER.code
    keep(WORKSHEET, 7, other_tab)
    assert tap(printouts, "another")["worksheet"] == 7
    assert teacher_settings.own_class(other_tab.load()) == OTHER


def test_the_projector_has_a_binder_address_that_can_be_typed():
    binder, app, *_ = tap(ClassLinks(), "set", field="repository", text="a/b")["ways"]
    assert binder["typed"] == "mybinder.org/v2/gh/a/b/HEAD"
    assert "voila" in app["typed"]  # the short address would open the pages with the code in them
