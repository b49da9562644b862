"""How far a learner has climbed, and the score of the match on each rung."""

from dataclasses import dataclass

from fantan.course.ladder.rungs import RUNGS, Rung
from fantan.progress.progress import Progress, star_key
from fantan.progress.slots import LADDER_MATCH, LADDER_TABLE

LADDER = "ladder"


@dataclass(frozen=True)
class Score:
    """A match ends as soon as it is won, or can no longer be."""

    rung: Rung
    won: tuple[bool, ...] = ()  # for each hand so far

    @property
    def wins(self) -> int:
        return sum(self.won)

    @property
    def is_won(self) -> bool:
        return self.wins >= self.rung.wins

    @property
    def is_over(self) -> bool:
        hands_left = self.rung.hands - len(self.won)
        return self.is_won or self.wins + hands_left < self.rung.wins

    def after(self, won: bool) -> "Score":
        return self if self.is_over else Score(self.rung, (*self.won, won))


def beaten(progress: Progress) -> tuple[Rung, ...]:
    return tuple(rung for rung in RUNGS if star_key(LADDER, rung.bot) in progress.stars)


def next_rung(progress: Progress) -> Rung | None:
    """None at the top."""
    return next((rung for rung in RUNGS if rung not in beaten(progress)), None)


def can_face(progress: Progress, rung: Rung) -> bool:
    return rung in beaten(progress) or rung == next_rung(progress)


def score_on(progress: Progress, rung: Rung) -> Score:
    return Score(rung, (progress.get(LADDER_MATCH.of(rung.bot)) or ())[: rung.hands])


def has_hand(progress: Progress, rung: Rung) -> bool:
    return progress.get(LADDER_TABLE.of(rung.bot)) is not None


def with_result(progress: Progress, rung: Rung, won: bool) -> Progress:
    """Counts a finished hand. A won match is kept as a star, so that no merge can lose it."""
    score = score_on(progress, rung).after(won)
    if score.is_won:
        progress = progress.with_stars({star_key(LADDER, rung.bot): 1})
    return progress.with_value(LADDER_MATCH.of(rung.bot), score.won)


def without_hand(progress: Progress, rung: Rung) -> Progress:
    return progress.with_value(LADDER_TABLE.of(rung.bot), None)


def with_new_match(progress: Progress, rung: Rung) -> Progress:
    return without_hand(progress, rung).with_value(LADDER_MATCH.of(rung.bot), None)
