from dataclasses import replace
from itertools import pairwise

import pytest

import fantan as ft
from fantan.coach.review import review
from tests.positions import play_out


def test_the_review_repeats_what_was_said_at_the_time():
    game = play_out(ft.Game.deal(4, 3), "random")
    looked, timeline = review(game, 0, "random"), game.timeline()
    choices = [t for t, then in enumerate(timeline) if then.turn == 0 and then.legal_cards[1:]]
    assert [choice.turn for choice in looked.played] == choices
    worth = {moment.turn: moment.worth for moment in looked.moments}
    for turn, view, grade in looked.played:
        assert grade == ft.grade(timeline[turn].view(), game.history[turn].card, "random")
        assert worth[turn] == ft.hint(view, "random").options[0].win_chance
    assert looked.moments[-1] == (len(game.history), game.winner == 0, None)
    losses = sorted((choice.grade.loss for choice in looked.choices), reverse=True)
    assert [choice.grade.loss for choice in looked.costliest] == [x for x in losses[:3] if x]


@pytest.mark.slow
def test_the_luck_of_the_deal_does_not_depend_on_the_play():
    deal = ft.Game.deal(4, 3)
    one, other = (review(play_out(deal, bot), 0) for bot in ("random", "blocker"))
    assert (one.deal_worth, one.luck_text) == (other.deal_worth, other.luck_text)
    assert one.lost > other.lost


@pytest.mark.parametrize("rules", ["family", "play-or-pay"])
def test_luck_is_judged_against_other_deals_at_the_same_table(rules):
    deals = [ft.Game.deal(4, seed, rules) for seed in range(100, 112)]
    said = [review(deal, 0, "random").luck_text for deal in deals]
    assert {text.split()[2] for text in said} == {"good", "ordinary", "poor"}


def test_a_mistake_has_its_own_drop_even_when_the_next_turn_is_higher():
    games = (play_out(ft.Game.deal(4, seed), "random") for seed in range(20))
    looked, mistake = next(
        (looked, moment)
        for looked in (review(game, 0, "random") for game in games)
        for moment, later in pairwise(looked.moments)
        if moment.turn in {choice.turn for choice in looked.costliest}
        and later.worth > moment.worth
    )
    losses = {choice.turn: choice.grade.loss for choice in looked.choices if choice.grade.cost}
    drops = {turn: worth - to for turn, worth, to in looked.moments if to is not None}
    assert drops == pytest.approx(losses) and drops[mistake.turn] > 0


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["pennies", "play-or-pay"])
def test_for_chips_a_hand_is_worth_those_so_far_and_those_that_the_hint_expects(rules):
    game = play_out(ft.Game.deal(4, 3, rules), "random")
    looked, timeline = review(game, 0, "random"), game.timeline()
    moments = {moment.turn: moment for moment in looked.moments}
    for turn, view, grade in looked.choices:
        hint, so_far = ft.hint(view, "random"), timeline[turn].net_chips[0]
        worth = {option.card: so_far + option.chips for option in hint.options}
        assert moments[turn] == (turn, worth[hint.card], worth[grade.card] if grade.cost else None)
    assert looked.moments[-1].worth == game.net_chips[0]
    assert looked.lost == sum(choice.grade.chips_lost for choice in looked.choices) > 0


def after_holding_back_a_seven(rules):
    """The hand, played out, and the turn of that pass by seat 0."""
    deal = ft.Game.deal(4, 3, replace(ft.Rules.named(rules), honour_system=True))
    game = next(
        then
        for then in play_out(deal).timeline()
        if then.turn == 0 and any(card.rank == 7 for card in then.legal_cards)
    )
    return play_out(game.pass_turn()), len(game.history)


def test_the_fines_for_holding_back_count_from_the_pass_and_not_from_being_caught():
    game, turn = after_holding_back_a_seven("hoyle")
    (moment,) = (moment for moment in review(game, 0, "blocker").moments if moment.turn == turn)
    damages = sum(p.chips for p in game.payments if p.payer == 0 and p.payee is not None)
    assert moment.worth - moment.fell_to > damages > 0


def test_a_player_who_cannot_win_still_has_chips_to_save():
    game, turn = after_holding_back_a_seven("play-or-pay")
    later = [choice for choice in review(game, 0, "blocker").played if choice.turn > turn]
    assert later and all(choice.view.cannot_win for choice in later)
