"""Races bots against each other, playing every deal from every seat so that luck cancels out."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import starmap
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.game import Game
from fantan.engine.rules import MOST_PLAYERS, Rules, RulesLike, as_rules, player_count
from fantan.engine.turns import play_to_end
from fantan.engine.verdict import allowed
from fantan.engine.view import View
from fantan.strategy.aims import Aim, End
from fantan.strategy.bots import BOTS, Bot, Profile, find_bot
from fantan.strategy.margins import Means
from fantan.strategy.playouts.batch import unmodelled
from fantan.strategy.playouts.bits import Indices, Patterns, to_cards
from fantan.strategy.races.columns import estimates, kept_by
from fantan.strategy.races.faults import mishap
from fantan.strategy.races.guard import guarding
from fantan.strategy.races.progress_bar import progress_bar
from fantan.strategy.races.race import HANDS_AT_ONCE, dealt, net_chips, race
from fantan.strategy.races.standings import Hand, Standings
from fantan.strategy.races.time_limit.stopwatch import TIME_LIMIT
from fantan.strategy.styles import Style

Played = End  # of arrays, by seat, seating and deal. A score that the rules do not keep is all 0.

DEALS_AT_ONCE = 25  # for the engine: enough to make dealing cheap


def tournament(
    bots: Iterable[str | Bot],
    deals: int = 1000,
    seed: int = 0,
    *,
    rules: RulesLike = None,
    time_limit: float | None = TIME_LIMIT,
) -> Standings:
    """Three to eight bots, each a name from `BOTS` or a function (view, rng) -> card.

    A bot that goes wrong, or takes more than `time_limit` seconds over a card, stops it with an
    error. If it is interrupted, it returns the standings of the deals that were finished.
    """
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise FanTanError('Give the bots as a list, such as [my_bot, "blocker", "random"].')
    if isinstance(bots, Mapping) and not all(callable(key) or find_bot(key) for key in bots):
        raise FanTanError("A tournament takes a list of bots. For bots with names, use ft.league.")
    entrants = [entrant(bot) for bot in bots]
    if len(entrants) > MOST_PLAYERS:
        raise FanTanError(
            f"A tournament is one table, of at most {MOST_PLAYERS} bots. "
            f"To race {len(entrants)}, use ft.league."
        )
    players, rules = player_count(len(entrants)), as_rules(rules)
    deals, seed = whole_number(deals, "The number of deals", 1), whole_number(seed, "A seed", None)
    seats, tallies = np.arange(players), dict.fromkeys(kept_by(rules), Means())
    seat_of = (seats[:, None] + seats) % players  # by bot and seating
    styles, kept = styles_of(entrants, rules), array("q")
    try:
        with progress_bar(deals * players) as show, guarding(time_limit, seed) as guard:
            guarded = [guard.player(one).play for one in entrants]
            for ends in results(guarded, deals, seed, rules):
                if not styles:
                    kept.extend(_by_hand(ends))
                tallies = {
                    aim: tally.add(aim.scoring.amount(ends)[seat_of, seats].mean(1))
                    for aim, tally in tallies.items()
                }
                show(tallies[Aim.WIN].deals * players)
    except KeyboardInterrupt:
        if not tallies[Aim.WIN].deals:
            raise
    done = tallies[Aim.WIN].deals
    # Batches are too many to keep, and quick to play again. A function may not play alike twice.
    played: Callable[[], Iterable[Hand]] = partial(_hands_in, kept, players)
    if styles:
        played = partial(_played_again, styles, deals, seed, rules)
    return Standings(
        names=tuple(one.name for one in entrants),
        rules=rules,
        deals=done,
        scores={aim: estimates(aim, tally) for aim, tally in tallies.items()},
        interrupted=done < deals,
        _played=played,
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


def styles_of(entrants: Sequence[Profile], rules: Rules) -> list[Style] | None:
    """One for each, if they can all be raced in batches."""
    styles = [one.style for one in entrants if one.style]
    return styles if len(styles) == len(entrants) and not unmodelled(rules) else None


def results(bots: Sequence[Bot], deals: int, seed: int, rules: Rules) -> Iterator[Played]:
    """Batch after batch. In seating s, bot b has seat b + s, and seat 0 is on lead."""
    if styles := styles_of([entrant(bot) for bot in bots], rules):
        yield from _batches(styles, deals, seed, rules)
        return
    seated, rng = rotations(len(bots)), Random(scramble("luck", seed))
    for hands in dealt(len(bots), seed, rules, DEALS_AT_ONCE, deals):
        for deal in range(hands.shape[-1]):
            yield one_by_one(hands[..., deal : deal + 1], bots, seated, rules, rng)


def rotations(players: int) -> Indices:
    """By seat and seating, who sits there, when everybody moves one seat on for each seating."""
    seats = np.arange(players)
    return (seats[:, None] - seats) % players


def _batches(styles: Sequence[Style], deals: int, seed: int, rules: Rules) -> Iterator[Played]:
    dice, players = np.random.default_rng(scramble("luck", seed)), len(styles)
    for hands in dealt(players, seed, rules, HANDS_AT_ONCE // players, deals):
        yield batched(hands, styles, rotations(players), rules, dice)


def batched(
    hands: Patterns,
    styles: Sequence[Style],
    seated: Indices,
    rules: Rules,
    rng: np.random.Generator,
) -> Played:
    endings = race(hands, styles, seated, rules, rng)
    shape = *seated.shape, hands.shape[-1]
    chips = net_chips(hands, endings, rules) if rules.uses_chips else ()
    won = endings.winner == np.arange(len(seated))[:, None]
    return _played(shape, won, chips, endings.pips, endings.places)


def one_by_one(
    hands: Patterns, bots: Sequence[Bot], seated: Indices, rules: Rules, rng: Random
) -> Played:
    """As `batched`, but through the engine."""
    tables = [[bots[at] for at in seating] for seating in seated.T.tolist()]
    starts = (as_game(deal, rules) for deal in hands.transpose(2, 0, 1))
    games = [[finish(start, table, rng) for table in tables] for start in starts]
    in_rows = [deal[seating] for seating in range(len(tables)) for deal in games]
    won = np.array([game.winner for game in in_rows]) == np.arange(len(seated))[:, None]
    return _played(
        (*seated.shape, len(games)),
        won,
        np.transpose([game.net_chips for game in in_rows]),
        np.transpose([game.pips for game in in_rows if rules.pip_scoring]),
        np.transpose([game.places for game in in_rows if rules.play_on]),
    )


def _played(shape: tuple[int, ...], *scores: ArrayLike) -> Played:
    """From scores by seat and row, of which any may be empty."""
    nothing = np.broadcast_to(0, shape)
    return End(*(np.reshape(each, shape) if np.size(each) else nothing for each in scores))


def as_game(deal: Patterns, rules: Rules) -> Game:
    """From one deal's patterns, by player and suit."""
    return Game.from_hands([to_cards(hand, rules.ace_high) for hand in deal.tolist()], rules)


