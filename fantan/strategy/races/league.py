"""Races a whole class of bots at balanced tables, on deals that they all share."""

from collections.abc import Iterable, Iterator, Mapping

from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.game import Game
from fantan.engine.rules import Rules, RulesLike, as_rules, player_count
from fantan.strategy.bots import Bot, find_bot
from fantan.strategy.races.containment import contained
from fantan.strategy.races.guard import guarding
from fantan.strategy.races.league_table import League
from fantan.strategy.races.progress_bar import progress_bar
from fantan.strategy.races.race import dealt
from fantan.strategy.races.ranking import ranking
from fantan.strategy.races.referee import Referee, RefereedHand
from fantan.strategy.races.seating import seatings
from fantan.strategy.races.time_limit.stopwatch import TIME_LIMIT
from fantan.strategy.races.tournament import as_game, entrant

FEWEST_BOTS, MOST_BOTS = 2, 40


def league(
    bots: Mapping[str, str | Bot] | Iterable[str | Bot],
    deals: int = 500,
    seed: int = 0,
    *,
    rules: RulesLike = None,
    players: int | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> League:
    """Ranks 2 to 40 bots, given as {"Ana": her_function, "The computer": "blocker", ...}.

    Every bot plays every deal from every seat. Tables are of four, or of three for three bots,
    unless `players` is given. A bot forfeits the hand if it raises, gives no legal card, or takes
    more than `time_limit` seconds over a card. After three slow turns it forfeits all the rest. If
    the league is interrupted, it returns the standings of the deals that were finished.
    """
    named, rules = _named(bots), as_rules(rules)
    deals, seed = whole_number(deals, "The number of deals", 1), whole_number(seed, "A seed", None)
    players = player_count((3 if len(named) == 3 else 4) if players is None else players)
    running = None
    finished: list[tuple[RefereedHand, ...]] = []
    rounds = zip(_games(players, seed, rules, deals), seatings(len(named), players), strict=False)
    with progress_bar(deals * len(named)) as show, contained(), guarding(time_limit, seed) as guard:
        referee = Referee(named, guard)
        try:
            for deal, (start, tables) in enumerate(rounds):
                luck, outcomes = scramble("league", seed, deal) % 10**9, []
                for table in tables:
                    outcomes.append(referee.play(start, table, luck))
                    show(deal * len(tables) + len(outcomes))
                finished.append(tuple(outcomes))
        except KeyboardInterrupt as interrupt:
            running = referee.stop(interrupt)
    return League(
        names=tuple(named),
        rules=rules,
        players=players,
        ranking=ranking(list(named), finished, rules),
        faults=referee.faults,
        _alike=_alike(named),
        interrupted=len(finished) < deals,
        running=running,
        _outcomes=tuple(finished),
    )


def _games(players: int, seed: int, rules: Rules, deals: int) -> Iterator[Game]:
    """The deals of a tournament with the same seed."""
    return (as_game(hands[..., 0], rules) for hands in dealt(players, seed, rules, 1, deals))


def _alike(bots: Mapping[str, Bot]) -> tuple[tuple[str, ...], ...]:
    """Names that share a function, as when one pupil's `def my_bot` has replaced another's."""
    names: dict[int, list[str]] = {}
    for name, bot in bots.items():
        if not find_bot(bot):
            names.setdefault(id(bot), []).append(name)
    return tuple(tuple(sharing) for sharing in names.values() if len(sharing) > 1)


def _named(bots: object) -> dict[str, Bot]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise FanTanError('Give each bot a name, as in {"Ana": her_bot, "Computer": "blocker"}.')
    pairs = bots.items() if isinstance(bots, Mapping) else ((entrant(x).name, x) for x in bots)
    named: dict[str, Bot] = {}
    for key, bot in pairs:
        if not (name := " ".join(str(key).split())):
            raise FanTanError("A bot's name cannot be empty.")
        if name in named:
            raise FanTanError(
                f"Two bots are called {quote(name)}. Give each a name of its own, "
                'as in {"Ana": her_bot, "Ben": his_bot}.'
            )
        try:
            named[name] = entrant(bot).play
        except FanTanError as error:
            raise FanTanError(f"The entry for {quote(name)} cannot play. {error}") from None
    if not FEWEST_BOTS <= len(named) <= MOST_BOTS:
        raise FanTanError(f"A league takes {FEWEST_BOTS} to {MOST_BOTS} bots, not {len(named)}.")
    return named
