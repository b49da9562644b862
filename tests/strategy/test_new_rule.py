"""A field added to `Rules` is never silently ignored by the batched play-outs."""

from dataclasses import dataclass, replace

import pytest

import fantan as ft
from fantan import lab


@dataclass(frozen=True, kw_only=True)
class WithNewRule(ft.Rules):
    spades_first: bool = False


def test_batches_refuse_a_rule_that_they_do_not_model():
    rules = WithNewRule(spades_first=True)
    with pytest.raises(ft.FanTanError, match="spades_first"):
        ft.hint(ft.View.position(hand="7♠ 7♥", rules=rules))
    with pytest.raises(ft.FanTanError, match="spades_first"):
        lab.by_seat(4, rules, deals=10)


def test_a_new_rule_that_is_switched_off_is_no_hindrance():
    view = ft.View.position(hand="7♠ 7♥ K♥")
    assert ft.hint(replace(view, rules=WithNewRule())).card == ft.hint(view).card


def test_a_tournament_plays_such_a_rule_through_the_engine(monkeypatch):
    played, play = [], ft.Game.play
    monkeypatch.setattr(ft.Game, "play", lambda game, card: played.append(card) or play(game, card))
    ft.tournament(["blocker"] * 3, 1, rules=WithNewRule())
    assert not played
    ft.tournament(["blocker"] * 3, 1, rules=WithNewRule(spades_first=True))
    assert played
