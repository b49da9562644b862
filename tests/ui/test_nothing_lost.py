"""Any order of taps, tabs, merges, files and reloads, on the real pages, loses no finished work."""

from base64 import b64encode
from collections import Counter
from contextlib import contextmanager
from itertools import count
from random import Random

import pytest

import fantan as ft
from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.saved_work import saved_work
from fantan.coach.own_play import OwnPlay
from fantan.course.check import RulesCheck
from fantan.course.scorecard import LessonPart, Scorecard
from fantan.progress.archive import archive
from fantan.progress.slots import TABLE_OPTIONS
from fantan.progress.store import store
from fantan.progress.table_options import Options
from fantan.ui.core.mirror import Mirror
from fantan.ui.ladder.ladder import Ladder
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.my_play.my_play import MyPlay
from fantan.ui.pupil.class_page import ClassPath
from fantan.ui.table.table import TableWidget
from tests.course.notebooks import parts, tap, tap_answer
from tests.progress.stored import keep
from tests.ui.at_table import frame, take_turn

ASSIGNMENT = Assignment(lessons=(1, 2, 3, 4), deals=2, players=6, seed=100)
PAGES = {
    "lesson": lambda: Exercises(LessonPart(Scorecard("01_sevens", store()), parts("01_sevens")[0])),
    "check": lambda: Exercises(RulesCheck(store())),
    "table": lambda: ft.play(8),
    "ladder": Ladder,
    "class": ClassPath,
}


@pytest.fixture(autouse=True)
def quick_and_seeded(monkeypatch):
    seeds = count()
    monkeypatch.setattr("fantan.progress.keeping.own_play", lambda *hand: OwnPlay((), 0))
    for module in "table.sitting", "course.check", "classroom.assignment.results":
        fresh = lambda given: next(seeds) if given is None else given  # noqa: E731
        monkeypatch.setattr(f"fantan.{module}.seed_or_fresh", fresh)


class Device:
    """Its tabs each have a kernel, and share a server's disk and the browser's copy."""

    def __init__(self, folder):
        self._folder, self._numbers = folder, count()
        self.server = folder / "first"
        self.tabs = []
        self.finished = Counter()
        with self.kernel():
            pupil.join(store(), ASSIGNMENT.code)
            keep(TABLE_OPTIONS, Options(coach=False))

    @contextmanager
    def kernel(self, home=None):
        """Each spelling of a folder has a store of its own."""
        self.server.mkdir(parents=True, exist_ok=True)
        (detour := self.server / str(next(self._numbers))).mkdir()
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("FANTAN_HOME", home or str(detour / ".."))
            yield home or str(detour / "..")

    def open_tab(self, name):
        with self.kernel() as home:
            self.tabs = [*self.tabs[-2:], (home, name, PAGES[name]())]

    def browsers_copy(self):
        with self.kernel():
            return {"text": Mirror().copy["text"], "history": archive().text}

    def move_to_a_new_server(self, name):
        """The page opens on nothing, and then the browser's copy comes."""
        copy, self.server = self.browsers_copy(), self._folder / f"server-{next(self._numbers)}"
        self.tabs = []
        self.open_tab(name)
        with self.kernel(self.tabs[0][0]):
            Mirror().receive(copy)

    def check(self):
        """Gives all the finished work, which must include all that it ever had."""
        with self.kernel():
            MyPlay()
            progress, hands = store().load(), archive().load().hands
        work = saved_work(progress, ASSIGNMENT)
        finished = Counter(progress.stars) + Counter(hand.record for hand in hands)
        if work:
            finished += Counter(deals=work.deals_finished, marks=len(work.marks))
        assert finished >= self.finished
        assert all(finished[hand.record] == 1 for hand in hands), "a hand counts twice"
        self.finished = finished
        return finished


def act(page, shown):
    """One tap, as a learner would make it. Notes each hand whose result is shown."""
    if isinstance(page, Ladder) and len(page.stack.children) == 1:
        return tap(page, "play", bot="random")
    widget = getattr(page, "stack", page)
    widget = widget.children[-1] if hasattr(widget, "children") else widget
    if isinstance(widget, TableWidget) and "end" in frame(widget):
        return tap(widget, "deal_again" if widget is page else "leave")
    if isinstance(widget, TableWidget):
        take_turn(widget)
        sitting = widget.current.sitting
        return shown.update([" ".join(sitting.record.split())] * sitting.game.is_over)
    if not isinstance(widget, Exercises):
        return None
    if widget.series.attempt.solved or widget.series.ending:
        return tap(widget, "next")
    return tap_answer(widget, widget.series.attempt.step.solve())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_finished_work_is_lost(seed, tmp_path):
    rng, shown = Random(seed), set()
    devices = [Device(tmp_path / name) for name in ("home", "school")]
    for _ in range(40):
        device, other = rng.sample(devices, 2)
        step = rng.choices(["taps", "tab", "server", "copy", "file"], [8, 3, 1, 1, 1])[0]
        if step == "tab" or not device.tabs:
            device.open_tab(rng.choice(list(PAGES)))
        elif step == "server":
            device.move_to_a_new_server(rng.choice(list(PAGES)))
        elif step == "copy":
            copy = other.browsers_copy()
            with device.kernel():
                Mirror().receive(copy)
        elif step == "file":
            with other.kernel():
                _, text = tap(MyPlay().overview, "save")["carrying"]["file"]
            with device.kernel():
                tap(page := MyPlay().overview, "open", file=b64encode(text.encode()).decode())
                tap(page, rng.choice(["keep", "replace"]))
        else:
            home, _, page = rng.choice(device.tabs)
            with device.kernel(home):
                for _ in range(rng.randrange(1, 25)):
                    act(page, shown)
        device.check()

    home, school = devices
    everything, copy = home.check() | school.check(), school.browsers_copy()
    with home.kernel():
        Mirror().receive(copy)
    assert home.check() >= everything
    assert shown and shown <= everything.keys()
