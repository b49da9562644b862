"""Real choices: the first seat's turns with two or more legal cards, in hands between blockers."""

from itertools import chain, count
from random import Random

from fantan import BOTS, Game, View
from fantan.engine.rules import RulesLike
from fantan.engine.turns import play_on


def hands(players: int, number: int, rules: RulesLike = None, first: int = 0) -> list[list[View]]:
    """Whole hands, from the deal with seed `first`, that hold at least this many choices."""
    found: list[list[View]] = []
    seeds = count(first)
    while sum(map(len, found)) < number:
        start = Game.deal(players, next(seeds), rules)
        games = play_on(start, lambda view: BOTS["blocker"](view, Random(0)))
        found.append([game.view() for game in games if game.turn == 0 and game.legal_cards[1:]])
    return found


def choices(players: int, number: int) -> list[View]:
    return list(chain(*hands(players, number)))[:number]
