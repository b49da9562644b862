import time
from dataclasses import replace
from functools import reduce
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

import fantan as ft
from fantan.classroom.starting_over import start_over
from fantan.progress import history as history_module
from fantan.progress.archive import Archive, archive
from fantan.progress.disk import CANNOT_SAVE
from fantan.progress.history import FoldedLog, History, Miss, OwnChoice, Totals, added
from fantan.progress.history_json import LONGEST_RECORD, read_entries, write_history
from fantan.progress.keeping import grade_ended_hands, graded_hand, with_ended_hand
from fantan.progress.progress import Progress
from fantan.progress.slot import now
from fantan.progress.store import Store, store
from fantan.ui.core.mirror import Mirror
from tests.progress.hands import SEATS, add_hand, careless_game, following, made_up

VERSION_1 = """\
{"format":"fantan history","version":1,"digest":"DIGEST"}
{"run":"5eed1e55"}
{"folded":["0a1b2c3d4e",2,2,1,15,12,340,910]}
{"miss":["PRK1-98D0-VPFD-PX8B-0T3",1798171200000,false]}
{"hand":{"ended":1798171300000,"log":"0a1b2c3d4e","number":3,"record":"","seat":0,"won":true,\
"choices":[[4,0,30,""],[8,120,60,"blocking"]],"helped":1,"mended":[8]}}
"""


def read(text):
    return read_entries(text.splitlines())


def test_version_1_opens():
    history, damaged = read(VERSION_1)
    assert (damaged, history.runs) == (0, {"5eed1e55"})
    assert history.folded == {"0a1b2c3d4e": FoldedLog(2, Totals(2, 1, 15, 12, 340, 910))}
    assert history.misses == {"PRK1-98D0-VPFD-PX8B-0T3": Miss(1798171200000, False)}
    assert history.hands[0].choices[1] == OwnChoice(8, 120, 60, "blocking")
    assert history.totals == Totals(3, 2, 17, 13, 460, 1000)
    assert history.hands[0].order == history.hands[0].ended == 1798171300000
    assert read(write_history(history)) == (history, 0)


@pytest.mark.parametrize("seed", range(25))
def test_copies_that_fold_at_different_times_count_each_hand_once(seed, monkeypatch):
    monkeypatch.setattr(history_module, "MOST_HANDS", 4)
    monkeypatch.setattr(history_module, "MOST_PUZZLES", 3)
    rng = Random(seed)
    monkeypatch.setattr(history_module, "now", lambda: rng.randrange(50))
    copies, played, earlier = [History()] * 3, [], [History()]
    for step in range(60):
        at = rng.randrange(3)
        ours = copies[at]
        if (chance := rng.random()) < 0.5:
            log = f"{at}-{step // 15}"
            played.append(made_up((2**step, 1), won=chance < 0.2))  # no two sums are alike
            copies[at] = following(ours, played[-1], log)
        elif chance < 0.6 and ours.hands:
            copies[at] = ours.with_mended(rng.choice(ours.hands).key, rng.randrange(3))
        elif chance < 0.75:
            copies[at] = ours.with_puzzle(rng.choice("ABCDE"), rng.random() < 0.4)
        else:
            copies[at] = ours.merged(rng.choice(earlier))
        earlier.append(copies[at])
    whole = reduce(History.merged, copies)
    assert whole.totals == added(hand.totals for hand in played) and len(whole.hands) == 4
    assert all(whole.merged(stale) == whole for stale in earlier)
    for three in copies, rng.sample(earlier, 3):
        first = reduce(History.merged, three)
        for a, b, c in permutations(three):
            assert a.merged(b).merged(c) == a.merged(b.merged(c)) == first
            assert a.merged(a) == a


def test_the_latest_200_are_kept_in_under_500_kb():
    choices = [(1000, 1000, "counting-chips")] * 13
    longest = made_up(*choices)
    hands = (
        longest._replace(
            order=at, log=f"{at // 2:010}", number=at, record=str(at).zfill(LONGEST_RECORD)
        )
        for at in range(1, 2201)
    )
    history = History.of(hands)
    assert [hand.number for hand in history.hands] == list(range(2001, 2201))
    assert history.totals.hands == 2200 and len(write_history(history)) < 500_000


