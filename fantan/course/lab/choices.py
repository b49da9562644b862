"""Finds the choices in which a student's bot gives up most against the coach's."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from fantan.coach.advice import advise
from fantan.coach.grade import Grade, grade
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.engine.view import View
from fantan.locale.message import Message, untranslated
from fantan.strategy.bots import PROFILES, Profile
from fantan.strategy.races.progress_bar import progress_bar
from fantan.strategy.races.tournament import finish


@dataclass(frozen=True)
class CostlyChoices:
    choices: int  # turns with two or more cards to choose from
    marked_down: int
    views: tuple[View, ...]  # of the worst, worst first
    grades: tuple[Grade, ...]

    @property
    def summary(self) -> str:
        return f"The coach marked down {self.marked_down} of your bot's {self.choices} choices."


def costliest(
    bot: Profile, against: Profile, players: int, rules: Rules, hands: int, seed: int, most: int
) -> CostlyChoices:
    """The coach is told who the opponents are, if they are bots of its own."""
    opponents = against.name if PROFILES.get(against.name) == against else None
    costs = []
    with progress_bar(hands) as show:
        for hand in range(hands):
            start = Game.deal(players, scramble("choices", seed, hand), rules)
            bots = [bot.play, *[against.play] * (players - 1)]
            for view, card in _choices(finish(start, bots, Random(scramble("luck", seed, hand)))):
                advice = advise(view, opponents)
                # Chips are compared as chips, and not as shares of pots of different sizes.
                costs.append((advice.cost(card) * advice.evaluation.stake, view, card))
            show(hand + 1)
    costly = sorted((each for each in costs if each[0]), key=lambda each: each[0], reverse=True)
    return CostlyChoices(
        choices=len(costs),
        marked_down=len(costly),
        views=tuple(view for _, view, _ in costly[:most]),
        grades=tuple(grade(view, card, opponents) for _, view, card in costly[:most]),
    )


def _choices(game: Game) -> Iterator[tuple[View, Card]]:
    """Those of seat 0."""
    for then, move in zip(game.timeline(), game.history, strict=False):
        if move.seat == 0 and move.card and len(then.legal_cards) > 1:
            yield then.view(), move.card


def title(verdict: Grade) -> Message:
    sentence = "Your bot played {card}, and the coach plays {best}. That cost {amount}."
    if verdict.aim.is_all_or_nothing:
        amount = f"{100 * verdict.given_up:.0f} points of its chance to win"
    else:
        amount = f"{verdict.given_up:.1f} {verdict.aim}"
    return untranslated(sentence, card=verdict.card, best=verdict.best, amount=amount)
