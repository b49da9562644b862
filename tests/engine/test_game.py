import copy
import pickle
import re
from collections import Counter
from dataclasses import FrozenInstanceError, replace

import pytest

import fantan as ft
from fantan.engine.dealing import draw_for_dealer
from fantan.engine.verdict import Reason

SUITS = ["A♠-K♠", "A♥-K♥", "A♦-K♦", "A♣-K♣"]


def played(game, moves):
    for move in moves.split():
        game = game.move(None if move == "pass" else move)
    return game


def honour(name):
    return replace(ft.Rules.named(name), honour_system=True)


@pytest.mark.parametrize(
    ("table", "playable"),
    [
        ("4♠-J♠ 3♥-8♥ 5♦-9♦ 7♣-8♣", "3♠ Q♠ 2♥ 9♥ 4♦ 10♦ 6♣ 9♣"),
        ("4♠-9♠ A♥-7♥ 6♦-K♦ 6♣-J♣", "3♠ 10♠ 8♥ 5♦ 5♣ Q♣"),
        ("", "7♠ 7♥ 7♦ 7♣"),
    ],
)
def test_what_can_go_next(table, playable):
    assert ft.Layout.from_cards(table).next_cards == ft.cards(playable)


def test_a_high_ace_follows_the_king_and_not_the_two():
    assert ft.card("A♠") in ft.Layout.from_cards("7♠-K♠", ace_high=True).next_cards
    assert ft.card("A♠") not in ft.Layout.from_cards("2♠-7♠", ace_high=True).next_cards


@pytest.mark.parametrize(
    ("name", "pots"), [("pennies", [5, 8, 8, 8]), ("play-or-pay", [5, 4, 8, 8])]
)
def test_opening_pots(name, pots):
    assert [ft.Game.deal(players, 1, name).pot for players in (3, 4, 5, 6)] == pots


def test_the_extra_chip_can_be_switched_off():
    rules = replace(ft.Rules.named("play-or-pay"), extra_chip=False)
    assert ft.Game.deal(5, 1, rules).net_chips == (-1,) * 5


def test_a_seed_gives_the_same_deal_in_every_release():
    game = ft.Game.deal(4, seed=1)
    assert game.dealer == 3
    assert [str(hand) for hand in game.hands] == [
        "8♠ A♥ 4♥ 4♦ 5♦ 6♦ 8♦ J♦ K♦ 2♣ 3♣ 4♣ 9♣",
        "10♠ J♠ 2♥ Q♥ A♦ 2♦ 3♦ 7♦ 9♦ A♣ 5♣ 6♣ 7♣",
        "7♠ 9♠ Q♠ 5♥ 7♥ 10♥ J♥ 10♦ Q♦ 8♣ 10♣ Q♣ K♣",
        "A♠ 2♠ 3♠ 4♠ 5♠ 6♠ K♠ 3♥ 6♥ 8♥ 9♥ K♥ J♣",
    ]


def test_without_a_seed_each_deal_is_fresh():
    assert ft.Game.deal().hands != ft.Game.deal().hands


def test_the_shuffle_favours_no_seat():
    deals = (ft.Game.deal(4, seed, dealer=0).hands for seed in range(800))
    holders = Counter(next(s for s in range(4) if ft.card("7♦") in hands[s]) for hands in deals)
    assert all(160 < holders[seat] < 240 for seat in range(4))


@pytest.mark.parametrize("players", range(3, 9))
def test_the_first_jack_deals_and_longer_hands_start_on_the_left(players):
    for seed in range(10):
        game, drawn = ft.Game.deal(players, seed), draw_for_dealer(seed)
        assert [card.rank == 11 for card in drawn] == [False] * (len(drawn) - 1) + [True]
        assert game.dealer == (len(drawn) - 1) % players
        assert game.turn == (game.dealer + 1) % players
        sizes = [len(game.hands[(game.turn + step) % players]) for step in range(players)]
        assert sizes == sorted(sizes, reverse=True)
        assert sizes[0] - sizes[-1] <= 1


