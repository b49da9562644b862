"""Finds a likely deal in which two cards fare as the coach says. It knows only the `View`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import numpy as np

from fantan.coach.advice import Advice
from fantan.coach.reasons.because import because
from fantan.coach.reasons.pair import Because, Saving
from fantan.coach.why.lines import Event, Line, Odds, lines_of
from fantan.engine.cards import NO_CARDS, Card, Cards
from fantan.engine.chips import HoldBack
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.engine.turns import play_on
from fantan.engine.view import Move, View, next_cards
from fantan.strategy.aims import Aim, End
from fantan.strategy.beliefs.sampler import Beliefs, believe
from fantan.strategy.outcomes import outcomes
from fantan.strategy.playouts.bits import to_cards, to_patterns
from fantan.strategy.styles import Style

_DEALS, _TRIES = 800, 4  # each deal is tried in batches with different luck
_CHOICE = 6  # deals to choose the clearest from
# The engine is slow, so its turns are counted: to settle for what has been found, and to give up.
_ENOUGH_TURNS, _MOST_TURNS = 900, 4000
_UNCLEAR = 25  # a deal that does not show the reason counts as this many turns longer


class Result(NamedTuple):
    """How a hand ends for the learner. Each is one number, or an array with one for each deal."""

    won: Any
    score: Any
    passes: Any
    cards_left: Any


@dataclass(frozen=True)
class Forecast:
    """What the coach says of its card against `other`. `why` is None in a tie."""

    advice: Advice
    other: Card
    why: Because | None

    @property
    def is_by_amount(self) -> bool:
        """Whether winning more often has little to do with what the card gains."""
        return bool(self.why) and not self.advice.loses_by_winning_less(self.other)

    def holds(self, ours: Result, theirs: Result) -> Any:
        gain, alike = ours.score - theirs.score, ours.won == theirs.won
        if self.why is None:
            wins = self.advice.evaluation.win_chance > 0.5
            return alike & (ours.won == wins) & (gain == 0)
        if not self.is_by_amount:
            return ours.won > theirs.won
        if not self.advice.aim.has_a_prize:
            return gain > 0
        cause: dict[Saving | None, Any] = {
            Saving.FEWER_CARDS: ours.cards_left < theirs.cards_left,
            Saving.FEWER_PASSES: ours.passes < theirs.passes,
            Saving.BIGGER_POT: ours.won,
        }
        average = self.advice.amount_behind(self.other)
        is_near = abs(gain - average) <= max(1.5, average / 2)
        return alike & (gain > 0) & is_near & cause.get(self.why.pair.saving, True)


@dataclass(frozen=True)
class Typical:
    forecast: Forecast
    lines: tuple[Line, ...]  # the advised card's and the other's; none if no deal was found
    odds: Odds


def typical(advice: Advice, other: Card) -> Typical:
    view, seed = advice.view, scramble("imagine", advice.view.hand, advice.view.layout)
    is_better = advice.cost(other) or advice.has_an_edge(other)
    forecast = Forecast(advice, other, because(advice, other) if is_better else None)
    rng = np.random.default_rng(seed)
    beliefs = believe(view, advice.evaluation.opponents, _DEALS, rng)
    ours, theirs = _in_batches(advice, beliefs, (advice.card, other), rng)

    # A deal that goes this way whatever the luck shows the reason, and not a fluke.
    merit = forecast.holds(ours, theirs).sum(0) * _agrees(forecast, beliefs)
    shuffled = rng.permutation(np.flatnonzero(merit))
    deals = shuffled[np.argsort(-merit[shuffled], kind="stable")].tolist()
    found = _in_the_engine(forecast, beliefs, deals)
    lines = min(found, key=lambda lines: _effort(forecast, *lines), default=())
    return Typical(forecast, lines, _odds(forecast, ours, theirs))


def _odds(forecast: Forecast, ours: Result, theirs: Result) -> Odds:
    if forecast.is_by_amount or not (forecast.why or forecast.advice.aim.is_all_or_nothing):
        gain = ours.score - theirs.score
        return Odds(float((gain > 0).mean()), float((gain < 0).mean()), by_amount=True)
    # The two shares differ by the gap between the win chances, which the hint knows more exactly.
    gap = forecast.advice.chance_behind(forecast.other)
    fewer = float((ours.won < theirs.won if gap > 0 else ours.won > theirs.won).mean())
    return Odds(fewer + max(gap, 0), fewer + max(-gap, 0), by_amount=False)


def _in_batches(
    advice: Advice, beliefs: Beliefs, cards: Sequence[Card], rng: np.random.Generator
) -> list[Result]:
    """For each card, by try and deal."""
    view = advice.view
    tries = [outcomes(view, beliefs, rng, advice.evaluation.aim) for _ in range(_TRIES)]
    won = np.array([ends.end(view).won for ends in tries])
    score = np.array([advice.aim.score(ends.end(view)) for ends in tries])
    passes = np.array([ends.passes for ends in tries])
    left = np.array([ends.cards_left for ends in tries])
    rows = map(view.legal_cards.index, cards)
    return [Result(won[:, row], score[:, row], passes[:, row], left[:, row]) for row in rows]


def _agrees(forecast: Forecast, beliefs: Beliefs) -> Any:
    """By deal: whether the rival has a card that the reason names, and no pass was a lie."""
    view = forecast.advice.view

    def has_any(seat: int, cards: Cards | frozenset[Card]) -> Any:
        wanted = to_patterns(cards, view.rules.ace_high)[:, None]
        return (beliefs.hands[view.others.index(seat)] & wanted).any(0)

    honest = ~np.any([has_any(seat, view.passed_on(seat)) for seat in view.others], 0)
    agrees = honest | (honest.mean() < 0.5)  # unless the play shows that someone held back
    rival = forecast.why and forecast.why.rival
    return agrees & has_any(rival.seat, rival.cards) if rival and rival.waits else agrees


def _in_the_engine(
    forecast: Forecast, beliefs: Beliefs, deals: list[int]
) -> Iterator[tuple[Line, Line]]:
    """The first of these deals of which the forecast holds when they are played turn by turn."""
    view, aim, turns, found = forecast.advice.view, forecast.advice.aim, 0, 0
    for deal in deals:
        if found == _CHOICE or turns > (_ENOUGH_TURNS if found else _MOST_TURNS):
            return
        hands, styles = {view.seat: view.hand}, {view.seat: Style(aim.scoring.own_rule)}
        for at, seat in enumerate(view.others):
            hands[seat] = to_cards(beliefs.hands[at, :, deal], view.rules.ace_high)
            styles[seat] = beliefs.styles[at][beliefs.style[at, deal]]
        game = _game(view, aim, tuple(hands[seat] for seat in range(view.players)))
        ours, theirs = (
            _played(game, c, styles, deal) for c in (forecast.advice.card, forecast.other)
        )
        turns += len(ours) + len(theirs)
        has_winners = None not in (ours[-1].winner, theirs[-1].winner)
        if has_winners and forecast.holds(_result(ours, aim), _result(theirs, aim)):
            found += 1
            yield lines_of(ours, theirs, is_tie=not forecast.why, is_whole=forecast.is_by_amount)


def _game(view: View, aim: Aim, hands: tuple[Cards, ...]) -> Game:
    """The position with these hands. Nobody has paid anything yet, but the pot is there."""
    hold_backs = [HoldBack(seat, NO_CARDS, caught=True) for seat in view.caught]
    for layout, move in view.replay():
        fitting = () if move.card else next_cards(layout, view.rules)
        if held := Cards(card for card in fitting if card in hands[move.seat]):
            is_caught = any(Move(move.seat, card) in view.history for card in fitting)
            hold_backs.append(HoldBack(move.seat, held, is_caught))
    return Game(
        rules=aim.as_played(view.rules),
        dealer=view.dealer,
        turn=view.turn,
        hands=hands,
        layout=view.layout,
        hold_backs=tuple(hold_backs) if view.winner is None else (),
        winner=view.winner,
        carried=view.pot,
    )


def _played(game: Game, card: Card, styles: dict[int, Style], luck: int) -> list[Game]:
    dice = Random(luck)

    def choose(view: View) -> Card:
        (rule, whim), cards = styles[view.seat], view.legal_cards
        if len(cards) == 1 or dice.random() < whim:
            return dice.choice(cards)
        return max(cards, key=lambda card: rule(view, card))

    return [game, *play_on(game.play(card), choose)]


def _result(games: Sequence[Game], aim: Aim) -> Result:
    seat, end = games[0].turn, games[-1]
    passes = end.history.count(Move(seat, None))
    return Result(end.winner == seat, aim.score(End.of(end, seat)), passes, len(end.hands[seat]))


def _effort(forecast: Forecast, ours: Line, theirs: Line) -> int:
    """How hard the two lines are to follow, in turns."""
    why, turns = forecast.why, len(ours.games) + len(theirs.games)
    if why is None or why.pair.saving:
        return turns
    event = Event.FREED if why.freed else Event.BLOCKED
    shown = [highlight for highlight in ours.highlights if highlight.event is event]
    if event is Event.FREED:
        is_the_same = any(highlight.about in why.freed for highlight in shown)
    else:
        is_the_same = any(highlight.seat == theirs.rival for highlight in shown)
    has_its_rival = why.rival is None or why.rival.seat == theirs.rival
    return turns + _UNCLEAR * [bool(shown), is_the_same, has_its_rival].count(False)
