"""What a teacher sets for a class, and the eight-character code that stands for it."""

import secrets
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from fantan.coach.words.phrases import counted
from fantan.course.check_questions import RuleIdea, questions
from fantan.course.exercises.exercise import Exercise
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.progress.codes import Kind, pack, read_code, unpack, write_code

# A code holds places in these lists. Never change them: other choices need a new kind of code.
CHOICES: dict[str, tuple[Any, ...]] = {
    "lessons": (6, 4),
    "deals": (0, 1, 2, 3),
    "rules": ("family", "pennies", "play-or-pay", "hoyle", "sevens"),
    "players": (3, 4, 5, 6, 7, 8),
    "bots": ("random", "long-suit", "end-cards", "blocker"),
}
CLASS_NUMBERS = 32**4

_SIZES = [len(values) for values in CHOICES.values()]
_SEEDS = range(32**3 // prod(_SIZES) + 1, CLASS_NUMBERS // prod(_SIZES))  # give four characters
_DEAL_SEEDS = 2**35


@dataclass(frozen=True, kw_only=True)
class Terms:
    lessons: int = 6  # the check asks about this many rules lessons
    deals: int = 1
    rules: str = "family"
    players: int = 4
    bots: str = "long-suit"
    seed: int = _SEEDS[0]

    def __post_init__(self) -> None:
        whole_number(self.seed, "A class's seed", 0, _SEEDS[-1])
        for name, values in CHOICES.items():
            if (value := getattr(self, name)) not in values:
                allowed = ", ".join(map(str, values))
                raise FanTanError(f"A class's {name} can be {allowed}, but not {quote(value)}.")

    @property
    def number(self) -> int:
        places = (values.index(getattr(self, name)) for name, values in CHOICES.items())
        return pack(zip(places, _SIZES, strict=True), self.seed)

    @property
    def code(self) -> str:
        return write_code(Kind.CLASS, self.number)

    @property
    def name(self) -> str:
        return self.code

    @property
    def is_typable(self) -> bool:
        return True

    @property
    def ideas(self) -> list[RuleIdea]:
        return list(RuleIdea)[: self.lessons]

    def deal_seed(self, deal: int) -> int:
        return scramble("class deal", self.number, deal) % _DEAL_SEEDS

    def questions(self) -> list[Exercise]:
        asked = questions(scramble("class check", self.number))
        return [exercise for idea, exercise in asked if idea in self.ideas]

    def reshuffled(self) -> "Terms":
        return replace(self, seed=secrets.choice(_SEEDS))

    def __str__(self) -> str:
        check = f"a check on lessons 1 to {self.lessons}"
        if not self.deals:
            return f"No shared deal, and {check}."
        table = f"against {counted(self.players - 1, f'{self.bots} bot')}, by {self.rules} rules"
        return f"{counted(self.deals, 'shared deal').capitalize()} {table}, and {check}."


def terms_numbered(number: int) -> Terms:
    places, seed = unpack(number, _SIZES)
    chosen = {name: CHOICES[name][place] for name, place in zip(CHOICES, places, strict=True)}
    return Terms(**chosen, seed=seed)


NO_CLASS = terms_numbered(0)  # someone who takes the check by themselves


def read_class(typed: str) -> Terms:
    number = read_code(Kind.CLASS, typed)
    if number // prod(_SIZES) not in _SEEDS:
        raise FanTanError(f"{quote(typed)} is not a class code, which has 8 letters and numbers.")
    return terms_numbered(number)