@pytest.mark.parametrize(
    ("rules", "before", "move", "reason", "words"),
    [
        ("family", "", "8♠", Reason.SEVEN_NOT_DOWN, "needs 7♠ first"),
        ("family", "7♠ 7♥ 7♦ 7♣", "10♠", Reason.GAP, "needs 8♠ 9♠ first"),
        ("family", "", "7♥", Reason.NOT_YOUR_CARD, "not in this player's hand"),
        ("family", "7♠", "7♠", Reason.ALREADY_PLAYED, "already on the table"),
        ("hoyle", "", "pass", Reason.MUST_PLAY, "7♠ can be played"),
        ("sevens", "", "6♦", Reason.SEVEN_NOT_DOWN, "needs 7♦ first"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(rules, before, move, reason, words):
    game = played(ft.Game.from_hands(SUITS, rules), before)
    untouched = copy.deepcopy(game)
    with pytest.raises(ft.IllegalMove, match=words) as refusal:
        played(game, move)
    assert refusal.value.verdict.reason is reason
    assert game == untouched


def test_the_ace_does_not_follow_the_king():
    game = ft.Game.from_hands(["A♠-6♠", "A♥-K♥", "A♦-K♦ A♣-K♣"], layout="7♠-K♠")
    with pytest.raises(ft.IllegalMove, match="never follows the king"):
        game.play("A♠")


def test_in_sevens_the_seven_of_diamonds_goes_first():
    game = ft.Game.from_hands(["A♠-K♠", "A♦-K♦ A♥-K♥", "A♣-K♣"], "sevens")
    assert (game.turn, game.legal_cards) == (1, ft.cards("7♦"))
    with pytest.raises(ft.IllegalMove, match="7♦ must be the first card"):
        game.play("7♥")


def test_play_stops_at_once_and_the_winner_takes_the_pot():
    game = ft.Game.from_hands(["7♠", "A♠-6♠ 8♠-K♠ A♥-K♥", "A♦-K♦ A♣-K♣"], "play-or-pay").play("7♠")
    assert (game.is_over, game.winner, game.legal_cards, game.pot) == (True, 0, (), 0)
    assert game.net_chips == (54, -27, -27)
    for move in "6♠", None:
        with pytest.raises(ft.IllegalMove, match="the hand is over"):
            game.move(move)


def test_holding_back_is_fined_once_when_the_card_shows_up():
    game = played(ft.Game.from_hands(SUITS, honour("pennies")), "pass 7♥ 7♦ 7♣")
    assert (game.net_chips[0], game.view().caught) == (-3, ())
    game = played(game, "7♠")
    assert (game.net_chips[0], game.view().caught) == (-6, (0,))
    assert played(game, "8♥ 8♦ 8♣ 8♠").net_chips[0] == -6


def test_under_hoyle_a_held_back_seven_also_pays_its_six_and_eight():
    hands = ["A♠-5♠ 7♠ 9♠-K♠ A♥ A♦", "6♠ 2♥-K♥", "8♠ 2♦-K♦", "A♣-K♣"]
    game = played(ft.Game.from_hands(hands, honour("hoyle")), "pass 7♥ 7♦ 7♣ 7♠")
    assert game.net_chips == (-1 - 1 - 3 - 10, -1 + 5, -1 + 5, -1)


def ending():
    return ft.Game.from_hands(
        ["K♠", "K♥ A♥", "K♦ A♦"], honour("play-or-pay"), layout="A♠-Q♠ 2♥-Q♥ 2♦-Q♦ A♣-K♣"
    )


def test_a_barred_player_who_runs_out_is_skipped_and_the_next_one_out_wins():
    game = played(ending(), "pass K♥ K♦ K♠")
    assert not game.is_over
    assert played(game, "A♥").winner == 1
    skipped = played(game, "pass pass")
    assert (skipped.turn, skipped.net_chips[0]) == (1, game.net_chips[0])


def test_when_nobody_can_win_the_pot_stays():
    game = played(ending(), "pass pass pass K♠ K♥ K♦ A♥ A♦")
    assert (game.is_over, game.winner, game.pot) == (True, None, 8)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: ft.Game.deal(2), "from 3 to 8"),
        (lambda: ft.Game.deal(9), "from 3 to 8"),
        (lambda: ft.Game.deal("four"), "from 3 to 8"),
        (lambda: ft.Game.deal(4, 1.5), "seed must be a whole number"),
        (lambda: ft.Game.deal(4, 1, "poker"), "Choose from family"),
        (lambda: ft.Game.from_hands(SUITS[:3]), "nobody has A♣"),
        (lambda: ft.Game.from_hands([*SUITS, "7♠"]), "7♠ is there twice"),
        (lambda: ft.Game.from_hands([*SUITS, ""]), "Seat 4 has no cards"),
        (lambda: ft.Game.from_hands("7♠ 8♠"), "as a list"),
        (lambda: ft.Game.from_hands(SUITS, dealer=4), "from 0 to 3"),
        (lambda: ft.Rules(ante=-1), "ante must be a whole number"),
        (lambda: ft.Rules(ace_high="no"), "True or False"),
        (lambda: ft.Rules(first_card="8♦"), "must be a seven"),
    ],
)
def test_bad_input_names_its_cause(make, words):
    with pytest.raises(ft.FanTanError, match=re.escape(words)):
        make()