def _by_hand(played: Played) -> list[int]:
    """For each hand in the order of play, the `End` of each seat."""
    numbers: list[int] = np.array(played, np.int64).T.ravel().tolist()
    return numbers


def _hands_in(numbers: Iterable[int], players: int) -> Iterator[Hand]:
    ends = starmap(End, zip(*[iter(numbers)] * len(End._fields), strict=False))
    return zip(*[ends] * players, strict=False)


def _played_again(styles: Sequence[Style], deals: int, seed: int, rules: Rules) -> Iterator[Hand]:
    for played in _batches(styles, deals, seed, rules):
        yield from _hands_in(_by_hand(played), len(styles))


def finish(game: Game, bots: Sequence[Bot], rng: Random) -> Game:
    """The game once it is over, with one bot for each seat."""
    return play_to_end(game, partial(_ask, bots, rng))


def _ask(bots: Sequence[Bot], rng: Random, view: View) -> Card:
    bot = bots[view.seat]
    try:
        card = bot(view, rng)
    except (Exception, SystemExit) as error:
        raise FanTanError(f"The bot {entrant(bot).name} {mishap(error)}\n{view}") from error
    if isinstance(card, Card) and card.bit & view.legal_cards.bits:
        return card
    if card is None:
        raise FanTanError(
            f"The bot {entrant(bot).name} returned None, but it must play a card.\n{view}"
        )
    try:
        return allowed(view, notation.card(card))
    except FanTanError as error:
        problem = f"returned {quote(card)}. {error}"
        raise type(error)(f"The bot {entrant(bot).name} {problem}\n{view}") from None
