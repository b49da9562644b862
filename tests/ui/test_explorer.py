import pytest

import fantan as ft
from fantan.ui.explorer.explorer import Explorer
from tests.course.notebooks import tap
from tests.progress.stored import arrives_from_version_1
from tests.ui.in_editor import cards_at, edit, type_in

HAND = "A♠ 4♠ 5♠ 6♠ 7♠ Q♠ 7♥ J♥ 9♦ J♦ 2♣ 3♣ 8♣"


def test_each_seven_splits_its_suit_into_yours_needed_and_given():
    spades, hearts = Explorer(HAND, 4).shown["state"]["leads"]
    shown = "card", "is_best", "frees", "needs", "keeps", "gives"
    assert {key: spades[key] for key in shown} == {
        "card": "7♠",
        "is_best": True,
        "frees": "A♠ 4♠ 5♠ 6♠ Q♠",
        "needs": "2♠ 3♠ 8♠ 9♠ 10♠ J♠",
        "keeps": "K♠",
        "gives": "",
    }
    assert (hearts["is_best"], hearts["gives"]) == (False, "A♥ 2♥ 3♥ 4♥ 5♥ 6♥")


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (HAND, "Lead 7♠. The end-card tip is right here."),
        ("7♠ Q♠ 3♥ 7♥ 8♥ 3♦ 8♦ 10♦ J♦ 4♣ 6♣ 9♣ Q♣", "tip says 7♠, and here it is wrong"),
        ("A♠ 7♠ 9♠ A♥ 7♥ 9♥ 2♦ 5♦ J♦ K♦ 3♣ 8♣ Q♣", "no tip makes a difference"),
        ("A♠ 7♠ 3♥ 7♥ K♥ 2♦ 5♦ J♦ 7♣ 6♣ 8♣ K♣ 9♦", "cannot choose: "),
        ("7♠ 8♠", "your only seven"),
        ("8♠", "no seven"),
        ("", "Tap cards"),
    ],
)
def test_the_verdict(hand, words):
    assert words in type_in(Explorer("", 4), hand=hand)["coach"]["text"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("7s 7x", "“7x” is not a card"), ("A♠-K♠ A♥-K♥", "No hand has more than 18")],
)
def test_a_bad_hand_is_explained_and_the_old_one_kept(typed, words):
    editor = type_in(Explorer(HAND, 4), hand=typed)["editor"]
    assert words in editor["refusal"]
    assert cards_at(editor, "hand") == HAND


def test_a_dealt_hand_fits_the_table_and_has_a_choice():
    explorer = Explorer("", 4)
    edit(explorer, "players", players=6)
    state = tap(explorer, "deal")
    assert len(ft.cards(cards_at(state["editor"], "hand"))) == 9
    assert len(state["leads"]) > 1


def test_a_reload_keeps_the_hand_that_was_built():
    explorer = Explorer(HAND, 4)
    edit(explorer, "players", players=5)
    assert edit(explorer, "card", card="Q♠") == Explorer(HAND, 4).shown["state"]
    assert cards_at(Explorer("7♠", 4).shown["state"]["editor"], "hand") == "7♠"


def test_a_hand_that_the_first_release_stored_opens():
    stored = '{"format": 1, "hand": "7♠ K♠ 7♦", "players": 5}'
    arrives_from_version_1("explorer:528843f59b35c7f6", stored)
    editor = Explorer(HAND, 4).shown["state"]["editor"]
    assert (cards_at(editor, "hand"), editor["players"]) == ("7♠ K♠ 7♦", 5)
