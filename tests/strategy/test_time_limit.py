"""Bots that never answer, that swallow an interrupt, or that use the global generators."""

import random
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from types import ModuleType

import numpy as np
import pytest

import fantan as ft
from fantan import lab
from fantan.strategy.races.luck import Luck
from fantan.strategy.races.time_limit import ticks
from fantan.strategy.races.time_limit.stopwatch import Stopwatch, TooSlow
from tests.strategy.stuck_bots import STUCK, loops, one_line, swallows

SHORT = 0.02  # seconds, for races in which no honest function is timed
needs_alarm = pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="There is no alarm here.")


@pytest.fixture(params=["with an alarm", "as on Windows"])
def platform(request, monkeypatch):
    monkeypatch.setattr(ticks, "BETWEEN_ALARMS", 0.005)
    if request.param == "as on Windows":
        for name in "SIGALRM", "setitimer", "getitimer":
            monkeypatch.delattr(signal, name, raising=False)


def against_ours(bot, deals=2, **options):
    return ft.league({"Ana": bot, "Ben": "blocker", "Cy": "random"}, deals, **options)


def first_card(view, rng):
    return view.legal_cards[0]


@pytest.mark.parametrize("bot", STUCK)
def test_a_stuck_bot_forfeits_with_its_line_and_is_asked_three_times(platform, bot):
    asked = []
    result = against_ours(lambda *turn: asked.append(turn) or bot(*turn), time_limit=SHORT)
    [fault] = result.faults
    assert (fault.name, fault.kind, fault.hands, len(asked)) == ("Ana", "too slow", 6, 3)
    assert fault.line.startswith(STUCK[bot])
    assert "0.02 s" in fault.text and "no longer asked" in fault.text
    assert result.rows() == against_ours(lambda view, rng: 1 / 0).rows()


def test_a_bot_with_no_source_is_stopped_too(platform):
    exec("def bot(view, rng):\n while 1:\n  try: 1 / 0\n  except: pass", names := {})
    [fault] = against_ours(names["bot"], time_limit=SHORT).faults
    assert (fault.kind, fault.line) == ("too slow", "")


def test_a_bot_is_stopped_outside_the_main_thread():
    with ThreadPoolExecutor() as pool:
        [fault] = pool.submit(against_ours, swallows, time_limit=SHORT).result().faults
    assert fault.kind == "too slow"


def test_an_answer_that_comes_late_is_no_answer(platform):
    def dozes(view, rng):
        return time.sleep(2 * SHORT) or view.legal_cards[0]

    assert [x.kind for x in against_ours(dozes, time_limit=SHORT).faults] == ["too slow"]


@needs_alarm
def test_the_alarm_ends_a_long_sleep():
    [fault] = against_ours(lambda view, rng: time.sleep(9999), time_limit=SHORT).faults
    assert "time.sleep(9999)" in fault.line


@pytest.mark.slow
@pytest.mark.parametrize("time_limit", [None, 60])
def test_the_limit_can_be_raised_or_lifted(time_limit):
    naps = [2.1]

    def ponders(view, rng):
        time.sleep(naps.pop() if naps else 0)
        return view.legal_cards[0]

    assert against_ours(ponders, 1, time_limit=time_limit).faults == ()


def test_our_own_bots_are_not_timed():
    assert against_ours("end-cards", time_limit=1e-9).faults == ()


def test_loading_a_module_is_not_counted(platform, monkeypatch):
    minutes = []
    monkeypatch.setattr(f"{Stopwatch.__module__}.monotonic", lambda: 60 * len(minutes))

    def take_a_minute(loading):
        if loading:
            monkeypatch.setitem(sys.modules, "big", ModuleType("big"))
        minutes.append(1)
        time.sleep(SHORT)
        return "done"

    with (stopwatch := Stopwatch(2)).running():
        assert stopwatch.call(take_a_minute, True) == "done"
        with pytest.raises(TooSlow):
            stopwatch.call(take_a_minute, False)


@pytest.mark.parametrize("limit", [0, -1, "2", True, float("nan")])
def test_a_limit_must_be_a_time(limit):
    for race in ft.league, ft.tournament:
        with pytest.raises(ft.FanTanError, match="time_limit must be"):
            race(["random", "blocker", "end-cards"], time_limit=limit)


@pytest.mark.parametrize(
    "run",
    [
        lambda bot, **limit: ft.tournament([bot, "random", "random"], **limit),
        lambda bot, **limit: lab.compare_tips(bot, "random", **limit),
        lambda bot, **limit: lab.compare_tips(
            lambda rank, mine: bot(rank, mine), "random", **limit
        ),
        lambda bot, **limit: lab.by_seat(4, bot=bot, **limit),
        lab.worst_choices,
    ],
)
def test_any_other_race_stops_with_the_line(run):
    with pytest.raises(ft.FanTanError, match=r"time limit of 0\.02 s.*“while True: pass"):
        run(one_line, time_limit=SHORT)


