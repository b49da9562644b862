"""Each key is worked out again from what its paper shows, and by other means."""

import re
from fractions import Fraction
from functools import partial

import pytest

from fantan.classroom.paper.plans import PLANS
from fantan.classroom.paper.scoring import scored_example
from fantan.classroom.paper.worksheets.chances import chances_questions
from fantan.classroom.paper.worksheets.clues import clue_questions
from fantan.classroom.paper.worksheets.rules import rules_questions
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS
from fantan.classroom.paper.worksheets.tactics import tactics_questions
from fantan.engine.cards import card_at
from fantan.engine.game import Game
from fantan.engine.turns import play_on
from fantan.engine.view import Move
from fantan.strategy.evaluator import evaluate
from fantan.strategy.fixed_bots import bot_move
from tests.classroom.pupils import WEEKS

PLAYERS = ["Mina", "Theo", "Zara", "Omar"]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 7))
def test_the_key_answers_what_the_paper_asks(number):
    *fitting, first, second, dealing, redealing = rules_questions(number)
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
        assert set(task.view.legal_cards) <= set(task.why.cards) and "Seat" not in task.why

    assert dealing.question != redealing.question
    for task in dealing, redealing:
        *before, jack = task.question.cards
        assert jack.rank == 11 and all(card.rank != 11 for card in before)
        dealer, opener = PLAYERS[len(before) % 4], PLAYERS[(len(before) + 1) % 4]
        assert task.answer == f"{dealer} deals. {opener} goes first."


def figures(text):
    """Its numbers, apart from those of cards."""
    return [int(each.replace("−", "-")) for each in re.findall(r"[+−]?\b\d+\b(?![♠♥♦♣])", text)]


def check_choice(task):
    """On other deals than the key's, the answer is still ahead by far more than the margin."""
    again, better = evaluate(task.view, seed=99), task.answer.cards[-1]
    (worse,) = set(task.view.legal_cards) - {better}
    gap = again.worth(better) - again.worth(worse)
    assert gap > max(0.05, 2 * again.gap_margin(better, worse))
    return again.after(better), again.after(worse)


def check_wins(task):
    better, worse = check_choice(task)
    _hundred, more, fewer = figures(task.why)
    assert [more, fewer] == pytest.approx([100 * better.win_chance, 100 * worse.win_chance], abs=6)
    return more, fewer


def others_cards(view, suit, ranks):
    cards = {card_at(suit, rank) for rank in ranks}
    return cards - {*view.hand, *view.layout.cards}


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2])
def test_the_key_to_the_tactics_sheet(number):
    *leads, needs, far, blocks, block, risky, luck = tactics_questions(number)
    assert len(leads) == 2
    for lead in leads:
        (seven,) = lead.answer.cards
        ends = {card for card in lead.view.hand if card.rank in (1, 2, 12, 13)}
        assert {card for card in ends if card.suit == seven.suit} == ends & set(lead.why.cards)
        assert {card.suit for card in ends} & {c.suit for c in lead.view.legal_cards} == {
            seven.suit
        }
    *_, (more, fewer) = map(check_wins, [*leads, far, block, risky])
    assert (figures(luck.question)[1::2], figures(luck.answer)) == ([more, fewer], [100 - more])

    (card,) = needs.question.cards
    on_the_way = others_cards(
        needs.view, card.suit, range(min(card.rank, 7), max(card.rank, 7) + 1)
    )
    assert (int(needs.answer), set(needs.why.cards)) == (len(on_the_way), on_the_way)
    (card,) = blocks.question.cards
    beyond = range(card.rank, 14) if card.rank > 7 else range(1, card.rank)
    behind = others_cards(blocks.view, card.suit, beyond)
    assert (int(blocks.answer), set(blocks.why.cards)) == (len(behind), behind)


