"""The set-up panel's form: what it starts with, and the set-up that a filled one asks for."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypedDict

from fantan.engine.errors import whole_number
from fantan.engine.record import PERSON
from fantan.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, NAMED, Rules
from fantan.locale.message import flat, say, translated
from fantan.strategy.bots import Bot, levels
from fantan.table.cast import CHARACTERS, READER
from fantan.table.menu import bot_name, level_name, rules_name
from fantan.table.own_bots import OWN_BOTS, STAND_IN, function_name
from fantan.table.setup import BOT_NAMES, LONGEST_NAME, ONE_HAND, Setup, numbered_name
from fantan.table.words import rules_text

MOST_STAKE, MOST_CHIPS, MOST_ROUNDS = 99, 9999, 20

_STAKES: dict[str, str] = {
    "ante": say("Ante"),
    "uneven_ante": say("A different ante when hands are uneven"),
    "pass_cost": say("A pass"),
    "card_cost": say("Each card left"),
    "hold_back_fine": say("Each pass that holds back"),
    "seven_damages": say("Each pass with a seven, to each holder of its 6 and 8"),
}


RuleFields = dict[str, int | bool | str | None]


class NamedRules(TypedDict):
    name: str
    about: str
    rules: RuleFields


class UsualNames(TypedDict):
    alone: str
    people: list[str]
    characters: dict[str, tuple[str, ...]]  # by kind of player
    bots: tuple[str, ...]  # by seat, for any other
    functions: dict[str, str]  # by kind of player


class SetUpForm(TypedDict):
    players: int
    fewest: int
    seats: tuple[str, ...]  # for the biggest table
    names: tuple[str, ...]
    usualNames: UsualNames
    longestName: int
    kinds: dict[str, str]  # of player
    rules: RuleFields
    named: list[NamedRules]
    stakes: dict[str, str]
    rounds: int | None
    chips: int | None  # None once its box has been emptied
    followsScore: bool
    anyDeal: bool


def blank_form(setup: Setup) -> SetUpForm:
    """It starts from the table as it is, but never with its seed."""
    roomy = setup.with_players(MOST_PLAYERS)
    bots = {
        bot: say("{level} bot: {bot}", level=level_name(bot), bot=bot_name(bot)) for bot in levels()
    }
    functions = {kind: function_name(bot) for kind, bot in setup.functions.items()}
    bots |= {kind: say("Your bot: {name}", name=name) for kind, name in functions.items()}
    absent = set(OWN_BOTS) - set(functions)
    return {
        "players": setup.players,
        "fewest": FEWEST_PLAYERS,
        "seats": tuple(STAND_IN if kind in absent else kind for kind in roomy.seats),
        "names": setup.typed_names,
        "usualNames": {
            "alone": READER,
            "people": [numbered_name(seat) for seat in range(MOST_PLAYERS)],
            "characters": {bot: each.names for bot, each in CHARACTERS.items()},
            "bots": BOT_NAMES,
            "functions": functions,
        },
        "longestName": LONGEST_NAME,
        "kinds": {PERSON: say("Person"), **bots},
        "rules": _rule_fields(setup.rules),
        "named": [
            {
                "name": rules_name(name),
                "about": flat(rules_text(rules)),
                "rules": _rule_fields(rules),
            }
            for name, rules in NAMED.items()
        ],
        "stakes": _STAKES,
        "rounds": setup.rounds,
        "chips": setup.chips,
        "followsScore": setup.follows_score,
        "anyDeal": setup.is_single_hand_alone and not setup.picks_deals,
    }


def read_form(form: Mapping[str, Any], own_bots: tuple[Bot, ...] = ()) -> Setup:
    rules, rounds = form["rules"], form["rounds"]
    for name, label in _STAKES.items():
        if rules[name] is not None or name != "uneven_ante":
            whole_number(rules[name], say("The stake “{label}”", label=label), 0, MOST_STAKE)
    if rounds is not None:
        whole_number(rounds, say("The number of rounds"), ONE_HAND, MOST_ROUNDS)
    setup = Setup(
        seats=tuple(form["seats"]),
        typed_names=tuple(map(_name_meant, form["names"])),
        own_bots=own_bots,
        rules=Rules(**rules),
        rounds=rounds,
        chips=whole_number(form["chips"], say("Each player's chips"), 1, MOST_CHIPS),
        follows_score=bool(form["followsScore"]),
        picks_deals=not form["anyDeal"],
    )
    return setup.with_code(form["code"]) if form["code"].strip() else setup


def _name_meant(typed: str) -> str:
    """Only in the form's own language, since one language's "you" is a name in another."""
    return READER if typed.strip().casefold() == translated(READER).casefold() else typed


def _rule_fields(rules: Rules) -> RuleFields:
    values = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return values | {"first_card": str(rules.first_card) if rules.first_card else None}
