"""What is agreed before the cards are dealt, and the code that stands for a deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice

from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.record import PERSON
from fantan.engine.rules import FAMILY, FEWEST_PLAYERS, MOST_PLAYERS, Rules, player_count
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, pack, read_code, unpack, write_code
from fantan.strategy.bots import BOTS, PROFILES, Bot, plain_name
from fantan.table.cast import CHARACTERS, NAMES, READER
from fantan.table.own_bots import OWN_BOTS, free_name, function_name

ONE_HAND = 0
LONGEST_NAME = 40
STRANGER = "stranger"  # in a seat: someone at a real table, whose cards were never seen

_USUAL_BOTS = "long-suit", "random", "end-cards"
BOT_NAMES = "Ada", *NAMES[1:]  # by seat, for a player who is no character
_WITH_A_THIRD = 'Two people can play with a bot as the third: opponents=["person", "end-cards"].'
_TABLE_SIZES = 6  # part of the deal code's format

# One for all the other seats, or one for each, perhaps under a name.
AskedOpponents = str | Bot | Sequence[str | Bot] | Mapping[str, str | Bot] | None


@dataclass(frozen=True, kw_only=True)
class Setup:
    seats: tuple[str, ...] = (PERSON, *_USUAL_BOTS)  # or STRANGER, or one of OWN_BOTS
    typed_names: tuple[str, ...] = ()  # never stored
    own_bots: tuple[Bot, ...] = ()  # the functions that OWN_BOTS stand for; never stored
    rules: Rules = FAMILY
    seed: int | None = None  # None: a fresh deal
    rounds: int | None = ONE_HAND  # None: until the chips decide
    chips: int = 50  # each, at the start of a match
    # These two are for single hands between one person and our own bots, and otherwise go off.
    follows_score: bool = False  # the bots change between hands: see opponents.py
    picks_deals: bool = False  # a fresh deal is one that is worth playing: see deals.py

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", tuple(map(_known_seat, self.seats)))
        player_count(self.players)
        if not self.people:
            raise FanTanError(say("At least one seat needs a person in it."))
        if not self.is_single_hand_alone:
            object.__setattr__(self, "follows_score", False)
            object.__setattr__(self, "picks_deals", False)
        if self.seed is not None:
            object.__setattr__(self, "seed", whole_number(self.seed, "A seed"))
        for seat, typed in enumerate(self.typed_names[: self.players]):
            if _says_you(typed) and self.people != (seat,):
                raise FanTanError(
                    say(
                        "Only a person who plays alone with bots can be called “{you}”. "
                        "Choose another name for player {number}.",
                        you=READER,
                        number=seat + 1,
                    )
                )
        for name in self.names:
            if len(name) > LONGEST_NAME:
                raise FanTanError(
                    say(
                        "The name {name} is over {most} characters long.",
                        name=quote(name),
                        most=LONGEST_NAME,
                    )
                )
            if self.names.count(name) > 1:
                raise FanTanError(
                    say("Two players are called {name}. Change one of the names.", name=quote(name))
                )

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player == PERSON)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """A bot whose usual name was typed for another seat takes one that is free."""
        typed = [self._own_name(seat) for seat in range(self.players)]
        names = [own or self._usual_name(seat) for seat, own in enumerate(typed)]
        for seat, own in enumerate(typed):
            if not own and seat not in self.people and names[seat] in typed:
                names[seat] = next(name for name in BOT_NAMES if name not in names)
        for seat, own in enumerate(typed):
            if not own and (bot := self.functions.get(self.seats[seat])):
                others = names[:seat] + names[seat + 1 :]
                names[seat] = free_name(function_name(bot), others, LONGEST_NAME)
        return tuple(names)

    @property
    def functions(self) -> dict[str, Bot]:
        """By the word that stands for each in a seat."""
        return dict(zip(OWN_BOTS, self.own_bots, strict=False))

    @property
    def is_against_built_in_bots(self) -> bool:
        """One person, and no bot that a program has brought or changed."""
        others = [player for player in self.seats if player != PERSON]
        return len(self.people) == 1 and all(map(is_built_in, others))

    @property
    def is_single_hand_alone(self) -> bool:
        return self.rounds == ONE_HAND and self.is_against_built_in_bots

    def _own_name(self, seat: int) -> str:
        typed = self.typed_names[seat] if seat < len(self.typed_names) else ""
        return "" if _says_you(typed) else " ".join(typed.split())

    def _usual_name(self, seat: int) -> str:
        if seat in self.people:
            return READER if self.people == (seat,) else numbered_name(seat)
        player = self.seats[seat]
        names = CHARACTERS[player].names if player in CHARACTERS else ()
        free = names[self.seats[:seat].count(player) :]
        name = free[0] if free else BOT_NAMES[seat]
        return bot_among_people(name) if len(self.people) > 1 and player != STRANGER else name

    @cached_property
    def faces(self) -> tuple[str, ...]:
        """By seat. A bot that was given another name is not its character."""
        return tuple(
            CHARACTERS[player].face if player in CHARACTERS and not self._own_name(seat) else ""
            for seat, player in enumerate(self.seats)
        )

    def opponents_of(self, seat: int) -> tuple[str, ...]:
        """In order of play, as the coach takes them. To it, anyone unknown is a person."""
        others = self.seats[seat + 1 :] + self.seats[:seat]
        return tuple(player if player in BOTS else PERSON for player in others)

    def with_names_of(self, other: "Setup") -> "Setup":
        """Puts back the typed names, which are never stored, if the seats are the same."""
        return replace(self, typed_names=other.typed_names) if self.seats == other.seats else self

    def with_players(self, players: int) -> "Setup":
        """The same table with seats taken away, or bots added."""
        seats = islice((*self.seats, *islice(cycle(_USUAL_BOTS), players)), player_count(players))
        return replace(self, seats=tuple(seats))

    def with_code(self, typed: str) -> "Setup":
        """The same table on the deal that a code stands for, which also fixes the seats' number."""
        players, seed = read_deal_code(typed)
        if (last := self.people[-1]) >= players:
            raise FanTanError(
                say(
                    "That deal code is for {players} players, so player {number} would have no "
                    "seat. Put every person in the first {players} seats, or use another code.",
                    players=players,
                    number=last + 1,
                )
            )
        return replace(self.with_players(players), seed=seed)


