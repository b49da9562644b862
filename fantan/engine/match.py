"""Several hands in a row, with chips carried over and the deal moving left."""

from __future__ import annotations

from dataclasses import dataclass, replace

from fantan.engine.chips import balance
from fantan.engine.dealing import first_dealer, scramble, seed_or_fresh
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.game import Game, as_dealt
from fantan.engine.pictured import Pictured
from fantan.engine.rules import RulesLike, as_rules, player_count
from fantan.engine.tally import Tally
from fantan.locale.message import say


@dataclass(frozen=True, kw_only=True)
class Match(Tally, Pictured):
    """The standings between two hands."""

    seed: int
    rounds: int | None
    dealer: int
    pot: int = 0  # left by a hand that nobody won
    ran_short: bool = False  # somebody could not pay

    @classmethod
    def start(
        cls,
        players: int = 4,
        seed: int | None = None,
        rules: RulesLike = None,
        *,
        rounds: int | None = 1,
        chips: int = 50,
    ) -> Match:
        """Each player deals `rounds` times. With None, only the chips can end the match."""
        players, seed, rules = player_count(players), seed_or_fresh(seed), as_rules(rules)
        if rounds is not None:
            rounds = whole_number(rounds, say("The number of rounds"), 1)
        elif not rules.uses_chips:
            raise FanTanError(say("A match without chips needs a number of rounds."))
        stack = whole_number(chips, say("Each player's chips"), 1) if rules.uses_chips else 0
        return cls(
            rules=rules,
            seed=seed,
            rounds=rounds,
            dealer=first_dealer(seed, players),
            chips=(stack,) * players,
            wins=(0,) * players,
        )

    @property
    def is_over(self) -> bool:
        played_out = self.rounds is not None and self.hands_played >= self.rounds * self.players
        majority = 2 * max(self.chips) > sum(self.chips) + self.pot
        return played_out or majority or self.ran_short

    def deal(self) -> Game:
        """The next hand. The first is the one that `Game.deal` gives for the same seed."""
        if self.is_over:
            raise FanTanError("The match is over.")
        seed = scramble("match", self.seed, self.hands_played) if self.hands_played else self.seed
        game = Game.deal(self.players, seed, self.rules, dealer=self.dealer)
        return replace(game, carried=self.pot)

    def after(self, game: Game) -> Match:
        """The standings once `game`, the hand from `deal`, has been played."""
        if not isinstance(game, Game):
            raise FanTanError(f"Give the finished game, not {quote(repr(game))}.")
        if not game.is_over:
            raise FanTanError("That hand is not over yet.")
        if as_dealt(game) != self.deal():
            raise FanTanError("That is not the next hand of this match.")
        return replace(
            super().after(game),
            dealer=(self.dealer + 1) % self.players,
            pot=game.pot,
            ran_short=any(
                self.chips[paid.payer] + balance(game.payments[:count], paid.payer) < 0
                for count, paid in enumerate(game.payments, 1)
                if paid.payer is not None
            ),
        )
