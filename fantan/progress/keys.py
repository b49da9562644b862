"""Keys for things that have no name of their own: an exercise without an id, and a table.

A key is a hash of the thing's spelling. Stars and hands are stored under these keys, so no
spelling may ever change, whatever becomes of the `repr` that it resembles.
"""

from collections.abc import Iterable
from dataclasses import fields
from enum import Enum

from fantan.engine.cards import Card, Cards
from fantan.engine.layout import Layout
from fantan.engine.rules import Rules

_NAMED_RULES = "family", "pennies", "play-or-pay", "hoyle", "sevens"  # any other is spelled out
_RULE_FIELDS = (
    *("first_card", "ace_high", "ante", "uneven_ante", "extra_chip", "pass_cost", "card_cost"),
    *("honour_system", "hold_back_fine", "seven_damages", "hold_back_bars"),
)


def spelled(value: object) -> str:
    match value:
        case Card():
            return f'card("{value}")'
        case Cards():
            return f'cards("{value}")'
        case Layout():
            return f'Layout.from_cards("{value}"{", ace_high=True" if value.ace_high else ""})'
        case Rules():
            return _rules(value)
        case Enum():
            return f"<{type(value).__name__}.{value.name}: {value.value!r}>"
        case list():
            return f"[{_each(value)}]"
        case tuple():
            return f"({_each(value)}{',' if len(value) == 1 else ''})"
        case set() if any(isinstance(each, str) for each in value):
            return f"{{{_each(sorted(value, key=str))}}}"  # each process orders text its own way
        case set() if value:
            return f"{{{_each(value)}}}"
        case _ if name := getattr(value, "__qualname__", None):
            return f"<function {name}>"  # and not where it lies in memory
    return repr(value)


def spelled_call(name: str, value: object, arguments: Iterable[str]) -> str:
    given = (f"{argument}={spelled(getattr(value, argument))}" for argument in arguments)
    return f"{name}({', '.join(given)})"


def _each(values: Iterable[object]) -> str:
    return ", ".join(map(spelled, values))


def _rules(rules: Rules) -> str:
    if name := next((name for name in _NAMED_RULES if Rules.named(name) == rules), None):
        return f'Rules.named("{name}")'
    changed = rules.changes_from(Rules())
    in_order = dict.fromkeys([*_RULE_FIELDS, *(field.name for field in fields(rules))])
    return spelled_call("Rules", rules, (name for name in in_order if name in changed))
