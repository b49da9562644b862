"""Clearing a device for the next learner, and saying first what will go."""

from typing import Any, NamedTuple

from fantan.classroom.assignment.saved_work import all_work
from fantan.course.resume import resume_code, stars_in_code
from fantan.locale.message import say
from fantan.progress.archive import archive_of
from fantan.progress.history import History
from fantan.progress.progress import Progress
from fantan.progress.slot import Owner, Slot
from fantan.progress.slots import CLASS_WORK, FINISHED_HANDS, SLOTS, STARS
from fantan.progress.store import Store


class Loss(NamedTuple):
    text: str
    note: str = ""
    codes: tuple[str, ...] = ()  # that would bring it back


def what_would_go(progress: Progress, history: History) -> list[Loss]:
    words = names_of(progress.only(lambda slot: slot.owner is Owner.LEARNER))
    if not history.is_empty and FINISHED_HANDS not in words:
        words.append(FINISHED_HANDS)
    ways_back = {item.text: item for item in _ways_back(progress)}
    return [ways_back.get(text, Loss(text)) for text in words]


def what_would_stay(progress: Progress) -> list[str]:
    return names_of(progress.only(lambda slot: slot.owner is not Owner.LEARNER))


def names_of(progress: Progress) -> list[str]:
    """The words for all that someone has put in it, once each, in the order of their slots."""
    held = (
        slot
        for slot, entry in progress.entries.items()
        if entry.value is not None and not entry.is_default
    )
    return list(dict.fromkeys(slot.words for slot in sorted(held, key=_place_in_the_list)))


def _place_in_the_list(slot: Slot[Any]) -> tuple[bool, int]:
    is_work = bool(slot.join or slot.size or slot.most)
    return not is_work, [*SLOTS, slot.name].index(slot.name)


def _ways_back(progress: Progress) -> list[Loss]:
    results = tuple(work.code for work in all_work(progress))
    items = [
        Loss(FINISHED_HANDS, say("My play can save them in a file first.")),
        Loss(CLASS_WORK.words, say("Does your teacher have your code?"), results),
    ]
    if stars_in_code(code := resume_code(progress)):
        items.append(Loss(STARS.words, say("This code brings them back:"), (code,)))
    return items


def start_over(store: Store) -> None:
    archive_of(store).load()  # so that its runs are among those that end
    store.update(Progress.started_over)
    archive_of(store).load()  # and that empties its file
