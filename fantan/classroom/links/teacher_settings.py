"""What a teacher's notebook remembers: classes, addresses and worksheet. Never a list of names."""

from contextlib import suppress
from dataclasses import astuple

from fantan.classroom.assignment.assignment import Assignment, stored_class
from fantan.classroom.assignment.weeks import class_numbered, weeks_of
from fantan.classroom.links.addresses import Addresses, read_repository
from fantan.classroom.reports.lists.names import tidy_name
from fantan.engine.errors import FanTanError
from fantan.locale.languages import languages
from fantan.locale.message import say
from fantan.progress.progress import Progress
from fantan.progress.saved import KeptClass
from fantan.progress.slots import (
    ADDRESS,
    CLASS_LABEL,
    KEPT_CLASS,
    LINK_LANGUAGE,
    OPEN_CLASS,
    TAUGHT_WEEK,
    WORKSHEET,
)

MOST_CLASSES, LONGEST_LABEL = 30, 40
_LAST_WORKSHEET = 999_999

# Always the same, so that a server which has forgotten the teacher gives them the same link again.
FIRST_CLASS = class_numbered(777_777)


def own_class(progress: Progress) -> Assignment | None:
    """The one that the teacher last chose."""
    return stored_class(progress.get(OPEN_CLASS))


def current_class(progress: Progress) -> Assignment:
    return own_class(progress) or FIRST_CLASS


def current_work(progress: Progress) -> Assignment:
    """The week that she is on in that class, unless it is an extra assignment that is open."""
    assignment = current_class(progress)
    week = progress.get(TAUGHT_WEEK.of(assignment.name)) or ""
    return weeks_of(assignment).get(week, assignment) if assignment.week else assignment


def kept_classes(progress: Progress) -> dict[Assignment, str]:
    """Her classes and extra assignments, oldest first, each with the label of its class."""
    kept = sorted(progress.each(KEPT_CLASS).items(), key=lambda one: (one[1].place, one[0]))
    return {
        assignment: tidy_name(
            progress.get(CLASS_LABEL.of(assignment.school_class.name)) or "", LONGEST_LABEL
        )
        for _, one in kept
        if (assignment := stored_class(one.code))
    }


def with_class(progress: Progress, assignment: Assignment, label: str | None = None) -> Progress:
    """Makes it the current class, and keeps the others. With no `label`, it keeps its own."""
    kept, assignment = (
        progress.each(KEPT_CLASS),
        assignment.school_class if assignment.week else assignment,
    )
    if assignment.name not in kept and len(kept) >= MOST_CLASSES:
        raise FanTanError(
            say("This page keeps up to {most} classes. Remove an old one first.", most=MOST_CLASSES)
        )
    last = max((one.place for one in kept.values()), default=0)
    place = kept[assignment.name].place if assignment.name in kept else last + 1
    progress = progress.with_value(
        KEPT_CLASS.of(assignment.name), KeptClass(assignment.code, place)
    )
    if label is not None:
        text = tidy_name(label, LONGEST_LABEL) or None
        progress = progress.with_value(CLASS_LABEL.of(assignment.school_class.name), text)
    return progress.with_value(OPEN_CLASS, assignment.code)


def with_week(progress: Progress, week: Assignment) -> Progress:
    return with_class(progress, week).with_value(TAUGHT_WEEK.of(week.code), week.week)


def without_class(progress: Progress, assignment: Assignment) -> Progress:
    """The newest of the others becomes the current one."""
    others = [each for each in kept_classes(progress) if each != assignment]
    progress = progress.with_value(KEPT_CLASS.of(assignment.name), None)
    progress = progress.with_value(CLASS_LABEL.of(assignment.name), None)
    return progress.with_value(OPEN_CLASS, others[-1].code if others else None)


def given_addresses(progress: Progress) -> Addresses:
    given = progress.each(ADDRESS)
    repository = _as_repository(given.get("repository", ""))
    return Addresses(repository, given.get("site", ""), given.get("hub", ""), given.get("form", ""))


def own_addresses(progress: Progress, known: Addresses) -> Addresses:
    """What the teacher gave outweighs what is known from this copy of fantan."""
    given = given_addresses(progress)
    return Addresses(
        *(own or found for own, found in zip(astuple(given), astuple(known), strict=True))
    )


def _as_repository(saved: str) -> str:
    """In the slot, all that follows /tree/ is the branch, whether or not it is escaped."""
    place, tree, branch = saved.partition("/tree/")
    with suppress(FanTanError):
        return str(read_repository(place + tree + branch.replace("/", "%2F")))
    return ""


def own_worksheet(progress: Progress) -> int:
    number = progress.get(WORKSHEET) or 1
    return number if 0 < number <= _LAST_WORKSHEET else 1


def link_language(progress: Progress) -> str:
    """Empty if each device is to keep its own."""
    tag = progress.get(LINK_LANGUAGE) or ""
    return tag if tag in languages() else ""
