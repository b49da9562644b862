import re
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import pytest

import fantan as ft
from fantan.coach.advice import numbers
from fantan.coach.grade import label_for
from fantan.coach.ideas import Idea
from fantan.coach.reading import read_table
from fantan.coach.tips import TIPS, new_tip
from fantan.strategy.chances import weigh
from tests.positions import play_out, varied_hand

CHOICES = [
    game for seed in range(6) for game in varied_hand(seed).timeline() if game.legal_cards[1:]
][::3]


@pytest.mark.slow
def test_following_the_hint_is_never_marked_down_and_the_expert_plays_it():
    for game in CHOICES:
        view, hint = game.view(), ft.hint(game.view())
        assert ft.BOTS["expert"](view, Random(0)) == hint.card
        assert sorted(option.card for option in hint.options) == list(view.legal_cards)
        assert hint.card in hint.cards
        best = hint.options[0]
        for option in hint.options:
            grade = ft.grade(view, option.card)
            assert grade.best == hint.card
            if (
                best.win_chance - option.win_chance <= min(max(best.margin, option.margin), 0.05)
                and not view.rules.uses_chips
            ):
                assert grade.label == "good"
            elif grade.label != "good":
                assert grade.loss == max(best.win_chance - option.win_chance, 0)


@pytest.mark.slow
@pytest.mark.parametrize("ideas", [frozenset(), *(idea.so_far for idea in Idea)], ids=len)
def test_a_limited_hint_keeps_to_its_ideas_and_is_still_good(ideas):
    for game in CHOICES:
        hint = ft.hint(game.view(), ideas=ideas)
        assert hint.idea is None or hint.idea in ideas
        assert ft.grade(game.view(), hint.card, ideas=ideas).label == "good"
        assert "block" not in hint.text or Idea.BLOCKING in ideas or hint.idea == "which-seven"


@pytest.mark.slow
def test_moving_hidden_cards_never_changes_a_hint():
    for game in CHOICES[::4]:
        others = game.view().others
        hidden = iter(Random(1).sample(game.view().unseen, len(game.view().unseen)))
        hands = tuple(
            ft.cards([next(hidden) for _ in hand]) if seat in others else hand
            for seat, hand in enumerate(game.hands)
        )
        first = ft.hint(game.view())
        weigh.cache_clear()
        assert ft.hint(replace(game, hands=hands).view()) == first


def test_the_rule_of_thumb_is_the_reason_when_it_decides():
    hand = "8♦ K♦ 6♣ 2♠ 4♠ 10♠ 3♥ 5♥ 9♥ J♥ 9♣ 10♣"
    view = ft.View.position("7♦ 7♣", hand)
    hint = ft.hint(view)
    assert (hint.card, hint.idea) == (ft.card("8♦"), Idea.BLOCKING)
    assert hint.cards == ft.cards("8♦ 6♣ K♦")
    assert "your K♦, which needs four diamonds" in ft.hint(view, ideas=["far-cards"]).text
    assert "8♦" not in hint.nudge
    assert ft.grade(view, "6♣").label != "good"


def test_the_clue_is_the_reason_when_reading_overrules_the_rule():
    position = {"layout": "A♠-10♠ A♥-K♥ A♦-J♦ A♣-K♣", "hand": "J♠ Q♦", "hand_sizes": [2, 2, 1]}
    assert ft.hint(ft.View.position(**position), "blocker").card == ft.card("Q♦")
    hint = ft.hint(ft.View.position(**position, moves="pass J♦ A♠ pass 10♠"), "blocker")
    assert (hint.card, hint.idea) == (ft.card("J♠"), Idea.TRACKING)
    assert "probably played J♦ to reach K♦. Keeping Q♦ makes Seat 2 wait." in hint.text


def test_cards_that_do_the_same_say_why_they_tie():
    view = ft.View.position("A♠-Q♠ A♥-Q♥ 7♦ 7♣", "K♠ K♥ 2♦ 3♣ 9♣ J♦")
    assert "Neither K♠ nor K♥ opens anything" in ft.hint(view).text
    assert {ft.grade(view, card).label for card in view.legal_cards} == {"good"}


def test_forced_moves_are_not_graded():
    forced, stuck = ft.View.position("7♠", "8♠ K♦"), ft.View.position("7♠", "K♦")
    assert (ft.hint(forced).card, ft.grade(forced, "8♠").label) == (ft.card("8♠"), "forced")
    assert (ft.hint(stuck).card, ft.hint(stuck).options) == (None, ())
    assert ft.grade(stuck, None).label == "forced"


def test_the_bands():
    labels = [label_for(loss) for loss in (0, 0.079, 0.08, 0.199, 0.2)]
    assert labels == ["good", "slip", "mistake", "mistake", "blunder"]


