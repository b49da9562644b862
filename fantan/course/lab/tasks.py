"""The lab's exercises. Each judges an answer by trying it, and says what it saw."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite, sqrt
from numbers import Real
from random import Random
from typing import Any

from fantan.engine import notation
from fantan.engine.cards import SEVEN, Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import untranslated
from fantan.locale.phrases import joined
from fantan.strategy.bots import BOTS
from fantan.strategy.races.experiments import SeatComparison, compare, compare_seats
from fantan.strategy.races.faults import mishap
from fantan.strategy.races.guard import Guard
from fantan.strategy.races.tournament import finish
from fantan.strategy.scores import Score

TipFunction = Callable[[int, list[int]], float]


class NotTried(Exception):
    """The answer is still the `...` that the notebook came with."""


class WrongAnswer(Exception):
    """The message says what was tried and what happened."""

    def __init__(self, sentence: str, /, **blanks: object) -> None:
        super().__init__(untranslated(sentence, **blanks))


@dataclass(frozen=True)
class LabTask:
    judge: Callable[[Any], str]  # the praise for a right answer; it raises for any other
    solution: str  # code that defines the answer under the task's name


def tip_score(tip: TipFunction) -> Score:
    """A tip sees ranks of one suit and nothing else, so it can be turned into a fast table."""

    def score(view: View, card: Card) -> Any:
        mine = [held.rank for held in view.hand if held.suit == card.suit]
        call = f"{getattr(tip, '__name__', 'tip')}({card.rank}, {mine})"
        try:
            value = tip(card.rank, mine)
        except (Exception, SystemExit) as error:
            raise FanTanError(f"{call} {mishap(error)}") from error
        if not is_number(value):
            raise FanTanError(f"{call} must return a number, not {quote(repr(value))}.")
        return value

    return score


def is_number(value: Any) -> bool:
    return isinstance(value, Real) and isfinite(value)


def _call(function: Any, arguments: tuple[object, ...], case: str) -> Any:
    if function is ...:
        raise NotTried
    if not callable(function):
        raise WrongAnswer("Give the function itself, without brackets after its name.")
    try:
        value = function(*arguments)
    except (Exception, SystemExit) as error:
        raise WrongAnswer(
            "{case}, your function {fault}", case=case, fault=mishap(error)
        ) from error
    if value is ...:
        raise NotTried
    if value is None:
        raise WrongAnswer("{case}, your function gave None. Is a return missing?", case=case)
    return value


def _expect(got: Any, wanted: float, case: str, within: float = 0) -> None:
    if not is_number(got) or abs(got - wanted) > within:
        shown = f"{got:.4g}" if isinstance(got, float) else quote(repr(got))
        raise WrongAnswer(
            "{case}, you gave {shown}, but the answer is {wanted}.",
            case=case,
            shown=shown,
            wanted=f"{wanted:.4g}",
        )


def _hands() -> Iterator[Game]:
    for seed in range(1, 11):
        yield finish(Game.deal(4, seed), [BOTS["random"]] * 4, Random(seed))


def _passes(answer: Any) -> str:
    for game in _hands():
        for seat in range(game.players):
            turns = [move.card for move in game.history if move.seat == seat]
            played = joined(" ", (card or "pass" for card in turns))
            case = untranslated(
                "In a hand where the turns of seat {seat} were {played}", seat=seat, played=played
            )
            _expect(_call(answer, (game, seat), case), turns.count(None), case)
    return "It counted right for every seat of ten hands."


def _miser(answer: Any) -> str:
    views = [step.view() for game in _hands() for step in game.timeline() if step.legal_cards]
    for view in views:
        case = untranslated("With {cards} to choose from", cards=view.legal_cards)
        card = _call(answer, (view, Random(0)), case)
        with suppress(FanTanError):
            card = notation.card(card)  # as in a tournament, its text will do
        if not isinstance(card, Card) or card not in view.legal_cards:
            gave = untranslated("“{card}”", card=card) if isinstance(card, Card) else quote(card)
            raise WrongAnswer(
                "{case}, your bot gave {gave}, which is not one of those cards.",
                case=case,
                gave=gave,
            )
        if card.rank == SEVEN and any(other.rank != SEVEN for other in view.legal_cards):
            raise WrongAnswer(
                "{case}, your bot played {card}, but it could have kept that seven.",
                case=case,
                card=card,
            )
    return f"In {len(views)} positions it played a seven only when it had to."


def _margin(answer: Any) -> str:
    for rate, hands in (0.25, 100), (0.5, 400), (0.1, 10_000):
        case, wanted = f"For margin({rate}, {hands})", 1.96 * sqrt(rate * (1 - rate) / hands)
        _expect(_call(answer, (rate, hands), case), wanted, case, within=0.03 * wanted)
    return "A win rate of 25% from 100 hands could be off by 8.5 points."


def _hands_needed(answer: Any) -> str:
    if answer is ...:
        raise NotTried
    if not is_number(answer) or answer < 1:
        raise WrongAnswer("Give a number of hands, not {answer}.", answer=quote(repr(answer)))
    points = 196 * sqrt(0.25 * 0.75 / answer)
    found = f"{answer:,.0f} hands give a margin of {points:.2f} points"
    if abs(points - 1) > 0.03:
        raise WrongAnswer(
            "{found}, so you need more." if points > 1 else "{found}, so you need fewer.",
            found=found,
        )
    return f"{found}. Half the margin takes four times the hands."


def _tip(answer: Any) -> str:
    _call(answer, (7, [1, 7, 9]), "For a seven with an ace and a 9")
    result = compare(tip_score(answer), "end-cards", ["blocker"] * 3, deals=20_000)
    points = f"{100 * abs(result.gain):.1f} ± {100 * result.margin:.1f} points"
    found = f"Your tip {'loses' if result.gain < 0 else 'gains'} {points} against end-cards."
    if result.gain <= result.margin:
        raise WrongAnswer("{found} It has to gain more than its margin.", found=found)
    return found


def _edge(answer: Any) -> str:
    for players in 3, 5, 6:
        seats = compare_seats("blocker", players, deals=2000, rules="pennies")
        case, wanted = f"With {players} players", _mean_chips(seats, max) - _mean_chips(seats, min)
        _expect(_call(answer, (seats,), case), wanted, case, within=0.006)
    return "Now try it with the extra chip and without, for 3, 5, 6 and 7 players."


def _mean_chips(seats: SeatComparison, pick: Callable[[tuple[int, ...]], int]) -> float:
    pairs = zip(seats.cards, seats.chips, strict=True)
    chips = [won for cards, won in pairs if cards == pick(seats.cards)]
    return sum(chips) / len(chips)


TASKS = {
    "passes": LabTask(
        _passes,
        """def passes(game, seat):
    return sum(move.seat == seat and move.card is None for move in game.history)""",
    ),
    "miser": LabTask(
        _miser,
        """def miser(view, rng):
    others = [card for card in view.legal_cards if card.rank != 7]
    return rng.choice(others or view.legal_cards)""",
    ),
    "margin": LabTask(
        _margin,
        """def margin(rate, hands):
    return 1.96 * (rate * (1 - rate) / hands) ** 0.5""",
    ),
    "hands_needed": LabTask(
        _hands_needed,
        """# Solve 0.01 = 1.96 * sqrt(0.25 * 0.75 / hands) for hands.
