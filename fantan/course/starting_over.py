"""Clearing a device for the next learner, and saying first what will go."""

from fantan.course.classroom import desk, pupil
from fantan.course.classroom.addresses import Addresses
from fantan.course.progress.resume import resume_code, stars_in_code
from fantan.course.progress.store import Store
from fantan.course.progress.value import SECRET, Progress


def what_would_go(progress: Progress) -> list[str]:
    """Each with the code that would bring it back, where there is one."""
    losses = []
    if stars_in_code(code := resume_code(progress)):
        losses.append(f"Your stars. This code brings them back: {code}")
    elif progress.stars:
        losses.append("Your stars.")
    if progress.themes:
        losses.append("Your puzzle scores.")
    if any(slot.text for name, slot in progress.slots.items() if name.startswith(SECRET)):
        losses.append("Your game at the table.")
    for result in pupil.result_codes(progress):
        losses.append(f"Your class work. Does your teacher have this code? {result}")
    if terms := desk.own_class(progress):
        losses.append(f"The teacher's class. Its code is {terms.code}.")
    if desk.own_addresses(progress, Addresses()) != Addresses():
        losses.append("The addresses on the teacher's page.")
    return [*losses, "Your place on each page."]


def start_over(store: Store) -> None:
    """Whoever takes over the device is most likely in the same class."""
    terms = pupil.joined(store.load())
    store.update(Progress.started_over)
    if terms:
        pupil.join(store, terms.code)
