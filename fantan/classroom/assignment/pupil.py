"""The learner's side of a class: joining it, and the way through it."""

from dataclasses import replace

from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.saved_work import saved_work
from fantan.classroom.assignment.steps import class_task
from fantan.classroom.assignment.terms import Terms, read_class
from fantan.course.syllabus import CHECK, RULES, Page, page_after, where_to_continue
from fantan.progress.progress import Progress
from fantan.progress.slots import CLASS, OPEN_STEP
from fantan.progress.store import Store
from fantan.progress.watch import restored


def joined(progress: Progress) -> Terms | None:
    return restored(progress.get(CLASS), read_class)


def join(store: Store, typed: str) -> None:
    code = read_class(typed).code
    store.update(lambda progress: progress.with_value(CLASS, code))


def leave(store: Store) -> None:
    """The work stays, in case the tap was a slip."""
    store.update(lambda progress: progress.with_value(CLASS, None))


def _class_to_do(progress: Progress) -> Terms | None:
    """The learner's class, until its check is done or, if it has none, its games."""
    terms = joined(progress)
    work = terms and saved_work(progress, terms)
    is_done = work and work.is_checked and (work.marks or game_to_play(work) is None)
    return None if is_done else terms


def lesson_to_do(progress: Progress, terms: Terms) -> Page | None:
    return next((page for page in terms.pages if page.name not in progress.stars), None)


def _class_page(terms: Terms) -> Page:
    is_rules_check = terms.is_simple and not terms.deals
    return CHECK if is_rules_check else replace(CHECK, title=class_task(terms))


def page_after_in_class(progress: Progress, lesson: str) -> Page:
    """A class's lessons lead to each other, and the last of them to the class's own page."""
    page = page_after(lesson)
    if terms := _class_to_do(progress):
        way = [*terms.pages, CHECK]
        if lesson in (names := [each.name for each in terms.pages]):
            page = way[names.index(lesson) + 1]
        elif terms.is_simple and page in RULES[len(terms.lessons) :]:
            page = CHECK
        elif page == CHECK:  # from catching up on the rules
            page = lesson_to_do(progress, terms) or CHECK
    return _class_page(terms) if page == CHECK and (terms := joined(progress)) else page


def continue_in_class(progress: Progress) -> Page:
    """The class comes first, whatever else has been done on the device."""
    page = where_to_continue(progress)
    if not (terms := _class_to_do(progress)):
        return page
    if terms.is_simple and page in RULES:
        return page if page in terms.pages else CHECK
    return lesson_to_do(progress, terms) or (CHECK if terms.is_simple else _class_page(terms))


def last_step(terms: Terms) -> int:
    """The handing in. Before it come the shared deals, and the check if there is one."""
    return terms.deals + bool(terms.question_count)


def steps_done(work: Result) -> list[bool]:
    """We never see the handing in done."""
    games = [work.game(deal).is_over for deal in range(work.terms.deals)]
    return [*games, work.is_checked, False] if work.terms.question_count else [*games, False]


def game_to_play(work: Result) -> int | None:
    """The first shared deal that is not finished."""
    return next((deal for deal in range(work.terms.deals) if not work.game(deal).is_over), None)


def open_step(progress: Progress, work: Result) -> int:
    """The step that was left open. With none, whoever went on to the check is not sent back."""
    steps = steps_done(work)
    left_open = progress.get(OPEN_STEP.of(work.terms.name))
    if left_open is not None and 0 <= left_open < len(steps):
        return left_open
    return steps.index(False, work.terms.deals if work.marks else 0)


def with_open_step(progress: Progress, terms: Terms, step: int) -> Progress:
    return progress.with_value(OPEN_STEP.of(terms.name), step)
