"""The one register of bots. A bot is any function (view, rng) -> card."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import inf
from random import Random

from fantan.engine.cards import Card, bits_of
from fantan.engine.errors import FanTanError, quote
from fantan.engine.record import PERSON
from fantan.engine.spelling import tidy
from fantan.engine.view import View
from fantan.strategy import scores
from fantan.strategy.aims import aim_at
from fantan.strategy.scores import Score
from fantan.strategy.styles import AIMLESS, UNKNOWN, Mix, Opponents, Style

Bot = Callable[[View, Random], Card]

_ONE_SUIT = (1 << 13) - 1


@dataclass(frozen=True)
class Profile:
    name: str
    play: Bot
    level: str | None = None  # its word in the table's menu; without one it has no seat there
    mix: Mix = UNKNOWN  # how the coach takes it to play
    style: Style | None = None  # exactly how it plays, if that can be raced in batches


PROFILES: dict[str, Profile] = {}
BOTS: dict[str, Bot] = {}  # public, and a program may add to it or replace a bot in it


def register(profile: Profile) -> None:
    PROFILES[profile.name] = profile
    if profile.level:
        BOTS[profile.name] = profile.play


def rule_bot(name: str, rule: Score, level: str | None = None, *, blocks: bool = True) -> Profile:
    """The bot that keeps to a rule of thumb. `blocks` says whether it keeps cards to block with."""
    return Profile(name, by_rule(rule), level, Mix(((rule, 1.0),), blocks=blocks), Style(rule))


def by_score(score: Score) -> Bot:
    """The bot that plays its highest-scoring card, and of equals the first in deck order."""

    def bot(view: View, rng: Random) -> Card:
        return max(view.legal_cards, key=lambda card: score(view, card))

    return bot


def by_rule(rule: Score) -> Bot:
    """Plays as `by_score` does. A rule sees one suit only, so its scores can be remembered."""
    known: dict[tuple[int, int, bool], int] = {}

    def bot(view: View, rng: Random) -> Card:
        best, top = view.legal_cards[0], -inf
        if len(view.legal_cards) == 1:
            return best
        held, ace_high = bits_of(view.hand), view.layout.ace_high
        for card in view.legal_cards:
            holding = card.rank, held >> 13 * card.suit & _ONE_SUIT, ace_high
            if (score := known.get(holding)) is None:
                score = known[holding] = rule(view, card)
            if score > top:
                best, top = card, score
        return best

    return bot


def random_bot(view: View, rng: Random) -> Card:
    return rng.choice(view.legal_cards)


def expert(view: View, rng: Random) -> Card:
    """Reads the table and plays the coach's hint."""
    if len(view.legal_cards) == 1:
        return view.legal_cards[0]
    from fantan.strategy.chances import settle  # NumPy loads only when it is needed

    mixes, aim = (UNKNOWN,) * len(view.others), aim_at(view)
    return settle(view, mixes, aim, 0, True).best or view.legal_cards[0]


# In the order of the menu.
register(Profile("random", random_bot, "easiest", Mix((), (), aimless=1.0), AIMLESS))
register(rule_bot("long-suit", scores.suit_length, "easy", blocks=False))
register(rule_bot("end-cards", scores.reach, "medium", blocks=False))
register(rule_bot("blocker", scores.blocker_score, "hard"))
register(rule_bot("gap-filler", scores.gap_filler_score))
register(Profile("expert", expert, "hardest", Mix(((scores.tuned_score, 1.0),), ((0.2, 1.0),))))


def levels() -> dict[str, str]:
    """The table's menu: each bot's name, and the word for how well it plays."""
    return {name: profile.level for name, profile in PROFILES.items() if profile.level}


def find_bot(given: object) -> Profile | None:
    """By its function, or by its name however it was typed."""
    known = dict(PROFILES)
    for name, play in BOTS.items():
        profile = known.setdefault(name, Profile(name, play))
        if profile.play is not play:
            known[name] = replace(profile, play=play, style=None)
    if callable(given):
        return next((profile for profile in known.values() if profile.play is given), None)
    return known.get(str(given)) or known.get(plain_name(str(given)))


def plain_name(typed: object) -> str:
    """A name as the register has it: "end-cards" for "End cards"."""
    return "-".join(tidy(typed).replace("_", " ").replace("-", " ").split())


def opponent_names(opponents: Opponents, seats: int) -> tuple[str, ...]:
    """PERSON or a bot's name, for each of the other seats."""
    if opponents is None or isinstance(opponents, str) or not isinstance(opponents, Iterable):
        return (_opponent(opponents),) * seats
    names = tuple(map(_opponent, opponents))
    if len(names) != seats:
        raise FanTanError(f"There are {seats} opponents at this table, not {len(names)}.")
    return names


def _opponent(given: object) -> str:
    if profile := find_bot(given):
        return profile.name
    if callable(given):
        raise FanTanError("The coach knows only its own bots. Use None for a bot of your own.")
    if given is not None and plain_name(str(given)) != PERSON:
        known = ", ".join([PERSON, *PROFILES])
        raise FanTanError(f"No opponent is called {quote(given)}. Choose from {known}.")
    return PERSON


def is_unknown(opponent: str) -> bool:
    """Whether the coach has to work out how this one plays."""
    return mix_of(opponent) is UNKNOWN


def mix_of(opponent: str) -> Mix:
    return PROFILES[opponent].mix if opponent in PROFILES else UNKNOWN
