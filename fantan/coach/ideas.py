"""The ideas that the coach reasons with, in the order that the course teaches them."""

from collections.abc import Iterable
from enum import StrEnum

from fantan.engine.errors import FanTanError, quote


class Idea(StrEnum):
    WHICH_SEVEN = "which-seven"
    FAR_CARDS = "far-cards"
    BLOCKING = "blocking"
    TRACKING = "tracking"
    ENDINGS = "endings"
    COUNTING_CHIPS = "counting-chips"

    @property
    def number(self) -> int:
        """Of the lesson that teaches it."""
        return 7 + list(Idea).index(self)

    @property
    def lesson(self) -> str:
        """The name under which that lesson's stars are kept."""
        return f"{self.number:02}_{self.name.lower()}"

    @property
    def so_far(self) -> frozenset["Idea"]:
        """This idea and those taught before it."""
        return frozenset(list(Idea)[: list(Idea).index(self) + 1])


Ideas = Iterable[str] | None


def as_idea(name: str) -> Idea:
    try:
        return Idea("-".join(str(name).lower().replace("_", " ").split()))
    except ValueError:
        raise FanTanError(f"{quote(name)} is not an idea. Choose from {', '.join(Idea)}.") from None


def as_ideas(given: Ideas) -> frozenset[Idea]:
    """None means all of them."""
    if given is None:
        return frozenset(Idea)
    is_one = isinstance(given, str) or not isinstance(given, Iterable)
    return frozenset(map(as_idea, [str(given)] if is_one else given))
