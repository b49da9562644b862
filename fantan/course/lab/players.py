"""What a student may give the lab where it wants a player: a bot's name, a bot, or a tip."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from inspect import signature
from random import Random
from typing import Any

from fantan.course.lab.tasks import TipFunction, is_number, tip_score
from fantan.engine import notation
from fantan.engine.errors import FanTanError, quote
from fantan.engine.view import View
from fantan.strategy.bots import BOTS, PROFILES, Bot, Profile, find_bot, rule_bot
from fantan.strategy.races.guard import Guard
from fantan.strategy.races.tournament import entrant

Player = str | Bot | TipFunction


def as_player(given: object, guard: Guard) -> Profile:
    if callable(given) and not find_bot(given) and _is_tip(timed := guard.timed(given)):
        return rule_bot(entrant(given).name, tip_score(timed))
    return guard.player(entrant(given))


def as_quick_player(given: object, guard: Guard) -> Profile:
    """For experiments, which play too many hands for the expert."""
    slow = [name for name, one in PROFILES.items() if not one.style]
    names = [name for name in BOTS if name not in slow]
    if callable(given) or ((bot := find_bot(given)) and bot.name in names):
        return as_player(given, guard)
    raise FanTanError(
        f"{quote(given)} is not a rule bot. Choose from {', '.join(names)}, or give a bot "
        "(view, rng) that returns a card, or a tip (rank, mine) that returns a score."
    )


def by_label(players: Iterable[Profile]) -> dict[str, Profile]:
    """Each under its name, with its place in the row if an earlier one has that name."""
    labelled: dict[str, Profile] = {}
    for place, player in enumerate(players, 1):
        labelled[f"{player.name} ({place})" if player.name in labelled else player.name] = player
    return labelled


def _is_tip(function: Callable[..., Any]) -> bool:
    """Both take two arguments, so it is tried as each."""
    with suppress(Exception, SystemExit):
        if is_number(function(7, [1, 7, 9])):
            return True
    with suppress(Exception, SystemExit):
        notation.card(function(View.position(hand="A♠ 7♠ 9♠ 7♥ 8♥ 2♦ 7♦ K♣"), Random(0)))
        return False
    # It works as neither. Its error will make most sense if it is run as what it was meant to be.
    with suppress(ValueError):
        return not {"view", "v", "rng"} & set(signature(function).parameters)
    return True
