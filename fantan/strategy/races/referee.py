"""Plays a league's hands, and keeps each going whatever its bots do."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from random import Random
from time import monotonic
from typing import NamedTuple

from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.turns import play_to_end
from fantan.engine.view import View
from fantan.strategy.bots import Bot, random_bot
from fantan.strategy.races.faults import INTERRUPTED, Fault, Problem, answer_of, line_of, reference
from fantan.strategy.races.seating import Table

STUCK = 2.0  # seconds over one card, which is longer than the expert takes


class RefereedHand(NamedTuple):
    """Of one hand. Each tuple has one entry for each seat."""

    table: Table
    won: tuple[bool, ...]
    chips: tuple[int, ...]
    forfeited: tuple[bool, ...]


class _Question(NamedTuple):
    entrant: int
    start: Game
    view: View
    seed: int
    asked_at: float


class Referee:
    def __init__(self, bots: Mapping[str, Bot]) -> None:
        self._names, self._bots = list(bots), list(bots.values())
        self._faults: dict[tuple[int, str], Fault] = {}
        self._waiting_for: _Question | None = None
        self._rng = Random()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(self._faults[key] for key in sorted(self._faults))

    def play(self, start: Game, table: Table, seed: int) -> RefereedHand:
        """A bot that forfeits cannot win, and its cards are played out at random.

        So the others still have a whole hand to play, and none gains more by it than another.
        """
        out: set[int] = set()

        def choose(view: View) -> Card:
            entrant, turn_seed = table[view.seat], seed + len(view.history)
            # Seeded for each turn, so a fault can be repeated and no bot upsets another's luck.
            self._rng.seed(turn_seed)
            if entrant not in out:
                self._waiting_for = asked = _Question(entrant, start, view, turn_seed, monotonic())
                answer = answer_of(self._bots[entrant], view, self._rng)
                self._waiting_for = None
                if isinstance(answer, Card):
                    return answer
                self._note(asked, answer, hands=table.count(entrant))
                out.add(entrant)
            return random_bot(view, self._rng)

        end = play_to_end(start, choose)
        forfeited = tuple(entrant in out for entrant in table)
        won = tuple(seat == end.winner and not lost for seat, lost in enumerate(forfeited))
        chips = [
            -sum(paid.chips for paid in end.payments if paid.payer == seat) if lost else net
            for seat, (net, lost) in enumerate(zip(end.net_chips, forfeited, strict=True))
        ]
        return RefereedHand(table, won, tuple(chips), forfeited)

    def stop(self, interrupt: KeyboardInterrupt) -> str | None:
        """The name of the bot that was choosing, if one was. If it seems stuck, that is a fault."""
        if not (asked := self._waiting_for):
            return None
        if (seconds := monotonic() - asked.asked_at) >= STUCK:
            text = f"It gave no card in {seconds:.0f} seconds. It may have a loop that never ends."
            self._note(asked, Problem(INTERRUPTED, text, line_of(interrupt)), hands=0)
        return self._names[asked.entrant]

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
