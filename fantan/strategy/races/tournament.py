"""Races bots against each other, playing every deal from every seat so that luck cancels out."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.game import Game
from fantan.engine.rules import Rules, RulesLike, as_rules, player_count
from fantan.engine.turns import play_on
from fantan.engine.verdict import allowed
from fantan.engine.view import View
from fantan.strategy.bots import BOTS, Bot, Profile, find_bot
from fantan.strategy.margins import Means
from fantan.strategy.playouts.batch import unmodelled
from fantan.strategy.playouts.bits import Indices, Patterns, to_cards
from fantan.strategy.races.progress_bar import progress_bar
from fantan.strategy.races.race import HANDS_AT_ONCE, dealt, net_chips, race
from fantan.strategy.races.standings import Standings
from fantan.strategy.styles import Style

# The winning seat by seating and deal, and the net chips by seat, seating and deal.
Played = tuple[Indices, NDArray[np.int64]]


def tournament(
    bots: Iterable[str | Bot], deals: int = 1000, seed: int = 0, *, rules: RulesLike = None
) -> Standings:
    """Three to eight bots, each a name from `BOTS` or a function (view, rng) -> card.

    If it is interrupted, it returns the standings of the deals that were finished.
    """
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise FanTanError('Give the bots as a list, such as [my_bot, "blocker", "random"].')
    entrants = [entrant(bot) for bot in bots]
    players, rules = player_count(len(entrants)), as_rules(rules)
    deals, seed = whole_number(deals, "The number of deals", 1), whole_number(seed, "A seed", None)
    seats, tally = np.arange(players), Means()
    seat_of = (seats[:, None] + seats) % players  # by bot and seating
    try:
        with progress_bar(deals * players) as show:
            for winner, chips in results([one.play for one in entrants], deals, seed, rules):
                wins = winner == seat_of[..., None]
                tally = tally.add(np.concatenate([wins.mean(1), chips[seat_of, seats].mean(1)]))
                show(tally.deals * players)
    except KeyboardInterrupt:
        if not tally.deals:
            raise
    return Standings(
        names=tuple(one.name for one in entrants),
        rules=rules,
        deals=tally.deals,
        win_rates=tally.means[:players],
        margins=tuple(min(margin, 1.0) for margin in tally.margins[:players]),
        chips=tally.means[players:],
        chip_margins=tally.margins[players:] if rules.uses_chips else (0.0,) * players,
        interrupted=tally.deals < deals,
    )


def entrant(given: object) -> Profile:
    """A known bot, or else a function under its own name."""
    if profile := find_bot(given):
        return profile
    if callable(given):
        return Profile(str(getattr(given, "__name__", type(given).__name__)), given)
    raise FanTanError(
        f"No bot is called {quote(given)}. Choose from {', '.join(BOTS)}, "
        "or give a function (view, rng) that returns a card."
    )


def results(bots: Sequence[Bot], deals: int, seed: int, rules: Rules) -> Iterator[Played]:
    """Batch after batch. In seating s, bot b has seat b + s, and seat 0 is on lead."""
    seats = np.arange(len(bots))
    seated = (seats[:, None] - seats) % len(bots)
    styles = [style for bot in bots if (style := entrant(bot).style)]
    fast = len(styles) == len(bots) and not unmodelled(rules)
    at_once = HANDS_AT_ONCE // len(bots) if fast else 1
    dice, rng = np.random.default_rng(scramble("luck", seed)), Random(scramble("luck", seed))
    for hands in dealt(len(bots), seed, rules, at_once, deals):
        if fast:
            yield _batched(hands, styles, seated, rules, dice)
        else:
            yield _plain(hands, bots, seated, rules, rng)


def _batched(
    hands: Patterns,
    styles: Sequence[Style],
    seated: Indices,
    rules: Rules,
    rng: np.random.Generator,
) -> Played:
    endings = race(hands, styles, seated, rules, rng)
    shape = len(styles), len(styles), hands.shape[-1]
    chips = net_chips(hands, endings, rules) if rules.uses_chips else np.zeros(shape, np.int64)
    return endings.winner.reshape(shape[1:]), chips.reshape(shape)


def _plain(
    hands: Patterns, bots: Sequence[Bot], seated: Indices, rules: Rules, rng: Random
) -> Played:
    start = Game.from_hands([to_cards(hand, rules.ace_high) for hand in hands[..., 0]], rules)
    games = [finish(start, [bots[at] for at in seating], rng) for seating in seated.T]
    winners = np.array([[game.winner] for game in games], np.intp)
    return winners, np.array([game.net_chips for game in games], np.int64).T[..., None]


def finish(game: Game, bots: Sequence[Bot], rng: Random) -> Game:
    """The game once it is over, with one bot for each seat."""
    return play_on(game, lambda view: _ask(bots[view.seat], view, rng))[-1]


def _ask(bot: Bot, view: View, rng: Random) -> Card:
    try:
        card = bot(view, rng)
    except Exception as error:
        problem = f"raised {type(error).__name__}: {error}"
        raise FanTanError(f"The bot {entrant(bot).name} {problem}\n{view}") from error
    if card is None:
        raise FanTanError(
            f"The bot {entrant(bot).name} returned None, but it must play a card.\n{view}"
        )
    try:
        return allowed(view, notation.card(card))
    except FanTanError as error:
        problem = f"returned {quote(card)}. {error}"
        raise type(error)(f"The bot {entrant(bot).name} {problem}\n{view}") from None
