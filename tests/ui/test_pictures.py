import re
import subprocess
import sys

import pytest

import fantan as ft
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS
from fantan.coach.review import Moment
from fantan.locale.phrases import percent, signed
from fantan.strategy.aims import Aim
from fantan.ui.board.board import layout_state
from fantan.ui.pictures import evidence
from fantan.ui.pictures.charts import Bar, bar_chart, chips_chart
from fantan.ui.pictures.pictures import card_row, layout_picture, picture
from fantan.ui.pictures.worth_line import worth_line
from fantan.ui.teacher.paper.paper import worksheet_sheet

HOSTILE = '<img src=x onerror="alert(1)">'
SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


def faces(html):
    found = re.findall(r'class="ft-card" data-rank="(\w+)" data-suit="(\w+)"', html)
    return " ".join(rank + SUITS[suit] for rank, suit in found)


def test_a_view_shows_its_own_cards_and_a_game_shows_all():
    game = ft.Game.deal(4, seed=1)
    assert faces(game.view()._repr_html_()) == str(game.view().hand)
    assert faces(game._repr_html_()) == " ".join(map(str, game.hands))
    assert faces(ft.card("qh")._repr_html_()) == "Q♥"
    assert 'aria-label="10 of clubs"' in ft.cards("10c 2d")._repr_html_()
    assert picture(7) is None


@pytest.mark.parametrize(
    ("ace_high", "down", "tops", "turned"),
    [
        (False, "A♠-9♠ 7♥", "7♠ 9♠ 7♥", 1),
        (False, "2♠-K♠", "2♠ 7♠", 1),
        (True, "2♠-K♠", "7♠ K♠", 1),
        (True, "2♠-A♠", "7♠", 2),
    ],
)
def test_piles_show_their_top_cards_and_are_turned_when_finished(ace_high, down, tops, turned):
    layout = ft.Layout.from_cards(down, ace_high=ace_high)
    piles = layout_picture(layout, "rows")
    assert (faces(piles), piles.count("ft-back")) == (tops, turned)
    assert faces(layout_picture(layout)) == str(layout.cards)


def test_a_hint_shows_each_option_and_a_match_its_chips():
    hint = ft.hint(ft.View.position("7♠ 7♥", "8♠ 6♥ K♠"))
    assert hint._repr_html_().count('role="listitem"') == 2
    assert picture(ft.Match.start(3, rules="pennies", chips=37)).count("<td>37</td>") == 3


@pytest.mark.parametrize(
    ("down", "spades"),
    [
        ("7♥", [(6, 0, False), (7, 0, False), (8, 0, False)]),
        ("A♠-9♠", [(1, 6, True), (7, 1, False), (9, 2, False)]),
    ],
)
def test_the_page_is_sent_each_pile_with_its_top_and_depth(down, spades):
    layout = ft.Layout.from_cards(down)
    piles = layout_state(layout, "rows", layout.next_cards)["piles"]
    assert [(pile["height"], pile["depth"], pile["turned"]) for pile in piles[:3]] == spades
    assert [pile["open"] for pile in piles[9:]] == [False, True, False]


def test_a_tip_is_drawn_whatever_has_been_imported():
    code = "from fantan.coach.tips import TIPS; print(ascii(TIPS[0]._repr_html_()))"
    assert '<p class="ft-tip">' in subprocess.check_output([sys.executable, "-c", code], text=True)


def test_a_sheet_draws_the_cards_of_its_questions():
    tasks = WORKSHEETS["rules"].questions(1)
    sheet = worksheet_sheet(WORKSHEETS["rules"], 1)
    shown = (
        cards for task in tasks if task.view for cards in (task.view.layout.cards, task.view.hand)
    )
    assert faces(sheet) == " ".join(map(str, shown))
    assert sheet.count('class="pass"') == 6 and sheet.count('class="blank"') == 4
    assert sheet.count('class="ft-name"') == sum(len(t.question.cards) for t in tasks[8:]) >= 6


def test_bars_are_drawn_to_scale_with_their_figures_as_text():
    chart = bar_chart([Bar("Ours", 0.25, 0.05)], top=0.5, par=0.1)
    assert re.findall(r'style="(.*?)"', chart) == [
        "width:50.0%",
        "left:20.0%",
        "left:40.0%;right:40.0%",
    ]
    assert "25% <small>±5</small>" in chart


