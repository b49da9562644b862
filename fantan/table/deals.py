"""Picks a deal that is worth playing. It is a plain shuffle, so its deal code needs nothing more.

benchmarks/fit.py measures how many choices then matter, and how long the search takes.
"""

from collections.abc import Iterable
from itertools import islice
from random import Random

from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.record import PERSON
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.strategy.bots import BOTS
from fantan.strategy.scores import blocker_score
from fantan.table.setup import Setup

_MOST_SHUFFLES = 50  # about one in six will do
_TRIALS, _WINS = 6, range(2, 6)  # so it can be won, and can be lost
_WHIMS = 0.3  # the share of cards that are played at random, so that the trials differ
_PLAINLY_BETTER = 4  # in the blocker's score
_CARDS_TO_A_CHOICE = 3


def picked_seed(setup: Setup, seeds: Iterable[int]) -> int:
    """The first that is worth playing for the one person at this table, or else the last tried."""
    for seed in islice(seeds, _MOST_SHUFFLES):
        if is_worth_playing(setup, seed):
            break
    return seed


def is_worth_playing(setup: Setup, seed: int) -> bool:
    """Good play often wins it, and on the way some cards are plainly better than others."""
    (seat,), rng = setup.people, Random(seed)
    # `expert` would take too long, and the blocker plays much like it.
    bots = ["blocker" if bot in (PERSON, "expert") else bot for bot in setup.seats]

    def choose(view: View) -> Card:
        return BOTS["random" if rng.random() < _WHIMS else bots[view.seat]](view, rng)

    dealt = Game.deal(setup.players, seed, setup.rules)
    trials = [play_on(dealt, choose) for _ in range(_TRIALS)]
    if sum(games[-1].winner == seat for games in trials) not in _WINS:
        return False
    turns = (game.view() for games in trials for game in games[:-1] if game.turn == seat)
    choices = sum(map(_has_a_plain_choice, turns)) / _TRIALS
    return choices >= len(dealt.hands[seat]) / _CARDS_TO_A_CHOICE


def _has_a_plain_choice(view: View) -> bool:
    scores = [blocker_score(view, card) for card in view.legal_cards]
    return bool(scores) and max(scores) - min(scores) >= _PLAINLY_BETTER
