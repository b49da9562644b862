import pickle
import tracemalloc
from collections import Counter
from dataclasses import replace
from itertools import count, cycle, islice

import numpy as np
import pytest

import fantan as ft
from fantan.engine.rules import NAMED
from fantan.strategy.playouts.bits import to_cards
from fantan.strategy.races import progress_bar as waiting
from fantan.strategy.races.race import dealt
from fantan.strategy.races.tournament import entrant, results

RULE_BOTS = ["blocker", "long-suit", "gap-filler", "end-cards"]


def in_plain_python(name):
    bot = entrant(name).play
    return lambda view, rng: bot(view, rng)


def hand_for_hand(bots, deals, seed, rules):
    parts = zip(*results(bots, deals, seed, rules), strict=True)
    return [np.concatenate(part, -1).tolist() for part in parts]


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("name", NAMED)
@pytest.mark.parametrize("options", [{}, {"ace_high": True, "extra_chip": False, "pass_cost": 2}])
def test_batches_agree_with_the_engine_on_every_winner_and_chip(players, name, options):
    rules, seed = replace(NAMED[name], **options), 10 * list(NAMED).index(name) + players
    names = list(islice(cycle(RULE_BOTS), players))
    fast = hand_for_hand([entrant(name).play for name in names], 3, seed, rules)
    assert fast == hand_for_hand([in_plain_python(name) for name in names], 3, seed, rules)


def test_a_large_batch_plays_as_small_ones_do():
    """Only a large batch drops its finished rows on the way."""
    bots, rules = [entrant(name).play for name in RULE_BOTS], NAMED["hoyle"]
    for large, small in zip(*(hand_for_hand(bots, n, 1, rules) for n in (5000, 100)), strict=True):
        assert np.array(large)[..., :100].tolist() == small


def test_a_seed_always_gives_the_same_deal():
    hands = next(dealt(4, 0, NAMED["family"], 2, 2))
    assert str(to_cards(hands[0, :, 1], False)) == "4♠ 6♠ 7♠ 9♠ 10♠ J♠ 4♥ 5♥ K♥ A♣ 2♣ 3♣ 4♣"


def test_every_card_goes_to_every_seat_equally_often():
    hands = next(dealt(4, 0, NAMED["family"], 20_000, 20_000))
    shares = np.array([(hands >> bit & 1).mean(-1) for bit in range(13)])
    assert abs(shares - 0.25).max() < 0.012


def test_results_are_in_the_order_given():
    result = ft.tournament(["random", "Blocker", "random", "random"], deals=5000, rules="pennies")
    assert (result.hands, result.names[1]) == (20_000, "blocker")
    assert result.win_rates[1] == pytest.approx(0.524, abs=0.012)
    assert sum(result.win_rates) == pytest.approx(1)
    assert result.chips[1] > 0 > result.chips[0]
    assert sum(result.chips) == pytest.approx(0)


def test_random_bots_play_alike_on_both_paths():
    plain = ft.tournament([in_plain_python("random"), "long-suit", "long-suit"], deals=150)
    fast = ft.tournament(["random", "long-suit", "long-suit"], deals=10_000)
    assert abs(plain.win_rates[0] - fast.win_rates[0]) < 1.5 * plain.margins[0]


@pytest.mark.slow
def test_margins_cover_the_truth_nineteen_times_in_twenty():
    bots = ["blocker", "random", "end-cards"]
    truth = ft.tournament(bots, 50_000).win_rates[0]
    runs = [ft.tournament(bots, 60, seed) for seed in range(1, 151)]
    assert 0.9 <= np.mean([abs(run.win_rates[0] - truth) <= run.margins[0] for run in runs]) < 0.99


def test_the_seed_decides_everything():
    runs = [ft.tournament(["random"] * 3, 200, seed) for seed in (1, 1, -2)]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.slow
