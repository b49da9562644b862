"""Under pips and places the coach plays for them, and says so."""

from dataclasses import replace
from random import Random

import pytest

import fantan as ft
from fantan.coach.review import review
from fantan.coach.units.units import UNITS
from fantan.course.ask.position import Position
from fantan.course.ask.puzzle import as_puzzle
from fantan.strategy.aims import Aim
from fantan.ui.pictures.charts import options_chart
from tests.positions import play_out

PIPS, PLACES = ft.Rules(pip_scoring=True), ft.Rules(play_on=True)
EVERYTHING = replace(ft.Rules.named("play-or-pay"), pip_scoring=True, play_on=True)


def about_to_lose(rules):
    """The next player's one card is K♥ or A♠, and both fit."""
    return ft.View.position("2♠-Q♠ A♥-Q♥ 2♦-K♦ A♣-K♣", "K♠ A♦", hand_sizes=[1, 1], rules=rules)


def after_the_win(rules):
    table = "A♠-K♠ A♥-K♥ A♦-K♦ 5♣-8♣"
    return ft.View.position(table, "4♣ 9♣ 10♣ Q♣", hand_sizes=[0, 2, 3], rules=rules)


def test_every_aim_has_its_words():
    assert set(UNITS) == set(Aim)


@pytest.mark.parametrize(
    ("rules", "given", "aim"),
    [
        (EVERYTHING, None, "chips"),
        (replace(PIPS, play_on=True), None, "pips"),
        (PLACES, None, "places"),
        (EVERYTHING, "Places", "places"),
        (PIPS, "win", "win"),
        (PIPS, "chips", "pips"),
        (None, "pips", "win"),
    ],
)
def test_chips_come_first_then_pips_then_places(rules, given, aim):
    assert ft.hint(about_to_lose(rules), aim=given).aim == aim


def test_a_lost_hand_still_has_pips_to_save():
    view = about_to_lose(PIPS)
    assert ft.grade(view, "A♦", aim="win").label == "good"
    hint, graded = ft.hint(view), ft.grade(view, "A♦")
    assert [(str(each.card), each.expected) for each in hint.options] == [("K♠", 1), ("A♦", 13)]
    assert (graded.label, graded.given_up, graded.loss) == ("blunder", 12, 0)
    assert graded.text.startswith("K♠ was better than A♦ by about twelve pips.")
    assert ft.BOTS["expert"](view, Random(0)) == hint.card
    assert "13.0" in options_chart(hint) and "+13.0" not in options_chart(hint)


@pytest.mark.parametrize("aim", [None, "win", "chips"])
def test_after_the_win_only_the_place_is_played_for(aim):
    view = after_the_win(EVERYTHING)
    hint = ft.hint(view, "blocker", aim=aim)
    assert (hint.aim, str(hint.card)) == ("places", "9♣") and "place" in hint.text
    assert {(each.win_chance, each.chips) for each in hint.options} == {(0, 0)}
    assert all(2 <= each.expected <= 4 for each in hint.options)
    assert "wins" not in str(hint) + options_chart(hint)
    assert 0 < ft.grade(view, "4♣", "blocker").cost < 1


def test_after_the_win_a_pass_is_free():
    view = replace(after_the_win(replace(EVERYTHING, honour_system=True)), hand=ft.cards("A♣ 2♣"))
    assert ft.explain(view, None).text == "None of your cards fits, so you pass."
    holding_back = ft.explain(replace(view, hand=ft.cards("4♣ 2♣")), None)
    assert holding_back.text == "You can play 4♣, so a pass is holding back."


def test_a_shared_position_is_judged_by_its_own_aim():
    view = about_to_lose(PIPS)
    puzzle = as_puzzle(Position(layout=view.layout, hand=view.hand, players=3, rules=PIPS))
    assert "fewest pips" in puzzle.goal and puzzle.graded(ft.card("A♦")).cost


@pytest.mark.slow
@pytest.mark.parametrize("rules", [PIPS, PLACES])
def test_a_review_ends_at_the_real_score_and_a_mistake_raises_it(rules):
    game = play_out(ft.Game.deal(4, 3, rules), "random")
    looked = review(game, 0, "random")
    assert looked.moments[-1].worth == (game.pips if rules.pip_scoring else game.places)[0]
    falls = [at.fell_to - at.worth for at in looked.moments if at.fell_to is not None]
    assert falls and sum(falls) == pytest.approx(looked.lost) and min(falls) > 0
    for text in looked.play_text, looked.luck_text:
        assert looked.aim[:-1] in text and "win" not in text


@pytest.mark.slow
def test_few_pips_to_expect_are_good_cards():
    looks = [review(ft.Game.deal(4, seed, PIPS), 0, "blocker") for seed in range(8)]
    looks.sort(key=lambda looked: looked.deal_worth)
    assert "good cards" in looks[0].luck_text and "poor cards" in looks[-1].luck_text


def test_a_place_that_is_lost_after_the_win_is_not_counted_in_chips():
    hands = ["4♣ 9♣ 10♣ Q♣", "K♦", "2♣ 3♣", "A♣ J♣ K♣"]
    start = ft.Game.from_hands(hands, EVERYTHING, layout="A♠-K♠ A♥-K♥ A♦-Q♦ 5♣-8♣", turn=1)
    game = play_out(start.play("K♦").pass_turn().pass_turn().play("4♣"))
    looked = review(game, 0, "blocker")
    assert (looked.aim, looked.lost) == ("chips", 0) and "place" in looked.play_text
    assert [choice.grade.aim for choice in looked.costliest] == ["places"]
    assert {(at.worth, at.fell_to) for at in looked.moments[1:]} == {(game.net_chips[0], None)}


def test_a_position_that_was_already_won_is_reviewed_in_places():
    hands = ["4♣ 9♣ 10♣ Q♣", "", "2♣ 3♣", "A♣ J♣ K♣"]
    start = ft.Game.from_hands(hands, EVERYTHING, layout="A♠-K♠ A♥-K♥ A♦-K♦ 5♣-8♣", turn=0)
    game = play_out(start.play("4♣"))
    looked = review(game, 0, "blocker")
    assert (looked.aim, looked.moments[-1].worth) == ("places", game.places[0]) and looked.lost


def test_high_cards_are_not_the_reason_when_a_low_card_does_as_well():
    moves = """pass 7♠ 7♥ 7♣ pass 8♥ 9♥ 8♣ pass 8♠ 10♥ 9♠ J♥ 10♠ J♠ Q♥ pass K♥ 6♥ pass pass Q♠ K♠
    pass pass 6♠ 5♥ pass 5♠ 4♥ 4♠ pass 3♠ 7♦ 6♣ 8♦ 6♦ pass 5♣ 5♦ 4♣ pass 9♣"""
    table, hand = "3♠-K♠ 4♥-K♥ 5♦-8♦ 4♣-9♣", "2♥ 4♦ Q♦ K♦ 3♣ 10♣ J♣"
    view = ft.View.position(table, hand, hand_sizes=[8, 4, 2], moves=moves, rules=PIPS)
    assert ft.grade(view, "3♣", opponents="blocker").label == "good"
    text = ft.hint(view, opponents="blocker").text
    assert "counts eleven pips" not in text and "4♦" in text
