"""The ways that an opponent may be playing, and how likely each is before any card is seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fantan.engine.errors import FanTanError, quote
from fantan.engine.notation import tidy
from fantan.engine.record import PERSON
from fantan.strategy.bots import BOTS

Opponents = str | Sequence[str | None] | None
Style = tuple[str | None, float]  # a rule, and how often any legal card is played instead

ALIKE = 0.5  # the probability that all the unknown players of a table have one and the same style


@dataclass(frozen=True)
class Mix:
    """A player follows one of these rules, and plays any legal card at one of these rates."""

    rules: tuple[tuple[str, float], ...]  # each with its probability
    whims: tuple[tuple[float, float], ...]  # each with its probability
    aimless: float = 0.0  # the probability that they follow no rule at all

    @property
    def styles(self) -> dict[Style, float]:
        """Each with its probability."""
        styles: dict[Style, float] = {
            (rule, whim): (1 - self.aimless) * a * b
            for whim, a in self.whims
            for rule, b in self.rules
        }
        return styles | {(None, 1.0): self.aimless}


def _always(rule: str) -> Mix:
    return Mix(((rule, 1.0),), ((0.0, 1.0),))


MIXES = {
    PERSON: Mix(
        rules=(
            ("blocker", 0.3),
            ("gap-filler", 0.25),
            ("tuned", 0.2),
            ("end-cards", 0.15),
            ("long-suit", 0.1),
        ),
        whims=((0.0, 0.65), (0.4, 0.35)),
        aimless=0.2,
    ),
    "random": Mix((), (), aimless=1.0),
    "long-suit": _always("long-suit"),
    "end-cards": _always("end-cards"),
    "blocker": _always("blocker"),
    "gap-filler": _always("gap-filler"),
    "expert": Mix((("tuned", 1.0),), ((0.2, 1.0),)),
}


def opponent_names(opponents: Opponents, seats: int) -> tuple[str, ...]:
    """A key of `MIXES` for each of the other seats."""
    if opponents is None or isinstance(opponents, str) or not isinstance(opponents, Iterable):
        return (_name(opponents),) * seats
    names = tuple(map(_name, opponents))
    if len(names) != seats:
        raise FanTanError(f"There are {seats} opponents at this table, not {len(names)}.")
    return names


def _name(given: object) -> str:
    if callable(given):
        given = next((name for name, bot in BOTS.items() if bot is given), None)
        if given is None:
            raise FanTanError("The coach knows only its own bots. Use None for a bot of your own.")
    name = PERSON if given is None else plain_name(given)
    if name not in MIXES:
        raise FanTanError(f"No opponent is called {quote(given)}. Choose from {', '.join(MIXES)}.")
    return name


def plain_name(given: object) -> str:
    """A bot's name however it was typed: "End cards" is "end-cards"."""
    return "-".join(tidy(str(given)).replace("_", " ").replace("-", " ").split())
