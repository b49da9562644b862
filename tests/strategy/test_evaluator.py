from dataclasses import replace
from random import Random

import numpy as np
import pytest

import fantan as ft
from fantan.engine.cards import in_order
from fantan.engine.rules import NAMED
from fantan.strategy import chances
from fantan.strategy.bots import by_score
from fantan.strategy.evaluator import evaluate
from fantan.strategy.races.tournament import finish
from fantan.strategy.scores import tuned_score
from tests.positions import play_out


def middle(seed, players=4, turn=16):
    games = play_out(ft.Game.deal(players, seed)).timeline()[turn:]
    return next(game for game in games if len(game.legal_cards) > 1)


def afresh(*arguments, **options):
    chances.weigh.cache_clear()
    return evaluate(*arguments, **options)


def test_moving_hidden_cards_never_changes_the_evaluation():
    game = middle(1)
    a, _, c = game.view().others
    hands = list(game.hands)
    one, two = (max(hands[seat], key=game.layout.distance) for seat in (a, c))
    hands[a], hands[c] = (
        in_order([*hands[a].without(one), two]),
        in_order([*hands[c].without(two), one]),
    )
    assert afresh(game.view()) == afresh(replace(game, hands=tuple(hands)).view())


def test_only_the_seed_changes_the_answer():
    view = middle(2).view()
    assert afresh(view) == afresh(view, ["person", None, "Person"]) != afresh(view, seed=1)


@pytest.mark.slow
def test_the_rules_card_is_left_only_for_a_real_gain():
    left = 0
    for seed in range(25):
        view = middle(seed).view()
        result = evaluate(view, "blocker", deals=1000)
        assert result.rule_card == ft.BOTS["blocker"](view, None)
        assert result.win_chance == result.chance(result.best)
        if result.best != result.rule_card:
            left += 1
            gain = result.chance(result.best) - result.chance(result.rule_card)
            assert gain > result.aim.scoring.least_gain
    assert 0 < left < 12


def test_an_ending_that_can_be_worked_out():
    view = ft.View.position("A♠-K♠ 4♥-K♥ A♦-J♦ 3♣-K♣", "3♥ Q♦ K♦", hand_sizes=[2, 2])
    result = evaluate(view)
    # Holding 3♥ back keeps whoever has a heart from going out, and someone may hold both clubs.
    assert (result.best, result.exact) == (ft.card("Q♦"), True)
    assert result.chance(ft.card("3♥")) == 0
    assert result.chance(ft.card("Q♦")) == pytest.approx(4 / 6, abs=0.001)


@pytest.mark.parametrize("rules", ["family", "sevens", ft.Rules(ace_high=True)])
def test_a_chance_is_what_the_engine_gives_on_fresh_deals(rules):
    game = ft.Game.deal(4, 11, rules)
    seat = (game.turn + 1) % 4
    view, rng, wins = game.view(seat), Random(0), []
    bots = [by_score(tuned_score) if at == seat else ft.BOTS["random"] for at in range(4)]
    while len(wins) < 150:
        rest = iter(rng.sample(view.unseen, len(view.unseen)))
        hands = [
            view.hand if at == seat else [next(rest) for _ in hand]
            for at, hand in enumerate(game.hands)
        ]
        fresh = ft.Game.from_hands(hands, rules, dealer=game.dealer)
        if fresh.turn == game.turn:
            wins.append(finish(fresh, bots, rng).winner == seat)
    assert evaluate(view, "random").win_chance == pytest.approx(np.mean(wins), abs=0.1)


def test_later_reading_lifts_a_chance_only_against_players_who_can_be_read(monkeypatch):
    view = ft.Game.deal(4, 3).view()
    lifted = [afresh(view, name).win_chance for name in ("blocker", "random")]
    with monkeypatch.context() as patch:
        patch.setattr(chances, "LIFT", 0)
        plain = [afresh(view, name).win_chance for name in ("blocker", "random")]
    chances.weigh.cache_clear()
    assert 0 < lifted[0] - plain[0] <= 0.06
    assert lifted[1] == plain[1]


@pytest.mark.slow
def test_margins_match_the_spread_between_seeds():
    view = middle(7).view()
    a, b = view.legal_cards[:2]
    runs = [evaluate(view, "blocker", deals=800, seed=seed) for seed in range(40)]
    for values, margins in [
        ([run.chance(a) for run in runs], [run.margin(a) for run in runs]),
        ([run.chance(a) - run.chance(b) for run in runs], [run.gap_margin(a, b) for run in runs]),
    ]:
        assert 1.96 * np.std(values) == pytest.approx(np.mean(margins), rel=0.3)


