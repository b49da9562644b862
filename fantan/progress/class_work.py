"""A learner's work in one class, as it is kept, and how two copies of it add up."""

from dataclasses import dataclass
from itertools import zip_longest

from fantan.progress.slot import Size


@dataclass(frozen=True, order=True)
class SharedDeal:
    """Of two copies, the one that has got further is the greater."""

    is_decided: bool = False  # no choice is left to make
    made: int = 0  # how many choices
    turns: int = 0  # how many moves the learner has seen; 0 if only a result code told of it
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ClassWork:
    """classroom/assignment/results.py says what the fields mean."""

    token: int = 0
    marks: tuple[bool, ...] = ()
    picks: tuple[str, ...] = ()
    stars: tuple[int, ...] = ()
    deals: tuple[SharedDeal, ...] = ()
    codes: tuple[str, ...] = ()  # version 1 kept result codes, which only classroom/ can read


def work_size(work: ClassWork) -> Size:
    decided = sum(deal.is_decided for deal in work.deals)
    return decided, len(work.marks) + sum(deal.made for deal in work.deals), bool(work.codes)


def joined_work(one: ClassWork, other: ClassWork) -> ClassWork:
    """The fuller check and the fuller copy of each deal, under the fuller copy's token."""
    checked = max(one, other, key=lambda work: (len(work.marks), work.marks, work.picks))
    return ClassWork(
        token=max((work_size(work)[:2], work.token) for work in (one, other))[1],
        marks=checked.marks,
        picks=checked.picks,
        stars=tuple(map(max, zip_longest(one.stars, other.stars, fillvalue=0))),
        deals=tuple(map(max, zip_longest(one.deals, other.deals, fillvalue=SharedDeal()))),
        codes=tuple(sorted({*one.codes, *other.codes})),
    )