@pytest.mark.parametrize(
    ("whole", "broken"),
    [
        ('"won":true', '"won":"yes"'),
        ('"seat":0', '"seat":9'),
        ("[4,0,30,", "[4,-1,30,"),
        ("[4,0,30,", "[4,NaN,30,"),
        ('"helped":1,', ""),
        ("[8]}}", "[8"),
        ('{"hand"', "\0\0\0"),
        pytest.param('{"hand"', "[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_entry_costs_that_entry_only(whole, broken):
    another = VERSION_1.splitlines()[-1].replace('"number":3', '"number":4')
    archive().path.write_text(VERSION_1.replace(whole, broken) + another)
    history = archive().load()
    assert [hand.number for hand in history.hands] == [4]
    assert (history.totals.hands, len(history.misses)) == (3, 1)
    assert ["The rest is safe" in notice for notice in store().notices] == [True]
    assert read(archive().path.read_text()) == (history, 0)


def test_a_file_that_cannot_be_opened_is_not_written_over(monkeypatch):
    archive().path.write_text(VERSION_1)

    def refuse(path, *arguments, **options):
        if path == archive().path:
            raise PermissionError
        return stock(path, *arguments, **options)

    stock = Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        add_hand(made_up())
    assert (archive().path.read_text(), store().notices) == (VERSION_1, [CANNOT_SAVE])
    assert archive().load().totals.hands == 4


def end_hand(page, seed):
    page.load()
    game = careless_game(seed)
    page.store.update(
        lambda old: with_ended_hand(old, page.latest, game, SEATS, 0, helped=range(99))
    )
    grade_ended_hands(page)


def games_in(history):
    return [ft.read_record(hand.record).game for hand in history.hands]


def test_two_pages_keep_each_others_hands_and_one_hand_once(fantan_home):
    one, other = Archive(Store(fantan_home)), Archive(Store(fantan_home))
    for page, seed in (one, 1), (other, 2), (one, 2), (one, 3):
        end_hand(page, seed)
    assert games_in(archive().load()) == list(map(careless_game, (1, 2, 3)))


def test_one_hand_with_the_clock_far_ahead_dates_no_other(monkeypatch):
    in_2099 = 4_080_000_000_000
    with monkeypatch.context() as wrong_clock:
        wrong_clock.setattr(time, "time_ns", lambda: in_2099 * 10**6)
        end_hand(archive(), 0)
    for seed in range(1, 8):
        end_hand(archive(), seed)
    first, *later = archive().load().hands
    assert games_in(archive().latest) == list(map(careless_game, range(8)))
    assert first.ended == in_2099 and all(hand.ended <= now() for hand in later)


def test_a_history_of_a_newer_version_is_set_aside_whole(fantan_home):
    newer = VERSION_1.replace('"version":1', '"version":3') + '{"match":[1,2]}\n'
    archive().path.write_text(newer)
    end_hand(archive(), 1)
    assert (fantan_home / "history-set-aside-1.jsonl").read_text() == newer
    assert ["newer fantan" in notice for notice in store().notices] == [True]


def test_with_no_room_for_the_history_the_notice_stays_and_the_hand_is_safe(
    fantan_home, monkeypatch
):
    def replace_unless_the_history(draft, path):
        if path == archive().path:
            raise OSError("No space left on device")
        return stock(draft, path)

    stock = Path.replace
    with monkeypatch.context() as full_disk:
        full_disk.setattr(Path, "replace", replace_unless_the_history)
        end_hand(archive(), 1)
        store().update(lambda progress: progress.with_tip("another tap"))
        assert store().notices == [CANNOT_SAVE]
    next_week = Archive(Store(fantan_home))
    assert next_week.load().is_empty
    grade_ended_hands(next_week)
    assert games_in(next_week.latest) == [careless_game(1)]


def test_the_browser_brings_the_hands_to_a_new_server(tmp_path):
    old_server = Archive(Store(tmp_path))
    add_hand(made_up(record="old"), old_server)
    add_hand(made_up(record="new"))
    mirror, sent = Mirror(), []
    mirror.send = sent.append
    mirror.receive({"history": old_server.text})
    assert {hand.record for hand in read(sent[0]["history"]).history.hands} == {"old", "new"}
    assert sent[0]["history"].startswith(mirror.copy["history_head"])
    assert "record" not in str(mirror.copy)


def test_no_stale_copy_undoes_starting_over(fantan_home):
    table = Archive(Store(fantan_home))
    end_hand(table, 1)
    in_a_browser = table.latest
    start_over(store())
    assert "Seat 0" not in archive().path.read_text() + store().path.read_text()
    end_hand(table, 2)
    assert games_in(archive().merge(in_a_browser)) == [careless_game(2)]
    # It is a new log, so the old hand can still come back from a file that was saved.
    assert len(archive().merge(in_a_browser.without_runs()).hands) == 2


def test_starting_over_in_an_older_fantan_clears_the_hands_too(fantan_home):
    add_hand(made_up())
    Store(fantan_home).update(Progress.started_over)  # all that it knows how to do
    assert archive().load().is_empty


def test_a_hand_is_kept_with_the_grades_of_the_learners_own_choices():
    game = careless_game(4)
    store().update(lambda progress: with_ended_hand(progress, History(), game, SEATS, 0))
    grade_ended_hands(archive())
    [hand] = archive().load().hands
    assert ft.read_record(hand.record).game == game and hand.won == (game.winner == 0)
    views = [then.view() for then in game.timeline()]
    for turn, cost, _, idea in hand.choices:
        graded = ft.grade(views[turn], game.history[turn].card, "blocker")
        assert cost == round(1000 * graded.cost) and (idea == graded.idea or not cost)

    mistake = max(hand.choices, key=lambda choice: choice.cost)
    good = next(each for each in hand.choices if each.risk and not each.cost)
    worst = ft.hint(views[good.turn], "blocker").options[-1].card
    helped = graded_hand(game, SEATS, 0, {mistake.turn, good.turn}, {good.turn: worst})
    costs = {choice.turn: choice.cost for choice in helped.choices}
    assert mistake.cost and mistake.turn not in costs and helped.helped == 1
    assert costs[good.turn] > 0


def test_a_hand_of_endless_passing_counts_without_its_record():
    game = ft.Game.deal(4, 3, replace(ft.Rules(), honour_system=True))
    for _ in range(300):
        game = game.pass_turn()
    for move in careless_game(3).history:
        game = game.move(move.card)
    hand = graded_hand(game, SEATS, 0, range(1000), {})
    assert (hand.record, hand.helped > 0) == ("", True)
