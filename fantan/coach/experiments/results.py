"""What an experiment found at one size of table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Approach:
    """How one way of playing fared. Margins are for 95%."""

    label: str
    result: float  # in an average hand: wins, chips won minus paid, pips or the place
    margin: float
    behind: float = 0.0  # how much worse than the tip's it is, on the same deals
    behind_margin: float = 0.0

    @property
    def is_level(self) -> bool:
        """Whether the experiment cannot tell this way from the tip."""
        return abs(self.behind) <= self.behind_margin


@dataclass(frozen=True)
class Trial:
    players: int
    hands: int  # played in each way
    ways: tuple[Approach, ...]

    @property
    def best(self) -> Approach:
        return min(self.ways, key=lambda way: way.behind)

    @property
    def winners(self) -> list[Approach]:
        """The way that did best or, if that is the tip or level with it, all that are."""
        best = self.best
        return [way for way in self.ways if way.is_level] if best.is_level else [best]