def test_a_choice_is_evidence_and_a_pass_is_proof():
    view = ft.View.position("7♠-8♠ 7♥", "6♠ 2♦ 9♣", moves="7♥ pass 8♠")
    king, eight = ft.card("K♠"), ft.card("8♥")
    assert evaluate(view, read=False).holds(3, king) == pytest.approx(1 / 3, abs=0.06)
    assert evaluate(view, "blocker").holds(3, king) > 0.5
    assert evaluate(view).holds(2, eight) == 0
    assert [evaluate(view).holds(seat, ft.card("6♠")) for seat in range(4)] == [1, 0, 0, 0]


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("name", NAMED)
def test_any_position_has_an_answer_even_when_people_hold_back(name, players):
    rng = Random(f"{name}{players}")
    rules = replace(NAMED[name], honour_system=True, ace_high=rng.random() < 0.3)
    game = ft.Game.deal(players, players, rules)
    while not game.is_over:
        holds_back = rng.random() < 0.15 or not game.legal_cards
        game = game.move(None if holds_back else rng.choice(game.legal_cards))
    timeline = game.timeline()
    for moment in [*timeline[:2], *rng.sample(timeline, 3), *timeline[-2:]]:
        view = moment.view(rng.choice([moment.turn, 0]))
        result = evaluate(view, rng.choice([None, "expert", "random", "gap-filler"]), deals=20)
        assert result.cards == view.legal_cards
        assert result.best in (result.cards or [None])
        assert 0 <= result.win_chance <= (view.seat not in view.barred)
        for card in view.unseen:
            assert sum(result.holds(seat, card) for seat in view.others) == pytest.approx(1)


@pytest.mark.parametrize(
    "view",
    [
        ft.View.position(hand="7♠", players=8),
        ft.View.position(hand="A♠-K♠ A♥-K♥ A♦-K♦ A♣-K♣"),
        ft.View.position(hand="K♠ 2♥", rules="sevens"),
        ft.View.position("7♠", "6♠ 8♠", hand_sizes=[0, 49, 0], moves="7♠ pass"),
        ft.View.position("6♠-8♠", "5♠ 9♠", hand_sizes=[1, 1, 45], moves="pass pass 8♠"),
        ft.View.position("6♠-8♠", "5♠ K♠", hand_sizes=[1, 0, 46], moves="pass pass 8♠"),
    ],
)
def test_odd_teaching_positions_have_an_answer(view):
    assert 0 <= evaluate(view, deals=50).win_chance <= 1


def test_a_barred_player_cannot_win_and_does_not_end_the_hand():
    rules = replace(NAMED["play-or-pay"], honour_system=True)
    view = ft.View.position("2♠-Q♠ 2♥-Q♥ A♦-K♦ A♣-K♣", "A♠ K♠", hand_sizes=[1, 1], rules=rules)
    assert evaluate(view).win_chance == 0
    assert evaluate(replace(view, caught=(1, 2))).win_chance == 1
    assert evaluate(replace(view, caught=(0, 1, 2))).win_chance == 0


def test_more_is_dealt_only_while_a_gap_is_unsure():
    rounds = set()
    for seed in range(12):
        view = middle(seed, turn=20).view()
        first = afresh(view, "blocker", deals=chances.ROUNDS[0])
        result = evaluate(view, "blocker")
        assert result.deals == chances.ROUNDS[0 if first.is_settled else 1]
        assert chances.weigh.cache_info().misses == (1 if first.is_settled else 2)
        rounds.add(result.deals)
    assert rounds == set(chances.ROUNDS)


def test_the_chances_of_all_seats_add_up_to_one():
    result = evaluate(middle(3).view(), "blocker")
    for after in map(result.after, result.cards):
        assert after.win_chance + sum(after.winners.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "blokker"}, "blokker"),
        ({"opponents": 3}, "“3”"),
        ({"opponents": ["random"]}, "3 opponents"),
        ({"deals": 0}, "number of deals"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(ft.FanTanError, match=cause):
        evaluate(ft.View.position(hand="7♠"), **options)


def test_an_illegal_card_has_no_chance():
    with pytest.raises(ft.FanTanError, match="K♠ cannot be played"):
        evaluate(ft.View.position(hand="7♠ K♠")).chance(ft.card("K♠"))


def test_aiming_at_the_win_the_chips_on_the_table_change_nothing():
    """Near the end each second card is tried, and the best of them is the one that wins most."""
    timelines = (play_out(ft.Game.deal(4, seed)).timeline() for seed in range(60))
    views = [
        view
        for timeline in timelines
        for view in (game.view() for game in timeline)
        if len(view.legal_cards) > 2 and len(view.hand) <= 4
    ]
    assert len(views) > 20
    for view in views[:25]:
        for_chips = replace(view, rules=ft.Rules(ante=1, pass_cost=1, card_cost=1), pot=4)
        plain, aimed = (evaluate(each, aim="win", deals=300) for each in (view, for_chips))
        assert list(map(plain.chance, plain.cards)) == list(map(aimed.chance, aimed.cards))