def test_memory_does_not_grow_with_the_deals(monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE", 1e9)

    def peak(deals):
        tracemalloc.start()
        ft.tournament(["blocker"] * 4, deals)
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    assert peak(8000) * 1.1 > peak(80_000)


def test_a_replaced_built_in_bot_is_really_called(monkeypatch):
    monkeypatch.setitem(ft.BOTS, "blocker", lambda view, rng: 1 / 0)
    with pytest.raises(ft.FanTanError, match="ZeroDivisionError"):
        ft.tournament(["blocker"] * 3, 1)


@pytest.mark.slow
def test_expert_can_enter():
    assert ft.tournament(["expert", *["random"] * 5], 1).names[0] == "expert"


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (lambda view: view.hand[99], "raised IndexError"),
        (lambda view: view.unseen[0], "Cannot play"),
        (lambda view: None, "returned None"),
        (lambda view: 7, "returned “7”"),
    ],
)
def test_a_faulty_bot_is_named_with_the_position(answer, problem):
    seen = []

    def mine(view, rng):
        seen.append(view)
        return answer(view)

    with pytest.raises(ft.FanTanError, match=f"(?s)The bot mine.*{problem}") as caught:
        ft.tournament([mine, "random", "random"], 1)
    assert str(seen[-1]) in str(caught.value)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["blocker"], "as a list"),
        ([["blocker"] * 2], "from 3 to 8"),
        ([["blocker", "blokker", "random"]], "blokker"),
        ([["blocker", None, "random"]], "None"),
        ([["random"] * 3, 0], "number of deals"),
        ([["random"] * 3, 5, "x"], "seed"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(ft.FanTanError, match=cause):
        ft.tournament(*arguments)


def impatient(after):
    calls = count()

    def bot(view, rng):
        if next(calls) == after:
            raise KeyboardInterrupt
        return view.legal_cards[0]

    return bot


def test_an_interrupted_run_keeps_the_finished_deals():
    stopped = ft.tournament([impatient(200), "blocker", "blocker"], 1000)
    whole = ft.tournament([impatient(-1), "blocker", "blocker"], stopped.deals)
    assert stopped == replace(whole, interrupted=True)
    assert "Stopped early" in str(stopped)
    with pytest.raises(KeyboardInterrupt):
        ft.tournament([impatient(0), "blocker", "blocker"])


@pytest.mark.parametrize(("patience", "shown"), [(0, True), (1e9, False)])
def test_only_a_long_run_shows_a_progress_bar(monkeypatch, capsys, patience, shown):
    monkeypatch.setattr(waiting, "PATIENCE", patience)
    ft.tournament(["blocker"] * 4, 9000)
    assert ("/36.0k" in capsys.readouterr().err) == shown


def test_standings_show_as_a_table_with_names_as_text():
    bot = in_plain_python("blocker")
    bot.__name__ = "<img onerror=x>"
    result = ft.tournament([bot, "random", "random"], 2, rules="hoyle")
    assert "&lt;img onerror=x&gt;" in result._repr_html_()
    assert "<img" not in result._repr_html_()
    assert str(result).splitlines()[0].split() == ["Bot", "Wins", "Chips", "a", "hand"]
    assert "Chips" not in str(ft.tournament(["random"] * 3, 1))


def test_rows_are_plain_and_each_hand_is_the_same_on_both_paths():
    names = RULE_BOTS[:3]
    fast = ft.tournament(names, 30, rules="hoyle")
    plain = ft.tournament(map(in_plain_python, names), 30, rules="hoyle")
    rows, hands = fast.rows(), pickle.loads(pickle.dumps(fast)).hand_rows()
    assert [hand | {"name": "<lambda>"} for hand in hands] == plain.hand_rows()
    assert {type(x) for row in rows + hands for x in row.values()} == {int, float, str, bool}
    assert [row["name"] for row in rows] == names
    for row in rows:
        own = [hand for hand in hands if hand["bot"] == row["bot"]]
        assert (len(own), sum(hand["won"] for hand in own)) == (row["hands"], row["wins"])
        assert sum(hand["chips"] for hand in own) / 90 == pytest.approx(row["chips"])


def test_the_hands_of_several_batches_are_played_again_with_the_same_luck():
    result = ft.tournament(["random"] * 8, 2001)
    wins = Counter(hand["bot"] for hand in result.hand_rows() if hand["won"])
    assert [wins[row["bot"]] for row in result.rows()] == [row["wins"] for row in result.rows()]
