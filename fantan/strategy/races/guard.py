"""The one way to call a pupil's function: against the clock, and with luck of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from itertools import count
from random import Random

from fantan.engine.cards import Card, bits_of
from fantan.engine.dealing import scramble
from fantan.engine.view import View
from fantan.strategy.bots import PROFILES, Bot, Profile
from fantan.strategy.races.containment import kernel_kept
from fantan.strategy.races.luck import Luck
from fantan.strategy.races.time_limit.stopwatch import Answer, Stopwatch


@contextmanager
def guarding(time_limit: float | None, seed: int = 0) -> Iterator["Guard"]:
    seed = scramble("guard", seed)
    stopwatch, luck = Stopwatch(time_limit), Luck(seed)
    with kernel_kept(), luck.borrowed(), stopwatch.running():
        yield Guard(stopwatch, luck, seed)


class Guard:
    """What is called through it may raise TooSlow. Our own bots are never timed."""

    def __init__(self, stopwatch: Stopwatch, luck: Luck, seed: int) -> None:
        self._stopwatch, self._luck, self._seed = stopwatch, luck, seed
        self._entrants = count()
        self._built_in = {id(profile.play) for profile in PROFILES.values()}

    def seeded(self, bot: Bot) -> Callable[[View, int], Card]:
        """The bot, taking a seed for the turn in place of `rng`."""
        luck, call, entrant = self._luck, self._stopwatch.call, next(self._entrants)
        if id(bot) in self._built_in:
            return lambda view, seed: bot(view, luck.rng(seed))

        def ask(view: View, seed: int) -> Card:
            luck.hand_to(entrant, seed)
            return call(bot, view, luck.rng(seed))

        return ask

    def player(self, entrant: Profile) -> Profile:
        """For a race that has one `rng` for the whole table. A pupil's bot is not given it."""
        if id(entrant.play) in self._built_in:
            return entrant
        ask = self.seeded(entrant.play)

        def play(view: View, rng: Random) -> Card:
            return ask(view, self._seed + (len(view.history) << 52 | bits_of(view.hand)))

        play.__name__ = entrant.name
        return replace(entrant, play=play)

    def timed(self, function: Callable[..., Answer]) -> Callable[..., Answer]:
        """For what is not a bot, such as a tip."""
        return wraps(function)(lambda *arguments: self._stopwatch.call(function, *arguments))
