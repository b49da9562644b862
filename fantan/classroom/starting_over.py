"""Clearing a device for the next learner, and saying first what will go."""

from typing import NamedTuple

from fantan.classroom import desk, pupil
from fantan.classroom.addresses import Addresses
from fantan.course.my_play.place import REVIEW_SLOT
from fantan.locale.message import say
from fantan.progress.archive import archive, archive_of
from fantan.progress.progress import SECRET, Progress
from fantan.progress.resume import resume_code, stars_in_code
from fantan.progress.store import Store

_LADDER = "ladder/"  # these stars are not in a resume code


class Loss(NamedTuple):
    text: str
    code: str = ""  # that would bring it back


def what_would_go(progress: Progress) -> list[Loss]:
    losses = []
    if stars_in_code(code := resume_code(progress)):
        losses.append(Loss(say("Your stars. This code brings them back:"), code))
    elif any(not key.startswith(_LADDER) for key in progress.stars):
        losses.append(Loss(say("Your stars.")))
    if any(key.startswith(_LADDER) for key in progress.stars):
        losses.append(Loss(say("Your wins on the ladder.")))
    if progress.themes:
        losses.append(Loss(say("Your puzzle scores.")))
    if archive().latest.hands:
        losses.append(Loss(say("Your finished hands. My play can save them in a file first.")))
    games = progress.slots.keys() - {f"{SECRET}{REVIEW_SLOT}"}
    if any(progress.slot(name) for name in games if name.startswith(SECRET)):
        losses.append(Loss(say("Your game at the table.")))
    for result in pupil.result_codes(progress):
        losses.append(Loss(say("Your class work. Does your teacher have this code?"), result))
    if terms := desk.own_class(progress):
        losses.append(Loss(say("The teacher's class. This is its code:"), terms.code))
    if desk.given_addresses(progress) != Addresses():
        losses.append(Loss(say("The addresses on the teacher's page.")))
    return [*losses, Loss(say("Your place on each page."))]


def start_over(store: Store) -> None:
    """Whoever takes over the device is most likely in the same class."""
    terms = pupil.joined(store.load())
    archive_of(store).load()  # so that its runs are among those that end
    store.update(Progress.started_over)
    archive_of(store).load()  # and that empties its file
    if terms:
        pupil.join(store, terms.code)
