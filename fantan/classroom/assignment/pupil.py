"""The learner's side of a class: joining it, and the way through it."""

from dataclasses import replace

from fantan.classroom.assignment.assignment import Assignment, read_class, stored_class
from fantan.classroom.assignment.instructions import class_task
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.saved_work import saved_work
from fantan.classroom.assignment.weeks import IN_SCHOOL, OPTIONAL_WEEK, STANDS_IN_FOR, weeks_of
from fantan.course.syllabus import CHECK, LESSONS, Page, page_after
from fantan.course.way_on import where_it_leads, where_to_continue
from fantan.progress.progress import Progress
from fantan.progress.slots import CLASS, CLASS_FORM, HANDED_IN, OPEN_STEP, OPEN_WEEK
from fantan.progress.store import Store


def joined_by(progress: Progress) -> Assignment | None:
    """The work of the code that the learner joined by."""
    return stored_class(progress.get(CLASS))


def offered(progress: Progress) -> list[Assignment]:
    """The work that the learner joined by, and then all its class's weeks."""
    assignment = joined_by(progress)
    return list(dict.fromkeys([assignment, *weeks_of(assignment).values()])) if assignment else []


def joined(progress: Progress) -> Assignment | None:
    """The work that is due: what the learner chose, until it is done, or else what comes next."""
    works = offered(progress)
    chosen = next(
        (assignment for assignment in works if assignment.name == progress.get(OPEN_WEEK)), None
    )
    if chosen and not is_done(progress, chosen):
        return chosen
    return (
        _next_week(progress, weeks_of(works[0]))
        if works and works[0].week
        else next(iter(works), None)
    )


def _next_week(progress: Progress, weeks: dict[str, Assignment]) -> Assignment:
    """Someone who missed a week is not sent back to it. After the last, that one stays."""
    done = {STANDS_IN_FOR.get(key, key) for key in weeks if is_done(progress, weeks[key])}
    ahead = IN_SCHOOL[max((at + 1 for at, key in enumerate(IN_SCHOOL) if key in done), default=0) :]
    last = OPTIONAL_WEEK if OPTIONAL_WEEK in done else IN_SCHOOL[-1]
    begun = [key for key in ahead if has_begun(saved_work(progress, weeks[key]))]
    return weeks[(begun[-1:] or ahead or [last])[0]]


def has_begun(work: Result | None) -> bool:
    return bool(work and (work.marks or any(work.choices)))


def is_done(progress: Progress, assignment: Assignment) -> bool:
    """With no form, we may never see it handed in, so it is enough that it is finished."""
    if assignment.name in (progress.get(HANDED_IN) or ()):
        return True
    work = _work_that_counts(progress, assignment)
    return bool(work and all(steps_done(work)[:-1]) and not form_of(progress, assignment))


def _work_that_counts(progress: Progress, assignment: Assignment) -> Result | None:
    """Where only lessons are set, a code that was made before their end finishes nothing."""
    work = saved_work(progress, assignment)
    return None if work and assignment.is_only_lessons and not all(work.stars) else work


def with_handed_in(progress: Progress, assignment: Assignment) -> Progress:
    return progress.with_value(HANDED_IN, (assignment.name,))


def form_of(progress: Progress, assignment: Assignment) -> str | None:
    return progress.get(CLASS_FORM.of(assignment.school_class.name))


def join(store: Store, typed: str, form: str = "") -> None:
    """A code that was typed brings no form, and leaves the one that the class's link brought."""
    assignment = read_class(typed)

    def change(progress: Progress) -> Progress:
        if progress.get(CLASS) != assignment.code:
            progress = progress.with_value(CLASS, assignment.code).with_value(OPEN_WEEK, None)
        return (
            progress.with_value(CLASS_FORM.of(assignment.school_class.name), form)
            if form
            else progress
        )

    store.update(change)


def leave(store: Store) -> None:
    """The work stays, in case the tap was a slip."""
    store.update(lambda progress: progress.with_value(CLASS, None))


def _class_to_do(progress: Progress) -> Assignment | None:
    """The learner's class, until its check is done or, if it has none, its games."""
    assignment = joined(progress)
    work = assignment and _work_that_counts(progress, assignment)
    is_through = work and work.is_checked and (work.marks or game_to_play(work) is None)
    return None if is_through else assignment


def _pages(assignment: Assignment) -> list[Page]:
    """Nobody is held up by a lesson whose notebook is broken."""
    return [page for page in assignment.pages if page.number in LESSONS]


def lesson_to_do(progress: Progress, assignment: Assignment) -> Page | None:
    return next((page for page in _pages(assignment) if page.name not in progress.stars), None)


def _class_page(assignment: Assignment) -> Page:
    return replace(CHECK, title=class_task(assignment))


def page_after_in_class(progress: Progress, lesson: str) -> Page:
    """A class's lessons lead to each other, and the last of them to the class's own page."""
    page = where_it_leads(progress, lesson)
    if assignment := _class_to_do(progress):
        page, way = page_after(lesson), [*_pages(assignment), CHECK]
        if lesson in (names := [each.name for each in way[:-1]]):
            page = way[names.index(lesson) + 1]
        elif page == CHECK:  # from catching up on the rules
            page = lesson_to_do(progress, assignment) or CHECK
    return _class_page(assignment) if page == CHECK and (assignment := joined(progress)) else page


def continue_in_class(progress: Progress) -> Page:
    """The class comes first, whatever else has been done on the device."""
    if assignment := _class_to_do(progress):
        return lesson_to_do(progress, assignment) or _class_page(assignment)
    return where_to_continue(progress)


def last_step(assignment: Assignment) -> int:
    """The handing in. Before it come the shared deals, and the check if there is one."""
    return assignment.deals + bool(assignment.question_count)


def steps_done(work: Result) -> list[bool]:
    """The last, the handing in, can always be done again."""
    games = [work.game(deal).is_over for deal in range(work.assignment.deals)]
    return [*games, work.is_checked, False] if work.assignment.question_count else [*games, False]


def game_to_play(work: Result) -> int | None:
    """The first shared deal that is not finished."""
    return next(
        (deal for deal in range(work.assignment.deals) if not work.game(deal).is_over), None
    )


def open_step(progress: Progress, work: Result) -> int:
    """The step that was left open. With none, whoever went on to the check is not sent back."""
    steps = steps_done(work)
    left_open = progress.get(OPEN_STEP.of(work.assignment.name))
    if left_open is not None and 0 <= left_open < len(steps):
        return left_open
    return steps.index(False, work.assignment.deals if work.marks else 0)


def with_open_step(progress: Progress, assignment: Assignment, step: int) -> Progress:
    return progress.with_value(OPEN_STEP.of(assignment.name), step)
