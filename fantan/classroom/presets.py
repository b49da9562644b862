"""The unit's lessons and its homework, which a teacher sets with one tap."""

from dataclasses import replace
from typing import NamedTuple

from fantan.classroom.layouts import FIRST_RULES, HOMEWORK, TACTICS, TOURNAMENT
from fantan.classroom.terms import Terms


class Preset(NamedTuple):
    label: str
    about: str
    terms: Terms


PRESETS = {
    "rules": Preset("Lesson 1: the rules", "Learn the rules, and play a first hand.", Terms()),
    "tactics": Preset(
        "Lesson 2: tactics", "Which seven, far cards and blocking.", Terms(**TACTICS)
    ),
    "tournament": Preset(
        "Lesson 3: tournament", "Clues, chips and a class tournament.", Terms(**TOURNAMENT)
    ),
    "homework": Preset("Homework", "Nine puzzles on lesson 2, and a hand.", Terms(**HOMEWORK)),
    "short": Preset(
        "Lesson 1, short",
        "Enough rules to play, in 20 minutes.",
        Terms(lessons=FIRST_RULES, deals=0),
    ),
}


def preset_of(terms: Terms) -> Preset | None:
    """Whatever the deals are, and whether or not the teacher has added positions."""

    def is_from(preset: Preset) -> bool:
        return replace(preset.terms, seed=terms.seed, own=terms.own) == terms

    return next(filter(is_from, PRESETS.values()), None)


def title_of(terms: Terms, label: str = "") -> str:
    """A group's label is often the same for all its lessons, so the lesson is named too."""
    if preset := preset_of(terms):
        return f"{label} · {preset.label}" if label else preset.label
    return label or f"Class {terms.name}"
