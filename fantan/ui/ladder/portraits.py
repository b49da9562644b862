"""Who is beaten and who is next, as the map and the ladder both show it."""

from typing import Literal, TypedDict

from fantan.course.ladder.climb import beaten, next_rung
from fantan.course.ladder.rungs import RUNGS, Rung
from fantan.locale.message import Wording, say
from fantan.progress.progress import Progress

Standing = Literal["beaten", "next", "later"]

_LABELS: dict[Standing, Wording] = {
    "beaten": Wording("You have beaten {name}."),
    "next": Wording("{name} is next."),
    "later": Wording("{name} comes later."),
}


class Portrait(TypedDict):
    face: str
    standing: Standing
    label: str


def portrait(progress: Progress, rung: Rung) -> Portrait:
    standing: Standing = "next" if rung == next_rung(progress) else "later"
    if rung in beaten(progress):
        standing = "beaten"
    label = _LABELS[standing](name=rung.name)
    return {"face": rung.face, "standing": standing, "label": label}


def portraits(progress: Progress) -> list[Portrait]:
    return [portrait(progress, rung) for rung in RUNGS]


def who_is_next(progress: Progress) -> str:
    rung = next_rung(progress)
    return portrait(progress, rung)["label"] if rung else say("You have beaten them all!")
