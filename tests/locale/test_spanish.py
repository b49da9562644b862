"""The coach says the same in Spanish, and cards can be typed in it."""

import re
from collections import Counter

import pytest

import fantan as ft
from fantan.coach.reading import read_table
from fantan.engine.notation import read_moves
from fantan.locale.phrases import either, listing
from fantan.strategy import evaluator
from fantan.strategy.beliefs import chains
from tests.coach.facts import NAMES
from tests.positions import varied_hand

CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"
# "One" is left out: Spanish writes it as it writes "a", and English also uses it for "a card".
ENGLISH = "two three four five six seven eight nine ten eleven twelve half"
SPANISH = "dos tres cuatro cinco seis siete ocho nueve diez once doce media"
# These say "both" or "either" with a number.
PAIRS = r"\blas dos\b"


def facts_in(text, number_words):
    """The cards, the players and the numbers, each as often as it is named."""
    cards, rest = re.findall(CARD, text), re.sub(CARD, "", text)
    words = re.findall(r"\d+%?|\w+", re.sub(PAIRS, "", rest.lower()))
    values = {word: str(value) for value, word in enumerate(number_words.split(), 2)}
    numbers = [values.get(word, word) for word in words if word in values or word[0].isdigit()]
    return (
        Counter(cards),
        Counter(numbers),
        {name for name in NAMES if re.search(rf"\b{name}\b", text)},
    )


def all_that_is_said(game):
    view, names = game.view(), NAMES[: game.players]
    yield from (ft.explain(view, card).text for card in (*view.hand, None))
    if len(game.legal_cards) > 1:
        hint = ft.hint(view, "blocker", names=names)
        yield from (hint.text, hint.nudge, *(option.text for option in hint.options))
        for option in hint.options:
            grade = ft.grade(view, option.card, "blocker", names=names)
            yield from (grade.text, grade.nudge)
        yield from (clue.text for clue in read_table(view, "blocker", names=names))


def test_the_spanish_names_the_same_cards_numbers_and_players(monkeypatch):
    evaluate = evaluator.evaluate  # rough numbers are quick, and serve as well
    monkeypatch.setattr(evaluator, "evaluate", lambda *a, **k: evaluate(*a, **k | {"deals": 100}))
    monkeypatch.setattr(chains, "TRADES", 0.1)
    hands = (varied_hand(seed, "blocker").timeline()[:-1] for seed in range(200, 240))
    games = [game for hand in hands for game in hand]
    assert len(games) > 2000
    for english in {str(text): text for game in games for text in all_that_is_said(game)}.values():
        spanish = ft.translate(english, "es")
        assert facts_in(spanish, SPANISH) == facts_in(english, ENGLISH), (english, spanish)
        assert not re.search(r"\b(the|you|and|is|of|play)\b", spanish, re.IGNORECASE), spanish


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
