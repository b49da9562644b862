"""What a teacher's notebook remembers: class, addresses and worksheet. Never a list or a name."""

import re
from contextlib import suppress

from fantan.classroom.addresses import Addresses, read_repository
from fantan.classroom.terms import Terms, read_class
from fantan.engine.errors import FanTanError
from fantan.progress.progress import Progress
from fantan.progress.store import Store

# Always the same, so that a server which has forgotten the teacher gives them the same link again.
FIRST_CLASS = Terms(seed=260)


def own_class(progress: Progress) -> Terms | None:
    """The one that the teacher last chose."""
    with suppress(FanTanError):
        return read_class(progress.slot("teacher:class"))
    return None


def current_class(progress: Progress) -> Terms:
    return own_class(progress) or FIRST_CLASS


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


def with_entry(progress: Progress, name: str, text: str) -> Progress:
    """`name` is "class", "worksheet" or a field of `Addresses`."""
    return progress.with_slot(f"teacher:{name}", text)


def remember(store: Store, name: str, text: str) -> None:
    store.update(lambda progress: with_entry(progress, name, text))
