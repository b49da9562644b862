import json
import pickle
import subprocess
import sys
from collections import Counter
from itertools import count, islice, permutations
from random import Random
from types import ModuleType

import pytest

import fantan as ft
from fantan import lab
from fantan.strategy.aims import Aim, End
from fantan.strategy.races import progress_bar, referee
from fantan.strategy.races.ranking import ranking
from fantan.strategy.races.seating import seatings

OTHERS = {"Ben": "blocker", "Cy": "end-cards", "Di": "long-suit", "Ed": "random"}


def first_card(view, rng):
    return view.legal_cards[0]


@pytest.mark.parametrize(
    ("entrants", "players"), [(2, 4), (2, 3), (3, 3), (3, 4), (4, 4), (7, 4), (12, 5), (5, 8)]
)
def test_everybody_plays_every_seat_of_every_deal_once(entrants, players):
    for tables in islice(seatings(entrants, players), 20):
        assert all(sorted(seat) == list(range(entrants)) for seat in zip(*tables, strict=True))
        assert {len(set(table)) for table in tables} == {min(entrants, players)}


@pytest.mark.parametrize("entrants", [3, 4, 5, 6, 7, 12, 13, 40])
def test_all_meet_and_follow_each_other_about_equally_often(entrants):
    tables = [table for tables in islice(seatings(entrants, 4), 200) for table in tables]
    meet = Counter(pair for table in tables for pair in permutations(table, 2))
    follow = Counter((table[seat - 1], table[seat]) for table in tables for seat in range(4))
    for counted in meet, follow:
        times = [counted[pair] for pair in permutations(range(entrants), 2)]
        assert max(times) - min(times) <= max(4, 0.05 * max(times))


def test_rows_are_plain_best_first_and_add_up_from_the_hands():
    result = ft.league({"Ana": first_card, **OTHERS}, 40, rules="pennies")
    rows, hands = result.rows(), result.hand_rows()
    assert {type(x) for row in rows + hands for x in row.values()} == {int, float, str, bool}
    assert json.loads(json.dumps(rows)) == rows
    assert [row["chips"] for row in rows] == sorted((row["chips"] for row in rows), reverse=True)
    assert (rows[0]["name"], rows[0]["rank"], result.hands) == ("Ben", 1, 200)
    for row in rows:
        own = [hand for hand in hands if hand["name"] == row["name"]]
        assert (len(own), sum(hand["won"] for hand in own)) == (160, row["wins"])
        assert sum(hand["chips"] for hand in own) / 160 == pytest.approx(row["chips"])
        assert row["best_rank"] <= row["rank"] <= row["worst_rank"]
    assert pickle.loads(pickle.dumps(result)) == result


def test_equal_bots_share_a_rank_and_a_clear_lead_is_called():
    twins = ft.league(dict.fromkeys("abcde", "blocker"), 5).rows()
    assert {(x["rank"], x["win_rate"], x["best_rank"], x["worst_rank"]) for x in twins} == {
        (1, 0.25, 1, 5)
    }
    rows = ft.league(["random", "blocker"], 60).rows()
    assert [(x["name"], x["best_rank"], x["worst_rank"]) for x in rows] == [
        ("blocker", 1, 1),
        ("random", 2, 2),
    ]


def test_among_equals_a_rank_is_ruled_out_once_in_twenty_at_most():
    rng, names, rounds = Random(0), list("abcdefghijkl"), list(islice(seatings(12, 4), 30))

    def by_luck(table):
        winner = rng.randrange(4)
        return referee.RefereedHand(table, [End(seat == winner) for seat in range(4)], [False] * 4)

    leagues = [
        ranking(names, [list(map(by_luck, x)) for x in rounds], ft.Rules()) for _ in range(40)
    ]
    found = [place for league in leagues for place in league]
    assert sum((x.best_rank, x.worst_rank) != (1, 12) for x in found) / len(found) <= 0.05
    wins = [x.scores[Aim.WIN] for x in found]
    assert 0.92 < sum(abs(mean - 0.25) <= margin for mean, margin in wins) / len(found) < 0.99


