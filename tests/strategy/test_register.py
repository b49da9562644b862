"""One entry in the register makes a bot work everywhere."""

import pytest

import fantan as ft
from fantan import lab
from fantan.coach.clues import Sign, clues_in
from fantan.strategy.bots import PROFILES, Profile, register, rule_bot
from fantan.strategy.evaluator import evaluate
from fantan.strategy.playouts.score_tables import score_table
from fantan.table.form import blank_form
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from tests.positions import play_out


def high_rank(view, card):
    return 10 * card.rank  # a far wider spread than that of any rule so far


def by_turn(view, rng):
    return view.legal_cards[len(view.history) % len(view.legal_cards)]


@pytest.fixture(
    params=[rule_bot("sixth", high_rank, "bold", blocks=False), Profile("sixth", by_turn, "bold")],
    ids=["with a rule", "without"],
)
def sixth(request):
    register(request.param)
    yield request.param
    del PROFILES["sixth"], ft.BOTS["sixth"]


def midgame(bot):
    return play_out(ft.Game.deal(4, 1), bot).timeline()[24].view()


def test_a_sixth_bot_is_on_the_menu_and_plays_at_the_table(sixth):
    setup = Setup(seats=("person", "Sixth", "sixth", "sixth"), seed=1)
    assert blank_form(setup)["kinds"]["sixth"] == "Bold bot: sixth"
    sitting = Sitting(setup=setup, games=(ft.Game.deal(4, 1),)).after_bots()
    while not sitting.game.is_over:
        sitting = sitting.move(next(iter(sitting.game.legal_cards), None)).after_bots()
    made = zip(sitting.games, sitting.game.history, strict=False)
    choices = [(game.view(), move.card) for game, move in made if move.seat and move.card]
    assert len(choices) > 20
    assert all(sixth.play(view, None) == card for view, card in choices)


def test_the_coach_believes_of_a_sixth_bot_what_the_register_says(sixth):
    view = midgame("sixth")
    known = evaluate(view, "sixth")
    assert ft.hint(view, sixth.play).card == known.best
    assert sum(known.holds(seat, view.unseen[0]) for seat in view.others) == pytest.approx(1)
    assert (known == evaluate(view)) == (sixth.style is None)
    if sixth.style:
        signs = {clue.sign for clue in clues_in(view, known)}
        assert Sign.BY_ELIMINATION in signs and Sign.KEEPS not in signs


def test_a_sixth_bot_races_as_its_function_does(sixth):
    named = ft.tournament(["sixth", "blocker", "long-suit"], 8)
    plain = ft.tournament([lambda view, rng: sixth.play(view, rng), "blocker", "long-suit"], 8)
    assert named.names[0] == "sixth"
    assert named.win_rates == pytest.approx(plain.win_rates)


def test_the_lab_takes_a_sixth_bot_if_it_has_a_rule(sixth):
    if sixth.style:
        assert lab.compare_tips("sixth", lambda rank, mine: rank, deals=100).gain == 0
    else:
        with pytest.raises(ft.FanTanError, match="not a rule bot"):
            lab.by_seat(4, bot="sixth")


def test_a_program_may_add_to_the_public_bots(monkeypatch):
    monkeypatch.setitem(ft.BOTS, "mine", by_turn)
    assert type(ft.BOTS) is dict
    assert ft.tournament(["mine", by_turn, "random"], 1).names == ("mine", "mine", "random")
    assert Setup(seats=("person", "mine", "random")).seats[1] == "mine"


@pytest.mark.parametrize("name", [name for name, one in PROFILES.items() if one.style])
def test_a_registered_rule_looks_only_at_its_own_suit(name):
    """Otherwise its score table, and so the batches, would play another bot."""
    rule = PROFILES[name].style.rule
    scores = score_table(rule, False).scores
    for game in play_out(ft.Game.deal(4, 2)).timeline():
        for card in game.legal_cards:
            pattern = sum(1 << held.rank - 1 for held in game.view().hand if held.suit == card.suit)
            assert scores[int(card.rank > 7), pattern] == rule(game.view(), card)
