"""The ways that an opponent may be playing, and how likely each is before any card is seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fantan.strategy import scores
from fantan.strategy.scores import Score

Opponents = str | Sequence[str | None] | None

ALIKE = 0.5  # the probability that all the unknown players of a table have one and the same style


class Style(NamedTuple):
    rule: Score
    whim: float = 0.0  # how often any legal card is played instead


AIMLESS = Style(scores.blocker_score, whim=1.0)  # so its rule is never asked


@dataclass(frozen=True)
class Mix:
    """A player follows one of these rules, and plays any legal card at one of these rates."""

    rules: tuple[tuple[Score, float], ...]  # each with its probability
    whims: tuple[tuple[float, float], ...] = ((0.0, 1.0),)  # each with its probability
    aimless: float = 0.0  # the probability that they follow no rule at all
    blocks: bool = True  # whether their rules ever keep a card in order to block with it

    @property
    def styles(self) -> dict[Style, float]:
        """Each with its probability."""
        styles = {
            Style(rule, whim): (1 - self.aimless) * a * b
            for whim, a in self.whims
            for rule, b in self.rules
        }
        return styles | {AIMLESS: self.aimless}


# A person, or a bot whose style has to be worked out from its choices as a person's is.
UNKNOWN = Mix(
    rules=(
        (scores.blocker_score, 0.3),
        (scores.gap_filler_score, 0.25),
        (scores.tuned_score, 0.2),
        (scores.reach, 0.15),
        (scores.suit_length, 0.1),
    ),
    whims=((0.0, 0.65), (0.4, 0.35)),
    aimless=0.2,
)
