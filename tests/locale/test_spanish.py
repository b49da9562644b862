"""Answers in Spanish, and cards typed in it. tests/coach/test_claims.py compares the coach's."""

import pytest

import fantan as ft
from fantan.engine.notation import read_moves
from fantan.locale.phrases import either, listing


def test_python_answers_in_english_unless_asked():
    said = ft.explain(ft.View.position("7♥", "6♥ K♠"), "6♥")
    assert ft.translate(said, "es") == "6♥ encaja. Es la que sigue a 7♥, bajando."
    assert ft.translate(said.text, " ES_mx") == ft.translate(said, "es")
    assert str(said) == ft.translate(said, "en") == "6♥ fits. It is one lower than 7♥."
    with pytest.raises(ft.FanTanError, match="Choose from en, es"):
        ft.translate(said, "xx")
    with pytest.raises(ft.FanTanError) as error:
        ft.cards("reina de picas, siete de oros")
    assert ft.translate(error.value, "es").startswith("“siete” no es una carta.")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("reina de corazones", "Q♥"),
        ("El As de Tréboles y la dama de picas", "A♣ Q♠"),
        ("as de treboles, 10 diamantes; J de corazón", "A♣ 10♦ J♥"),
        ("as de tre\u0301boles", "A♣"),
        ("7 picas 8 picas 9♥", "7♠ 8♠ 9♥"),
        ("5 picas a 8 picas", "5♠ 6♠ 7♠ 8♠"),
        ("siete de espadas-nueve de espadas", "7♠ 8♠ 9♠"),
        ("as 7h", "A♠ 7♥"),  # as in English, which comes first
    ],
)
def test_typed_cards(typed, meant):
    assert str(ft.cards(typed)) == meant


def test_every_card_can_be_typed_as_it_is_spoken():
    deck = ft.cards("A♠-K♠ A♥-K♥ A♦-K♦ A♣-K♣")
    assert ft.cards(", ".join(ft.translate(card.name, "es") for card in deck)) == deck


def test_a_list_suits_the_sound_of_its_last_word():
    lists = [either(ft.cards("6♠ 9♣")), either(ft.cards("6♠ 8♣")), listing(["Ana", "Bo", "Inés"])]
    assert [ft.translate(each, "es") for each in lists] == ["6♠ o 9♣", "6♠ u 8♣", "Ana, Bo e Inés"]
    assert lists == ["6♠ or 9♣", "6♠ or 8♣", "Ana, Bo and Inés"]


def test_typed_turns():
    assert read_moves("7 picas, paso, 6 picas. Pasó") == (
        *ft.cards("7♠"),
        None,
        *ft.cards("6♠"),
        None,
    )