def test_rule_names_are_forgiving():
    assert ft.Rules.named(" Play or Pay ") == ft.Rules.named("play_or_pay")
    assert replace(ft.Rules.named("hoyle"), ace_high=True).name == "hoyle"
    assert ft.Rules(ante=9).name == "custom"


def test_values_are_frozen_hashable_and_can_be_pickled():
    game = played(ft.Game.from_hands(SUITS, "hoyle"), "7♠ 7♥")
    for value in game, game.view(), game.rules, game.layout, game.hands[0][0]:
        assert {value: 1}[pickle.loads(pickle.dumps(value))]
    with pytest.raises(FrozenInstanceError):
        game.turn = 0


def test_reprs_rebuild_their_values():
    layout = ft.Layout.from_cards("6♠-A♠ 7♥", ace_high=True)
    rules = ft.Rules(ante=3, first_card="7♣")
    for value in ft.card("7s"), ft.cards("7s qh"), layout, rules, ft.Rules.named("hoyle"):
        assert eval(repr(value), vars(ft)) == value


def test_what_a_move_carries_forward_is_what_the_fields_would_give():
    rules = replace(ft.Rules.named("hoyle"), honour_system=True, first_card="7♦", ace_high=True)
    game = ft.Game.deal(5, 3, rules)
    while not game.is_over:
        holds_back = len(game.history) % 7 == 3
        game = game.move(game.legal_cards[0] if game.legal_cards and not holds_back else None)
        afresh = replace(
            game, layout=replace(game.layout), hands=tuple(ft.cards(hand) for hand in game.hands)
        )
        assert (game, game.pot, game.legal_cards) == (afresh, afresh.pot, afresh.legal_cards)
        assert vars(game.view()) == vars(afresh.view())
        assert game.legal_cards == replace(game.view()).legal_cards
    assert game.hold_backs


def test_a_replaced_field_leaves_nothing_stale():
    game = ft.Game.from_hands(SUITS).play("7♠")
    assert replace(game, turn=0, carried=5).legal_cards == ft.cards("6♠ 8♠")
    assert replace(game, carried=5).pot == game.pot + 5
    view = game.view()
    assert replace(view, hand=view.hand[7:]).legal_cards == ()  # a slice is a plain tuple
    with pytest.raises(AttributeError):
        view.hand.bits = 0