def test_the_seed_decides_everything():
    runs = [ft.league({"a": "random", "b": "random"}, 5, seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


class Unprintable(Exception):
    def __str__(self):
        raise ValueError

    __repr__ = __str__


def throw(error):
    raise error


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (lambda view: view.hand[99], "IndexError"),
        (lambda view: sys.exit(), "SystemExit"),
        (lambda view: throw(Unprintable()), "Unprintable"),
        (lambda view: Unprintable(), "ValueError"),
        (lambda view: None, "no card"),
        (lambda view: 7, "no card"),
        (lambda view: "pass", "no card"),
        (lambda view: view.unseen[0], "illegal card"),
    ],
)
def test_a_faulty_bot_forfeits_and_is_reported_once(answer, kind):
    result = ft.league({"Ana": lambda view, rng: answer(view), **OTHERS}, 2)
    [fault], [ana] = result.faults, [row for row in result.rows() if row["name"] == "Ana"]
    assert (fault.name, fault.kind, fault.hands) == ("Ana", kind, 8)
    assert (ana["wins"], ana["forfeits"], result.interrupted) == (0, 8, False)
    assert fault.code in str(result)
    assert str(fault.view) in str(result)


def test_each_kind_is_reported_with_code_that_repeats_it():
    seen = []

    def mine(view, rng):
        seen.append((view, luck := rng.random()))
        if view.seat == 3 and len(view.hand) < 9 and luck < 0.3:
            return view.hand_sizes[view.seat + 1]
        return None if len(view.hand) == 1 else view.legal_cards[0]

    rules = ft.Rules(first_card="7♦", ace_high=True, ante=2, pass_cost=1)
    result = ft.league({"Ana": mine, **OTHERS}, 8, rules=rules)
    raised, no_card = result.faults
    assert (raised.kind, no_card.kind) == ("IndexError", "no card")
    assert raised.line == "return view.hand_sizes[view.seat + 1]"
    with pytest.raises(IndexError):
        exec(raised.code.replace("...", "mine"), {"mine": mine})
    assert seen[-1] in seen[:-1]
    forfeits = [hand for hand in result.hand_rows() if hand["forfeit"]]
    assert len(forfeits) == raised.hands + no_card.hands
    assert all(hand["chips"] < 0 and not hand["won"] for hand in forfeits)


def test_the_code_calls_the_bot_that_failed_when_all_have_one_name(monkeypatch):
    def my_bot_of(module, source):
        exec(f"def my_bot(view, rng): {source}", vars(module))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        return module.my_bot

    notebook = ModuleType("__main__")
    bots = {
        "Ana": my_bot_of(ModuleType("ana"), "raise KeyError"),
        "Ben": my_bot_of(notebook, "raise OSError"),
        "Cy": my_bot_of(notebook, "raise IndexError"),
    }
    ana, ben, cy = ft.league(bots, 1).faults
    for code, error in (ana.code, KeyError), (cy.code, IndexError), (ben.code, TypeError):
        with pytest.raises(error):
            exec(code, vars(notebook))
    assert "“Ben”" in ben.code


def test_entries_that_are_one_function_are_pointed_out():
    bots = {"Ana": first_card, "Ben": "random", "Cy": first_card, "Di": "random"}
    assert str(ft.league(bots, 1)).endswith("same function: Ana, Cy.")
    assert "same function" not in str(ft.league({"Ana": first_card, **OTHERS}, 1))


def test_a_bot_that_asks_for_input_keeps_nobody_waiting(monkeypatch):
    monkeypatch.setattr("builtins.input", notebooks_own := lambda: "7♠")
    [fault] = ft.league({"Ana": lambda view, rng: input(), "Ben": "random"}, 1).faults
    assert (fault.kind, input) == ("EOFError", notebooks_own)


def test_to_the_others_a_broken_bot_is_one_that_plays_at_random():
    def of_the_others(bot):
        hands = ft.league({"Ana": bot, **OTHERS}, 6, rules="hoyle").hand_rows()
        return [hand for hand in hands if hand["name"] != "Ana"]

    assert of_the_others(lambda view, rng: 1 / 0) == of_the_others("random")


