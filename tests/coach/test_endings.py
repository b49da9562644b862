from itertools import permutations

import fantan as ft
from fantan.coach.endings import can_work_out, possible_deals, sure_cards
from tests.coach.facts import can_force_a_win
from tests.positions import play_out


def every_deal(view):
    """By brute force, for a position with no history."""
    sizes, deals = [view.hand_sizes[seat] for seat in view.others], set()
    for order in permutations(view.unseen):
        cards = iter(order)
        deals.add(tuple(frozenset(next(cards) for _ in range(size)) for size in sizes))
    return [ft.Game.from_hands([view.hand, *deal], layout=view.layout) for deal in deals]


def test_keep_the_block_for_last():
    table = "A♠-Q♠ A♥-10♥ A♦-K♦ A♣-K♣"
    view = ft.View.position(table, "K♠ J♥", hand_sizes=[1, 1])
    assert sure_cards(view) == ft.cards("K♠")


def test_a_pass_can_make_a_win_certain():
    table, sizes = "A♠-Q♠ A♥-9♥ 2♦-Q♦ A♣-K♣", [1, 4]
    assert len(possible_deals(ft.View.position(table, "10♥ K♠", hand_sizes=sizes))) == 5
    assert not sure_cards(ft.View.position(table, "10♥ K♠", hand_sizes=sizes))
    view = ft.View.position(table, "10♥ K♠", hand_sizes=sizes, moves="pass Q♦")
    assert len(possible_deals(view)) == 4
    view = ft.View.position(table, "10♥ K♠", hand_sizes=sizes, moves="Q♦ pass 9♥")
    assert sure_cards(view) == ft.cards("K♠")


def test_a_sure_card_wins_in_every_deal_against_any_play():
    sure = unsure = 0
    for seed in range(60):
        for game in play_out(ft.Game.deal(3, seed)).timeline()[:-1]:
            seen = game.view()
            if len(seen.legal_cards) < 2 or len(seen.hand) > 3 or len(seen.unseen) > 6:
                continue
            sizes = [seen.hand_sizes[seat] for seat in seen.others]
            view = ft.View.position(seen.layout, seen.hand, hand_sizes=sizes)
            assert can_work_out(view)
            deals = every_deal(view)
            assert len(deals) == len(possible_deals(view))
            for card in view.legal_cards:
                always = all(can_force_a_win(deal.play(card), 0) for deal in deals)
                claimed = card in sure_cards(view)
                # With later choices to make, seeing the hands can win where no one plan does.
                assert claimed == always if len(view.hand) == 2 else claimed <= always
                sure, unsure = sure + claimed, unsure + (not always)
    assert min(sure, unsure) > 5


def test_an_ending_asks_the_rules_what_may_be_played(monkeypatch):
    def jack_comes_last(layout, rules):
        return layout.next_cards.without(ft.card("J♥")) or layout.next_cards

    # Nobody else can go out in one turn, so K♠ and then J♥ wins, unless J♥ has to wait.
    view = ft.View.position("A♠-Q♠ A♥-10♥ A♦-10♦ A♣-K♣", "K♠ J♥", hand_sizes=[3, 2])
    work_out = sure_cards.__wrapped__  # without the cache
    assert ft.card("K♠") in work_out(view)
    monkeypatch.setattr("fantan.coach.endings.next_cards", jack_comes_last)
    assert ft.card("K♠") not in work_out(view)
