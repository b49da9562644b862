"""Which choices in a hand were the player's own, and what each gave up.

The review and My play both count from this, so a hand's tile and its review say the same.
"""

from collections.abc import Collection, Mapping
from statistics import mean
from typing import NamedTuple

from fantan.coach.advice import SUBTLE, advise, numbers
from fantan.coach.worth import hands_aim, worth
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.strategy.aims import aim_at
from fantan.strategy.styles import Opponents


class Decision(NamedTuple):
    """Costs are shares of the stake."""

    turn: int
    view: View
    card: Card | None  # None for holding back
    cost: float
    risk: float  # what a guess costs on average: nothing, if the hand is won or lost anyway
    given_up: float  # the same loss, in the unit of that turn's aim


class OwnPlay(NamedTuple):
    decisions: tuple[Decision, ...]
    helped: int  # how many other choices there were

    @property
    def mattered(self) -> tuple[Decision, ...]:
        """Only these count as good or bad."""
        return tuple(each for each in self.decisions if each.risk)


def own_play(
    game: Game,
    seat: int,
    opponents: Opponents,
    helped: Collection[int],
    first_tries: Mapping[int, Card | None],
    first_turn: int = 0,
) -> OwnPlay:
    """The `helped` turns were hinted or taken back. At a turn in `first_tries` the tutor held up
    that move, which is then the player's own choice, whatever was played after it.
    """
    decisions, with_help = [], 0
    for turn, (then, move) in enumerate(zip(game.timeline(), game.history, strict=False)):
        if move.seat != seat or turn < first_turn:
            continue
        view, card = then.view(), first_tries.get(turn, move.card)
        if turn in helped and turn not in first_tries:
            with_help += bool(card and is_a_choice(view))
        elif card and is_a_choice(view):
            decisions.append(_playing(turn, view, card, opponents))
        elif not card and view.legal_cards:
            decisions.append(_holding_back(turn, then, opponents))
    return OwnPlay(tuple(decisions), with_help)


def is_a_choice(view: View) -> bool:
    has_something_to_lose = not (view.cannot_win and aim_at(view).is_all_or_nothing)
    return len(view.legal_cards) > 1 and has_something_to_lose


def _playing(turn: int, view: View, card: Card, opponents: Opponents) -> Decision:
    advice = advise(view, opponents)
    cost, risk = advice.cost(card), mean(map(advice.cost, view.legal_cards))
    return Decision(turn, view, card, cost, risk, cost * advice.evaluation.stake)


def _holding_back(turn: int, then: Game, opponents: Opponents) -> Decision:
    """It is against the rules, so it is marked down even where it costs nothing."""
    view, seat = then.view(), then.turn
    fall = worth(then, seat, opponents) - worth(then.pass_turn(), seat, opponents)
    given_up = max(hands_aim(then).scoring.sign * fall, 0.0)
    cost = max(given_up / numbers(view, opponents).stake, SUBTLE)
    risk = mean([cost, *map(advise(view, opponents).cost, view.legal_cards)])
    return Decision(turn, view, None, cost, risk, given_up)