def test_passes_are_carried_through_to_the_card():
    table = "A♠-10♠ 3♥-Q♥ 2♦-K♦ 2♣-Q♣"
    view = ft.View.position(table, "J♠ 2♥", hand_sizes=[3, 3, 1], moves="2♦ 2♣ pass")
    hint = ft.hint(view, "random", names=["You", "Mina", "Zara", "Theo"])
    assert hint.card == ft.card("2♥")
    assert "Theo passed on K♥, A♦, A♣ and K♣, so probably has Q♠ or K♠." in hint.text


def test_three_cards_that_tie_share_one_reason():
    view = ft.View.position("2♠-Q♠ A♥-Q♥ 7♦ 7♣", "A♠ K♠ K♥ 5♦ 9♣")
    assert "None of them opens anything" in ft.hint(view).text


def with_chances(view, chances, margin):
    """The evaluation of a position, with other numbers put in."""
    found = numbers(view, "blocker")
    prospects = {
        card: replace(
            found.after(card),
            win_chance=chance,
            margin=margin,
            expected=chance,
            expected_margin=margin,
        )
        for card, chance in zip(view.legal_cards, chances, strict=True)
    }
    gaps = dict.fromkeys(found._gap_margins, margin)
    return replace(found, best=view.legal_cards[0], _prospects=prospects, _gap_margins=gaps)


@pytest.mark.parametrize(
    ("chances", "margin", "is_marked_down", "is_settled"),
    [
        ((0.75, 0.68), 0.06, True, False),
        ((0.75, 0.72), 0.06, False, False),
        ((0.75, 0.72), 0.01, True, True),
        ((0.75, 0.74), 0.001, False, True),
        ((0.01, 0), 0, False, True),
        ((0.035, 0), 0, False, True),
    ],
)
def test_a_verdict_agrees_with_the_numbers(chances, margin, is_marked_down, is_settled):
    view = ft.View.position("7♠", "6♠ 8♠ K♦")
    evaluation = with_chances(view, chances, margin)
    assert bool(evaluation.cost(ft.card("8♠"))) == is_marked_down
    assert evaluation.is_settled == is_settled


def lost_hand(rules="play-or-pay"):
    """With 10♦ A♣ J♣ Q♣ in hand, and no way to win."""
    return play_out(ft.Game.deal(4, 111, rules)).timeline()[49].view()


def test_where_the_rules_use_chips_the_coach_aims_at_them():
    view = lost_hand()
    hint, graded = ft.hint(view, "blocker"), ft.grade(view, "10♦", "blocker")
    assert (hint.aim, hint.card, hint.idea) == ("chips", ft.card("J♣"), "counting-chips")
    best, other = hint.options
    assert graded.label != "good" and "chip" in graded.text and "chip" in graded.nudge
    assert graded.chips_lost == best.chips - other.chips > 0.5
    assert graded.loss == best.win_chance - other.win_chance


def test_aiming_at_the_win_changes_the_verdict_but_not_what_the_numbers_mean():
    view = lost_hand()
    for_chips, to_win = ft.hint(view, "blocker"), ft.hint(view, "blocker", aim=" Win")
    assert "chip" not in to_win.text
    assert ft.grade(view, "10♦", "blocker", aim="win").label == "good"
    assert {(o.card, o.win_chance, o.chips) for o in to_win.options} == {
        (o.card, o.win_chance, o.chips) for o in for_chips.options
    }


def test_with_no_chips_at_stake_the_aim_is_the_win():
    hint = ft.hint(lost_hand("family"), aim="chips")
    assert (hint.aim, {option.chips for option in hint.options}) == ("win", {0})


def test_a_position_has_the_antes_and_its_passes_in_the_pot():
    position = partial(ft.View.position, "7♠", "8♠ K♦", rules="pennies", moves="7♠ pass")
    assert (position().pot, position(pot=20).pot) == (9, 20)


def test_the_coach_names_all_that_holding_back_will_cost():
    rules = replace(ft.Rules.named("hoyle"), honour_system=True)
    game = ft.Game.from_hands(["7♠ A♥-6♥", "A♠-6♠ 7♥-K♥ A♦-K♦", "8♠-K♠ A♣-K♣"], rules)
    said = ft.explain(game.view(), None).text
    assert "you pay three chips" in said and "five chips to whoever has its 6" in said
    passed = game.pass_turn()
    caught = passed.play("7♦").play("7♣").play("7♠")
    assert [b - a for a, b in zip(passed.net_chips, caught.net_chips, strict=True)] == [-13, 5, 5]


