"""The contract between Python and the page: the type that each widget's `state` returns.

mypy holds Python to those types, and `check_state` does the same in every test. Run as a program,
this writes them for tsc, which holds the JavaScript to them. There they are `State.Name`.
"""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from inspect import getmembers
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import fantan.ui
from fantan.classroom.any_code import Taken
from fantan.engine.cards import DECK, Card, Cards
from fantan.engine.naming import written
from fantan.locale.message import Message
from fantan.ui.core.mirror import CopyState
from fantan.ui.core.widget import Widget

FOLDER = Path(__file__).parents[2] / "build" / "types"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def is_record(kind):
    return is_typeddict(kind) or (is_dataclass(kind) and kind is not Card)


@cache
def hints(kind):
    """Frozen data is sent with its properties."""
    members = getmembers(kind, lambda member: isinstance(member, property))
    return get_type_hints(kind) | {name: hints(each.fget)["return"] for name, each in members}


def optional(kind):
    return getattr(kind, "__optional_keys__", set())


def widgets(base=Widget):
    for kind in base.__subclasses__():
        if "page" in vars(kind) and kind.__module__.startswith("fantan."):
            yield kind
        yield from widgets(kind)


def typescript(kind, named):
    """The type, as TypeScript writes it. Each TypedDict that it meets is put in `named`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind]
    if kind in (Message, Cards, Card):
        return "string" if kind is Card else "Text"
    if is_record(kind):
        if kind.__name__ not in named:
            named[kind.__name__] = kind, ""
            fields = (
                f"{name}{'?' if name in optional(kind) else ''}: {typescript(each, named)}"
                for name, each in hints(kind).items()
            )
            named[kind.__name__] = kind, "; ".join(fields)
        assert named[kind.__name__][0] is kind, f"Two states are called {kind.__name__}"
        return kind.__name__
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return " | ".join(json.dumps(member.value) for member in kind)
    if origin is tuple and arguments[-1] is not ...:
        return f"[{', '.join(typescript(each, named) for each in arguments)}]"
    if origin in (list, tuple, Sequence):
        return f"({typescript(arguments[0], named)})[]"
    if origin in (dict, Mapping):
        return f"Record<string, {typescript(arguments[1], named)}>"
    if origin in (Union, UnionType):
        return " | ".join(typescript(each, named) for each in arguments)
    raise TypeError(f"The page cannot be sent a {kind}")


def fault_in(value, kind):
    """Where the value is not of the type, or else None."""
    kind = Message if kind == Message | str else kind
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        faults = [fault_in(value, each) for each in arguments]
        return max(faults, key=len) if all(faults) else None
    if is_record(kind) and isinstance(value, dict):
        if hints(kind).keys() - optional(kind) <= value.keys() <= hints(kind).keys():
            faults = ((name, fault_in(each, hints(kind)[name])) for name, each in value.items())
            return next((f"{name}: {fault}" for name, fault in faults if fault), None)
        return f"{sorted(value)} are not the keys of {kind.__name__}"
    if origin in (list, tuple, Sequence, dict, Mapping) and isinstance(value, list | tuple | dict):
        items = list(value.values()) if isinstance(value, dict) else value
        is_fixed = origin is tuple and arguments[-1] is not ...
        kinds = arguments if is_fixed else [arguments[origin in (dict, Mapping)]] * len(items)
        return next(filter(None, map(fault_in, items, kinds)), None)
    return None if _is_plain(value, kind) else f"{value!r} is not a {kind}"


def _is_plain(value, kind):
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    if kind is Card:
        return value in map(str, DECK)
    if kind in (Message, Cards):  # a card that is only text would be neither drawn nor marked
        return isinstance(value, str) and written(str(value)).cards == Message(value).cards
    if isinstance(value, Message) and value.cards:  # the page would get it in pieces
        return False
    return get_origin(kind) is None and not is_record(kind) and isinstance(value, kind)


def check_state(widget, state):
    if type(widget).__module__.startswith("fantan."):
        fault = fault_in(state, hints(type(widget).state)["return"])
        assert fault is None, f"{type(widget).__name__} breaks its contract at {fault}"


def write_types():
    for module in pkgutil.walk_packages(fantan.ui.__path__, "fantan.ui."):
        import_module(module.name)
    named, pages, checks = {}, [], []
    for at, widget in enumerate(dict.fromkeys(widgets())):
        pages.append(f'"{widget.page}": {typescript(hints(widget.state)["return"], named)}')
        state = f'Pages["{widget.page}"]'
        checks.append(f'import page{at} from "../../fantan/ui/{widget.page}.js";')
        checks.append(f"page{at}.build satisfies (page: any) => (state: State.{state}) => void;")
    typescript(CopyState, named)
    typescript(Taken, named)
    lines = [f"  interface {name} {{ {fields} }}" for name, (_, fields) in named.items()]
    text = "  type Text = string | (string | { card: string })[];"
    lines.append(f"  interface Pages {{ {'; '.join(pages)} }}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    declared = "\n".join(["declare namespace State {", text, *lines, "}\n"])
    (FOLDER / "state.d.ts").write_text(declared, encoding="utf-8")
    (FOLDER / "pages.ts").write_text("\n".join(checks) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_types()
