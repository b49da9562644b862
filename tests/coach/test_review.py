import fantan as ft
from fantan.coach.review import review
from tests.positions import play_out


def test_the_review_repeats_what_was_said_at_the_time():
    game = play_out(ft.Game.deal(4, 3), "random")
    looked, timeline = review(game, 0, "random"), game.timeline()
    choices = [t for t, then in enumerate(timeline) if then.turn == 0 and then.legal_cards[1:]]
    assert [choice.turn for choice in looked.choices] == choices
    for turn, view, grade in looked.choices:
        assert grade == ft.grade(timeline[turn].view(), game.history[turn].card, "random")
        assert dict(looked.chances)[turn] == ft.hint(view, "random").options[0].win_chance
    assert looked.chances[-1] == (len(game.history), game.winner == 0)
    losses = sorted((choice.grade.loss for choice in looked.choices), reverse=True)
    assert [choice.grade.loss for choice in looked.costliest] == [x for x in losses[:3] if x]


def test_the_luck_of_the_deal_does_not_depend_on_the_play():
    deal = ft.Game.deal(4, 3)
    one, other = (review(play_out(deal, bot), 0) for bot in ("random", "blocker"))
    assert (one.deal_chance, one.luck_text) == (other.deal_chance, other.luck_text)
    assert one.lost > other.lost


def test_luck_is_judged_against_other_deals_at_the_same_table():
    deals = [ft.Game.deal(4, seed) for seed in range(100, 112)]
    said = [review(deal, 0, "random").luck_text for deal in deals]
    assert {text.split()[3] for text in said} == {"lucky", "ordinary", "hard"}
