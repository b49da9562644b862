import re
import textwrap
from dataclasses import replace
from itertools import cycle

import pytest

import fantan as ft
from fantan import read_record, write_record
from fantan.engine.record import MOST_TURNS
from tests.positions import varied_hand

# Format 1, exactly as it was first written. It must open in every release.
SAMPLE = """\
Fan Tan hand, format 1
Rules: play-or-pay ace_high=yes
Dealer: 3
Seat 0 (person): 8S AH 4H 4D 5D 6D 8D JD KD 2C 3C 4C 9C
Seat 1 (blocker): 10S JS 2H QH AD 2D 3D 7D 9D AC 5C 6C 7C
Seat 2 (end-cards): 7S 9S QS 5H 7H 10H JH 10D QD 8C 10C QC KC
Seat 3 (random): AS 2S 3S 4S 5S 6S KS 3H 6H 8H 9H KH JC
Moves:
  pass 7D 7S 6S 8S 7C 9S 5S 6D 10S 7H 4S 5D JS QS 3S 4D 3D
  8C 2S 8D 2D pass KS 9C 9D 10D AS JD 6C QD
End: 31 turns
"""


def test_the_sample_opens_whole_and_is_written_the_same():
    record = read_record(SAMPLE)
    assert record.players == ("person", "blocker", "end-cards", "random")
    assert str(record.game.layout) == "2♠-A♠ 7♥ 2♦-Q♦ 6♣-9♣"
    assert record.game.net_chips == (-2, -1, -2, -1)
    assert write_record(record.game, record.players) == SAMPLE


def test_any_hand_comes_back_as_it_was():
    rules = ft.Rules(first_card="7♣", uneven_ante=2, extra_chip=False, honour_system=True)
    scene = ft.Game.from_hands(["K♠", "K♥", "K♦"], rules, layout="A♠-Q♠ A♥-Q♥ A♦-Q♦ A♣-K♣", turn=1)
    for game in replace(scene, carried=4).pass_turn(), ft.Game.deal(), *map(varied_hand, range(20)):
        assert read_record(write_record(game)).game == game


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode("utf-16"),
        SAMPLE.encode("utf-16-le"),
        SAMPLE.replace(" ", "\u00a0").encode("cp1252"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.encode("utf-32"),
        SAMPLE.replace(" ", "\u00a0", 3).encode("cp1252"),
        f"Voilà, “my hand”:\n{SAMPLE}".encode("cp1252"),
        f"Моя игра:\n{SAMPLE}".encode("cp1251"),
        SAMPLE.replace("\n", "\r\r\n"),
        "\r" * 40_000 + SAMPLE + "\r" * 400_000,
        SAMPLE.replace("Seat 1 (", "Seat 1 (" + " " * 10_000),
        textwrap.indent(textwrap.fill(SAMPLE, 12, break_on_hyphens=False), "> "),
        SAMPLE.replace(" ", " \t ").replace("\n", "\n\n"),
        SAMPLE.lower(),
        " ".join(SAMPLE.split()),
        textwrap.fill(SAMPLE, 17),
        f"Hi! My hand:\n\n{textwrap.indent(SAMPLE, '> > ')}\nRules: are fun. Bye",
    ],
    ids=lambda saved: ascii(saved[:20]),
)
def test_editors_and_mail_do_no_harm(saved):
    assert read_record(saved) == read_record(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("play-or-pay", "poker", "Line 2 of the record: No rules are called “poker”"),
        ("ace_high", "aces", "Line 2 of the record: “aces=yes” is not a rule"),
        ("Dealer: 3", "Dealer: 4", "Line 3 of the record: “4”"),
        ("2H QH", "2H QX", "Line 5 of the record: “QX” is not a card"),
        ("7S 9S QS", "7S 8S QS", "Line 6 of the record: 8♠ is there twice"),
        (" KH JC", " KH", "Line 7 of the record: The whole deck must be dealt, but nobody has J♣"),
        ("2H QH", "2H", "Line 5 of the record: The whole deck must be dealt, but nobody has Q♥"),
        ("Seat 1", "Sat 1", "After line 4 of the record there should be a “Seat 1:” line"),
        ("Seat 2", "Seat 1", "Line 6 of the record: “Seat 1” is there twice"),
        ("2S 8D", "8D 2S", "Line 10 of the record: Cannot play 8♦"),
        (" 6C QD\n", "\n", "Line 11 of the record: There should be 31 turns, but there are 29"),
        ("End: 31 turns\n", "", "has no “End:” line"),
        ("format 1", "format 2", "newer fantan"),
        ("Fan Tan hand", "Shopping list", "not a saved hand"),
        ("Moves:", "Moves:" + " " * 5_000_000, "The limit is 5 MB"),
        ("Moves:", "Moves:" + "\npass" * 100_000, "The limit is 50,000 characters"),
        ("Moves:", "Moves:" + "\npass" * 5_001, "Line 5009 of the record: There are too many"),
        ("Moves:", "Moves:" + "\npass" * 40, "Line 10 of the record: Cannot pass"),
        ("Rules:", "rules (" + " " * 10_000, "there should be a “Rules:” line"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_record_is_refused_with_the_line(old, new, words):
    with pytest.raises(ft.FanTanError, match=re.escape(words)):
        read_record(SAMPLE.replace(old, new))


HONOUR = ft.Rules(honour_system=True, pass_cost=1, hold_back_fine=3, seven_damages=5)


def test_whole_rounds_of_passes_come_back_as_they_were_played():
    game, passes = ft.Game.deal(5, 1, replace(HONOUR, hold_back_bars=True)), cycle([0, 17, 3, 10])
    while not game.is_over:
        for _ in range(next(passes)):
            game = game.pass_turn()
        game = game.move(next(iter(game.legal_cards), None))
    assert len(game.history) > 400
    assert read_record(write_record(game)).game == game


def test_the_longest_hand_allowed_opens():
    deal = write_record(ft.Game.deal(8, 1, HONOUR)).partition("End:")[0]
    moves = textwrap.indent(textwrap.fill("pass " * MOST_TURNS, 58), "> >   ")
    game = read_record(f"{deal}{moves}\nEnd: {MOST_TURNS} turns").game
    assert len(game.history) == game.pot == 5_000


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ft.read_record(None), "text or bytes"),
        (lambda: ft.read_record(b"\x89PNG\r\n\x1a\n" + bytes(50)), "does not hold text"),
        (lambda: ft.write_record("7♠"), "Give a game"),
        (lambda: ft.write_record(ft.Game.deal(), ["person"]), "one word for each seat"),
        (lambda: ft.write_record(ft.Game.deal(3), ["a", "b", "c): 7S"]), "one word for each seat"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    with pytest.raises(ft.FanTanError, match=words):
        call()
