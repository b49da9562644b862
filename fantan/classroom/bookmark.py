"""The teacher's own link, which brings the class back in a browser that has never seen it."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import asdict, astuple, dataclass

from fantan.classroom.addresses import LONGEST_ADDRESS, Addresses, read_addresses
from fantan.classroom.desk import given_addresses, own_class, with_entry
from fantan.classroom.links import WayIn, ways_to
from fantan.classroom.terms import Terms, read_class
from fantan.course.syllabus import EXTRAS
from fantan.engine.errors import FanTanError
from fantan.progress.progress import Progress

_TEACHER = next(page for page in EXTRAS if page.name == "teacher")
_LONGEST = 16 * LONGEST_ADDRESS  # room for three addresses, escaped and then in base 64
_DAMAGED = (
    "The link that opened this page is cut short or damaged, so nothing was taken from it. "
    "Copy the whole link, or type the class code under “I have a code from before”."
)


@dataclass(frozen=True)
class Bookmark:
    terms: Terms
    addresses: Addresses

    def __str__(self) -> str:
        """Needs no escaping, which Binder and hubs may undo on the way.

        The code comes last, so that its check shows up a link that a mail has cut short.
        """
        addresses = urlsafe_b64encode(" ".join(astuple(self.addresses)).encode())
        return f"{addresses.decode().rstrip('=')}.{self.terms.code}"

    @property
    def ways(self) -> list[WayIn]:
        return ways_to(_TEACHER, f"teach={self}", self.addresses)

    def replaces(self, progress: Progress) -> dict[str, tuple[str, str]]:
        """Each entry that restoring it would write over, with the old text and the new."""
        held = _entries(own_class(progress), given_addresses(progress))
        return {
            name: (held[name], text)
            for name, text in _entries(self.terms, self.addresses).items()
            if held.get(name, text) != text
        }

    def restored(self, progress: Progress) -> Progress:
        for name, text in _entries(self.terms, self.addresses).items():
            progress = with_entry(progress, name, text)
        return progress


def read_bookmark(text: str) -> Bookmark:
    if len(text) > _LONGEST:
        raise FanTanError(_DAMAGED)
    packed, _, code = text.partition(".")
    try:
        repository, site, hub = urlsafe_b64decode(f"{packed}==").decode().split(" ")
        return Bookmark(read_class(code), read_addresses(repository, site, hub))
    except ValueError as error:
        raise FanTanError(_DAMAGED) from error


def _entries(terms: Terms | None, addresses: Addresses) -> dict[str, str]:
    entries = {"class": terms.code if terms else "", **asdict(addresses)}
    return {name: text for name, text in entries.items() if text}
