"""A simulation under way. It deals a little at a time, so that the page lives without threads."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import fmean
from time import monotonic

from fantan.course.exercises.possible_deals import Outcome
from fantan.engine.errors import FanTanError
from fantan.locale.message import Message, say
from fantan.locale.phrases import Grouped, figure, percent, sentences

ROUNDS = 10, 100, 10_000  # how many have been dealt after each tap
_BREATH = 0.1  # seconds of dealing, before the page has its turn
_GROWTH = 0.2  # and no more than this share of new deals, so that the chart is seen to grow


@dataclass
class Dealer:
    """The one thing here that changes: the deals so far, with None for each that did not fit."""

    to_come: Iterator[Outcome | None]
    outcomes: list[Outcome | None] = field(default_factory=list)
    fault: str = ""  # of the author's function; it ends the dealing

    def deal_towards(self, total: int) -> None:
        enough = min(total, int(len(self.outcomes) * (1 + _GROWTH)) + ROUNDS[1])
        until = monotonic() + _BREATH
        try:
            while len(self.outcomes) < enough and not self.fault and monotonic() < until:
                self.outcomes.append(next(self.to_come))
        except FanTanError as error:
            self.fault = str(error)


@dataclass(frozen=True)
class Tally:
    """What a simulation shows on its way to `total` deals."""

    dealer: Dealer
    total: int
    guess: Fraction
    is_chance: bool  # or else an average
    counted: Fraction | None = None

    @property
    def outcomes(self) -> list[Outcome | None]:
        return self.dealer.outcomes[: self.total]

    @property
    def is_dealing(self) -> bool:
        return len(self.dealer.outcomes) < self.total and not self.dealer.fault

    @property
    def is_complete(self) -> bool:
        return len(self.dealer.outcomes) >= self.total

    def deal_on(self) -> None:
        self.dealer.deal_towards(self.total)

    def kept(self, deals: int) -> list[Outcome]:
        """Of the first so many."""
        return [each for each in self.outcomes[:deals] if each is not None]

    def written(self, value: float | Fraction) -> Message:
        return percent(float(value)) if self.is_chance else figure(float(value), 2)

    @property
    def said(self) -> Message:
        if self.dealer.fault:
            return say("This exercise has a mistake in it. {fault}", fault=self.dealer.fault)
        if self.is_dealing:
            return say("Dealing…")
        if not self.total:
            return say("You guess {guess}.", guess=self.written(self.guess))
        if not (kept := self.kept(self.total)):
            return say("None of those deals fits what we know.")
        keeping = say(
            "Only one of the {deals} deals fits what we know.",
            "{kept} of the {deals} deals fit what we know.",
            count=len(kept),
            kept=Grouped(len(kept)),
            deals=Grouped(self.total),
        )
        return sentences(keeping if len(kept) < self.total else "", self._finding(kept))

    def _finding(self, kept: list[Outcome]) -> Message:
        found = self.written(fmean(kept))
        if not self.is_chance:
            return say("The average was {average}.", average=found)
        return say(
            "It happened in {times} out of {deals}. That is {share}.",
            times=Grouped(sum(map(bool, kept))),
            deals=Grouped(len(kept)),
            share=found,
        )