def test_a_player_who_cannot_win_is_told_so():
    rules = replace(ft.Rules.named("play-or-pay"), honour_system=True)
    game = ft.Game.from_hands(["7♠ 7♥ A♥-6♥", "A♠-6♠ 8♥-K♥ A♦-K♦", "8♠-K♠ A♣-K♣"], rules)
    assert "cannot win" not in ft.hint(game.view()).text
    view = game.pass_turn().play("7♦").play("7♣").view()
    hint = ft.hint(view)
    assert "cannot win" in hint.text and "cannot win" in ft.hint(view, aim="win").text
    assert {option.win_chance for option in hint.options} == {0}


def test_a_built_in_bot_stands_for_its_name():
    view = CHOICES[0].view()
    assert ft.hint(view, ft.BOTS["blocker"]) == ft.hint(view, "blocker") != ft.hint(view, "random")


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda view: ft.grade(view, "K♦"), "K♦ must wait"),
        (lambda view: ft.grade(view, None), "may not pass"),
        (lambda view: ft.explain(view, "K♦ 8♠"), "Expected one card"),
        (lambda view: ft.hint(view, "grandma"), "No opponent is called"),
        (lambda view: ft.hint(view, ideas=["luck"]), "not an idea"),
        (lambda view: ft.hint(view, names=["Me"]), "one name for each"),
        (lambda view: ft.hint(view, ideas=5), "not an idea"),
        (lambda view: ft.hint(view, aim="fun"), "The aim is"),
        (lambda view: ft.grade(view, "6♠", aim=3), "Expected text"),
        (lambda view: ft.hint(view, names=5), "one name for each"),
        (lambda view: ft.hint(view, lambda view, rng: None), "Use None for a bot of your own"),
        (lambda _: ft.hint(ft.Game.deal()), "needs a view"),
        (lambda _: ft.hint(varied_hand(1).view()), "The hand is over"),
    ],
)
def test_a_bad_question_names_its_cause(ask, words):
    with pytest.raises(ft.FanTanError, match=words):
        ask(ft.View.position("7♠", "6♠ 8♠ K♦"))


def test_under_the_honour_system_a_pass_proves_nothing():
    for honour in False, True:
        view = ft.View.position("7♠", "K♦", rules=ft.Rules(honour_system=honour), moves="7♠ pass")
        (clue,) = (clue for clue in read_table(view) if clue.turn == 1)
        assert (clue.seat, clue.cards) == (3, ft.cards("6♠ 8♠ 7♥ 7♦ 7♣"))
        assert (clue.certain, "held back" in clue.text) == (not honour, honour)


def test_each_tip_turns_up_once_and_only_at_a_choice():
    seen = []
    for seed, rules in product(range(10), ["play-or-pay", "badam-satti", ft.Rules(play_on=True)]):
        for game in play_out(ft.Game.deal(4, seed, rules)).timeline():
            if tip := new_tip(game.view(), seen):
                assert len(game.legal_cards) > 1
                seen.append(tip.key)
    assert sorted(seen) == sorted(tip.key for tip in TIPS)
    assert new_tip(ft.View.position("", "7♠ 7♥ K♥"), []).key == "which-seven"


@pytest.mark.slow
def test_a_bot_is_never_given_a_motive_that_it_does_not_have():
    def said(bot):
        views = [game.view() for game in play_out(ft.Game.deal(4, 3), bot).timeline()[8::2]]
        return " ".join(clue.text for view in views for clue in read_table(view, bot))

    assert "as a block" in said("blocker") and "leads to" in said("blocker")
    assert "as a block" not in said("long-suit")
    assert not re.search("as a block|leads to", said("random"))


def test_a_spare_card_is_not_blamed_for_a_wrong_choice_at_the_next_turn():
    """The clues say to keep 10♦ for last, which the play-outs' rule cannot know."""
    moves = (
        "7♠ pass pass 7♦ 8♦ pass pass 6♦ 8♠ pass 5♦ 9♦ 4♦ pass 3♦ 7♣ 8♣ 9♣ 6♣ 9♠ 10♣ 5♣ 2♦ A♦ 4♣ "
        "3♣ 2♣ A♣ pass J♣ Q♣ 7♥ 6♥ 5♥ K♣ 6♠ 8♥ 4♥ 5♠ pass pass 9♥ 4♠ 10♥ 3♠ J♥ 3♥ Q♥ 2♠ K♥"
    )
    table = "2♠-9♠ 3♥-K♥ A♦-9♦ A♣-K♣"
    view = ft.View.position(table, "A♠ 10♠ 10♦", hand_sizes=[2, 2, 4], moves=moves)
    labels = [ft.grade(view, card, "blocker").label for card in view.legal_cards]
    assert labels == ["good", "good", "blunder"]
