"""The form that sets a class in detail: what class-form.js draws, and what it sends."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.code_format import CHOICES, TICKS
from fantan.classroom.assignment.subjects import page_of
from fantan.coach.ideas import Idea
from fantan.course.ask.position import Position
from fantan.course.notebooks.files import TEMPLATE
from fantan.course.syllabus import LESSONS, SHELF
from fantan.engine.rules import NAMED
from fantan.locale.message import Message, flat, say
from fantan.table.menu import bot_name, level_name, rules_name
from fantan.table.words import rules_text
from fantan.ui.core.widget import Tap

_USUAL_PUZZLES = 3
_TICK_LABELS = {
    "lessons": say("Lessons on the map. The check asks two questions on each of the first twelve."),
    "themes": say("Extra puzzles, by theme"),
}
_MENU_LABELS = {
    "puzzles": say("Puzzles on each theme"),
    "deals": say("Shared deals"),
    "is_tournament": say("Rank the learners?"),
    "rules": say("Rules"),
    "players": say("Players at each table"),
    "bots": say("Bots"),
}
_VALUE_LABELS: dict[str, Mapping[Any, str]] = {
    "lessons": {number: Message(number, ". ", page.title) for number, page in LESSONS.items()},
    "themes": {theme: page_of(Idea(theme)).title for theme in TICKS["themes"]},
    "deals": {0: say("None", context="shared deals")},
    "is_tournament": {False: say("No"), True: say("Yes, it is a tournament")},
    "rules": {
        name: Message(rules_name(name), ": ", flat(rules_text(rules)))
        for name, rules in NAMED.items()
    },
    "bots": {bot: Message(level_name(bot), " (", bot_name(bot), ")") for bot in CHOICES["bots"]},
}


class SettingState(TypedDict):
    name: str
    label: str
    options: list[tuple[str, str]]
    chosen: list[str]


class ClassFormState(TypedDict):
    ticks: list[SettingState]
    menus: list[SettingState]
    faults: list[str]  # of notebooks that were meant for lessons
    template: str  # a link


def _ticks() -> dict[str, Sequence[Any]]:
    return {**TICKS, "lessons": list(LESSONS)}


def form_state(assignment: Assignment) -> ClassFormState:
    """Filled in as this class is."""
    offered = {**CHOICES, "puzzles": CHOICES["puzzles"][1:]}
    chosen = {**vars(assignment), "puzzles": assignment.puzzles or _USUAL_PUZZLES}
    return {
        "ticks": [
            _setting(name, _TICK_LABELS[name], values, chosen[name])
            for name, values in _ticks().items()
        ],
        "menus": [
            _setting(name, _MENU_LABELS[name], values, [chosen[name]])
            for name, values in offered.items()
        ],
        "template": TEMPLATE,
        "faults": [
            say("{file} is not on the map. {why}", file=file, why=why)
            for file, why in SHELF.faults.items()
        ],
    }


def _setting(name: str, label: str, values: Sequence[Any], chosen: Sequence[Any]) -> SettingState:
    labels = _VALUE_LABELS.get(name, {})
    options = [(str(value), labels.get(value, str(value))) for value in values]
    return {"name": name, "label": label, "options": options, "chosen": list(map(str, chosen))}


def assignment_chosen(form: Tap, positions: tuple[Position, ...], group: int | None) -> Assignment:
    """The page sends each setting as a list of what is chosen for it."""
    chosen: dict[str, Any] = {
        name: tuple(value for value in values if str(value) in form[name])
        for name, values in {**_ticks(), **CHOICES}.items()
    }
    chosen |= {name: chosen[name][0] for name in CHOICES}
    if not chosen["themes"]:
        chosen["puzzles"] = 0
    return Assignment(**chosen, group=group, own=len(positions), positions=positions)
