"""The game at a table: the hand so far, move by move, and the match or total that it adds to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, repeat
from random import Random

from fantan.engine.cards import Card, Cards
from fantan.engine.dealing import scramble, seed_or_fresh
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.engine.record import PERSON, Record, write_record
from fantan.engine.tally import Tally
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.strategy.bots import BOTS, Bot
from fantan.strategy.races.time_limit.stopwatch import TIME_LIMIT
from fantan.table.cast import NAMES
from fantan.table.deals import picked_seed
from fantan.table.own_bots import OWN_BOTS, STAND_IN, ask
from fantan.table.setup import ONE_HAND, STRANGER, Setup, deal_code, is_built_in


@dataclass(frozen=True, kw_only=True)
class Sitting:
    setup: Setup  # its seed is None only for a hand that was not dealt here
    games: tuple[Game, ...]  # from the deal to now
    match: Match | None = None  # the standings before this hand
    tally: Tally | None = None  # or the running total before it; an opened hand has neither
    result: Game | None = None  # how the hand first ended: playing it again changes no standings
    is_fresh: bool = True  # dealt at this table, unlike a saved hand or a position
    first_turn: int = 0  # the moves before it came with the position
    # Turns are places in the history. These two speak of the play up to the first ending.
    helped: frozenset[int] = frozenset()  # after a hint, the tutor's doubt or a take-back
    first_tries: Mapping[int, Card | None] = field(default_factory=dict)  # that the tutor held up

    @classmethod
    def start(cls, setup: Setup) -> Sitting:
        if setup.picks_deals and setup.seed is None:
            setup = replace(setup, seed=picked_seed(setup, map(seed_or_fresh, repeat(None))))
        setup = replace(setup, seed=seed_or_fresh(setup.seed))
        agreed = setup.players, setup.seed, setup.rules
        if setup.rounds == ONE_HAND:
            return cls(setup=setup, games=(Game.deal(*agreed),), tally=_new_tally(setup))
        match = Match.start(*agreed, rounds=setup.rounds, chips=setup.chips)
        return cls(setup=setup, games=(match.deal(),), match=match)

    @classmethod
    def from_record(cls, record: Record) -> Sitting:
        """Whoever is not a known bot is a person. If there is none, the first seat is."""
        known = [*BOTS, *OWN_BOTS, STRANGER] if record.game.is_over else [*BOTS, *OWN_BOTS]
        seats = [player if player in known else PERSON for player in record.players]
        if PERSON not in seats:
            seats[0] = PERSON
        game = record.game
        return cls(
            setup=Setup(seats=tuple(seats), rules=game.rules),
            games=tuple(game.timeline()),
            result=game if game.is_over else None,
            is_fresh=False,
        )

    @classmethod
    def from_position(cls, game: Game, seats: Sequence[str]) -> Sitting:
        """Play goes on from here, among the players that positions have. No history is undone."""
        if len(seats) != game.players:
            raise FanTanError(f"That position is for {game.players} players, not {len(seats)}.")
        if game.is_over:
            raise FanTanError(say("That hand is over, so there is nothing left to play."))
        return cls(
            setup=Setup(seats=tuple(seats), typed_names=("", *NAMES[1:]), rules=game.rules),
            games=tuple(game.timeline()),
            is_fresh=False,
            first_turn=len(game.history),
        )

    @classmethod
    def from_real_game(cls, game: Game, seat: int = 0, names: Sequence[str] = ()) -> Sitting:
        """A finished hand from a real table. The cards that the others had left are made up."""
        if not game.is_over:
            raise FanTanError("That hand is not over yet.")
        seats = tuple(PERSON if each == seat else STRANGER for each in range(game.players))
        sitting = cls.from_record(Record(game, seats))
        return replace(sitting, setup=replace(sitting.setup, typed_names=tuple(names)))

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
    def is_left_to_bots(self) -> bool:
        """Whether every person has played all their cards."""
        return not any(self.game.hands[seat] for seat in self.setup.people)

    @property
    def settling(self) -> tuple[Game, Game] | None:
        """The games before and after the move that decided who wins, if it has been made here."""
        moves = (pair for pair in pairwise(self.games) if pair[0].winner is None)
        return next((pair for pair in moves if pair[1].is_settled), None)

    @property
    def counts_chips(self) -> bool:
        """Not from a position in which the pot had been paid already."""
        return self.setup.rules.uses_chips and not self.games[0].is_settled

    @property
    def counts_pips(self) -> bool:
        return self.setup.rules.pip_scoring and not self.games[0].is_settled

    @property
    def is_from_position(self) -> bool:
        """Whether it was taken up after the deal."""
        return bool(self.first_turn or self.games[0].layout)

    @property
    def has_made_up_cards(self) -> bool:
        return STRANGER in self.setup.seats

    @property
    def made_up_cards(self) -> Cards:
        """Those that a stranger never played, so that nobody saw who had them."""
        hands = zip(self.game.hands, self.setup.seats, strict=True)
        return Cards(card for hand, player in hands if player == STRANGER for card in hand)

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

    def has_ended_since(self, earlier: Sitting) -> bool:
        """Whether a hand that was dealt here has just come to its first ending."""
        return self.is_fresh and earlier.is_fresh and bool(self.result) and not earlier.result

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
        return max(self._own_turns(self.first_turn), default=None)

    @property
    def last_own_choice(self) -> int | None:
        turns = self._own_turns(self.first_turn)
        return max((turn for turn in turns if len(self.games[turn].legal_cards) > 1), default=None)

    def _own_turns(self, start: int) -> list[int]:
        moves = enumerate(self.game.history[start:], start)
        return [turn for turn, move in moves if move.seat in self.setup.people]

    def own_choices(self, seat: int) -> dict[int, Card]:
        """By turn, the card that a person chose with no help, where two or more would fit."""
        first = self.back_to_result() if self.is_practice else self
        choices = {}
        for turn in first._own_turns(self.first_turn):
            move = first.game.history[turn]
            card = self.first_tries.get(turn) if turn in self.helped else move.card
            if card and move.seat == seat and len(first.games[turn].legal_cards) > 1:
                choices[turn] = card
        return choices

    def with_help(self) -> Sitting:
        """The move that is now to be made will not be its player's own."""
        if self.result:
            return self
        return replace(self, helped=self.helped | {len(self.game.history)})

    def with_second_try(self, tried: Card | None) -> Sitting:
        turn = len(self.game.history)
        if self.result or turn in self.helped:
            return self
        return replace(self.with_help(), first_tries={**self.first_tries, turn: tried})

    def move(self, card: Card | None) -> Sitting:
        game = self.game.move(card)
        result = self.result or (game if game.is_over else None)
        return replace(self, games=(*self.games, game), result=result)

    def after_bots(self) -> Sitting:
        sitting = self
        while sitting.waits_for_bot:
            sitting = sitting.after_a_bot()
        return sitting

    def after_a_bot(self, time_limit: float | None = TIME_LIMIT) -> Sitting:
        """A bot is asked only when a card fits. One that is not ours may raise BotFault."""
        view = self.game.view()
        return self.move(self._choose(view, time_limit) if view.legal_cards else None)

    def after_stand_in(self) -> Sitting:
        view = self.game.view()
        return self.move(BOTS[STAND_IN](view, Random(self._luck(view))))

    def _choose(self, view: View, time_limit: float | None) -> Card | None:
        turn, player, luck = len(view.history), self.setup.seats[view.seat], self._luck(view)
        if function := self.setup.functions.get(player):
            return ask(function, view, luck, time_limit)  # even in a replay: it may be edited
        if self.result and self.result.history[:turn] == view.history:
            return self.result.history[turn].card  # a saved hand may have come without its seed
        bot = BOTS[STAND_IN if player in OWN_BOTS else player]
        return bot(view, Random(luck)) if is_built_in(player) else ask(bot, view, luck, time_limit)

    def _luck(self, view: View) -> int:
        """It comes from the seed and the turn, so the same moves get the same answers."""
        hand = self.match.hands_played if self.match else 0
        return scramble("bot", self.setup.seed, hand, len(view.history))

    def with_own_bots(self, own_bots: tuple[Bot, ...]) -> Sitting:
        return replace(self, setup=replace(self.setup, own_bots=own_bots))

    def back_to(self, turn: int) -> Sitting:
        turn = max(turn, self.first_turn)
        earlier = replace(self, games=self.games[: turn + 1])
        if self.result:
            return earlier
        # A move that is taken back may have been a slip of the finger, so it counts for nothing.
        tries = {at: card for at, card in self.first_tries.items() if at < turn}
        return replace(earlier, helped=self.helped.union(self._own_turns(turn)), first_tries=tries)

    def back_to_result(self) -> Sitting:
        """Gives up the practice."""
        return replace(self, games=tuple(self.result.timeline())) if self.result else self

    def next_hand(self, setup: Setup | None = None) -> Sitting:
        """The match's next hand, or else a fresh deal, for the same table unless one is given."""
        if self.result is None:
            raise FanTanError(say("This hand is not over yet."))
        if self.standings and not self.standings.is_over:
            return Sitting(setup=self.setup, games=(self.standings.deal(),), match=self.standings)
        fresh = Sitting.start(replace(setup or self.setup, seed=None))
        if not self.total:
            return fresh
        dealt = replace(fresh.game, carried=self.result.pot)  # what nobody won stays in the pot
        return replace(fresh, games=(dealt,), tally=self.total)


def _new_tally(setup: Setup) -> Tally | None:
    """Single hands that are played only to win have no running total."""
    if setup.rules.scoring == "wins":
        return None
    return Tally(rules=setup.rules, chips=(setup.chips,) * setup.players, wins=(0,) * setup.players)
