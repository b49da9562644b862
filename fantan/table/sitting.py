"""A sitting as a value: the hand so far, move by move, and the match or total that it adds to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from fantan.engine.cards import Card
from fantan.engine.dealing import scramble, seed_or_fresh
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.engine.record import PERSON, Record, write_record
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.strategy.bots import BOTS
from fantan.table.setup import ONE_HAND, Setup, deal_code
from fantan.table.tally import Tally


@dataclass(frozen=True, kw_only=True)
class Sitting:
    setup: Setup  # its seed is None only for a hand that was loaded from a record
    games: tuple[Game, ...]  # from the deal to now
    match: Match | None = None  # the standings before this hand
    tally: Tally | None = None  # or the running total before it; an opened hand has neither
    result: Game | None = None  # how the hand first ended: playing it again changes no standings

    @classmethod
    def start(cls, setup: Setup) -> Sitting:
        setup = replace(setup, seed=seed_or_fresh(setup.seed))
        terms = setup.players, setup.seed, setup.rules
        if setup.rounds == ONE_HAND:
            return cls(setup=setup, games=(Game.deal(*terms),), tally=Tally.start(setup))
        match = Match.start(*terms, rounds=setup.rounds, chips=setup.chips)
        return cls(setup=setup, games=(match.deal(),), match=match)

    @classmethod
    def from_record(cls, record: Record) -> Sitting:
        """Whoever is not a known bot is a person. If there is none, the first seat is."""
        seats = [player if player in BOTS else PERSON for player in record.players]
        if PERSON not in seats:
            seats[0] = PERSON
        game = record.game
        return cls(
            setup=Setup(seats=tuple(seats), rules=game.rules),
            games=tuple(game.timeline()),
            result=game if game.is_over else None,
        )

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def record(self) -> str:
        return write_record(self.game, self.setup.seats)

    @property
    def waits_for_bot(self) -> bool:
        return not self.game.is_over and self.game.turn not in self.setup.people

    @property
    def is_practice(self) -> bool:
        return self.result not in (None, self.game)

    @cached_property
    def standings(self) -> Match | None:
        """The match with this hand counted, once it has ended."""
        return self.match and (self.match.after(self.result) if self.result else self.match)

    @property
    def total(self) -> Tally | None:
        """The running total with this hand counted, once it has ended."""
        return self.tally and (self.tally.after(self.result) if self.result else self.tally)

    @property
    def stacks(self) -> tuple[int, ...]:
        """Each seat's chips before this hand."""
        before = self.match or self.tally
        return before.chips if before else (self.setup.chips,) * self.setup.players

    @property
    def is_finished(self) -> bool:
        """Whether no hand is left to count."""
        return self.standings.is_over if self.standings else self.result is not None

    @property
    def is_under_way(self) -> bool:
        """Whether leaving it would lose a hand or a match that has begun."""
        has_begun = self.last_own_turn is not None or bool(self.match and self.match.hands_played)
        return has_begun and not self.is_finished

    @property
    def has_total(self) -> bool:
        return bool(self.total and self.total.hands_played)

    @property
    def code(self) -> str | None:
        """The deal code. It gives away every hand of a match, so it waits for the very end."""
        seed = self.setup.seed
        return (
            deal_code(self.setup.players, seed) if self.is_finished and seed is not None else None
        )

    @property
    def last_own_turn(self) -> int | None:
        """The place in the history of the latest move by a person."""
        moves = enumerate(self.game.history)
        return max((turn for turn, move in moves if move.seat in self.setup.people), default=None)

    def move(self, card: Card | None) -> Sitting:
        return self._followed_by([self.game.move(card)])

    def after_bots(self) -> Sitting:
        _, *later = play_on(self.game, self._choose, lambda game: game.turn in self.setup.people)
        return self._followed_by(later) if later else self

    def _followed_by(self, later: list[Game]) -> Sitting:
        result = self.result or (later[-1] if later[-1].is_over else None)
        return replace(self, games=(*self.games, *later), result=result)

    def _choose(self, view: View) -> Card | None:
        """A bot's whims come from the seed and the turn, so the same moves get the same answers."""
        turn = len(view.history)
        if self.result and self.result.history[:turn] == view.history:
            return self.result.history[turn].card  # a saved hand may have come without its seed
        hand = self.match.hands_played if self.match else 0
        rng = Random(scramble("bot", self.setup.seed, hand, turn))
        return BOTS[self.setup.seats[view.seat]](view, rng)

    def back_to(self, turn: int) -> Sitting:
        return replace(self, games=self.games[: turn + 1])

    def back_to_result(self) -> Sitting:
        """Gives up the practice."""
        return replace(self, games=tuple(self.result.timeline())) if self.result else self

    def next_hand(self) -> Sitting:
        """The match's next hand, or else a fresh deal for the same table."""
        if self.result is None:
            raise FanTanError("This hand is not over yet.")
        if self.standings and not self.standings.is_over:
            return Sitting(setup=self.setup, games=(self.standings.deal(),), match=self.standings)
        fresh = Sitting.start(replace(self.setup, seed=None))
        if not self.total:
            return fresh
        dealt = replace(fresh.game, carried=self.result.pot)  # what nobody won stays in the pot
        return replace(fresh, games=(dealt,), tally=self.total)
