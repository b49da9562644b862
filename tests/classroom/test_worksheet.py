import re

import pytest

from fantan.classroom.plans import PLANS
from fantan.classroom.worksheet import worksheet
from fantan.strategy.evaluator import evaluate

PLAYERS = ["Mina", "Theo", "Zara", "Omar"]


@pytest.mark.parametrize("number", range(1, 7))
def test_the_key_answers_what_the_paper_asks(number):
    *fitting, first, second, dealing, chips = worksheet(number)
    assert len(fitting) == 6
    for task in fitting:
        down = {(card.suit, card.rank) for card in task.view.layout.cards}
        fits = {
            card
            for card in task.view.hand
            if card.rank == 7 or {(card.suit, card.rank - 1), (card.suit, card.rank + 1)} & down
        }
        assert set(task.answer.cards) == fits
        assert (task.answer == "Pass") == (not fits)

    for task in first, second:
        assert len(task.view.legal_cards) == 2 and not task.view.history
        again = evaluate(task.view, seed=99)
        assert str(max(task.view.legal_cards, key=again.chance)) == task.answer

    *before, jack = dealing.question.cards
    assert jack.rank == 11 and all(card.rank != 11 for card in before)
    dealer, opener = PLAYERS[len(before) % 4], PLAYERS[(len(before) + 1) % 4]
    assert dealing.answer == f"{dealer} deals. {opener} goes first."

    passes = int(re.search(r"after (\d) passes", chips.question)[1])
    assert chips.question.startswith("Four players each put two chips")
    assert chips.answer == f"{4 * 2 + passes} chips"


def test_a_worksheet_and_its_key_can_be_printed_on_different_days():
    assert worksheet(1) == worksheet(1) != worksheet(2)


def test_the_plans_fill_their_time():
    assert [plan.minutes for plan in PLANS] == [45, 20]
