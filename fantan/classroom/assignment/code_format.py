"""How a class's settings become the numbers in its codes.

A code holds places in these lists. Never change them: other choices need a new kind of code.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import prod
from typing import Any, TypeVar

from fantan.progress.codes import pack, unpack

T = TypeVar("T")
Settings = Mapping[str, Any]
Fields = list[tuple[int, int]]  # as `pack` takes them

ALL_RULES, FIRST_RULES = (1, 2, 3, 4, 5, 6), (1, 2, 3, 4)
MOST_POSITIONS = 3

# Any of these can be ticked...
TICKS: dict[str, tuple[Any, ...]] = {
    "lessons": (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    "themes": ("which-seven", "far-cards", "blocking", "tracking", "endings", "counting-chips"),
}
# ...and one of each of these is chosen.
CHOICES: dict[str, tuple[Any, ...]] = {
    "puzzles": (0, 1, 2, 3, 4, 5),
    "deals": (0, 1, 2, 3, 4),
    "is_tournament": (False, True),
    "rules": ("family", "pennies", "play-or-pay", "hoyle", "sevens"),
    "players": (3, 4, 5, 6, 7, 8),
    "bots": ("random", "long-suit", "end-cards", "blocker"),
}

# Earlier releases made a class for each piece of work. Their first layout, C, has only these.
FIRST_CHOICES: dict[str, tuple[Any, ...]] = {
    "lessons": (ALL_RULES, FIRST_RULES),
    "deals": (0, 1, 2, 3),
    **{name: CHOICES[name] for name in ("rules", "players", "bots")},
}
FIRST_NUMBERS = 32**4
_FIRST_SIZES = [len(values) for values in FIRST_CHOICES.values()]
SEEDS = range(32**3 // prod(_FIRST_SIZES) + 1, FIRST_NUMBERS // prod(_FIRST_SIZES))

# The second, K, gives these a number each, to keep their codes short, and spells out the rest.
_PLAIN = {"lessons": (), "themes": (), **{name: values[0] for name, values in CHOICES.items()}}
_ONE_DEAL = {**_PLAIN, "deals": 1, "players": 4, "bots": "end-cards"}
TACTICS: Settings = {**_ONE_DEAL, "lessons": (7, 8, 9)}
TOURNAMENT: Settings = {
    **_ONE_DEAL,
    "lessons": (10, 12),
    "deals": 3,
    "is_tournament": True,
    "rules": "play-or-pay",
    "bots": "blocker",
}
HOMEWORK: Settings = {**_ONE_DEAL, "themes": TICKS["themes"][:3], "puzzles": 3}
_SHORTHANDS = (None, TACTICS, TOURNAMENT, HOMEWORK)

# Today's, G, is a class's number and then a part of its work: one of these, or an extra assignment.
GROUPS = range(32**3, 32**4)
WEEKS: dict[str, Settings] = {
    "rules": {**_ONE_DEAL, "lessons": (1, 2, 3, 4, 5), "bots": "long-suit"},
    "tactics": TACTICS,
    "homework": HOMEWORK,
    "tournament": {**TOURNAMENT, "lessons": (6, 10)},
    "short": {**_ONE_DEAL, "lessons": FIRST_RULES, "deals": 0},
    "chances": {**_ONE_DEAL, "lessons": (13,), "deals": 0},
}
LAST_LESSON = 99
EXTRA_SEEDS = range(32)
_PARTS, _EXTRA = 16, 15  # with room for more weeks
_THEMES = TICKS["themes"]


def current_fields(settings: Settings) -> Fields:
    week, lessons = settings["week"], settings["lessons"]
    fields = [
        (settings["group"], GROUPS.stop),
        (list(WEEKS).index(week) if week else _EXTRA, _PARTS),
    ]
    if week:
        return fields
    last = max(lessons, default=0)
    return [
        *fields,
        (settings["own"], MOST_POSITIONS + 1),
        (settings["seed"], EXTRA_SEEDS.stop),
        *((theme in settings["themes"], 2) for theme in _THEMES),
        *_places(settings, CHOICES),
        (last, LAST_LESSON + 1),
        *((lesson in lessons, 2) for lesson in range(1, last)),
    ]


def current_settings(number: int) -> tuple[Settings, int]:
    """The settings that a number begins with, and the rest of it."""
    (group, part), rest = unpack(number, [GROUPS.stop, _PARTS])
    if part < len(WEEKS):
        return week_settings(group, list(WEEKS)[part]), rest
    (own, seed, *ticks), rest = unpack(
        rest, [MOST_POSITIONS + 1, EXTRA_SEEDS.stop, *[2] * len(_THEMES)]
    )
    chosen, rest = _chosen(rest, CHOICES)
    rest, last = divmod(rest, LAST_LESSON + 1)
    earlier, rest = unpack(rest, [2] * (last - 1))
    lessons = _ticked(range(1, last + 1), [*earlier, 1][:last])
    ticked = {"lessons": lessons, "themes": _ticked(_THEMES, ticks)}
    return {**chosen, **ticked, "group": group, "own": own, "seed": seed}, rest


def week_settings(group: int, week: str) -> Settings:
    return {**WEEKS[week], "group": group, "week": week, "seed": 0}


def fits_first(settings: Settings) -> bool:
    extras = (settings[name] for name in ("themes", "is_tournament", "own"))
    return not any(extras) and all(settings[name] in FIRST_CHOICES[name] for name in FIRST_CHOICES)


def first_number(settings: Settings) -> int:
    return pack(_places(settings, FIRST_CHOICES), settings["seed"])


def first_settings(number: int) -> Settings:
    chosen, seed = _chosen(number, FIRST_CHOICES)
    return {**chosen, "seed": seed}


def second_fields(settings: Settings) -> Fields:
    chosen = {name: settings[name] for name in _PLAIN}
    shorthand = _SHORTHANDS.index(chosen) if chosen in _SHORTHANDS else 0
    fields = [(shorthand, len(_SHORTHANDS)), (settings["own"], MOST_POSITIONS + 1)]
    if not shorthand:
        fields += [(each in settings[name], 2) for name in TICKS for each in TICKS[name]]
        fields += _places(settings, CHOICES)
    return [*fields, (settings["seed"], SEEDS.stop)]


def second_settings(number: int) -> tuple[Settings, int]:
    """The settings that a number begins with, and the rest of it."""
    (shorthand, own), rest = unpack(number, [len(_SHORTHANDS), MOST_POSITIONS + 1])
    if not (chosen := _SHORTHANDS[shorthand]):
        ticked = {}
        for name, values in TICKS.items():
            ticks, rest = unpack(rest, [2] * len(values))
            ticked[name] = _ticked(values, ticks)
        picked, rest = _chosen(rest, CHOICES)
        chosen = {**ticked, **picked}
    rest, seed = divmod(rest, SEEDS.stop)
    return {**chosen, "own": own, "seed": seed}, rest


def _places(settings: Settings, choices: Mapping[str, Sequence[Any]]) -> Iterator[tuple[int, int]]:
    return ((values.index(settings[name]), len(values)) for name, values in choices.items())


def _chosen(number: int, choices: Mapping[str, Sequence[Any]]) -> tuple[Settings, int]:
    places, rest = unpack(number, [len(values) for values in choices.values()])
    return {name: choices[name][at] for name, at in zip(choices, places, strict=True)}, rest


def _ticked(values: Iterable[T], ticks: Iterable[int]) -> tuple[T, ...]:
    return tuple(value for value, tick in zip(values, ticks, strict=True) if tick)
