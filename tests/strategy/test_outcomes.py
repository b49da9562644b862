"""Chips, passes and cards left in the play-outs, against the engine on the same cards."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import fantan as ft
from fantan.engine.rules import NAMED
from fantan.engine.turns import play_on
from fantan.strategy.aims import End, aim_at
from fantan.strategy.beliefs.sampler import Beliefs
from fantan.strategy.evaluator import evaluate
from fantan.strategy.outcomes import outcomes
from fantan.strategy.playouts.batch import NOBODY
from fantan.strategy.playouts.bits import to_patterns
from fantan.strategy.scores import blocker_score
from fantan.strategy.styles import Style
from tests.positions import play_out

CHIP_RULES = "pennies", "play-or-pay", "hoyle"
BARRING = replace(NAMED["play-or-pay"], honour_system=True)


def engine_end(game, seat, card, suit_order=0, then=None):
    """The game at its end."""

    own_rule = aim_at(game.view(seat)).scoring.own_rule

    def choose(view):
        if view.seat == seat and then in view.hand:
            return then
        rule = own_rule if view.seat == seat else blocker_score
        return max(view.legal_cards, key=lambda one: (rule(view, one), one.suit ^ suit_order))

    start = game.play(card) if card else game
    *_, end = start, *play_on(start, choose)
    return end


def engine_ending(game, seat, *how):
    """The winner, and the seat's passes, cards left and chips from here on."""
    end = engine_end(game, seat, *how)
    passes = sum(move.seat == seat and not move.card for move in end.history[len(game.history) :])
    winner = NOBODY if end.winner is None else end.winner
    return winner, passes, len(end.hands[seat]), end.net_chips[seat] - game.net_chips[seat]


def played_out(game, seat):
    """Ties between suits go one of four ways, and 60 copies of the deal meet them all."""
    view, copies = game.view(seat), 60
    hands = np.array([to_patterns(game.hands[other], False) for other in view.others])
    beliefs = Beliefs(
        hands=hands[..., None].repeat(copies, -1),
        styles=[[Style(blocker_score)]] * len(hands),
        style=np.zeros((len(hands), copies), np.intp),
        groups=copies,
        holds=np.empty(0),
        exact=True,
    )
    return outcomes(view, beliefs, np.random.default_rng(0), aim_at(view))


def assert_same_endings(game, seat):
    view, ends = game.view(seat), played_out(game, seat)
    chips = (ends.winner == seat) * ends.pot - ends.paid
    by_card = np.stack([ends.winner, ends.passes, ends.cards_left, chips], -1).tolist()
    for card, found in zip(view.legal_cards or [None], by_card, strict=True):
        # The player goes on by their rule, or first plays another of the cards that fit now.
        plans = [None, *view.legal_cards] if len(view.legal_cards) > 2 else [None]
        assert set(map(tuple, found)) in (
            {engine_ending(game, seat, card, order, then) for order in range(4)} for then in plans
        )


@pytest.mark.parametrize("players", [3, 4, 6])
@pytest.mark.parametrize("rules", CHIP_RULES)
def test_play_outs_end_as_the_engine_does_on_and_off_turn(rules, players):
    timeline = play_out(ft.Game.deal(players, players, rules)).timeline()
    for game in Random(rules).sample(timeline[:-1], 3):
        assert_same_endings(game, game.turn)
        assert_same_endings(game, (game.turn + 2) % players)


def assert_same_scores(game, seat):
    view, aim = game.view(seat), aim_at(game.view(seat))

    def score(end):
        return aim.score(End.of(end, seat)) - aim.score(End(chips=game.net_chips[seat]))

    scores = aim.score(played_out(game, seat).end(view)).tolist()
    for card, found in zip(view.legal_cards or [None], scores, strict=True):
        plans = [None, *view.legal_cards] if len(view.legal_cards) > 2 else [None]
        assert set(found) in (
            {score(engine_end(game, seat, card, order, then)) for order in range(4)}
            for then in plans
        )


