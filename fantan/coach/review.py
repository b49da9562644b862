"""A look back at one player's hand, with the same numbers that the hints had at the time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import ceil
from statistics import mean
from typing import NamedTuple

from fantan.coach.advice import numbers
from fantan.coach.grade import Grade, grade
from fantan.coach.ideas import Ideas
from fantan.coach.own_play import OwnPlay, is_a_choice, own_play
from fantan.coach.ranges import Range
from fantan.coach.units.units import UNITS
from fantan.coach.words.chances import whom
from fantan.coach.words.phrases import Names
from fantan.coach.words.review import (
    held_back_text,
    luck_kind,
    play_text,
    tried_to_hold_back_text,
)
from fantan.coach.worth import hands_aim, worth, worth_range
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.rules import Rules
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import sentences
from fantan.strategy.aims import Aim, aim_at
from fantan.strategy.bots import opponent_names
from fantan.strategy.styles import Opponents

_OTHER_DEALS, _ROUGHLY = 40, 200


class Choice(NamedTuple):
    turn: int  # its place in the history
    view: View
    grade: Grade


class Moment(NamedTuple):
    """What the hand is worth, in the unit of its aim."""

    turn: int
    worth: float  # with the best card
    fell_to: float | None = None  # after a card that is marked down, and before any reply


@dataclass(frozen=True, kw_only=True)
class Review:
    aim: Aim
    opponents: tuple[str, ...]
    moments: tuple[Moment, ...]  # the deal, each own turn, and the end
    ranges: Mapping[int, Range]  # by turn, where some of the opponents are unknown
    own: OwnPlay  # what My play keeps of the hand
    choices: tuple[Choice, ...]  # the cards among its choices that mattered
    played: tuple[Choice, ...]  # every card that went down when two or more would fit
    held_back: Mapping[int, Message]  # by turn: each pass made or tried with a card that fitted
    hold_backs: int  # how many of those were made
    other_deals: tuple[float, ...]  # the worth of some other deals at the same table
    stake: float  # what a win was worth at the deal

    @property
    def deal_worth(self) -> float:
        return self.moments[0].worth

    @property
    def par(self) -> float:
        return mean(self.other_deals)

    def choice_at(self, turn: int) -> Choice | None:
        """The player's own card, or failing that the one that went down."""
        return next((each for each in (*self.choices, *self.played) if each.turn == turn), None)

    @property
    def lost(self) -> float:
        """In the hand's own unit, so without any place that was lost after the chips or pips."""
        return sum(each.grade.given_up for each in self.choices if each.grade.aim is self.aim)

    @property
    def costliest(self) -> tuple[Choice, ...]:
        def weight(choice: Choice) -> tuple[bool, float]:
            return choice.grade.aim is self.aim, choice.grade.given_up

        costly = (choice for choice in self.choices if choice.grade.cost)
        return tuple(sorted(costly, key=weight, reverse=True)[:3])

    @property
    def luck_text(self) -> Message:
        unit, sign = UNITS[self.aim], self.aim.scoring.sign
        kind = luck_kind(sign * self.deal_worth, [sign * w for w in self.other_deals], self.stake)
        if spread := self.ranges.get(self.moments[0].turn):
            return sentences(kind, unit.deal_range(range=unit.span(spread)))
        return sentences(kind, unit.deal(self.deal_worth, self.par, whom(self.opponents)))

    @property
    def play_text(self) -> Message:
        return play_text(self.own, self.hold_backs, self._worst_text)

    @property
    def _worst_text(self) -> Message:
        """In the hand's own unit, unless all that was lost was a place, after the win."""
        losses = [(aim_at(each.view), each.given_up) for each in self.own.mattered if each.given_up]
        if not losses:
            return NOTHING
        aim, loss = max(losses, key=lambda each: (each[0] is self.aim, each[1]))
        return UNITS[aim].worst(amount=UNITS[aim].gap(loss))


def review(
    game: Game,
    seat: int,
    opponents: Opponents = None,
    *,
    ideas: Ideas = None,
    names: Names = None,
    helped: frozenset[int] = frozenset(),
    first_tries: tuple[tuple[int, Card | None], ...] = (),
    first_turn: int = 0,
) -> Review:
    """Each number comes from the seat's view at that turn, so hindsight plays no part.

    The moves before `first_turn` came with a position. `own_play` says how help is counted.
    """
    timeline, tries = game.timeline(), dict(first_tries)
    graded = partial(grade, opponents=opponents, ideas=ideas, names=names)
    aim = hands_aim(game)
    moments, spreads, played, held_back = [], {}, [], {}
    for turn, then in enumerate(timeline[first_turn:], first_turn):
        view, moves = then.view(seat), game.history[turn : turn + 1]
        if not (turn == first_turn or view.turn == seat or view.is_over):
            continue
        card = moves[0].card if moves else None
        before = after = worth(then, seat, opponents)
        if card and is_a_choice(view):
            played.append(Choice(turn, view, graded(view, card)))
            after = worth(then, seat, opponents, card) if played[-1].grade.cost else before
        elif moves and not card and view.legal_cards:
            held_back[turn] = held_back_text(view)
            after = worth(timeline[turn + 1], seat, opponents)
        fell_to = after if aim.scoring.sign * (before - after) > 0 else None
        if turn in tries and not tries[turn]:
            held_back.setdefault(turn, tried_to_hold_back_text(view))
        moments.append(Moment(turn, before, fell_to))
        if spread := worth_range(then, seat, opponents):
            spreads[turn] = spread
    own = own_play(game, seat, opponents, helped, tries, first_turn)
    bots = opponent_names(opponents, game.players - 1)
    return Review(
        aim=aim,
        opponents=bots,
        moments=tuple(moments),
        ranges=spreads,
        own=own,
        choices=tuple(
            Choice(each.turn, each.view, graded(each.view, each.card))
            for each in own.mattered
            if each.card
        ),
        played=tuple(played),
        held_back=held_back,
        hold_backs=sum(held.seat == seat for held in game.hold_backs),
        other_deals=_other_deals(game.rules, game.carried, bots),
        stake=numbers(timeline[0].view(seat), opponents).stake,
    )


@lru_cache(maxsize=16)
def _other_deals(rules: Rules, carried: int, opponents: tuple[str, ...]) -> tuple[float, ...]:
    """The yardstick for luck. Against weak opponents, nearly any deal beats an equal share."""
    players = len(opponents) + 1
    seeds = range(ceil(_OTHER_DEALS / players))
    deals = (replace(Game.deal(players, seed, rules), carried=carried) for seed in seeds)
    return tuple(
        worth(deal, seat, opponents, deals=_ROUGHLY) for deal in deals for seat in range(players)
    )
