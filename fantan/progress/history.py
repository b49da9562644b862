"""The hands that a learner has finished and the puzzles they missed, and how two copies merge.

Each open page numbers its hands in a log of its own, and every copy has some beginning of each
log. Old hands are folded into totals for their log, which say how far they reach. So two copies
that folded at different times can tell exactly which hands they share.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from fantan.progress.slot import now

MOST_HANDS, MOST_PUZZLES = 200, 100
WHOLE_STAKE = 1000  # costs are kept in thousandths, so that sums are the same in any order
HOLDING_BACK = "holding-back"  # in place of an idea, for a pass with a card that fitted


class OwnChoice(NamedTuple):
    """The coach's verdict on a choice that was made without help."""

    turn: int
    cost: int  # what the card gave up
    risk: int  # what a guess among the cards that fitted gives up, on average
    idea: str = ""  # that the card went against, even if by too little to have a cost


class KeptHand(NamedTuple):
    order: int  # the time, unless its copy had a later hand then: it comes after them all
    log: str
    number: int  # in that log, from 1
    record: str  # it has every card, but no seed
    seat: int
    won: bool
    choices: tuple[OwnChoice, ...]
    helped: int  # how many other choices there were
    mended: tuple[int, ...] = ()  # the turns of mistakes that have since been got right
    ended: int = 0  # by the clock, in milliseconds since 1970
    tries: tuple[tuple[int, str], ...] = ()  # a turn, and the card that the tutor held up, or ""

    @property
    def mattered(self) -> list[OwnChoice]:
        """Only these count as good or bad. In a hand that is lost, say, any card would do."""
        return [choice for choice in self.choices if choice.risk]

    @property
    def key(self) -> str:
        return hand_key(self.log, self.number)

    @property
    def totals(self) -> Totals:
        return Totals(
            hands=1,
            wins=int(self.won),
            choices=len(self.mattered),
            good=sum(not choice.cost for choice in self.mattered),
            cost=sum(choice.cost for choice in self.choices),
            risk=sum(choice.risk for choice in self.choices),
        )


class Totals(NamedTuple):
    hands: int = 0
    wins: int = 0
    choices: int = 0
    good: int = 0
    cost: int = 0
    risk: int = 0


class FoldedLog(NamedTuple):
    """The beginning of a log, added up."""

    through: int = 0  # the number of its last hand
    totals: Totals = Totals()


class Miss(NamedTuple):
    changed: int = 0  # milliseconds since 1970; the later change wins
    is_mended: bool = False


@dataclass(frozen=True, kw_only=True)
class History:
    hands: tuple[KeptHand, ...] = ()  # the latest, oldest first
    folded: Mapping[str, FoldedLog] = field(default_factory=dict)  # by log
    misses: Mapping[str, Miss] = field(default_factory=dict)  # by puzzle code
    runs: frozenset[str] = frozenset()  # of the progress: when one ends, all this goes

    @classmethod
    def of(
        cls,
        hands: Iterable[KeptHand] = (),
        folded: Iterable[tuple[str, FoldedLog]] = (),
        misses: Iterable[tuple[str, Miss]] = (),
        runs: Iterable[str] = (),
    ) -> History:
        """From entries in any order, with any repeats."""
        logs = _highest(folded)
        unfolded = (hand for hand in hands if hand.number > logs.get(hand.log, FoldedLog()).through)
        in_order = _once_each(unfolded)
        for hand in in_order[:-MOST_HANDS]:
            before = logs.get(hand.log, FoldedLog()).totals
            logs[hand.log] = FoldedLog(hand.number, added([before, hand.totals]))
        by_time = sorted(_highest(misses).items(), key=lambda miss: (miss[1], miss[0]))
        return cls(
            hands=tuple(in_order[-MOST_HANDS:]),
            folded=logs,
            misses=dict(by_time[-MOST_PUZZLES:]),
            runs=frozenset(runs),
        )

    @property
    def is_empty(self) -> bool:
        return not (self.hands or self.folded or self.misses)

    @property
    def earlier(self) -> Totals:
        """Of the hands that are no longer kept."""
        return added(log.totals for log in self.folded.values())

    @property
    def totals(self) -> Totals:
        return added([self.earlier, *(hand.totals for hand in self.hands)])

    @property
    def numbers(self) -> dict[str, int]:
        """By key, each kept hand's place among all that the learner has finished."""
        return {hand.key: at for at, hand in enumerate(self.hands, self.earlier.hands + 1)}

    def hand(self, key: str) -> KeptHand | None:
        return next((hand for hand in self.hands if hand.key == key), None)

    def counts(self, log: str, number: int, record: str = "") -> bool:
        """Whether that hand is here, kept or added up."""
        if record and any(hand.record == record for hand in self.hands):
            return True
        is_folded = number <= self.folded.get(log, FoldedLog()).through
        return is_folded or self.hand(hand_key(log, number)) is not None

    def merged(self, other: History) -> History:
        """All of both. Neither the order of two copies nor a repeat changes the result."""
        return History.of(
            [*self.hands, *other.hands],
            [*self.folded.items(), *other.folded.items()],
            [*self.misses.items(), *other.misses.items()],
            self.runs | other.runs,
        )

    def with_mended(self, key: str, turn: int) -> History:
        hand = self.hand(key)
        return self.merged(History(hands=(hand._replace(mended=(turn,)),))) if hand else self

    def with_puzzle(self, code: str, right: bool) -> History:
        """A puzzle that was never missed is not noted."""
        if right and self.misses.get(code, Miss(is_mended=True)).is_mended:
            return self
        miss = Miss(after(miss.changed for miss in self.misses.values()), right)
        return self.merged(History(misses={code: miss}))

    def without_runs(self) -> History:
        return replace(self, runs=frozenset())


def added(totals: Iterable[Totals]) -> Totals:
    return Totals(*map(sum, zip(*totals, strict=True)))


def hand_key(log: str, number: int) -> str:
    return f"{log}-{number}"


def after(times: Iterable[int]) -> int:
    """Now, or later still if the clock has gone back."""
    return max(now(), max(times, default=0) + 1)


_Entry = TypeVar("_Entry", FoldedLog, Miss)


def _highest(entries: Iterable[tuple[str, _Entry]]) -> dict[str, _Entry]:
    return dict(sorted(entries))


def _once_each(hands: Iterable[KeptHand]) -> list[KeptHand]:
    """Oldest first. Two devices that finish the same hand give it two keys, but one record.

    A mistake that was mended in any copy of its hand is mended.
    """
    firsts: dict[str, KeptHand] = {}
    for hand in sorted(hands):
        first = firsts.get(hand.record or hand.key, hand)
        mended = tuple(sorted({*hand.mended, *first.mended}))
        firsts[hand.record or hand.key] = first._replace(mended=mended)
    return list(firsts.values())
