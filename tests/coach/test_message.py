"""The coach's words carry their cards, and are otherwise plain text."""

import copy
import pickle

import pytest

import fantan as ft

VIEW = ft.Game.from_hands(
    ["8♠ K♠ 7♥", "A♠-6♠ 9♠-Q♠ A♥-6♥ 8♥-K♥", "A♦-K♦ A♣-K♣"], layout="7♠"
).view()


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda said: pickle.loads(pickle.dumps(said))]
)
def test_a_copy_is_equal_and_keeps_its_cards(again):
    for said in ft.explain(VIEW, "K♠"), ft.hint(VIEW), ft.grade(VIEW, "8♠"):
        assert said.cards
        assert again(said) == said
        assert again(said).cards == said.cards
        assert hash(again(said)) == hash(said)
        assert repr(again(said)) == repr(said)


def test_a_name_that_looks_like_a_card_is_only_a_name():
    view = ft.Game.deal(3, 1).view()
    waiting = ft.Game.deal(3, 1).view((view.seat + 1) % 3)
    said = ft.explain(waiting, None, names=["Q♥"] * 3)
    assert said.text == "Wait for your turn. Q♥ plays next."
    assert not said.cards
