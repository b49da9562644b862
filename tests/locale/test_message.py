"""A message is English text that can be said again in another language."""

import pickle
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

import fantan as ft
from catalogues.files import as_mo
from fantan.engine.naming import card_count, written
from fantan.locale.languages import speaking
from fantan.locale.message import flat, pieces, say, translated
from fantan.locale.phrases import Grouped, either, listing, sentences, signed

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "one card"
msgid_plural "{count} cards"
msgstr[0] "jedna karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

msgid "{name} waits for {cards}."
msgstr "Na {cards} czeka {name}."

msgctxt "list"
msgid "{most} and {last}"
msgstr "{most} i {last}"

msgctxt "number"
msgid "five"
msgstr "pięć"

msgctxt "between thousands"
msgid ","
msgstr " "

msgctxt "decimal point"
msgid "."
msgstr ","

msgctxt "lesson"
msgid "Tap 7♥."
msgstr "Dotknij 7♥."
"""  # noqa: E501
SEVEN, EIGHT = ft.cards("7♥ 8♥")


@pytest.fixture(autouse=True)
def polish(add_language):
    add_language("pl", as_mo(read_po(BytesIO(POLISH.encode()))))


def waits(name="Ola"):
    return say("{name} waits for {cards}.", name=name, cards=listing([SEVEN, EIGHT]))


def test_it_is_english_until_it_is_asked_for_in_another_language():
    with speaking("pl"):
        said = waits()
        assert said == "Ola waits for 7♥ and 8♥."
        assert translated(said) == "Na 7♥ i 8♥ czeka Ola."
    assert translated(said) == said
    assert translated(pickle.loads(pickle.dumps(said)), "pl") == "Na 7♥ i 8♥ czeka Ola."


def test_cards_stay_cards_and_a_name_stays_text():
    said = sentences(waits("{cards} Q♥"), "")
    assert [piece for piece in pieces(said, "pl") if not isinstance(piece, str)] == [SEVEN, EIGHT]
    assert translated(said, "pl").endswith("czeka {cards} Q♥.")
    assert not flat(said).cards
    assert translated(flat(said), "pl") == translated(said, "pl")


def test_plurals_and_numbers_are_the_languages_own():
    counts = [translated(card_count(count), "pl") for count in (1, 5, 22, 25)]
    assert counts == ["jedna karta", "pięć kart", "22 karty", "25 kart"]
    assert [card_count(count) for count in (0, 1, 13)] == ["no cards", "one card", "13 cards"]
    assert translated(Grouped(4000), "pl") == "4 000"
    assert (signed(-1234.56), translated(signed(-1234.56), "pl")) == ("−1,234.6", "−1 234,6")


def test_what_is_not_translated_stays_english():
    assert translated(either([SEVEN, EIGHT]), "pl") == "7♥ or 8♥"


def test_an_error_can_be_said_in_the_readers_language():
    assert translated(str(ft.FanTanError(waits())), "pl") == "Na 7♥ i 8♥ czeka Ola."


def test_only_our_lessons_are_looked_up_and_braces_in_them_are_text():
    assert pieces(written("Tap 7♥."), "pl") == ["Dotknij ", SEVEN, "."]
    assert translated(written("Tap {7♥}."), "pl") == "Tap {7♥}."