@pytest.mark.parametrize("players", [3, 5, 8])
@pytest.mark.parametrize("name", ["family", "badam-satti", "hoyle"])
def test_every_aim_is_scored_as_in_the_engine_before_and_after_the_win(name, players):
    rules = replace(NAMED[name], play_on=True)
    timeline = play_out(ft.Game.deal(players, players, rules)).timeline()
    won_at = next(turn for turn, game in enumerate(timeline) if game.winner is not None)
    for game in timeline[won_at - 12], timeline[won_at], timeline[-2], timeline[-1]:
        for seat in game.turn, timeline[-1].winner:
            assert_same_scores(game, seat)


@pytest.mark.parametrize("barred", [[0], [1], [0, 2, 3], [0, 1, 2, 3]])
@pytest.mark.parametrize("seed", range(2))
def test_a_barred_player_is_placed_after_the_winner(seed, barred):
    rules = ft.Rules(play_on=True, honour_system=True, hold_back_bars=True)
    game = holding_back(seed, barred, rules)
    assert_same_scores(game, 0)
    later = (then for then in play_out(game).timeline() if then.winner is not None)
    assert_same_scores(next(later, game), 0)


def holding_back(seed, seats, rules=BARRING):
    """A hand in which each of these seats has just passed once with a card that fitted."""
    game, to_pass = play_out(ft.Game.deal(4, seed, rules)).timeline()[16], set(seats)
    while to_pass:
        holds_back = game.turn in to_pass and game.legal_cards
        to_pass -= {game.turn} if holds_back else set()
        game = game.move(None if holds_back else next(iter(game.legal_cards), None))
    return game


@pytest.mark.parametrize("barred", [[0], [1], [0, 2, 3], [0, 1, 2, 3]])
@pytest.mark.parametrize("seed", range(4))
def test_a_barred_player_pays_for_passes_until_they_are_out(seed, barred):
    assert_same_endings(holding_back(seed, barred), 0)


@pytest.mark.parametrize("rules", CHIP_RULES)
def test_a_prospect_is_the_mean_of_the_engines_endings(rules):
    # The hidden cards, A♣ and 2♣, can lie two ways.
    games = [
        ft.Game.from_hands(["3♣ Q♦ K♦", *theirs], rules, layout="A♠-K♠ A♥-K♥ A♦-J♦ 4♣-K♣", turn=0)
        for theirs in [("A♣", "2♣"), ("2♣", "A♣")]
    ]
    result = evaluate(games[0].view(), "blocker")
    for card in result.cards:
        after = result.after(card)
        means = np.mean([engine_ending(game, 0, card)[1:] for game in games], 0)
        assert [after.passes, after.cards_left, after.chips] == pytest.approx(means, abs=0.01)
    assert result.after(ft.card("Q♦")).chips > result.after(ft.card("3♣")).chips


def test_family_rules_have_no_chips():
    result = evaluate(play_out(ft.Game.deal(4, 1)).timeline()[20].view(), aim="chips")
    assert result.aim == "win"
    for after in map(result.after, result.cards or [None]):
        assert (after.chips, after.chips_margin, after.paid, after.pot) == (0, 0, 0, 0)
        assert after.passes > 0


def test_near_the_end_any_order_wins_that_keeps_the_one_block_until_last():
    # The last seat's card is K♣. Left to itself, the rule would open Q♣ at the second turn.
    moves = (
        "7♦ pass 7♣ 8♣ 8♦ 6♣ 7♠ 9♣ 9♦ pass 10♦ pass J♦ pass 6♠ Q♦ 10♣ pass 5♠ K♦ 5♣ 4♠ 4♣ 3♠ "
        "8♠ 9♠ 6♦ 10♠ 5♦ J♠ Q♠ K♠ pass 3♣ 2♣ A♣ pass 4♦ 7♥ 2♠ 6♥ A♠ 8♥ J♣ pass 5♥ 9♥"
    )
    table = "A♠-K♠ 5♥-9♥ 4♦-K♦ A♣-J♣"
    view = ft.View.position(table, "10♥ 3♦ Q♣", hand_sizes=[4, 5, 1], moves=moves)
    heart, diamond, club = map(evaluate(view, "blocker").chance, view.legal_cards)
    assert min(heart, diamond) > 0.9 > 0.1 > club
