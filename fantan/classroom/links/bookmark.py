"""The teacher's own link, which brings their classes back in a browser that has never seen them."""

from base64 import urlsafe_b64decode
from dataclasses import asdict, astuple, dataclass

from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.addresses import LONGEST_ADDRESS, Addresses, read_addresses
from fantan.classroom.links.hand_in_form import packed
from fantan.classroom.links.ways_in import WayIn, ways_to
from fantan.course.syllabus import EXTRAS
from fantan.engine.errors import FanTanError
from fantan.locale.message import say
from fantan.progress.progress import Progress
from fantan.progress.slots import ADDRESS

_TEACHER = next(page for page in EXTRAS if page.name == "teacher")
# Room for four addresses, escaped and then in base 64, and for all the classes.
_LONGEST = 20 * LONGEST_ADDRESS + 500 * teacher_settings.MOST_CLASSES
_DAMAGED = say(
    "The link that opened this page is cut short or damaged, so nothing was taken from it. "
    "Copy the whole link, or type the class code under “I have a code from before”."
)


@dataclass(frozen=True)
class Bookmark:
    assignment: Assignment  # the current class
    addresses: Addresses
    label: str = ""
    others: tuple[tuple[Assignment, str], ...] = ()  # with their labels, in her order

    @classmethod
    def of(cls, progress: Progress, addresses: Addresses) -> "Bookmark":
        assignment, classes = (
            teacher_settings.current_class(progress),
            teacher_settings.kept_classes(progress),
        )
        others = tuple(classes.items())
        # Unless the open class is the last, it is named twice: in its turn, and then as open.
        is_last = others[-1:] == ((assignment, classes.get(assignment)),)
        return cls(
            assignment, addresses, classes.get(assignment, ""), others[:-1] if is_last else others
        )

    @property
    def classes(self) -> dict[Assignment, str]:
        return {**dict(self.others), self.assignment: self.label}

    def __str__(self) -> str:
        """Needs no escaping, which Binder and hubs may undo on the way.

        The codes come last, so that their checks show up a link that a mail has cut short.
        """
        listed = [*self.others, (self.assignment, self.label)]
        labels = [label for _, label in listed] if self.others or self.label else []
        *addresses, form = astuple(self.addresses)
        words = "\n".join([" ".join([*addresses, *filter(None, [form])]), *labels])
        return ".".join([packed(words), *(assignment.code for assignment, _ in listed)])

    @property
    def ways(self) -> list[WayIn]:
        return ways_to(_TEACHER, f"teach={self}", self.addresses)

    def replaces(self, progress: Progress) -> dict[str, tuple[str, str]]:
        """Each address that restoring it would write over, with the old text and the new."""
        held = _given(teacher_settings.given_addresses(progress))
        return {
            name: (held[name], text)
            for name, text in _given(self.addresses).items()
            if held.get(name, text) != text
        }

    def with_classes(self, progress: Progress) -> Progress:
        """They join those that are kept. The link may be old, so it replaces no label."""
        for assignment, label in self.classes.items():
            held = teacher_settings.kept_classes(progress).get(assignment)
            progress = teacher_settings.with_class(progress, assignment, held or label)
        return teacher_settings.with_class(progress, self.assignment)

    def restored(self, progress: Progress) -> Progress:
        for name, text in _given(self.addresses).items():
            progress = progress.with_value(ADDRESS.of(name), text)
        return self.with_classes(progress)


def read_bookmark(text: str) -> Bookmark:
    words, *codes = text.split(".")
    if len(text) > _LONGEST or not 0 < len(codes) <= teacher_settings.MOST_CLASSES + 1:
        raise FanTanError(_DAMAGED)
    try:
        addresses, *labels = urlsafe_b64decode(f"{words}==").decode().split("\n")
        repository, site, hub, *form = addresses.split(" ", 3)
        *others, (assignment, label) = zip(map(read_class, codes), labels or [""], strict=True)
        return Bookmark(
            assignment, read_addresses(repository, site, hub, *form), label, tuple(others)
        )
    except ValueError as error:
        raise FanTanError(_DAMAGED) from error


def _given(addresses: Addresses) -> dict[str, str]:
    return {name: text for name, text in asdict(addresses).items() if text}
