"""The learner's side of a class: joining it, keeping the work, and the way through it."""

from contextlib import suppress
from dataclasses import replace

from fantan.classroom.layouts import ALL_RULES
from fantan.classroom.results import Result, read_result, starred_lessons
from fantan.classroom.steps import class_task
from fantan.classroom.subjects import lesson_page
from fantan.classroom.terms import Terms, read_class
from fantan.course.check import QUESTIONS, with_stars_for
from fantan.course.exercises.bookmarks import OPEN, Fields, read_bookmark, write_bookmark
from fantan.course.syllabus import CHECK, RULES, Page, page_after, where_to_continue
from fantan.engine.errors import FanTanError, whole_number
from fantan.progress.progress import Progress
from fantan.progress.store import Store
from fantan.table.cast import YOU
from fantan.table.visit import LookBack

# "class" holds the code of the learner's class, and "class:NAME" their result code so far. The
# browser has copies of both, so the work outlasts a Binder server.
_SLOT = "class"
_REVIEW_SLOT = f"{OPEN}review"


def joined(progress: Progress) -> Terms | None:
    with suppress(FanTanError):
        return read_class(progress.slot(_SLOT))
    return None


def join(store: Store, typed: str) -> None:
    code = read_class(typed).code
    store.update(lambda progress: progress.with_slot(_SLOT, code))


def leave(store: Store) -> None:
    """The work stays, in case the tap was a slip."""
    store.update(lambda progress: progress.with_slot(_SLOT, ""))


def work_slot(terms: Terms) -> str:
    return f"{_SLOT}:{terms.name}"


def saved_work(progress: Progress, terms: Terms) -> Result | None:
    with suppress(FanTanError):
        work = read_result(progress.slot(work_slot(terms)))
        return replace(work, terms=terms)  # which have the teacher's positions
    return None


def work_so_far(progress: Progress, blank: Result) -> Result:
    """With the stars that the class's lessons have now."""
    work = saved_work(progress, blank.terms) or blank
    pages = map(lesson_page, starred_lessons(work.terms))
    earned = (progress.stars.get(page.name, 0) for page in pages)
    return replace(work, stars=tuple(map(max, work.stars, earned)))


def result_codes(progress: Progress) -> list[str]:
    """The learner's work in every class that they have been in."""
    slots = progress.slots.items()
    return [slot.text for name, slot in slots if name.startswith(f"{_SLOT}:") and slot.text]


def with_work(progress: Progress, work: Result) -> Progress:
    if set(ALL_RULES) <= set(work.terms.lessons):
        progress = with_stars_for(progress, work.marks[:QUESTIONS])
    return progress.with_slot(work_slot(work.terms), work.code)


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
    stored = {str(step): step for step in range(len(steps))}
    first_to_do = steps.index(False, work.terms.deals if work.marks else 0)
    return stored.get(progress.slot(_step_slot(work.terms)), first_to_do)


def with_open_step(progress: Progress, terms: Terms, step: int) -> Progress:
    return progress.with_slot(_step_slot(terms), str(step))


def open_review(progress: Progress, work: Result, deal: int) -> LookBack | None:
    """Where the review of the open deal was left, if it is showing."""

    def look_back(saved: Fields) -> LookBack | None:
        game, turn = work.game(deal), saved["turn"]
        turn = None if turn is None else whole_number(turn, "A turn", 0, len(game.history))
        return LookBack(YOU, turn) if game.is_over else None

    return read_bookmark(progress.slot(_REVIEW_SLOT), look_back)


def with_review(progress: Progress, look_back: LookBack | None) -> Progress:
    text = write_bookmark({"turn": look_back.turn}) if look_back else ""
    return progress.with_slot(_REVIEW_SLOT, text)


def _step_slot(terms: Terms) -> str:
    return f"{OPEN}step:{terms.name}"
