"""How a family plays, in four questions. The answers are kept as the table that Play opens."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from fantan.engine.cards import SEVEN, Card, Suit
from fantan.engine.errors import FanTanError
from fantan.engine.rules import MOST_PLAYERS, NAMED, Rules
from fantan.locale.message import Message, say
from fantan.progress.progress import Progress
from fantan.progress.slots import TABLE
from fantan.table.saving import table_from
from fantan.table.setup import ONE_HAND, Setup, home_table, usual_table
from fantan.table.sitting import Sitting

Change = Callable[[Setup], Setup]


@dataclass(frozen=True)
class Question:
    text: Message
    answers: Mapping[str, tuple[Message, Change]]  # by key: its label, and what it does to a table
    answer_at: Callable[[Setup], str]

    def answered(self, setup: Setup, key: str) -> Setup:
        """An answer that is already true changes nothing, so a family's own stakes stay."""
        _, change = self.answers[key]
        return setup if key == self.answer_at(setup) else change(setup)


def _seat(people: int, setup: Setup) -> Setup:
    players = usual_table().players if people == 1 else people
    return replace(home_table(setup.rules, players, people), rounds=setup.rounds, chips=setup.chips)


def _start_with(card: Card | None, setup: Setup) -> Setup:
    return replace(setup, rules=replace(setup.rules, first_card=card))


def _count(counted: Rules, setup: Setup) -> Setup:
    """The stakes and the pips are those of `counted`. A match to half the chips needs them."""
    old = setup.rules
    rules = replace(counted, first_card=old.first_card, ace_high=old.ace_high, play_on=old.play_on)
    return replace(setup, rules=rules, rounds=setup.rounds or ONE_HAND)


def _play_on(is_on: bool, setup: Setup) -> Setup:
    return replace(setup, rules=replace(setup.rules, play_on=is_on))


_SEVENS = [Card(suit, SEVEN) for suit in Suit]

QUESTIONS = {
    "people": Question(
        say("How many of you are playing?"),
        {str(n): (Message(str(n)), partial(_seat, n)) for n in range(1, MOST_PLAYERS + 1)},
        lambda setup: str(len(setup.people)),
    ),
    "first_card": Question(
        say("Which seven starts?"),
        {"any": (say("Any", context="which seven starts"), partial(_start_with, None))}
        | {str(card): (Message(card), partial(_start_with, card)) for card in _SEVENS},
        lambda setup: str(setup.rules.first_card or "any"),
    ),
    "scoring": Question(
        say("What do the losers count?"),
        {
            "wins": (say("Nothing", context="what the losers count"), partial(_count, Rules())),
            "pips": (
                say("Pips: the points on their cards"),
                partial(_count, Rules(pip_scoring=True)),
            ),
            "chips": (say("Chips to pay"), partial(_count, NAMED["play-or-pay"])),
        },
        lambda setup: replace(setup.rules, play_on=False).scoring,
    ),
    "play_on": Question(
        say("Someone has played their last card. What now?"),
        {
            "stop": (say("We stop"), partial(_play_on, False)),
            "play_on": (say("We play on for second place"), partial(_play_on, True)),
        },
        lambda setup: "play_on" if setup.rules.play_on else "stop",
    ),
}


def game_at_play(progress: Progress) -> Sitting | None:
    """The learner's own game. If it cannot be read, the table says so when it opens."""
    with suppress(FanTanError):
        if saved := progress.get(TABLE):
            return table_from(saved).own
    return None


def answers_at(setup: Setup) -> tuple[int, Rules]:
    """All that the questions can change. Tables that agree in this are the same family's."""
    return len(setup.people), setup.rules
