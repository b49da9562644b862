"""Shows the link of the teacher's class for each way in."""

from typing import TypedDict, TypeVar

import segno

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.instructions import class_steps
from fantan.classroom.assignment.results import Result
from fantan.classroom.links import teacher_settings
from fantan.classroom.links.addresses import (
    DEFAULT_BRANCH,
    Addresses,
    on_branch,
    read_addresses,
    read_repository,
)
from fantan.classroom.links.bookmark import Bookmark
from fantan.classroom.links.hand_in_form import filled_in, host_of
from fantan.classroom.links.ways_in import (
    WayIn,
    badge,
    known_addresses,
    share_to_classroom,
    ways_in,
)
from fantan.locale.languages import languages
from fantan.locale.message import say, translated
from fantan.progress.slot import Slot
from fantan.progress.slots import ADDRESS, LINK_LANGUAGE, LINK_READS_ALOUD
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap

_OWN_NAME = say("English", context="the name of this language, in itself")

T = TypeVar("T")


class InvitationState(TypedDict):
    code: str
    name: str
    isTypable: bool
    steps: list[str]


class WayState(WayIn):
    qr: str
    typed: str  # as much of the link as is worth typing
    joining: str  # the first step on the projector
    bookmark: str  # the teacher's own link
    share: str  # to Google Classroom


class RepositoryState(TypedDict):
    branch: str
    isGuess: bool
    badge: str


class FormState(TypedDict):
    link: str
    host: str
    code: str  # made up, to try it with
    trial: str


class WishesState(TypedDict):
    language: str
    languages: dict[str, str]
    aloud: bool


class ClassLinksState(TypedDict):
    made: InvitationState
    ways: list[WayState]
    repository: RepositoryState | None
    form: FormState | None
    wishes: WishesState
    refusal: dict[str, str]  # by the box that it was typed in


class ClassLinks(ProgressWidget):
    page = "teacher/links/links"

    def __init__(self) -> None:
        self._known = known_addresses()
        self._box = ""  # that was last typed in
        self._guessed = ""  # the repository's address, if its branch was a guess
        super().__init__()

    def on_news(self, action: str, news: Tap) -> None:
        self._known = known_addresses(news["page"])  # a site or a hub shares its own address
        self.redraw()

    def on_tap(self, action: str, tap: Tap) -> None:
        self._box = tap["field"]
        with self._noting_refusal():
            self._set(tap["field"], tap["text"])

    def _set(self, field: str, typed: str) -> None:
        if field == "language":
            self._keep(LINK_LANGUAGE, typed)
        elif field == "aloud":
            self._keep(LINK_READS_ALOUD, bool(typed))
        elif field == "branch":
            address = str(on_branch(read_repository(self._addresses.repository), typed))
            self._guessed = ""
            self._keep(ADDRESS.of("repository"), address)
        else:
            address = getattr(read_addresses(**{field: typed}), field)
            if field == "repository":
                self._guessed = address if address and read_repository(typed).ref_is_guess else ""
            self._keep(ADDRESS.of(field), address)

    def _keep(self, slot: Slot[T], value: T) -> None:
        self._store.update(lambda progress: progress.with_value(slot, value))

    @property
    def _addresses(self) -> Addresses:
        return teacher_settings.own_addresses(self._store.latest, self._known)

    def state(self) -> ClassLinksState:
        progress = self._store.latest
        assignment, bookmark = (
            teacher_settings.current_work(progress),
            Bookmark.of(progress, self._addresses),
        )
        language, aloud = (
            teacher_settings.link_language(progress),
            bool(progress.get(LINK_READS_ALOUD)),
        )
        pairs = zip(
            ways_in(self._addresses, assignment.code, language, aloud), bookmark.ways, strict=True
        )
        names = {tag: translated(_OWN_NAME, tag) for tag in languages()}
        return {
            "made": {
                "code": assignment.code,
                "name": assignment.school_class.name,
                "isTypable": assignment.is_typable,
                "steps": class_steps(assignment),
            },
            "ways": [_way_state(assignment, way, teachers["link"]) for way, teachers in pairs],
            "form": _form_state(self._addresses.form, assignment) if self._addresses.form else None,
            "wishes": {"language": language, "languages": names, "aloud": aloud},
            "repository": self._repository_state(),
            "refusal": {self._box: self._refusal} if self._refusal else {},
        }

    def _repository_state(self) -> RepositoryState | None:
        if not (address := self._addresses.repository):
            return None
        repository = read_repository(address)
        return {
            "branch": "" if repository.ref == DEFAULT_BRANCH else repository.ref,
            "isGuess": address == self._guessed,
            "badge": badge(repository),
        }


def _form_state(form: str, assignment: Assignment) -> FormState:
    code = Result.blank(assignment, seed=0).code
    return {"link": form, "host": host_of(form), "code": code, "trial": filled_in(form, code)}


def _way_state(assignment: Assignment, way: WayIn, bookmark: str) -> WayState:
    link = typed = way["link"]
    if not link:
        joining = say("Open Fan Tan. Tap “I have a class code”.")
    elif way["key"] in ("site", "binder") and assignment.is_typable:
        # With no query, both open on the start page, which takes a code.
        joining, typed = say("Scan, or type the address and the code."), link.partition("?")[0]
    else:
        joining = say("Scan, or tap the class link.")
    return {
        **way,
        "qr": link and _qr(link),
        "typed": typed.removeprefix("https://") if assignment.is_typable else "",
        "joining": joining,
        "bookmark": bookmark,
        "share": link and share_to_classroom(link),
    }


def _qr(link: str) -> str:
    """Black on white in every theme, as cameras want it."""
    return str(segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True))
