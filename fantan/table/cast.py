"""The players whom a learner meets, in the exercises and at the table."""

from dataclasses import dataclass

from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.locale.message import Message, Wording, say


class _Reader(Message):
    """Known by its type, since its wording differs from one language to the next."""


YOU = 0
READER = _Reader(say("You", context="seat"))
NAMES: tuple[str, ...] = (READER, "Mina", "Theo", "Zara", "Omar", "Lily", "Ben", "Rosa")


@dataclass(frozen=True)
class Character:
    face: str  # the key of a drawing in faces.css
    names: tuple[str, ...]  # for the first, second and third seat that its bot has


# By bot, from the weakest. The seats alone decide who is who, so a hand always has the same names.
CHARACTERS = {
    "random": Character("rabbit", ("Pip", "Dot", "Hop")),
    "long-suit": Character("giraffe", ("Gigi", "Lulu", "Zuzu")),
    "end-cards": Character("frog", ("Finn", "Moss", "Reed")),
    "blocker": Character("beaver", ("Bruno", "Tess", "Otto")),
    "expert": Character("fox", ("Vera", "Kit", "Rusty")),
}


def is_reader(name: str) -> bool:
    """If so it may label a seat, but a sentence about that seat needs a message of its own."""
    return isinstance(name, _Reader)


@dataclass(frozen=True)
class Deed:
    """What a player does, as said to the reader and as said of anyone else."""

    by_reader: Wording
    by_name: Wording

    def __call__(self, name: str, **blanks: object) -> Message:
        return self.by_reader(**blanks) if is_reader(name) else self.by_name(name=name, **blanks)


def seat_of(who: str | int, players: int) -> int:
    """The seat of a player given by name or by number."""
    if not isinstance(who, str):
        return whole_number(who, "A seat", 0, players - 1)
    if (name := who.strip().capitalize()) not in NAMES[:players]:
        raise FanTanError(f"{quote(who)} is not at this table: {', '.join(NAMES[:players])}.")
    return NAMES.index(name)