def numbered_name(seat: int) -> str:
    """Stands in for one of several people. Any real name might be that of another of them."""
    return say("Player {number}", number=seat + 1)


def bot_among_people(name: str) -> str:
    """People's names are forgotten at a reload, so a bot's must be one that none of them has."""
    return say("Bot {name}", name=name)


def _says_you(typed: str) -> bool:
    return typed.strip().casefold() == READER.casefold()


def is_built_in(player: str) -> bool:
    return player in PROFILES and BOTS.get(player) is PROFILES[player].play


def _known_seat(given: object) -> str:
    return str(given) if given in (STRANGER, *OWN_BOTS) else as_seat(given)


def as_seat(given: object) -> str:
    name = PERSON if given is None else plain_name(given)
    if name != PERSON and name not in BOTS:
        known = ", ".join([*BOTS, PERSON])
        raise FanTanError(f"No player is called {quote(given)}. Choose from {known}.")
    return name


def asked_for(
    players: int | None,
    seed: int | str | None,
    rules: Rules,
    opponents: AskedOpponents,
) -> Setup:
    """The set-up for the arguments of `play`, which must agree about the number of players."""
    counts = set() if players is None else {_players_asked_for(players)}
    if isinstance(seed, str):
        size, seed = read_deal_code(seed)
        counts.add(size)
    listed = None
    if isinstance(opponents, Iterable) and not isinstance(opponents, str):
        listed = _listed(opponents)
        counts.add(len(listed) + 1)
    if len(counts) > 1:
        sizes = " and for ".join(map(str, sorted(counts)))
        raise FanTanError(f"The arguments disagree: they ask for {sizes} players.")
    setup = Setup(rules=rules, seed=seed).with_players(min(counts, default=4))
    if opponents is None:
        return setup
    others = listed or [opponents] * (setup.players - 1)
    names = ("", *opponents) if isinstance(opponents, Mapping) else ()
    return replace(_with_opponents(setup, others), typed_names=names)


def _listed(opponents: Iterable[object]) -> tuple[object, ...]:
    if isinstance(opponents, Mapping):
        if not all(isinstance(name, str) for name in opponents):
            raise FanTanError('Give each opponent a name, as in {"Ana": her_bot, "Bo": "blocker"}.')
        opponents = opponents.values()
    listed = tuple(opponents)
    if not FEWEST_PLAYERS <= len(listed) + 1 <= MOST_PLAYERS:
        offer = f" {_WITH_A_THIRD}" if len(listed) == 1 else ""
        raise FanTanError(
            f"A table has from {FEWEST_PLAYERS} to {MOST_PLAYERS} players, so give "
            f"{FEWEST_PLAYERS - 1} to {MOST_PLAYERS - 1} opponents, not {len(listed)}.{offer}"
        )
    return listed


def _players_asked_for(players: int) -> int:
    if isinstance(players, int) and players == 2:
        raise FanTanError(
            f"A table has from {FEWEST_PLAYERS} to {MOST_PLAYERS} players. {_WITH_A_THIRD}"
        )
    return player_count(players)


def _with_opponents(setup: Setup, opponents: Iterable[object]) -> Setup:
    seats = [PERSON]
    own_bots: list[Bot] = []
    for given in opponents:
        if not callable(given):
            seats.append(as_seat(given))
        elif known := [name for name, bot in BOTS.items() if bot is given]:
            seats.append(known[0])
        else:
            if given not in own_bots:
                own_bots.append(given)
            seats.append(OWN_BOTS[own_bots.index(given)])
    return replace(setup, seats=tuple(seats), own_bots=tuple(own_bots))


def usual_table() -> Setup:
    return Setup(follows_score=True, picks_deals=True)


def home_table(rules: Rules, players: int, people: int) -> Setup:
    """The usual table with a family's rules. Bots take the seats that its people do not."""
    setup = usual_table().with_players(max(players, FEWEST_PLAYERS))
    return replace(setup, rules=rules, seats=(PERSON,) * people + setup.seats[people:])


def deal_code(players: int, seed: int) -> str:
    return write_code(CodeKind.DEAL, pack([(players - FEWEST_PLAYERS, _TABLE_SIZES)], seed))


def read_deal_code(typed: str) -> tuple[int, int]:
    """The number of players and the seed."""
    (size,), seed = unpack(read_code(CodeKind.DEAL, typed), [_TABLE_SIZES])
    return size + FEWEST_PLAYERS, seed
