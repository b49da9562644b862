"""Whom a chance is against, and how far it may be out."""

from collections.abc import Collection

from fantan.coach.ranges import Range
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing, percent
from fantan.strategy.bots import PROFILES, is_unknown

_KINDS = {
    # Translators: These five fill the blank in "{kinds} bots".
    "random": say("random", context="bots"),
    "long-suit": say("easy", context="bots"),
    "end-cards": say("medium", context="bots"),
    "blocker": say("hard", context="bots"),
    "expert": say("expert", context="bots"),
}


def whom(opponents: Collection[str]) -> Message:
    """As in "easy and hard bots"."""
    known = [name for name in PROFILES if name in opponents and not is_unknown(name)]
    bots = say("{kinds} bots", kinds=listing(_KINDS.get(name, name) for name in known))
    if not any(map(is_unknown, opponents)):
        return bots
    unknown = say("players of unknown strength")
    return listing([bots, unknown]) if known else unknown


RANGE_NOTE = say("The first figure is my best guess. The range allows for weak or strong players.")


def chance_range(chance: Range) -> Message:
    """As in "38% to 71%"."""
    return from_to(percent(chance.low), percent(chance.high))


def from_to(low: Message, high: Message) -> Message:
    return low if low == high else say("{low} to {high}", low=low, high=high)
