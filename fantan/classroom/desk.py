"""What a teacher's notebook remembers: classes, addresses and worksheet. Never a list of names."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from fantan.classroom.addresses import Addresses, read_repository
from fantan.classroom.lists.names import tidy_name
from fantan.classroom.terms import Terms, read_class
from fantan.course.exercises.bookmarks import Fields, read_bookmark, write_bookmark
from fantan.engine.errors import FanTanError, whole_number
from fantan.locale.languages import languages
from fantan.locale.message import say
from fantan.progress.progress import Progress
from fantan.progress.store import Store

MOST_CLASSES, LONGEST_LABEL = 30, 40
_CURRENT, _KEPT = "teacher:class", "teacher:class:"

# Always the same, so that a server which has forgotten the teacher gives them the same link again.
FIRST_CLASS = Terms(seed=260)


def own_class(progress: Progress) -> Terms | None:
    """The one that the teacher last chose."""
    with suppress(FanTanError):
        return read_class(progress.slot(_CURRENT))
    return None


def current_class(progress: Progress) -> Terms:
    return own_class(progress) or FIRST_CLASS


def kept_classes(progress: Progress) -> dict[Terms, str]:
    """Each with its label, oldest first. The first release kept only the current one."""
    labels = {one.terms: one.label for one in _kept(progress)}
    current = own_class(progress)
    return {current: "", **labels} if current and current not in labels else labels


def with_class(progress: Progress, terms: Terms, label: str | None = None) -> Progress:
    """Makes it the current class, and keeps the others. With no `label`, it keeps its own."""
    classes = kept_classes(progress)
    if terms not in classes and len(classes) >= MOST_CLASSES:
        raise FanTanError(
            say("This page keeps up to {most} classes. Remove an old one first.", most=MOST_CLASSES)
        )
    place = max((one.place + 1 for one in _kept(progress)), default=0)
    # The first release's class has no slot of its own yet.
    if (current := own_class(progress)) and current != terms:
        progress = _with_kept(progress, current, classes[current], place)
    text = classes.get(terms, "") if label is None else tidy_name(label, LONGEST_LABEL)
    return _with_kept(progress, terms, text, place + 1).with_slot(_CURRENT, terms.code)


def _with_kept(progress: Progress, terms: Terms, label: str, place: int) -> Progress:
    """One that is kept already keeps its place."""
    slot = f"{_KEPT}{terms.name}"
    if had := _read_kept(progress.slot(slot)):
        place = had.place
    fields = {"code": terms.code, "label": label, "place": place}
    return progress.with_slot(slot, write_bookmark(fields))


def without_class(progress: Progress, terms: Terms) -> Progress:
    """The newest of the others becomes the current one."""
    others = [each for each in kept_classes(progress) if each != terms]
    progress = progress.with_slot(f"{_KEPT}{terms.name}", "")
    return progress.with_slot(_CURRENT, others[-1].code if others else "")


class _Kept(NamedTuple):
    terms: Terms
    label: str
    place: int


def _kept(progress: Progress) -> list[_Kept]:
    slots = (slot.text for name, slot in progress.slots.items() if name.startswith(_KEPT))
    return sorted(filter(None, map(_read_kept, slots)), key=lambda one: (one.place, one.terms.name))


@lru_cache(maxsize=2 * MOST_CLASSES)  # every widget of the page asks at every change
def _read_kept(text: str) -> _Kept | None:
    def kept(saved: Fields) -> _Kept:
        label = tidy_name(str(saved["label"]), LONGEST_LABEL)
        return _Kept(read_class(str(saved["code"])), label, whole_number(saved["place"], "A place"))

    return read_bookmark(text, kept)


def given_addresses(progress: Progress) -> Addresses:
    site, hub = progress.slot("teacher:site"), progress.slot("teacher:hub")
    return Addresses(_given_repository(progress), site, hub)


def own_addresses(progress: Progress, known: Addresses) -> Addresses:
    """What the teacher gave outweighs what is known from this copy of fantan."""
    given = given_addresses(progress)
    return Addresses(
        given.repository or known.repository, given.site or known.site, given.hub or known.hub
    )


def _given_repository(progress: Progress) -> str:
    """In the slot, all that follows /tree/ is the branch, whether or not it is escaped."""
    place, tree, branch = progress.slot("teacher:repository").partition("/tree/")
    with suppress(FanTanError):
        return str(read_repository(place + tree + branch.replace("/", "%2F")))
    return ""


def own_worksheet(progress: Progress) -> int:
    number = progress.slot("teacher:worksheet")
    return int(number) if re.fullmatch("[1-9][0-9]{0,5}", number) else 1


def link_language(progress: Progress) -> str:
    """Empty if each device is to keep its own."""
    tag = progress.slot("teacher:language")
    return tag if tag in languages() else ""


def link_reads_aloud(progress: Progress) -> bool:
    return bool(progress.slot("teacher:aloud"))


def with_entry(progress: Progress, name: str, text: str) -> Progress:
    """`name` is "class", "worksheet", "language", "aloud" or a field of `Addresses`."""
    return progress.with_slot(f"teacher:{name}", text)


def remember(store: Store, name: str, text: str) -> None:
    store.update(lambda progress: with_entry(progress, name, text))
