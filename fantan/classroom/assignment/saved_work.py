"""A learner's work in each class, between the progress and a `Result`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, reduce

from fantan.classroom.assignment.assignment import Assignment, class_named
from fantan.classroom.assignment.code_format import ALL_RULES
from fantan.classroom.assignment.results import Result, read_result
from fantan.course.check_marks import QUESTIONS, with_stars_for
from fantan.engine import notation
from fantan.progress.class_work import ClassWork, SharedDeal, joined_work
from fantan.progress.progress import Progress
from fantan.progress.slots import CLASS_WORK
from fantan.progress.watch import restored

_PASS = "pass"


def saved_work(progress: Progress, assignment: Assignment) -> Result | None:
    work = _result_from(progress.get(CLASS_WORK.of(assignment.name)), assignment)
    return work and replace(work, assignment=assignment)  # which have the teacher's positions


def work_so_far(progress: Progress, blank: Result) -> Result:
    """With the stars that the class's lessons have now."""
    work = saved_work(progress, blank.assignment) or blank
    earned = (progress.stars.get(page.name, 0) for page in work.assignment.pages)
    return replace(work, stars=tuple(map(max, work.stars, earned)))


def all_work(progress: Progress) -> list[Result]:
    """In every class that the learner has been in, the latest first."""
    classes = filter(None, (restored(name, class_named) for name in progress.each(CLASS_WORK)))
    return list(filter(None, (saved_work(progress, assignment) for assignment in classes)))[::-1]


def turns_seen(progress: Progress, assignment: Assignment, deal: int) -> int:
    """A result code has only the choices, and the learner also plays the turns between them."""
    saved = _with_codes_read(progress.get(CLASS_WORK.of(assignment.name)) or ClassWork())
    return saved.deals[deal].turns if deal < len(saved.deals) else 0


def with_work(progress: Progress, work: Result, turns: Mapping[int, int] = {}) -> Progress:
    """`turns` are those seen, by deal. Work is only ever added to."""
    slot = CLASS_WORK.of(work.assignment.name)
    return with_stars_in(progress, work).with_value(slot, _as_saved(work, turns))


def with_stars_in(progress: Progress, work: Result) -> Progress:
    if set(ALL_RULES) <= set(work.assignment.lessons):
        progress = with_stars_for(progress, work.marks[:QUESTIONS])
    lessons = zip(work.assignment.pages, work.stars, strict=False)
    return progress.with_stars({page.name: stars for page, stars in lessons if stars})


def _as_saved(work: Result, turns: Mapping[int, int] = {}) -> ClassWork:
    return ClassWork(
        token=work.token,
        marks=work.marks,
        picks=tuple(str(card or _PASS) for card in work.picks),
        stars=work.stars,
        deals=tuple(
            SharedDeal(work.game(deal).is_over, len(made), turns.get(deal, 0), (*map(str, made),))
            for deal, made in enumerate(work.choices)
        ),
    )


@lru_cache(maxsize=16)  # every widget of the page asks at every change
def _with_codes_read(saved: ClassWork) -> ClassWork:
    results = filter(None, (restored(code, read_result) for code in saved.codes))
    return reduce(joined_work, map(_as_saved, results), saved)


@lru_cache(maxsize=16)
def _result_from(saved: ClassWork | None, assignment: Assignment) -> Result | None:
    def result(work: ClassWork) -> Result | None:
        choices = tuple(tuple(map(notation.card, deal.choices)) for deal in work.deals)
        picks = tuple(None if pick == _PASS else notation.card(pick) for pick in work.picks)
        stars = work.stars or (0,) * len(assignment.lessons)
        built = Result(assignment, work.token, work.marks, choices, stars, picks)
        return built if read_result(built.code) == built else None  # or it is not this class's

    return restored(saved and _with_codes_read(saved), result)