def holders(view):
    """For each hidden card, the chance that each player has it, by the passes alone."""
    weighed = evaluate(view, read=False, deals=4000)
    return {
        card: {name: weighed.holds(seat, card) for seat, name in enumerate(PLAYERS[:3], 1)}
        for card in view.unseen
    }


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2])
def test_the_key_to_the_clues_sheet(number):
    cannot, must, plain, passed, leader, saving, bill, contest = clue_questions(number)
    for task, chance in (cannot, 0), (must, 1):
        chances = holders(task.view)[task.question.cards[0]]
        assert [name for name in chances if chances[name] == chance] == [task.answer]
    for task in plain, passed:
        (name,) = (name for name in PLAYERS if name in task.question)
        held, hidden = figures(task.answer)
        chance = holders(task.view)[task.question.cards[0]][name]
        assert held / hidden == pytest.approx(chance, abs=0.03)
    assert figures(passed.answer)[1] < len(passed.view.unseen)

    hers = {card for card, chances in holders(leader.view).items() if chances["Zara"]}
    assert leader.view.hand_sizes[3] == 1 and hers == set(leader.answer.cards[:-1])
    assert check_choice(leader)[0].win_chance == 1
    better, worse = check_choice(saving)
    assert better.passes < worse.passes
    assert figures(saving.why) == pytest.approx([better.chips - worse.chips], abs=1)

    assert figures(bill.answer) == [1 + sum(figures(bill.question))]
    chips = figures(contest.question)
    lead = sum(chips[:3]) - sum(chips[3:])
    assert contest.answer == f"{'Mina' if lead > 0 else 'Theo'}, by {abs(lead)} chips"


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_key_to_the_chances_sheet(number):
    top, expected, plain, passed, run, wins, ten, pooled = chances_questions(number)
    chances = [Fraction(task.answer.split()[0]) for task in (top, plain, passed, run)]
    assert chances[::3] == [Fraction(len(top.question.cards), 52), Fraction(1, 4)]
    assert 4 * int(expected.answer) == figures(expected.question)[0]
    for task, chance in zip((plain, passed), chances[1:], strict=False):
        name = "Mina" if "Mina" in task.question else "Theo"
        sampled = holders(task.view)[task.question.cards[0]][name]
        assert float(chance) == pytest.approx(sampled, abs=0.03)
        assert chance == Fraction(*figures(task.why)[::-1])
    assert figures(wins.why) in ([4, 22], [5, 8])
    assert (figures(ten.why), figures(pooled.answer)) == ([30, 1, 5, 92], [30])


@pytest.mark.slow
@pytest.mark.parametrize("sheet", WORKSHEETS.values(), ids=list(WORKSHEETS))
def test_a_worksheet_and_its_key_can_be_printed_on_different_days(sheet):
    assert sheet.questions(1) == sheet.questions(1) != sheet.questions(2)


def test_the_plans_fill_their_time_and_agree_with_their_weeks():
    minutes = {key: plan.minutes for key, plan in PLANS.items()}
    assert minutes == {"rules": 45, "tactics": 45, "tournament": 45, "chances": 45, "short": 20}
    rules, tactics, tournament = (WEEKS[key] for key in ("rules", "tactics", "tournament"))
    assert (rules.lessons, rules.deals, len(rules.questions())) == ((1, 2, 3, 4, 5), 1, 10)
    assert all(PLANS[key].parts[0].minutes >= 5 for key in ("rules", "tactics", "tournament"))
    assert (tactics.lessons, tactics.deals, len(tactics.questions())) == ((7, 8, 9), 1, 6)
    assert (tournament.lessons, tournament.deals, len(tournament.questions())) == ((6, 10), 3, 4)
    assert tournament.rules == "play-or-pay"


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_score_sheets_sums_are_the_games(players):
    for seed in range(5):
        deal = Game.deal(players, seed, "play-or-pay")
        game = play_on(deal, partial(bot_move, "blocker"))[-1]
        longest = max(map(len, deal.hands))
        paid = {
            seat: 1 + (len(dealt) < longest) + game.history.count(Move(seat, None)) + len(left)
            for seat, (dealt, left) in enumerate(zip(deal.hands, game.hands, strict=True))
            if left
        }
        won = sum(paid.values())
        assert game.net_chips == tuple(-paid.get(seat, -won) for seat in range(players))


def test_the_score_sheets_example_follows_its_own_steps():
    columns = zip(*scored_example(), strict=True)
    seats = [(len(marks), int(left), *figures(chips)) for marks, left, chips in columns]
    assert all(chips == -(1 + passes + left) for passes, left, chips in seats if left)
    assert sum(chips for *_, chips in seats) == 0 and any(passes for passes, *_ in seats)