hands_needed = 0.25 * 0.75 * (1.96 / 0.01) ** 2""",
    ),
    "my_tip": LabTask(
        _tip,
        """def my_tip(rank, mine):
    # Open the way for cards of your own, and keep other people's shut in.
    waiting = [r for r in range(1, 14) if r < rank <= 7 or r > rank >= 7]
    return sum(abs(r - 7) if r in mine else -1 for r in waiting)""",
    ),
    "edge": LabTask(
        _edge,
        """def edge(seats):
    pairs = list(zip(seats.cards, seats.chips))
    longer = [chips for cards, chips in pairs if cards == max(seats.cards)]
    shorter = [chips for cards, chips in pairs if cards == min(seats.cards)]
    return sum(longer) / len(longer) - sum(shorter) / len(shorter)""",
    ),
}


def task_named(name: object) -> LabTask:
    if not isinstance(name, str) or name not in TASKS:
        raise FanTanError(f"No exercise is called {quote(name)}. Choose from {', '.join(TASKS)}.")
    return TASKS[name]


def judge(name: str, answer: object, guard: Guard) -> tuple[bool | None, str]:
    """Whether the answer is right, or None if there is none yet, and why."""
    task = task_named(name)
    answer = guard.timed(answer) if callable(answer) else answer
    try:
        return True, f"Right. {task.judge(answer)}"
    except NotTried:
        return None, "Your turn: replace the three dots, then run the cell with Shift+Enter."
    except (WrongAnswer, FanTanError) as error:
        return False, untranslated("Not yet. {why}", why=error.args[0])
