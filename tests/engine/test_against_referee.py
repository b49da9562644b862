from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fantan as ft
from fantan.engine.cards import DECK
from tests.engine.referee import STAKES, Referee


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("name", STAKES)
@settings(max_examples=12)
@given(
    seed=st.integers(0, 2**40),
    options=st.fixed_dictionaries(
        {name: st.booleans() for name in ("ace_high", "pip_scoring", "play_on")}
    ),
    cheating=st.sampled_from([0, 0.03, 0.4]),
)
def test_every_turn_agrees_with_the_referee(name, players, seed, options, cheating):
    rules = replace(ft.Rules.named(name), **options, honour_system=bool(cheating))
    game, rng = ft.Game.deal(players, seed, rules), Random(seed)
    referee = Referee(game.hands, game.dealer, name, rules.ace_high, rules.play_on)
    for _ in range(52 * players * 3):
        assert sorted(map(str, game.legal_cards)) == sorted(referee.legal())
        assert (list(game.net_chips), game.pot) == (referee.purses, referee.pot)
        assert sum(game.net_chips) + game.pot == 0
        assert sorted(
            card.index for cards in (game.layout.cards, *game.hands) for card in cards
        ) == [card.index for card in DECK]
        assert (game.is_over, game.winner) == (referee.over, referee.winner)
        if game.is_over:
            break
        assert game.turn == referee.turn
        plays = game.legal_cards and rng.random() >= cheating
        card = rng.choice(game.legal_cards) if plays else None
        game = game.move(card)
        referee.move(card and str(card))
    assert game.is_over
    assert (list(game.pips), list(game.places)) == (referee.pips, referee.places())
    assert game.timeline()[-1] == game
