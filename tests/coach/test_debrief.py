"""Which choices the end of a hand speaks of. test_claims.py holds its words to the hand."""

from dataclasses import replace

import pytest

import fantan as ft
from fantan.coach.debrief import Debrief, debrief
from fantan.locale.message import Message
from fantan.strategy import evaluator
from tests.coach.facts import NAMES
from tests.coach.limits import check_brief
from tests.coach.test_claims import KEEP_THE_SIX
from tests.positions import play_out

SILENCE = Debrief("", "")


def choice(game, card):
    return game.view(), ft.grade(game.view(), card, "blocker")


def after(game, card):
    return debrief(play_out(game.play(card)), game.turn, [choice(game, card)], NAMES)


def test_a_block_that_was_kept_is_praised_and_one_that_was_played_gets_the_tip():
    kept, played = after(KEEP_THE_SIX, "2♥"), after(KEEP_THE_SIX, "6♣")
    assert kept.praise.startswith("Saving your 6♣ was clever: it made ") and not kept.tip
    assert (
        played.tip.startswith("You played 6♣, but 2♥ was better. Try saving") and not played.praise
    )


def test_with_no_choices_of_ones_own_there_is_nothing_to_say():
    assert debrief(play_out(KEEP_THE_SIX), 0, []) == SILENCE


def test_a_choice_between_equal_cards_is_not_praised():
    hands = ["K♠ K♥", "A♦-6♦ 8♦-K♦", "A♣-6♣", "8♣-K♣"]
    assert after(ft.Game.from_hands(hands, layout="A♠-Q♠ A♥-Q♥ 7♦ 7♣"), "K♠") == SILENCE


def test_a_choice_in_a_lost_hand_is_not_praised_though_it_saved_chips():
    game = play_out(ft.Game.deal(4, 111, "play-or-pay")).timeline()[49]
    assert choice(game, "J♣")[1].avoided
    assert after(game, "J♣") == SILENCE


def test_holding_back_is_the_tip_before_any_card():
    game = replace(KEEP_THE_SIX, rules=ft.Rules(honour_system=True))
    end = play_out(game.pass_turn())
    assert debrief(end, 0, [choice(game, "6♣")]).tip.startswith("You passed when you could play")
    assert debrief(end, 1, []) == SILENCE


def test_over_whole_hands_the_tip_is_the_costliest_card_and_nothing_is_evaluated(monkeypatch):
    hands = []
    for seed in range(8):
        end = play_out(ft.Game.deal(4, seed), "random")
        turns = zip(end.timeline(), end.history, strict=False)
        own = [(g, move.card) for g, move in turns if g.turn == 0 and g.legal_cards[1:]]
        hands.append((end, [choice(*turn) for turn in own]))
    monkeypatch.delattr(evaluator, "evaluate")
    said = [debrief(end, 0, choices, NAMES) for end, choices in hands]
    assert any(words.praise and words.tip for words in said)
    for words, (_, choices) in zip(said, hands, strict=True):
        worst = max((grade for _, grade in choices), key=lambda grade: grade.cost)
        assert words.tip.cards[:2] == ((worst.card, worst.best) if worst.cost else ())
        assert {*words.praise.cards}.isdisjoint(words.tip.cards)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("Play it. " * 8, "Too long"),
        ("It wins 40% of hands.", "a figure"),
        ("Keep your block.", "does not know"),
    ],
)
def test_words_that_do_not_suit_a_beginner_are_caught(words, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_brief(Message(words))


def test_nobody_is_said_to_have_waited_with_a_card_that_is_made_up():
    game, card = KEEP_THE_SIX, ft.hint(KEEP_THE_SIX.view(), "blocker").card
    end, choices = play_out(game.play(card)), [choice(game, card)]
    assert "wait" in debrief(end, 0, choices, NAMES).praise
    assert "wait" not in debrief(end, 0, choices, NAMES, made_up=game.view().unseen).praise
