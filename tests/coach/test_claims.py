"""What the coach says is true, over thousands of positions from every kind of game."""

from functools import partial

import pytest

import fantan as ft
from fantan.coach.reading import read_table
from fantan.engine.cards import DECK
from fantan.strategy import evaluator
from tests.coach.claims import NAMES, PATTERNS, Facts, cards_named, check, named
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


def advice(game, opponents, ideas):
    view, names = game.view(), NAMES[: game.players]
    hint = ft.hint(view, opponents, ideas=ideas, names=names)
    facts = Facts(game, hint.options)
    said = [(hint.text, hint.card), (hint.nudge, None)]
    said += [(clue.text, None) for clue in read_table(view, opponents, names=names)]
    for option in hint.options:
        grade = ft.grade(view, option.card, opponents, ideas=ideas, names=names)
        subject = grade.best if grade.loss else option.card
        said += [(option.text, option.card), (grade.text, subject), (grade.nudge, option.card)]
        assert grade.best not in ft.cards(set(named(grade.nudge))) or grade.idea == "tracking"
    assert all(text.cards == cards_named(text) for text, _ in said)
    return set().union(*(check(text, facts, subject) for text, subject in said))


def test_every_sentence_is_true(monkeypatch):
    # The words have to be true however rough the numbers are, and rough numbers are quick.
    monkeypatch.setattr(evaluator, "evaluate", partial(evaluator.evaluate, deals=300))
    seen, games = set(), positions(range(40), "random")
    assert len(games) > 2000
    for at, game in enumerate(games):
        cards = DECK if at % 10 == 0 else game.hands[game.turn]
        seen |= explanations(game, [*cards, None])
    games = [game for game in positions(range(100, 140), "blocker") if not game.is_over]
    assert len(games) > 2000
    for at, game in enumerate(games):
        if len(game.legal_cards) > 1 or at % 8 == 0:
            seen |= advice(game, "blocker", None if at % 5 else ["far-cards"])
    # Which of the rarest reasons turn up depends on the sampling.
    assert len(set(PATTERNS) - seen) <= 2


@pytest.mark.parametrize(
    "untrue",
    [
        "Your K♠ waits for 9♠ and 10♠ from the other players, so let them come out.",
        "8♠ gives nothing away.",
        "Bo passed when 8♠ could go down, so does not have it.",
        "8♠ is lucky.",
    ],
)
def test_the_checker_catches_an_untruth(untrue):
    game = ft.Game.from_hands(["8♠ K♠", "A♠-6♠ 9♠-Q♠ A♥-K♥", "A♦-K♦ A♣-K♣"], layout="7♠")
    with pytest.raises(AssertionError, match=r"Untrue|No check"):
        check(untrue, Facts(game), "8♠")
