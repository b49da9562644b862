import json
import re
from pathlib import Path

import pytest

import fantan as ft
from fantan import lab
from fantan.course.lab.tasks import TASKS

NOTEBOOK = json.loads((Path(__file__).parents[1] / "lessons/lab.ipynb").read_text("utf-8"))
CODE = ["".join(cell["source"]) for cell in NOTEBOOK["cells"] if cell["cell_type"] == "code"]


def test_the_notebook_sets_every_exercise_and_gives_none_away():
    cells = {found[1]: code for code in CODE if (found := re.search(r'lab.check\("(\w+)"', code))}
    assert list(cells) == list(TASKS)
    for name, code in cells.items():
        names = {"lab": lab}
        exec(code, names)
        result = lab.check(name, names[name])
        assert not result
        assert str(result).startswith("Your turn")


@pytest.mark.parametrize("name", TASKS)
def test_each_solution_is_accepted(name):
    names = {}
    exec(str(lab.solution(name)), names)
    result = lab.check(name, names[name])
    assert result, result


@pytest.mark.parametrize(
    ("name", "answer", "reason"),
    [
        ("passes", lambda game, seat: sum(not move.card for move in game.history), "answer is"),
        ("passes", lambda game: 0, "TypeError"),
        ("passes", 3, "function itself"),
        ("miser", ft.BOTS["random"], "could have kept that seven"),
        ("miser", lambda view, rng: view.hand[-1], "not one of those"),
        ("miser", lambda view, rng: None, "return missing"),
        ("margin", lambda rate, hands: (rate * (1 - rate) / hands) ** 0.5, "answer is 0.08487"),
        ("margin", lambda rate, hands: float("nan"), "you gave nan"),
        ("hands_needed", 1000, "need more"),
        ("hands_needed", 10**6, "need fewer"),
        ("hands_needed", "many", "number of hands"),
        ("my_tip", lambda rank, mine: len(mine), "more than its margin"),
        ("my_tip", lambda rank, mine: mine[2], "IndexError"),
        ("edge", lambda seats: seats.chips[0], "With 3 players"),
    ],
)
def test_a_wrong_answer_is_refused_with_the_reason(name, answer, reason):
    result = lab.check(name, answer)
    assert not result
    assert reason in str(result)


def test_a_tip_plays_as_the_bot_that_it_describes():
    result = lab.compare_tips(lambda rank, mine: len(mine), "Long suit", players=5, deals=500)
    assert (result.gain, result.hands) == (0, 2500)
    assert "no more than luck" in str(result)


def test_labels_stay_text_and_every_figure_can_be_read_aloud():
    html = lab.chart({"<img src=x>": (0.314, 0.02)}, "<b>", par=0.25)._repr_html_()
    assert "<img" not in html
    assert "<b>" not in html
    assert "31.4% <small>±2.0" in html


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lab.check("pases", 1), "Choose from passes"),
        (lambda: lab.solution([]), "No exercise"),
        (lambda: lab.chart({}), "needs labels"),
        (lambda: lab.chart({"mine": 0.3}), "mine"),
        (lambda: lab.chart({"mine": (30, 2)}), "from 0 to 1"),
        (lambda: lab.compare_tips("expert", "random"), "not a rule bot"),
        (lambda: lab.compare_tips(lambda rank, mine: "high", "random"), "must return a number"),
        (lambda: lab.by_seat(9), "from 3 to 8"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ft.FanTanError, match=cause):
        call()


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("passes", lambda game, seat: -1),
        ("passes", lambda game, seat: 1 / 0),
        ("miser", lambda view, rng: None),
        ("miser", lambda view, rng: view.hand[-1]),
        ("miser", ft.BOTS["random"]),
    ],
)
def test_every_card_in_a_refusal_is_drawn_as_a_little_card(name, answer):
    result = lab.check(name, answer)
    assert (
        result._repr_html_().count('class="ft-name"') == len(re.findall("[♠♥♦♣]", str(result))) > 0
    )


def longest_suit(v, r):
    return max(v.legal_cards, key=lambda card: sum(held.suit == card.suit for held in v.hand))


@pytest.mark.slow
def test_a_bot_of_ones_own_goes_wherever_a_name_goes():
    def figures(bot):
        return [
            lab.compare_tips(bot, "blocker", deals=30).win_rates,
            lab.compare_tips("blocker", "end-cards", against=bot, deals=30).win_rates,
            lab.by_seat(5, ft.Rules(first_card="7♦", ante=1), bot=bot, deals=30).chips,
        ]

    named = figures("long-suit")
    for own in longest_suit, lambda rank, mine: len(mine), ft.BOTS["long-suit"]:
        assert figures(own) == [pytest.approx(each) for each in named]


def test_a_slow_bot_gets_fewer_deals_unless_told(monkeypatch):
    monkeypatch.setattr(lab, "_SLOWER", 5000)
    assert lab.compare_tips(longest_suit, "random").hands == 4 * 4
    assert "in 10 hands" in str(lab.by_seat(4, bot=longest_suit))
    assert "in 12 hands" in str(lab.by_seat(4, bot=longest_suit, deals=12))


def test_a_broken_bot_is_not_mistaken_for_a_tip():
    with pytest.raises(ft.FanTanError, match=r"(?s)The bot <lambda> raised IndexError.*Playable"):
        lab.by_seat(4, bot=lambda view, rng: view.hand[99])


@pytest.mark.slow
def test_the_worst_choices_are_the_coachs_own_verdicts_worst_first():
    found = lab.worst_choices(longest_suit, hands=2, seed=1, show=2)
    assert found.choices > found.marked_down >= len(found.grades) == 2
    assert found.grades[0].loss >= found.grades[1].loss > 0
    for view, grade in zip(found.views, found.grades, strict=True):
        assert grade == ft.grade(view, longest_suit(view, None), "blocker")
        assert grade.text in str(found)
    assert found._repr_html_().count('<div class="ft-felt">') == 2