def test_chips_go_either_way_from_a_line_at_zero():
    chart = chips_chart([Bar("Up", 3, also="wins 40%"), Bar("Down", -0.5, 0.5)])
    assert re.findall(r'class="ft-(\w+)"[^>]* style="(.*?)"', chart) == [
        ("bar", "left:27.7%;right:5.4%"),
        ("zero", "left:27.7%"),
        ("bar", "left:16.5%;right:72.3%"),
        ("zero", "left:27.7%"),
        ("margin", "left:5.4%;right:72.3%"),
    ]
    assert all(text in chart for text in ("+3.0<", "wins 40%", "−0.5 <small>±0.5<"))
    assert 'style="left:50.0%;right:50.0%"' in chips_chart([Bar("Nothing", 0)])


@pytest.mark.parametrize("draw", [picture, evidence.picture])
def test_a_hint_is_drawn_in_what_it_aims_at(draw):
    view = ft.View.position("7♦ 7♣", "8♦ K♦ 6♣ 2♠ 4♠ 10♠ 3♥ 5♥ 9♥ J♥", rules="play-or-pay")
    for_chips, to_win = ft.hint(view, "blocker"), ft.hint(view, "blocker", aim="win")
    shown = re.findall(r'"ft-figure">([+−][\d.]+).*?wins (\d+%)', draw(for_chips))
    assert shown == [(signed(o.chips), percent(o.win_chance)) for o in for_chips.options]
    shown = re.findall(r'"ft-figure">([^ <]+)', draw(to_win))
    assert shown == [percent(option.win_chance) for option in to_win.options]


def test_a_line_of_chances_can_be_read_aloud():
    chart = worth_line([Moment(0, 0.25), Moment(10, 0.5), Moment(40, 1.0)], Aim.WIN)
    assert 'points="0.0,75.0 25.0,50.0 100.0,0.0"' in chart
    assert "25%, 50%, 100%" in chart


def test_a_mistake_is_a_step_down_though_the_replies_more_than_make_up_for_it():
    moments = [Moment(0, 0.25), Moment(10, 0.5, fell_to=0.2), Moment(14, 0.8), Moment(40, 1.0)]
    chart = worth_line(moments, Aim.WIN, flags={10: "1"})
    assert 'points="0.0,75.0 25.0,50.0 25.0,80.0 35.0,20.0 100.0,0.0"' in chart
    assert 'class="ft-drop" style="left:25.0%;top:50.0%;height:30.0%"' in chart
    assert 'style="left:25.0%;top:50.0%">1<' in chart
    assert "25%, your choice takes it from 50% to 20% (number 1 in the list), 80%" in chart


@pytest.mark.parametrize(
    ("values", "ticks"),
    [([1.5, -4, 11], "−5 0 +5 +10 +15"), ([0, 0], "0 +1"), ([-90, -700], "−800 −600 −400 −200 0")],
)
def test_a_line_of_chips_has_round_ticks_on_either_side_of_zero(values, ticks):
    chart = worth_line([Moment(*each) for each in enumerate(values)], Aim.CHIPS)
    assert re.findall(r'"ft-tick".*?>(.*?)<', chart) == ticks.split()


def test_labels_stay_text():
    drawn = [
        bar_chart([Bar(HOSTILE, 0.5, figure=HOSTILE)], title=HOSTILE, note=HOSTILE),
        worth_line([Moment(0, 0.5)], Aim.WIN, title=HOSTILE, flags={0: HOSTILE}),
        chips_chart([Bar(HOSTILE, -1, also=HOSTILE)], title=HOSTILE, note=HOSTILE),
        card_row([], HOSTILE),
    ]
    assert all("<img" not in html and "&lt;img" in html for html in drawn)


def test_a_picture_loads_neither_widgets_nor_numpy():
    code = "import sys, fantan; fantan.Game.deal()._repr_html_(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "fantan.ui.pictures.pictures" in loaded
    assert not {"ipywidgets", "numpy"}.intersection(loaded)


@pytest.mark.parametrize(("aim", "better", "worse"), [(Aim.PIPS, 3, 20), (Aim.PLACES, 1.5, 3)])
def test_where_less_is_better_it_is_drawn_higher(aim, better, worse):
    chart = worth_line([Moment(0, better, worse), Moment(9, worse)], aim)
    (_, top), (_, below), _ = (
        map(float, point.split(","))
        for point in re.search(r'ft-curve" points="(.*?)"', chart)[1].split()
    )
    assert (
        top < below
        and f"height:{below - top:.1f}%" in chart
        and "+" not in chart.split("100% +")[0]
    )
