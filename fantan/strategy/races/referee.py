"""Plays a league's hands, and keeps each going whatever its bots do."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from time import monotonic
from typing import NamedTuple

from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.turns import play_to_end
from fantan.engine.view import View
from fantan.strategy.aims import End
from fantan.strategy.bots import Bot, random_bot
from fantan.strategy.races.faults import (
    INTERRUPTED,
    TOO_SLOW,
    Fault,
    Problem,
    answer_of,
    line_of,
    reference,
)
from fantan.strategy.races.guard import Guard
from fantan.strategy.races.seating import Table
from fantan.strategy.races.time_limit.stopwatch import MOST_SLOW_TURNS, TIME_LIMIT

STUCK = TIME_LIMIT  # seconds over one card, for a league that was given a longer limit or none


class RefereedHand(NamedTuple):
    """Of one hand. Each tuple has one entry for each seat."""

    table: Table
    ends: tuple[End, ...]
    forfeited: tuple[bool, ...]


def _forfeit(game: Game, seat: int) -> End:
    """It pays its chips but gains none, comes last, and has as many pips as anyone."""
    paid = sum(payment.chips for payment in game.payments if payment.payer == seat)
    return End(won=0, chips=-paid, pips=max(game.pips), place=game.players)


class _Question(NamedTuple):
    entrant: int
    start: Game
    view: View
    seed: int
    asked_at: float


class Referee:
    def __init__(self, bots: Mapping[str, Bot], guard: Guard) -> None:
        self._names, self._bots = list(bots), list(bots.values())
        self._faults: dict[tuple[int, str], Fault] = {}
        self._waiting_for: _Question | None = None
        self._asks, self._at_random = list(map(guard.seeded, self._bots)), guard.seeded(random_bot)
        self._slow_turns: Counter[int] = Counter()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(self._faults[key] for key in sorted(self._faults))

    def play(self, start: Game, table: Table, seed: int) -> RefereedHand:
        """A bot that forfeits cannot win, and its cards are played out at random.

        So the others still have a whole hand to play, and none gains more by it than another.
        """
        out: set[int] = set()

        def choose(view: View) -> Card:
            # Seeded for each turn, so a fault can be repeated and no bot upsets another's luck.
            entrant, turn_seed = table[view.seat], seed + len(view.history)
            if entrant not in out:
                asked = _Question(entrant, start, view, turn_seed, monotonic())
                answer = self._answer(asked)
                if isinstance(answer, Card):
                    return answer
                self._note(asked, answer, hands=table.count(entrant))
                out.add(entrant)
            return self._at_random(view, turn_seed)

        end = play_to_end(start, choose)
        forfeited = tuple(entrant in out for entrant in table)
        ends = ((_forfeit if lost else End.of)(end, seat) for seat, lost in enumerate(forfeited))
        return RefereedHand(table, tuple(ends), forfeited)

    def stop(self, interrupt: KeyboardInterrupt) -> str | None:
        """The name of the bot that was choosing, if one was. If it seems stuck, that is a fault."""
        if not (asked := self._waiting_for):
            return None
        if (seconds := monotonic() - asked.asked_at) >= STUCK:
            text = f"It gave no card in {seconds:.0f} seconds. It may have a loop that never ends."
            self._note(asked, Problem(INTERRUPTED, text, line_of(interrupt)), hands=0)
        return self._names[asked.entrant]

    def _answer(self, asked: _Question) -> Card | Problem:
        if self._slow_turns.get(asked.entrant) == MOST_SLOW_TURNS:
            return Problem(TOO_SLOW, "")  # its fault has the words already
        self._waiting_for = asked
        answer = answer_of(self._asks[asked.entrant], asked.view, asked.seed)
        self._waiting_for = None
        if isinstance(answer, Problem) and answer.kind == TOO_SLOW:
            self._slow_turns[asked.entrant] += 1
            if self._slow_turns[asked.entrant] == MOST_SLOW_TURNS:
                fault = self._faults[key := (asked.entrant, TOO_SLOW)]
                text = f"{fault.text} After {MOST_SLOW_TURNS} such turns it was no longer asked."
                self._faults[key] = replace(fault, text=text)
        return answer

    def _note(self, asked: _Question, problem: Problem, hands: int) -> None:
        key = asked.entrant, problem.kind
        first = self._faults.get(key) or Fault(
            name=self._names[asked.entrant],
            **problem._asdict(),
            hands=0,
            _game=reduce(Game.move, (move.card for move in asked.view.history), asked.start),
            _function=reference(self._bots[asked.entrant], self._names[asked.entrant]),
            _seed=asked.seed,
        )
        self._faults[key] = replace(first, hands=first.hands + hands)
