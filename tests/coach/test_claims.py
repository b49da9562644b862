"""What the coach says is true, over thousands of positions from every kind of game."""

import re

import pytest

import fantan as ft
from fantan.coach.advice import numbers
from fantan.coach.reading import read_table
from fantan.engine.cards import DECK
from fantan.strategy import evaluator
from fantan.strategy.beliefs import chains
from tests.coach.claims import CLAIMS, PATTERNS, check
from tests.coach.claims_of_fact import LEGALITY
from tests.coach.facts import NAMES, Facts, cards_named, named
from tests.positions import varied_hand


def positions(seeds, bot):
    return [game for seed in seeds for game in varied_hand(seed, bot).timeline()]


def explanations(game, cards):
    facts, seen = Facts(game), set()
    for card in cards:
        said = ft.explain(game.view(), card)
        seen |= check(said.text, facts, card)
        legal = card in game.legal_cards if card else not (game.legal_cards or game.is_over)
        assert said.legal == legal
        assert [str(card) for card in said.cards] == list(dict.fromkeys(named(said.text)))
    return seen


def subject_of(grade):
    return (
        grade.best
        if grade.cost or re.search("best try|is fine, though", grade.text)
        else grade.card
    )


def advice(game, opponents, ideas, guesses):
    view, names = game.view(), NAMES[: game.players]
    hint = ft.hint(view, opponents, ideas=ideas, names=names)
    grades = [ft.grade(view, o.card, opponents, ideas=ideas, names=names) for o in hint.options]
    facts = Facts(game, numbers(view, opponents))
    facts.good, facts.guesses = {str(grade.card): not grade.cost for grade in grades}, guesses
    said = [(hint.text, hint.card), (hint.nudge, None)]
    said += [(option.text, option.card) for option in hint.options]
    for grade in grades:
        said += [(grade.text, subject_of(grade)), (grade.nudge, grade.card)]
        assert grade.best not in grade.nudge.cards
    assert all(text.count(". ") + text.count("? ") < 3 for text, _ in said), "three sentences"
    assert {str(card) for card in hint.cards} >= {
        card for card in facts.good if facts.behind_best(card) > 0.15
    }
    said += [(clue.text, None) for clue in read_table(view, opponents, names=names)]
    assert all(text.cards == cards_named(text) for text, _ in said)
    return set().union(*(check(text, facts, subject) for text, subject in said))


def shapes(claims):
    return {pattern for pattern, shape in zip(PATTERNS, CLAIMS, strict=True) if shape in claims}


def test_every_explanation_is_true():
    seen, games = set(), positions(range(40), "random")
    assert len(games) > 2000
    for at, game in enumerate(games):
        cards = DECK if at % 10 == 0 else game.hands[game.turn]
        seen |= explanations(game, [*cards, None])
    assert seen == shapes(LEGALITY)


def test_every_hint_and_verdict_is_true(monkeypatch):
    # The words have to be true however rough the numbers are, and rough numbers are quick.
    evaluate = evaluator.evaluate
    monkeypatch.setattr(evaluator, "evaluate", lambda *a, **k: evaluate(*a, **k | {"deals": 300}))
    monkeypatch.setattr(chains, "TRADES", 0.15)
    games = [game for game in positions(range(100, 150), "blocker") if not game.is_over]
    assert len(games) > 2500
    seen, guesses = set(), []
    for at, game in enumerate(games):
        if len(game.legal_cards) > 1 or at % 16 == 0:
            seen |= advice(game, "blocker", None if at % 5 else ["far-cards"], guesses)
    assert len(guesses) > 50 and sum(guesses) / len(guesses) > 0.6
    # Which of the rarest reasons turn up depends on the sampling.
    unseen = set(PATTERNS) - seen - shapes(LEGALITY)
    assert len(unseen) < len(PATTERNS) / 8, unseen


@pytest.mark.parametrize(
    "untrue",
    [
        "Your K♠ must wait for 9♠ and 10♠ from the others, and 8♠ starts the way.",
        "8♠ gives nothing away, because you have what comes next.",
        "Bo passed when 8♠ could go down, so does not have it.",
        "8♠ is lucky.",
    ],
)
def test_the_checker_catches_an_untruth(untrue):
    game = ft.Game.from_hands(["8♠ K♠", "A♠-6♠ 9♠-Q♠ A♥-K♥", "A♦-K♦ A♣-K♣"], layout="7♠")
    with pytest.raises(AssertionError, match=r"Untrue|No check"):
        check(untrue, Facts(game), "8♠")


@pytest.mark.parametrize(
    "untrue",
    [
        "There is no wrong answer this time.",
        "Play 2♥ or 6♣.",
        "Play 6♣, as 2♥ is a trap.",
        "One card that fits opens one card for the others, and nothing for you.",
        "Play 2♥. This hand is nearly lost either way.",
    ],
)
def test_the_checker_catches_advice_that_the_numbers_do_not_bear(untrue):
    hands = ["2♥ 2♦ 3♦ 4♦ 6♣", "10♠ J♠ A♥ A♦ 5♦ A♣", "Q♠ K♠ 2♣ 3♣ 4♣", "5♣ J♣ Q♣ K♣"]
    game = ft.Game.from_hands(hands, layout="A♠-9♠ 3♥-K♥ 6♦-K♦ 7♣-10♣")
    facts = Facts(game, numbers(game.view(), "blocker"))
    facts.good = {"2♥": True, "6♣": False}
    with pytest.raises(AssertionError, match="Untrue"):
        check(untrue, facts)
