"""Who sits with whom in a league.

Picture the entrants in a ring. A deal has a *pattern*: for each seat, a number of steps round the
ring. The pattern is laid down once from every entrant, so each of them plays every seat of the deal
exactly once, however many they are. Patterns are chosen so that all meet each other equally often,
and sit just before and just after each other equally often too.
"""

from collections import Counter
from collections.abc import Iterator

Table = tuple[int, ...]  # for each seat, an entrant


def seatings(entrants: int, players: int) -> Iterator[list[Table]]:
    """For deal after deal, its tables. With too few entrants, one takes more than one seat."""
    met: Counter[tuple[int, int]] = Counter()  # by seats apart at the table, and steps in the ring
    while True:
        pattern = [0]
        while len(pattern) < players:
            step = _least_met(pattern, met, entrants, players)
            met.update(_meetings(pattern, step, entrants, players))
            pattern.append(step)
        yield [tuple((first + step) % entrants for step in pattern) for first in range(entrants)]


def _least_met(
    pattern: list[int], met: Counter[tuple[int, int]], entrants: int, players: int
) -> int:
    if len(pattern) >= entrants:
        return pattern[-entrants]
    free = (step for step in range(entrants) if step not in pattern)
    return min(
        free, key=lambda step: sum(met[x] for x in _meetings(pattern, step, entrants, players))
    )


def _meetings(
    pattern: list[int], step: int, entrants: int, players: int
) -> Iterator[tuple[int, int]]:
    """Of the next seat with each earlier one, seen from both sides."""
    for seat, other in enumerate(pattern):
        apart = len(pattern) - seat
        yield apart, (step - other) % entrants
        yield players - apart, (other - step) % entrants