@pytest.fixture
def leave(monkeypatch):
    """The `exit` of a notebook."""
    from IPython import InteractiveShell
    from IPython.core.autocall import ZMQExitAutocall

    class Shell:
        def ask_exit(self):
            pytest.fail("The kernel was told to shut down.")

    shell = Shell()
    monkeypatch.setattr(InteractiveShell, "_instance", shell)
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    yield ZMQExitAutocall(shell)
    assert shell.ask_exit.__name__ == "ask_exit"


@pytest.mark.parametrize(
    "run",
    [
        lambda bot: ft.tournament([bot, "random", "random"]),
        lambda bot: lab.compare_tips(bot, "random"),
        lambda bot: lab.compare_tips(lambda rank, mine: bot(rank, mine), "random"),
        lambda bot: lab.by_seat(4, bot=bot),
        lab.worst_choices,
    ],
)
def test_exit_in_any_other_race_is_an_error_that_leaves_the_kernel_running(run, leave):
    with pytest.raises(ft.FanTanError, match=r"called exit\(\)"):
        run(lambda view, rng: leave())


def test_exit_in_an_exercise_is_a_wrong_answer(leave):
    assert "called exit()" in str(lab.check("miser", lambda view, rng: leave()))


def test_a_tournament_sends_a_class_to_the_league():
    for bots in OTHERS, [first_card] * 12:
        with pytest.raises(ft.FanTanError, match=r"ft\.league"):
            ft.tournament(bots)


def test_printing_and_exit_reach_no_further_than_the_hand(capsys, leave):
    result = ft.league({"Ana": lambda view, rng: print("bye") or leave(), "Ben": "random"}, 1)
    assert [fault.kind for fault in result.faults] == ["SystemExit"]
    print("heard")
    assert capsys.readouterr().out == "heard\n"


def impatient(after):
    calls = count()
    return lambda view, rng: (
        throw(KeyboardInterrupt) if next(calls) == after else view.legal_cards[0]
    )


def test_an_interrupt_keeps_the_finished_deals_and_names_the_bot():
    stopped = ft.league({**OTHERS, "Ana": impatient(200)})
    assert (stopped.interrupted, stopped.running, stopped.faults) == (True, "Ana", ())
    assert stopped.rows() == ft.league({**OTHERS, "Ana": first_card}, stopped.deals).rows()


def test_a_bot_that_is_stuck_in_the_first_deal_is_shown_with_its_position(monkeypatch):
    monkeypatch.setattr(referee, "STUCK", 0)
    stopped = ft.league({**OTHERS, "Ana": impatient(3)})
    [fault] = stopped.faults
    assert (stopped.rows(), stopped.hand_rows(), fault.kind) == ([], [], "interrupted")
    assert len(fault.view.hand) == 10
    assert "“Ana”" in str(stopped)
    assert "“Ana”" in stopped._repr_html_()


def test_a_long_league_shows_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress_bar, "PATIENCE", 0)
    ft.league(OTHERS, 3)
    assert "/12" in capsys.readouterr().err


def test_names_and_errors_stay_text():
    bot = lambda view, rng: throw(ValueError("<img src=y>"))  # noqa: E731
    html = ft.league({"<img src=x>": bot, "Ben": "random"}, 1)._repr_html_()
    assert "<img" not in html
    assert html.count("&lt;img src=x&gt;") == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "blocker"}, "a name"),
        ({"bots": {"Ana": "random"}}, "2 to 40 bots, not 1"),
        ({"bots": dict.fromkeys(range(41), "random")}, "not 41"),
        ({"bots": {"Ana": None, "Ben": "random"}}, "Ana"),
        ({"bots": {"Ana": "blokker", "Ben": "random"}}, "blokker"),
        ({"bots": {" ": "random", "Ben": "random"}}, "empty"),
        ({"bots": ["random", "random"]}, "Two bots"),
        ({"bots": OTHERS, "deals": 0}, "number of deals"),
        ({"bots": OTHERS, "players": 2}, "from 3 to 8"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(ft.FanTanError, match=cause):
        ft.league(**arguments)


def test_pictures_can_draw_a_league_and_still_load_no_numpy():
    program = "import sys, fantan.ui.pictures.pictures; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
