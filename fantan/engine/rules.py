"""What a table agrees on before it plays."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields, replace
from typing import Literal

from fantan.engine.cards import SEVEN, Card
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.notation import card
from fantan.engine.spelling import tidy
from fantan.locale.message import say

FEWEST_PLAYERS, MOST_PLAYERS = 3, 8
HIGHEST_STAKE = 1_000_000  # so that a tournament's sums fit in 64 bits
_PLAYERS = say("The number of players")
FOR_TWO_PEOPLE = say(
    "Fan Tan needs from 3 to 8 players. Two people can play with a bot as the third."
)

Scoring = Literal["chips", "pips", "places", "wins"]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are the `family` game. Mix your own with `dataclasses.replace`."""

    first_card: Card | None = None  # a seven that must open the hand; its holder starts
    ace_high: bool = False  # the ace follows the king, and the low side ends at the 2
    ante: int = 0
    uneven_ante: int | None = None  # replaces `ante` when the hands are of different lengths
    extra_chip: bool = True  # shorter hands ante one chip more
    pass_cost: int = 0
    card_cost: int = 0  # for each card left at the end
    honour_system: bool = False  # a pass with a playable card is accepted, and caught later
    hold_back_fine: int = 0  # to the pot, for each such pass
    seven_damages: int = 0  # for a held-back seven, to whoever holds its 6 and its 8
    hold_back_bars: bool = False  # the offender cannot win the hand
    pip_scoring: bool = False  # the cards left in a hand count against it
    play_on: bool = False  # after the winner, the others play on for places

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is None and field.default is None:
                continue
            if field.name == "first_card":
                value = card(value)
                if value.rank != SEVEN:
                    raise FanTanError(
                        say("{rule} must be a seven, not {card}.", rule=field.name, card=value)
                    )
            elif not isinstance(field.default, bool):
                value = whole_number(value, field.name, 0, HIGHEST_STAKE)
            elif not isinstance(value, bool):
                raise FanTanError(
                    say(
                        "{rule} must be True or False, not {text}.",
                        rule=field.name,
                        text=quote(value),
                    )
                )
            object.__setattr__(self, field.name, value)

    @classmethod
    def named(cls, name: str) -> Rules:
        """One of `family`, `pennies`, `play-or-pay`, `hoyle`, `sevens` and `badam-satti`."""
        key = "-".join(re.split(r"[\s_‐–—-]+", tidy(name).strip()))
        if key not in NAMED:
            raise FanTanError(
                say(
                    "No rules are called {text}. Choose from {names}.",
                    text=quote(name),
                    names=", ".join(NAMED),
                )
            )
        return NAMED[key]

    @property
    def name(self) -> str:
        """The named set that these rules are, apart from their options, or else "custom"."""
        plain = replace(self, ace_high=False, honour_system=False, extra_chip=True, play_on=False)
        alike = plain, replace(plain, pip_scoring=False)  # pips are part of `badam-satti`
        return next((name for name, rules in NAMED.items() if rules in alike), "custom")

    @property
    def uses_chips(self) -> bool:
        penalties = self.honour_system and (self.hold_back_fine or self.seven_damages)
        return bool(self.ante or self.uneven_ante or self.pass_cost or self.card_cost or penalties)

    @property
    def scoring(self) -> Scoring:
        """What a match is won by. Of several, chips come first, then pips, then places."""
        if self.uses_chips:
            return "chips"
        return "pips" if self.pip_scoring else "places" if self.play_on else "wins"

    @property
    def low_wins(self) -> bool:
        return self.scoring in ("pips", "places")

    @property
    def has_score_sheet(self) -> bool:
        return self.pip_scoring or self.play_on

    def changes_from(self, base: Rules) -> dict[str, object]:
        ours = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in ours.items() if value != getattr(base, name)}

    def __repr__(self) -> str:
        if self in NAMED.values():
            return f'Rules.named("{self.name}")'
        return f"Rules({', '.join(f'{k}={v!r}' for k, v in self.changes_from(FAMILY).items())})"


FAMILY = Rules()
NAMED = {
    "family": FAMILY,
    "pennies": Rules(ante=2, uneven_ante=1, pass_cost=1, hold_back_fine=3),
    "play-or-pay": Rules(ante=1, pass_cost=1, card_cost=1, hold_back_bars=True),
    "hoyle": Rules(ante=1, pass_cost=1, card_cost=1, hold_back_fine=3, seven_damages=5),
    "sevens": Rules(first_card=card("7♦")),
    "badam-satti": Rules(first_card=card("7♥"), pip_scoring=True),
}

RulesLike = Rules | str | None


def as_rules(given: RulesLike) -> Rules:
    if isinstance(given, Rules):
        return given
    return FAMILY if given is None else Rules.named(given)


def player_count(players: object) -> int:
    if isinstance(players, int) and players == 2:
        raise FanTanError(FOR_TWO_PEOPLE)
    return whole_number(players, _PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS)
