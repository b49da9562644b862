"""The deal of the day: one shared deal for each date, and the learner's tries at it.

The date and the learner's moves tell the whole hand. So the way from a date to its deal is part of
a stored format, and like its bots it never changes.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache, reduce
from itertools import count

from fantan.course.shared_sitting import SharedSitting
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.record import PERSON
from fantan.engine.turns import play_on
from fantan.progress.progress import Progress
from fantan.progress.saved import DailyTries, ReviewPlace
from fantan.progress.slots import DAILY
from fantan.progress.watch import restored
from fantan.strategy.fixed_bots import bot_move
from fantan.table.cast import YOU
from fantan.table.saving import checked_review
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.table import Table

OPPONENTS = "long-suit", "end-cards", "blocker"
_FEWEST_CHOICES = 6

Moves = tuple[Card | None, ...]  # the learner's own, with None for a pass


def as_date(given: object) -> date:
    try:
        return date.fromisoformat(str(given))
    except ValueError:
        raise FanTanError(f"{quote(given)} is not a date like 2027-01-31.") from None


@lru_cache(maxsize=4)
def seed_for(day: date) -> int:
    seeds = (scramble("deal of the day", day.isoformat(), shuffle) for shuffle in count())
    return next(filter(_is_worth_playing, seeds))


def _is_worth_playing(seed: int) -> bool:
    """Careful play wins it, careless play does not, and there is plenty to choose."""
    careful = _played_as("blocker", seed)
    choices = sum(game.turn == YOU and len(game.legal_cards) > 1 for game in careful[:-1])
    if careful[-1].winner != YOU or choices < _FEWEST_CHOICES:
        return False
    return _played_as("random", seed)[-1].winner != YOU


def _played_as(bot: str, seed: int) -> list[Game]:
    seats = bot, *OPPONENTS
    return play_on(Game.deal(len(seats), seed), lambda view: bot_move(seats[view.seat], view))


def _dealt(day: date) -> Sitting:
    setup = Setup(seats=(PERSON, *OPPONENTS), seed=seed_for(day))
    return SharedSitting(setup=setup, games=(Game.deal(setup.players, setup.seed),))


@lru_cache(maxsize=4)
def sitting_after(day: date, moves: Moves) -> Sitting:
    """With the bots' answers, but before the first move without, so that they are seen to start."""
    if not moves:
        return _dealt(day)
    return reduce(_with_move, moves, _dealt(day).after_bots())


def _with_move(sitting: Sitting, card: Card | None) -> Sitting:
    return sitting.move(card).after_bots()


@dataclass(frozen=True)
class Daily:
    """The first try stays for the day. Only the latest of the others does."""

    day: date
    first: Moves = ()
    again: Moves | None = None
    review: ReviewPlace | None = None

    @property
    def first_try(self) -> Sitting:
        return sitting_after(self.day, self.first)

    @property
    def sitting(self) -> Sitting:
        """The latest try. One with cards that have been seen before is no fresh hand."""
        if self.again is None:
            return self.first_try
        return replace(sitting_after(self.day, self.again), is_fresh=False)

    @property
    def finished(self) -> Daily | None:
        """As of the latest try that was played out."""
        if self.sitting.game.is_over:
            return self
        return None if self.again is None else Daily(self.day, self.first)

    @property
    def table(self) -> Table:
        return Table(self.sitting, review=self.review)

    def at(self, table: Table) -> Daily:
        moves = tuple(move.card for move in table.game.history if move.seat == YOU)
        if self.again is None:
            return Daily(self.day, moves, None, table.review)
        return Daily(self.day, self.first, moves, table.review)

    def tried_again(self) -> Daily:
        return Daily(self.day, self.first, ())


def saved_daily(progress: Progress) -> Daily | None:
    """None if there is none, or if it is damaged."""
    return restored(progress.get(DAILY), _daily_from)


def _daily_from(saved: DailyTries) -> Daily | None:
    again = None if saved.again is None else _read_moves(saved.again)
    daily = Daily(as_date(saved.date), _read_moves(saved.first), again)
    first, latest = daily.first_try, daily.sitting
    if again is not None and not first.game.is_over:
        return None
    review = restored(saved.review, lambda at: checked_review(at, latest))
    return replace(daily, review=review)


def with_daily(progress: Progress, daily: Daily) -> Progress:
    again = None if daily.again is None else _written(daily.again)
    saved = DailyTries(daily.day.isoformat(), _written(daily.first), again, daily.review)
    return progress.with_value(DAILY, saved)


def _written(moves: Moves) -> tuple[str, ...]:
    return tuple(str(card or "pass") for card in moves)


def _read_moves(words: tuple[str, ...]) -> Moves:
    return tuple(None if word == "pass" else notation.card(word) for word in words)
