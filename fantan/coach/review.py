"""A look back at one player's hand, with the same numbers that the hints had at the time."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from fantan.coach.advice import numbers
from fantan.coach.grade import Grade, grade
from fantan.coach.ideas import Ideas
from fantan.coach.words.message import Message
from fantan.coach.words.phrases import Names
from fantan.coach.words.review import held_back_text, luck_text, play_text
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.engine.view import View
from fantan.strategy.bots import opponent_names
from fantan.strategy.styles import Opponents

_OTHER_DEALS, _ROUGHLY = 40, 200


class Choice(NamedTuple):
    turn: int  # its place in the history
    view: View
    grade: Grade


@dataclass(frozen=True, kw_only=True)
class Review:
    chances: tuple[tuple[int, float], ...]  # (turn, win chance): the deal, each own turn, the end
    choices: tuple[Choice, ...]  # the turns with two or more cards to choose from
    held_back: Mapping[int, Message]  # by turn: each pass with a card that fitted, in words
    other_deals: tuple[float, ...]  # the chances of some other deals at the same table

    @property
    def deal_chance(self) -> float:
        return self.chances[0][1]

    @property
    def par(self) -> float:
        return mean(self.other_deals)

    @property
    def lost(self) -> float:
        return sum(choice.grade.loss for choice in self.choices)

    @property
    def costliest(self) -> tuple[Choice, ...]:
        costly = (choice for choice in self.choices if choice.grade.loss)
        return tuple(sorted(costly, key=lambda choice: -choice.grade.loss)[:3])

    @property
    def luck_text(self) -> Message:
        return luck_text(self.deal_chance, self.other_deals)

    @property
    def play_text(self) -> Message:
        return play_text([choice.grade.loss for choice in self.choices], len(self.held_back))


def review(
    game: Game, seat: int, opponents: Opponents = None, *, ideas: Ideas = None, names: Names = None
) -> Review:
    """Each number comes from the seat's view at that turn, so hindsight plays no part."""
    chances, choices, held_back = [], [], {}
    for turn, then in enumerate(game.timeline()):
        view = then.view(seat)
        if view.is_over:
            chances.append((turn, float(view.winner == seat)))
        elif turn == 0 or view.turn == seat:
            chances.append((turn, numbers(view, opponents).win_chance))
        played = game.history[turn].card if turn < len(game.history) else None
        if played and len(view.legal_cards) > 1 and not view.cannot_win:
            choices.append(
                Choice(turn, view, grade(view, played, opponents, ideas=ideas, names=names))
            )
        elif not played and view.legal_cards and turn < len(game.history):
            held_back[turn] = held_back_text(view)
    others = _other_deals(game.rules, opponent_names(opponents, game.players - 1))
    return Review(
        chances=tuple(chances), choices=tuple(choices), held_back=held_back, other_deals=others
    )


@lru_cache(maxsize=16)
def _other_deals(rules: Rules, opponents: tuple[str, ...]) -> tuple[float, ...]:
    """The yardstick for luck. Against weak opponents, nearly any deal beats an equal share."""
    players = len(opponents) + 1
    deals = (Game.deal(players, seed, rules) for seed in range(-(-_OTHER_DEALS // players)))
    views = (deal.view(seat) for deal in deals for seat in range(players))
    return tuple(numbers(view, opponents, _ROUGHLY).win_chance for view in views)
