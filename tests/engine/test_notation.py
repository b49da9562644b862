import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fantan as ft
from fantan.engine.cards import DECK


@pytest.mark.parametrize(
    "typed",
    [
        "7♠ 10♥ Q♦",
        "7s 10h qd",
        "S7 H10 DQ",
        "7S,TH,QD,",
        "7♠10♥Q♦",
        "7s10h qd",
        "seven of spades, Ten of Hearts and the queen of diamonds.",
        "7 spades\r\n10 heart\n\tQ diamonds",
        "7 ♠; 10 ♥; Q ♦",
        "♠7 ♥10 ♦Q",
        "7♠\ufe0f 10❤\ufe0f Q♦\ufe0f",
        "7♤\u00a010♡\u200b Q♢",
        "７ｓ、１０ｈ，ＱＤ",
        "🂧🂺🃍",
        "['7s', '10h', 'qd']",
        ["7s", ft.card("10h"), "queen of diamonds"],
    ],
)
def test_all_of_these_mean_the_same(typed):
    assert [str(card) for card in ft.cards(typed)] == ["7♠", "10♥", "Q♦"]


def test_every_card_reads_back_from_its_text_and_its_name():
    assert ft.cards(str(DECK)) == ft.cards([card.name for card in DECK]) == DECK


@pytest.mark.parametrize("typed", ["6♠-8♠", "6s – 8s", "6s to 8s", "6s..8s", "6s-7s-8s"])
def test_runs(typed):
    assert ft.cards(typed) == ft.cards("6♠ 7♠ 8♠")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("7♠ 11H Q♦", "“11H” is not a card. Write cards like 7♠"),
        ("7♠ 1h", "“1h”"),
        ("7x", "“7x”"),
        ("7 8s", "“7”"),
        ("cats", "“cats”"),
        ("king of harts", "“king of harts”"),
        ("7♠ 7s", "7♠ is there twice"),
        ("4♠-J♥", "mixes two suits"),
        ("7s " * 4000, "The limit is 10,000"),
        (7, "“7” is not a card"),
        (None, "“None” is not a card"),
    ],
)
def test_anything_else_is_quoted_in_the_error(typed, words):
    with pytest.raises(ft.FanTanError, match=re.escape(words)):
        ft.cards(typed)


@pytest.mark.slow
@given(st.text() | st.text("7 10♠shqko-f,.\n"))
def test_any_text_gives_cards_or_a_clear_error(typed):
    try:
        found = ft.cards(typed)
    except ft.FanTanError as error:
        assert len(str(error)) < 200
    else:
        assert ft.cards(str(found)) == found


def test_hands_and_layouts_can_be_asked_about_card_text():
    view = ft.View.position("7♠", "8♠ K♦")
    assert ["8s" in view.legal_cards, "K♦" in view.legal_cards] == [True, False]
    assert ["7♠" in view.layout, "8♠" in view.layout] == [True, False]
    assert [view.layout.fits("6♠"), view.layout.fits("5♠")] == [True, False]
