"""The unit's lessons and its homework, which a teacher sets with one tap."""

from dataclasses import replace
from typing import NamedTuple

from fantan.classroom.assignment.layouts import FIRST_RULES, HOMEWORK, TACTICS, TOURNAMENT
from fantan.classroom.assignment.terms import Terms
from fantan.locale.message import say
from fantan.locale.phrases import joined


class Preset(NamedTuple):
    label: str
    about: str
    terms: Terms


PRESETS = {
    "rules": Preset(
        say("Lesson 1: the rules"), say("Learn the rules, and play a first hand."), Terms()
    ),
    "tactics": Preset(
        say("Lesson 2: tactics"), say("Which seven, far cards and blocking."), Terms(**TACTICS)
    ),
    "tournament": Preset(
        say("Lesson 3: tournament"),
        say("Clues, chips and a class tournament."),
        Terms(**TOURNAMENT),
    ),
    "homework": Preset(
        say("Homework"), say("Nine puzzles on lesson 2, and a hand."), Terms(**HOMEWORK)
    ),
    "short": Preset(
        say("Lesson 1, short"),
        say("Enough rules to play, in 20 minutes."),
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
        return joined(" · ", [label, preset.label]) if label else preset.label
    return label or say("Class {code}", code=terms.name)
