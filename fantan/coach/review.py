"""A look back at one player's hand, with the same numbers that the hints had at the time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from statistics import mean
from typing import NamedTuple

from fantan.coach.advice import numbers
from fantan.coach.grade import Grade, grade
from fantan.coach.ideas import Ideas
from fantan.coach.words.phrases import Names
from fantan.coach.words.review import held_back_text, luck_text, play_text
from fantan.engine.cards import DECK, Card
from fantan.engine.chips import POT, catch
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.engine.view import View
from fantan.locale.message import Message
from fantan.strategy.bots import opponent_names
from fantan.strategy.evaluation import Aim, as_aim
from fantan.strategy.styles import Opponents

_OTHER_DEALS, _ROUGHLY = 40, 200


class Choice(NamedTuple):
    turn: int  # its place in the history
    view: View
    grade: Grade


class Moment(NamedTuple):
    """What the hand is worth: the win chance or, aiming at chips, those so far and to come."""

    turn: int
    worth: float  # with the best card
    fell_to: float | None = None  # after a card that is marked down, and before any reply


@dataclass(frozen=True, kw_only=True)
class Review:
    aim: Aim
    moments: tuple[Moment, ...]  # the deal, each own turn, and the end
    choices: tuple[Choice, ...]  # the turns with two or more cards to choose from
    held_back: Mapping[int, Message]  # by turn: each pass with a card that fitted, in words
    other_deals: tuple[float, ...]  # the worth of some other deals at the same table
    stake: float  # what a win was worth at the deal

    @property
    def deal_worth(self) -> float:
        return self.moments[0].worth

    @property
    def par(self) -> float:
        return mean(self.other_deals)

    def given_up(self, choice: Choice) -> float:
        """Chips or win chance, as the aim is."""
        return choice.grade.chips_lost if self.aim is Aim.CHIPS else choice.grade.loss

    @property
    def lost(self) -> float:
        return sum(map(self.given_up, self.choices))

    @property
    def costliest(self) -> tuple[Choice, ...]:
        costly = (choice for choice in self.choices if choice.grade.cost)
        return tuple(sorted(costly, key=self.given_up, reverse=True)[:3])

    @property
    def luck_text(self) -> Message:
        return luck_text(self.deal_worth, self.other_deals, self.aim, self.stake)

    @property
    def play_text(self) -> Message:
        return play_text(list(map(self.given_up, self.choices)), len(self.held_back), self.aim)


def review(
    game: Game, seat: int, opponents: Opponents = None, *, ideas: Ideas = None, names: Names = None
) -> Review:
    """Each number comes from the seat's view at that turn, so hindsight plays no part."""
    aim, timeline = as_aim(None, game.rules), game.timeline()
    moments, choices, held_back = [], [], {}
    for turn, then in enumerate(timeline):
        view, moves = then.view(seat), game.history[turn : turn + 1]
        if not (turn == 0 or view.turn == seat or view.is_over):
            continue
        played = moves[0].card if moves else None
        worth, fell_to = _worth(then, seat, opponents), None
        has_something_to_lose = aim is Aim.CHIPS or not view.cannot_win
        if played and len(view.legal_cards) > 1 and has_something_to_lose:
            graded = grade(view, played, opponents, ideas=ideas, names=names)
            choices.append(Choice(turn, view, graded))
            fell_to = _worth(then, seat, opponents, played) if graded.cost else None
        elif moves and not played and view.legal_cards:
            held_back[turn] = held_back_text(view)
            after = _worth(timeline[turn + 1], seat, opponents)
            fell_to = after if after < worth else None
        moments.append(Moment(turn, worth, fell_to))
    bots = opponent_names(opponents, game.players - 1)
    return Review(
        aim=aim,
        moments=tuple(moments),
        choices=tuple(choices),
        held_back=held_back,
        other_deals=_other_deals(game.rules, game.carried, bots),
        stake=numbers(timeline[0].view(seat), opponents).stake,
    )


def _worth(
    game: Game, seat: int, opponents: Opponents, card: Card | None = None, deals: int | None = None
) -> float:
    """If the seat plays `card`, or else the best that it has."""
    counts_chips = as_aim(None, game.rules) is Aim.CHIPS
    if game.is_over:
        return game.net_chips[seat] if counts_chips else float(game.winner == seat)
    evaluation = numbers(game.view(seat), opponents, deals)
    ahead = evaluation.after(card or evaluation.best)
    if not counts_chips:
        return ahead.win_chance
    return game.net_chips[seat] + ahead.chips - _fines_to_come(game, seat, ahead.win_chance)


def _fines_to_come(game: Game, seat: int, win_chance: float) -> float:
    """A seat knows of its own holding back, which is always found out. A winner gets the pot."""
    own = (held for held in game.hold_backs if held.seat == seat)
    _, fines = catch(own, DECK, game.hands, game.rules)
    return sum(fine.chips * (1 - win_chance if fine.payee is POT else 1) for fine in fines)


@lru_cache(maxsize=16)
def _other_deals(rules: Rules, carried: int, opponents: tuple[str, ...]) -> tuple[float, ...]:
    """The yardstick for luck. Against weak opponents, nearly any deal beats an equal share."""
    players = len(opponents) + 1
    seeds = range(ceil(_OTHER_DEALS / players))
    deals = (replace(Game.deal(players, seed, rules), carried=carried) for seed in seeds)
    return tuple(
        _worth(deal, seat, opponents, deals=_ROUGHLY) for deal in deals for seat in range(players)
    )
