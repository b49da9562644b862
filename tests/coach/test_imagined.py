"""Every word said over an imagined deal is checked against its game, without the coach's help."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

import fantan as ft
from fantan.coach.advice import advise
from fantan.coach.reasons.because import main_reason
from fantan.coach.why import typical
from fantan.coach.why.imagined import imagine
from fantan.coach.why.words import NOT_FOUND
from fantan.course.puzzles import read_puzzle
from fantan.engine.cards import in_order
from fantan.engine.notation import card
from fantan.engine.view import View, next_cards
from fantan.strategy.aims import Aim, End
from fantan.strategy.beliefs.sampler import believe
from fantan.strategy.outcomes import outcomes
from tests.coach import claims
from tests.coach.facts import NAMES
from tests.positions import house_rules, play_out, varied_hand

SEEDS = range(40)


@cache
def case(seed):
    hand = varied_hand(seed, "blocker", **house_rules(seed))
    games = [game for game in hand.timeline() if game.legal_cards[1:]]
    advice = advise(Random(seed).choice(games).view(), [None, "blocker", "random"][seed % 3])
    return advice, imagine(advice, names=NAMES)


def check(advice, imagined):
    view = advice.view
    ours, theirs = (story.line for story in imagined.stories)
    assert ours.games[0] == theirs.games[0] and ours.card == advice.card
    seen = ours.games[0].view()
    assert (seen.hand, seen.layout, seen.pot) == (view.hand, view.layout, view.pot)
    assert seen.hand_sizes == view.hand_sizes
    assert in_order(c for seat in view.others for c in ours.games[0].hands[seat]) == view.unseen
    for story in imagined.stories:
        line = story.line
        game = line.games[0]
        for turn, move in enumerate(line.end.history, 1):
            game = game.move(move.card)
            assert line.games[turn : turn + 1] in ((), (game,))
        assert game == line.end and game.is_over
        assert max(story.captions) == len(line.games) - 1 and len(story.captions) <= 5
        assert re.search(r"\bwin| place\.$", story.captions[len(line.games) - 1])
    for said in claims.captions(imagined):
        claims.check(said)
    return ours, theirs


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_the_deal_fits_what_was_seen_and_goes_as_the_captions_and_the_hint_say(seed):
    advice, imagined = case(seed)
    view, (ours, theirs) = advice.view, check(advice, imagined)
    for layout, move in view.replay():
        if move.card is None:
            assert not set(next_cards(layout, view.rules)) & set(ours.games[0].hands[move.seat])
    wins = [line.end.winner == view.seat for line in (ours, theirs)]
    scores = [advice.aim.score(End.of(line.end, view.seat)) for line in (ours, theirs)]
    assert imagined.is_tie == (not advice.worse and not advice.has_an_edge(theirs.card))
    if imagined.is_tie:
        assert wins[0] == wins[1] and scores[0] == scores[1]
    else:
        assert not advice.worse or theirs.card == main_reason(advice).pair.worse.card
        assert scores[0] > scores[1]


@pytest.mark.slow
def test_those_positions_are_of_every_kind():
    views = [case(seed)[0].view for seed in SEEDS]
    assert {view.players for view in views} == set(range(3, 9))
    assert {view.rules.ace_high for view in views} == {True, False}
    assert len({(case(seed)[0].aim, case(seed)[1].is_tie) for seed in SEEDS}) == 2 * len(Aim)


def test_the_rival_has_a_card_that_the_clue_names_and_wins_with_it():
    advice = advise(read_puzzle("PFSQ-1K4P-MA9J-J4BE-VJ").view, "blocker")
    imagined, rival = imagine(advice, names=NAMES), main_reason(advice).rival
    ours, theirs = check(advice, imagined)
    assert imagined.text.cards and set(imagined.text.cards) <= set(rival.cards)
    assert set(imagined.text.cards) <= set(ours.games[0].hands[rival.seat])
    assert NAMES[rival.seat] in imagined.text and theirs.end.winner == rival.seat


def test_the_odds_are_those_of_fresh_deals():
    view = read_puzzle("P4FQ-6G76-8NSV-59D").view
    advice = advise(view, "blocker")
    imagined = imagine(advice, card("4♦"), NAMES)
    ours, theirs = check(advice, imagined)
    rng = np.random.default_rng(1)
    ends = outcomes(
        view, believe(view, advice.evaluation.opponents, 8000, rng), rng, advice.evaluation.aim
    )
    first, second = (ends.winner[view.legal_cards.index(c)] == 0 for c in (ours.card, theirs.card))
    said = [int(count) / 100 for count in re.findall(r"(\d+) deal", imagined.odds)]
    assert said == pytest.approx([(first > second).mean(), (first < second).mean()], abs=0.04)


def test_moving_the_real_hidden_cards_changes_nothing():
    game = next(g for g in play_out(ft.Game.deal(4, 3)).timeline()[16:] if g.legal_cards[1:])
    one, other = (game.hands[seat] for seat in game.view().others[:2])
    swap = dict(zip(one, other, strict=False)) | dict(zip(other, one, strict=False))
    moved = replace(game, hands=tuple(in_order(swap.get(c, c) for c in h) for h in game.hands))
    assert moved.hands != game.hands
    assert imagine(advise(moved.view())) == imagine(advise(game.view()))


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["play-or-pay", "hoyle"])
@pytest.mark.parametrize("seed", range(3))
def test_after_holding_back_the_imagined_hand_still_has_its_penalties(rules, seed):
    game = ft.Game.deal(4, seed, replace(ft.Rules.named(rules), honour_system=True))
    game = next(g for g in play_out(game).timeline()[16:] if g.legal_cards[1:])
    seat, later = game.turn, play_out(game.pass_turn()).timeline()[len(game.history) + 1 :]
    advice = advise(next(g for g in later if g.turn == seat).view())
    ours, _ = check(advice, imagine(advice, names=NAMES))
    assert seat in ours.end.view().caught
    assert rules == "hoyle" or ours.end.winner != seat


def test_a_teaching_position_with_any_of_its_cards():
    advice = advise(View.position("7♠ 7♥ 7♦", "8♠ K♠ 6♥ 8♦ 9♦ 2♣"))
    for other in advice.others:
        assert check(advice, imagine(advice, other, NAMES))[1].card == other
    with pytest.raises(ft.FanTanError, match="K♠ cannot be played"):
        imagine(advice, card("K♠"))
    with pytest.raises(ft.FanTanError, match="Only one card fits"):
        imagine(advise(View.position("7♠", "8♠ K♠")))


def test_with_no_such_deal_it_says_so_and_still_gives_the_odds(monkeypatch):
    advice, usual = case(1)
    monkeypatch.setattr(typical, "_MOST_TURNS", -1)
    imagined = imagine(advice, names=NAMES)
    assert (imagined.stories, imagined.text, imagined.odds) == ((), NOT_FOUND, usual.odds)
