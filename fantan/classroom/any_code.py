"""What each of our codes does, when it is typed into a box that was meant for another."""

from dataclasses import dataclass

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import CLASS_KINDS, NO_CLASS
from fantan.classroom.assignment.results import RESULT_KINDS, Result, read_result
from fantan.classroom.assignment.saved_work import saved_work, with_stars_in, with_work
from fantan.course.ask.codes import read_position
from fantan.course.puzzles import read_puzzle
from fantan.course.resume import RESUME_KINDS, stars_in_code
from fantan.course.syllabus import PLAY, PRACTICE, START, Page
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, kind_of
from fantan.progress.progress import Progress
from fantan.progress.slots import CLASS
from fantan.progress.store import Store
from fantan.progress.watch import restored
from fantan.table.setup import read_deal_code


@dataclass(frozen=True)
class Taken:
    """What came of a code."""

    text: str
    page: Page | None = None  # where to go now
    hand_over: tuple[str, str] | None = None  # to that page: "deal" or "puzzle", and the code


def kind_if_any(typed: str) -> CodeKind | None:
    return restored(typed, kind_of)


def take_code(store: Store, typed: str) -> Taken:
    """A code that cannot be read raises FanTanError here, before any page is left."""
    kind = kind_of(typed)
    if kind in RESUME_KINDS:
        return _take_stars(store, stars_in_code(typed))
    if kind in RESULT_KINDS:
        return _take_result(store, read_result(typed))
    if kind in CLASS_KINDS:
        pupil.join(store, typed)
        return Taken(say("You have joined the class."), START)
    if kind is CodeKind.DEAL:
        read_deal_code(typed)
        return Taken(say("That code is a deal. It opens at the table."), PLAY, ("deal", typed))
    (read_puzzle if kind is CodeKind.PUZZLE else read_position)(typed)
    return Taken(say("That code is a puzzle. It opens in Puzzles."), PRACTICE, ("puzzle", typed))


def _take_stars(store: Store, stars: dict[str, int]) -> Taken:
    if not stars:
        return Taken(say("That code holds no stars."))
    had = store.latest.stars
    if store.update(lambda progress: progress.with_stars(stars)).stars == had:
        return Taken(say("You already have all the stars in that code."))
    return Taken(say("Your stars are here!"))


def _take_result(store: Store, work: Result) -> Taken:
    stars = dict(with_stars_in(Progress(), work).stars)
    if work.assignment == NO_CLASS or _would_replace_finished_work(store.latest, work):
        return _take_stars(store, stars)

    def change(progress: Progress) -> Progress:
        # Last week's code does not take anyone out of this week's class.
        if not (pupil.joined(progress) or work.assignment.own):
            progress = progress.with_value(CLASS, work.assignment.code)
        return with_work(progress, work)

    store.update(change)
    if stars:
        return Taken(say("Your stars and your class work are here!"))
    return Taken(say("Your class work is here!"))


def _would_replace_finished_work(progress: Progress, work: Result) -> bool:
    """A friend's code has another token."""
    own = saved_work(progress, work.assignment)
    if not own or own.token == work.token:
        return False
    return bool(own.deals_finished or (own.marks and own.is_checked))
