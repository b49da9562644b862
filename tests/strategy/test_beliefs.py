"""The sampler against a naive enumeration, which shares no code with it."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from math import prod

import numpy as np
import pytest

import fantan as ft
from fantan.strategy.beliefs import chains, matching
from fantan.strategy.beliefs import sampler as beliefs
from fantan.strategy.beliefs.hidden import Deals
from fantan.strategy.beliefs.reading import DOUBT
from fantan.strategy.bots import mix_of
from fantan.strategy.playouts.bits import to_cards
from fantan.strategy.styles import ALIKE
from tests.positions import play_out


def ending(seed, players=4, hidden=8, rules=None):
    views = (game.view(0) for game in play_out(ft.Game.deal(players, seed, rules)).timeline())
    return next(view for view in views if len(view.unseen) <= hidden)


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in splits([card for card in cards if card not in hand], sizes[1:]):
            yield hand, *rest


def by_style(view, seat, hand, styles):
    """The probability of everything that the seat did, if it now holds `hand`."""
    turns = []
    for layout, move in reversed(view.replay()):
        if move.seat == seat:
            hand = (*hand, move.card) if move.card else hand
            faced = replace(view, seat=seat, turn=seat, hand=hand, layout=layout, is_over=False)
            if move.card:
                turns.append((faced, move.card))
            elif faced.legal_cards:
                return np.zeros(len(styles))

    def chance(faced, card, rule, whim):
        scores = {legal: rule(faced, legal) for legal in faced.legal_cards}
        tied = [legal for legal in scores if scores[legal] == max(scores.values())]
        return (1 - whim) * (card in tied) / len(tied) + whim / len(scores)

    return np.array(
        [prod(chance(*turn, rule, max(whim, DOUBT)) for turn in turns) for rule, whim in styles]
    )


def naive_holds(view, name):
    sizes = [view.hand_sizes[seat] for seat in view.others]
    styles = mix_of(name).styles
    priors = np.array(list(styles.values()))
    fit = {
        (seat, hand): by_style(view, seat, hand, styles)
        for seat, size in zip(view.others, sizes, strict=True)
        for hand in combinations(view.unseen, size)
    }
    holds = np.zeros((len(sizes), len(view.unseen)))
    for hands in splits(view.unseen, sizes):
        fits = [fit[pair] for pair in zip(view.others, hands, strict=True)]
        weight = (1 - ALIKE) * prod(priors @ one for one in fits) + ALIKE * priors @ prod(fits)
        holds += weight * np.array([[card in hand for card in view.unseen] for hand in hands])
    return holds / holds.sum(0)


def believe(view, name="person", deals=2000, read=True):
    return beliefs.believe(
        view, [mix_of(name)] * len(view.others), deals, np.random.default_rng(0), read
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("view", "name"),
    [
        (ending(1), "blocker"),
        (ending(2, hidden=7), "person"),
        (ending(3), "random"),
        (ending(4, 3, 9, "sevens"), "end-cards"),
        (ending(5, 5, 8, ft.Rules(ace_high=True)), "gap-filler"),
        (ending(6, 3, 8), "long-suit"),
    ],
)
def test_listing_and_sampling_agree_with_naive_enumeration(view, name, monkeypatch):
    truth, listed = naive_holds(view, name), believe(view, name)
    assert listed.exact
    assert abs(listed.holds - truth).max() < 0.05  # the rules' likings are sharp, not absolute
    monkeypatch.setattr(beliefs, "MOST_LISTED", 0)
    with monkeypatch.context() as patch:
        patch.delattr(chains, "sample")
        matched = believe(view, name, deals=20_000)
    monkeypatch.setattr(beliefs, "MOST_SCORED", 0)
    sampled = believe(view, name, deals=20_000)
    assert not sampled.exact and not matched.exact
    assert abs(sampled.holds - listed.holds).max() < 0.04
    assert abs(matched.holds - listed.holds).max() < 0.015


@pytest.mark.parametrize(
    ("view", "name"),
    [
        (ending(1, hidden=14), "blocker"),
        (ending(2, hidden=13), "person"),
        (ending(3, hidden=13, rules=ft.Rules(honour_system=True)), "person"),
        (ending(4, 3, 18), "gap-filler"),
        (ending(5, 6, 11), "blocker"),
    ],
)
def test_matching_is_close_to_listing_where_deals_are_too_many_to_list(view, name, monkeypatch):
    monkeypatch.setattr(beliefs, "MOST_LISTED", 0)
    monkeypatch.delattr(chains, "sample")
    matched = believe(view, name, deals=4000)
    monkeypatch.setattr(beliefs, "MOST_LISTED", 300_000)
    listed = believe(view, name)
    assert listed.exact
    assert abs(matched.holds - listed.holds).max() < 0.03


def test_the_chains_take_over_when_no_hands_go_together(monkeypatch):
    view = ending(5, 6, 14)
    monkeypatch.setattr(matching, "PAIRS_PER_DEAL", 1)
    monkeypatch.setattr(matching, "_FEWEST_DEALS", 1)
    monkeypatch.setattr(beliefs, "SCORED_PER_DEAL", 10_000)
    assert believe(view, deals=20).holds.sum(0) == pytest.approx(1)
    monkeypatch.delattr(chains, "sample")
    with pytest.raises(AttributeError, match="sample"):
        believe(view, deals=20)


def test_reading_changes_beliefs_enough_for_that_test_to_notice():
    view = ending(1)
    assert abs(believe(view, "blocker").holds - believe(view, read=False).holds).max() > 0.2


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("hidden", [30, 20, 12])
def test_every_deal_fits_the_hand_sizes_and_the_passes(players, hidden):
    view = ending(players, players, hidden + players)
    for deal in believe(view, deals=40).hands.transpose(2, 0, 1):
        hands = [to_cards(hand, False) for hand in deal]
        assert sorted(card for hand in hands for card in hand) == list(view.unseen)
        for seat, hand in zip(view.others, hands, strict=True):
            assert len(hand) == view.hand_sizes[seat]
            assert view.passed_on(seat).isdisjoint(hand)


def test_deals_are_drawn_in_proportion_to_their_weights():
    weights = np.array([[0, 1, 1], [1, 0.25, 1], [1, 1, 0], [1, 1, 1], [1, 1, 1]])
    deals = Deals(np.array([1, 2, 2]), weights)
    every = [
        holders for holders in product(range(3), repeat=5) if sorted(holders) == [0, 1, 1, 2, 2]
    ]
    weight = {holders: weights[range(5), holders].prod() for holders in every}
    assert sorted(map(tuple, deals.every().T)) == [holders for holders in every if weight[holders]]
    assert deals.count == deals.every().shape[1]
    drawn = Counter(map(tuple, deals.draw(20_000, np.random.default_rng(0)).T))
    for holders in every:
        share = weight[holders] / sum(weight.values())
        assert drawn[holders] / 20_000 == pytest.approx(share, abs=0.008 if share else 0)


def test_under_the_honour_system_only_a_bots_pass_is_proof():
    view = ft.View.position("7♠", "K♠ K♥", rules=ft.Rules(honour_system=True), moves="7♠ pass pass")
    six = view.unseen.index(ft.card("6♠"))
    assert believe(view, "blocker").holds[2, six] == 0
    assert 0 < believe(view, "person").holds[2, six] < 0.1


@pytest.mark.parametrize("name", ["person", "blocker"])
def test_a_card_that_everyone_passed_on_is_still_dealt(name):
    view = ft.View.position("7♠", "K♠", rules=ft.Rules(honour_system=True), moves="pass pass pass")
    assert believe(view, name).holds.sum(0) == pytest.approx(1)