def test_an_exercise_that_loops_is_a_wrong_answer(monkeypatch):
    monkeypatch.setattr(lab, "TIME_LIMIT", SHORT)
    assert "“while card not in view.unseen:”" in str(lab.check("miser", loops))


def test_a_debuggers_tracing_and_the_signals_are_left_as_they_were(platform):
    seen, usual = [], sys.gettrace()
    handlers = list(map(signal.getsignal, signal.valid_signals()))

    def trace(frame, event, value):
        if frame.f_code is first_card.__code__:
            seen.append(event)
        return trace

    sys.settrace(trace)
    try:
        against_ours(swallows, 1, time_limit=SHORT)
        afterwards = sys.gettrace()
        first_card(ft.View.position(hand="7♠"), None)
    finally:
        sys.settrace(usual)
    assert (afterwards, seen) == (trace, ["call", "line", "return"])
    assert list(map(signal.getsignal, signal.valid_signals())) == handlers


@needs_alarm
def test_the_callers_own_alarm_keeps_running():
    signal.alarm(9999)
    try:
        assert against_ours(swallows, time_limit=SHORT).faults
    finally:
        assert signal.alarm(0) > 9000


@pytest.fixture
def ctrl_c():
    """A process that was started in the background ignores it."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


def deaf(after):
    calls = count()

    def bot(view, rng):
        is_due = next(calls) == after
        while is_due:
            with suppress(BaseException):
                signal.raise_signal(signal.SIGINT)
        return view.legal_cards[0]

    return bot


@pytest.mark.parametrize("time_limit", [60, None])
def test_an_interrupt_that_a_bot_swallows_still_ends_the_race(platform, ctrl_c, time_limit):
    league = against_ours(deaf(200), 500, time_limit=time_limit)
    assert (league.interrupted, league.running) == (True, "Ana")
    assert league.rows() == against_ours(first_card, league.deals).rows() != []
    standings = ft.tournament([deaf(200), "blocker", "blocker"], time_limit=time_limit)
    assert standings.interrupted and standings.deals


def by_module(view, rng):
    return random.choice(view.legal_cards)


def by_numpy(view, rng):
    return view.legal_cards[np.random.randint(len(view.legal_cards))]


def by_rng(view, rng):
    return rng.choice(view.legal_cards)


def reseeds(view, rng):
    for generator in random, np.random, rng:
        generator.seed(1)
    return view.legal_cards[0]


@pytest.mark.parametrize("race", [ft.league, ft.tournament])
def test_the_seed_decides_the_global_generators_and_no_bot_upsets_another(race):
    def hands(last, seed=0):
        random.seed(), np.random.seed()
        rows = race([by_module, by_numpy, by_rng, "random", last], 4, seed).hand_rows()
        return [(row["won"], row["chips"]) for row in rows]

    assert hands(first_card) == hands(first_card) == hands(reseeds) != hands(first_card, 1)


def test_the_callers_generators_go_on_where_they_were():
    def numbers(meanwhile):
        random.seed(5), np.random.seed(5), random.gauss(), np.random.normal()
        meanwhile()
        return [(random.gauss(), np.random.normal()) for _ in range(3)]

    assert numbers(lambda: against_ours(reseeds)) == numbers(tuple)


def test_a_faults_code_repeats_the_random_module():
    drawn = []

    def mine(view, rng):
        drawn.append((random.random(), rng.random()))

    [fault] = against_ours(mine, 1).faults
    exec(fault.code.replace("...", "mine"), {"mine": mine})
    assert drawn[-1] == drawn[0] and len(set(drawn[0])) == 2


@pytest.mark.parametrize("use", ["random", "gauss", "getstate"])
def test_rng_gives_the_numbers_of_any_random(use):
    luck = Luck(0)
    for seed in 3, 4, 3:
        assert getattr(luck.rng(seed), use)() == getattr(random.Random(seed), use)()


@pytest.mark.slow
def test_a_league_of_twelve_with_the_usual_troubles_ends_twice_alike():
    bots = [loops, swallows, reseeds, by_module, by_numpy, by_rng, *[first_card] * 6]
    named = {f"Pupil {number}": bot for number, bot in enumerate(bots)}
    first, second = (ft.league(named, 5, time_limit=0.4) for _ in range(2))
    assert first == second and str(first) == str(second)
    assert (first.interrupted, [row["hands"] for row in first.rows()]) == (False, [20] * 12)
    assert [(x.name, x.hands) for x in first.faults] == [("Pupil 0", 20), ("Pupil 1", 20)]
