"""Answers in Spanish, and cards typed in it. tests/coach/test_claims.py compares the coach's."""

from gettext import NullTranslations

import pytest

import fantan as ft
from fantan.engine.notation import read_moves
from fantan.locale.languages import catalogue
from fantan.locale.message import Wording, text_in
from fantan.locale.phrases import Spelled, either, listing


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


@pytest.mark.parametrize(
    "link, last, said",
    [
        *((listing, name, "e") for name in ["Hilda", "inés", "Íñigo", "Híades", "Yvonne"]),
        *((listing, name, "y") for name in ["Hierro", "hielo", "Yolanda", "Theo", "Omar"]),
        *((either, last, "u") for last in ["Omar", "Óscar", "Horacio", Spelled(8), 11, 80]),
        *((either, last, "o") for last in ["Hilda", "Hugo", Spelled(7), 18, 110]),
    ],
)
def test_and_and_or_change_before_their_own_sound(link, last, said):
    assert ft.translate(link(["Ana", last]), "es").split()[1] == said


def test_a_card_in_a_list_goes_by_how_it_is_spoken():
    for card in ft.cards("A♠-K♠"):
        assert ft.translate(either(["6♥", card]), "es").split()[1] == "ou"[card.rank == 8]
        assert ft.translate(listing(["6♥", card]), "es").split()[1] == "y"


def test_a_name_changes_the_word_before_it_in_any_sentence():
    wording = Wording("{name} has {count}.")
    language = NullTranslations()
    language.gettext = lambda _: "Hoy {name} tiene dos, y {name} tiene {count}."
    language.pgettext = catalogue("es").pgettext
    said = text_in(wording(name="Hilda", count=2), language)
    assert said == "Hoy Hilda tiene dos, e Hilda tiene 2."


def test_typed_turns():
    assert read_moves("7 picas, paso, 6 picas. Pasó") == (
        *ft.cards("7♠"),
        None,
        *ft.cards("6♠"),
        None,
    )
