"""All that is true of a table at one moment. An action gives the next one, and changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from fantan.coach.grade import Grade
from fantan.coach.hint import Hint
from fantan.coach.ideas import Idea
from fantan.coach.tips import Tip
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import Message
from fantan.progress.saved import ReviewPlace
from fantan.progress.table_options import Options
from fantan.strategy.races.time_limit.stopwatch import MOST_SLOW_TURNS, TIME_LIMIT
from fantan.table.cautions import Caution
from fantan.table.offers import OWN_GAME, Actions
from fantan.table.opponents import USUAL_SCORE, seated_for
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.talk import Talk


@dataclass(frozen=True)
class Doubt:
    """A move that the tutor holds up until its player has had a second chance."""

    card: Card | None
    text: Message
    grade: Grade | None = None  # None for holding back


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What has happened since a person last moved."""

    news: str = ""  # of that move, to be said before "Your turn"
    was_caught: bool = False  # holding back, on that move: no tip may talk over such news
    reply: Talk | None = None  # to the latest tap, in place of the prompt
    tip: Tip | None = None
    has_shown_cards: bool = False  # among several people, a hand is covered until its owner asks
    is_nudged: bool = False  # a hint has given its idea
    hint: Hint | None = None  # and then its card
    doubt: Doubt | None = None
    doubted: tuple[Card | None, ...] = ()  # the tutor holds each move up only once
    fault: Message | None = None  # why the bot on turn has not moved


@dataclass(frozen=True)
class Asking:
    """A question that is open, and what a yes to it does."""

    caution: Caution
    if_yes: Callable[[Table], Table]


@dataclass(frozen=True)
class Table:
    # These three are saved, and come back after a reload.
    sitting: Sitting  # the hand on show
    waiting: Sitting | None = None  # the player's own game, while a saved hand is open
    review: ReviewPlace | None = None

    # From the page that opened the table.
    allows: Actions = OWN_GAME
    way_out: str = ""  # the label of the button that leaves for that page
    first_deal: Setup | None = None
    time_limit: float | None = TIME_LIMIT  # for a student's bot

    # From the learner's progress.
    options: Options = field(default_factory=Options)
    ideas: frozenset[Idea] = frozenset(Idea)  # that the coach may use
    seen_tips: frozenset[str] = frozenset()
    score: int = USUAL_SCORE  # that the opponents may follow
    is_beginner: bool = False
    wants_more: bool = False  # Tell me more has been tapped

    seat: int = 0  # the table is seen from here
    turn: Turn = Turn()
    asking: Asking | None = None
    shows_clues: bool = False  # "Who has what?" is on
    is_setting_up: bool = False
    slow_turns: tuple[str, ...] = ()  # the player of each turn that ran out of time

    @classmethod
    def reviewing(cls, sitting: Sitting) -> Table:
        if not sitting.game.is_over:
            raise FanTanError("A review is for a hand that is over.")
        return cls(sitting, review=ReviewPlace(seat=sitting.setup.people[0]))

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @property
    def names(self) -> tuple[str, ...]:
        return self.sitting.setup.names

    @property
    def own(self) -> Sitting:
        return self.waiting or self.sitting

    @property
    def is_shared(self) -> bool:
        """Whether several people pass the device round."""
        return len(self.sitting.setup.people) > 1

    @property
    def is_covered(self) -> bool:
        return self.is_shared and not self.turn.has_shown_cards

    @property
    def is_on_turn(self) -> bool:
        """Whether the person who is looking can move."""
        is_held_up = self.game.is_over or self.is_covered or self.turn.doubt
        return self.game.turn == self.seat and not is_held_up

    @property
    def has_bots_to_play(self) -> bool:
        return self.plays_itself and not self.turn.fault

    @property
    def plays_itself(self) -> bool:
        """Whether the next move needs no tap. Among several people it would give a hand away."""
        is_forced = self.is_on_turn and not self.is_shared and len(self.game.legal_cards) < 2
        return self.sitting.waits_for_bot or (is_forced and self.options.plays_forced)

    @property
    def turn_to_undo(self) -> int | None:
        """A forced move that played itself would only do so again."""
        skips_forced = self.options.plays_forced and not self.is_shared
        return self.sitting.last_own_choice if skips_forced else self.sitting.last_own_turn

    @property
    def next_setup(self) -> Setup:
        return seated_for(self.score, self.sitting.setup)

    @property
    def has_coach(self) -> bool:
        """During play."""
        return self.options.coach and "hint" in self.allows

    @property
    def has_coach_afterwards(self) -> bool:
        """The coach's switch counts only at a table that has it."""
        return self.options.coach or "hint" not in self.allows

    @property
    def is_brief(self) -> bool:
        """Whether the coach speaks in a few plain words, and no figure or code is shown."""
        return self.is_beginner and not self.wants_more

    def has_given_up_on(self, seat: int) -> bool:
        """Whether its bot has been too slow so often that the stand-in plays for it."""
        return self.slow_turns.count(self.sitting.setup.seats[seat]) >= MOST_SLOW_TURNS

    def with_turn(self, **changes: Any) -> Table:
        return replace(self, turn=replace(self.turn, **changes))

    def with_own(self, own: Sitting) -> Table:
        return replace(self, waiting=own) if self.waiting else replace(self, sitting=own)
