"""The learner's side of a class: joining it, keeping the work, and the exit check."""

from contextlib import suppress
from dataclasses import replace

from fantan.classroom.results import Result, read_result
from fantan.classroom.terms import NO_CLASS, Terms, read_class
from fantan.course.check import Marks, OwnMarkbook, RulesCheck, ending_of, with_stars_for
from fantan.course.exercises.bookmarks import OPEN, Fields, read_bookmark, write_bookmark
from fantan.course.exercises.exercise import Exercise
from fantan.course.series import Ending
from fantan.course.syllabus import CHECK, RULES, Page, page_after, where_to_continue
from fantan.engine.errors import FanTanError, whole_number
from fantan.progress.progress import Progress
from fantan.progress.store import Store
from fantan.table.cast import YOU
from fantan.table.visit import LookBack

# "class" holds the code of the learner's class, and "class:CODE" their result code so far. The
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


def _work_slot(terms: Terms) -> str:
    return f"{_SLOT}:{terms.code}"


def saved_work(progress: Progress, terms: Terms) -> Result | None:
    with suppress(FanTanError):
        return read_result(progress.slot(_work_slot(terms)))
    return None


def result_codes(progress: Progress) -> list[str]:
    """The learner's work in every class that they have been in."""
    slots = progress.slots.items()
    return [slot.text for name, slot in slots if name.startswith(f"{_SLOT}:") and slot.text]


def with_work(progress: Progress, work: Result) -> Progress:
    return with_stars_for(progress, work.marks).with_slot(_work_slot(work.terms), work.code)


def _is_due(progress: Progress, page: Page) -> bool:
    """Whether `page` lies beyond the class's lessons while its check is still to do."""
    if not (terms := joined(progress)):
        return False
    return page in RULES[terms.lessons :] and not _is_checked(progress, terms)


def _is_checked(progress: Progress, terms: Terms) -> bool:
    work = saved_work(progress, terms)
    return bool(work and work.is_checked)


def page_after_in_class(progress: Progress, lesson: str) -> Page:
    """A class that takes only the first lessons goes from the last of them to its check."""
    page, terms = page_after(lesson), joined(progress)
    page = CHECK if _is_due(progress, page) else page
    return replace(page, title="Class game") if page == CHECK and terms and terms.deals else page


def continue_in_class(progress: Progress) -> Page:
    page, terms = where_to_continue(progress), joined(progress)
    if terms and page not in RULES and not _is_checked(progress, terms):  # the class comes first
        return next((p for p in RULES[: terms.lessons] if p.name not in progress.stars), CHECK)
    return CHECK if _is_due(progress, page) else page


def steps_done(work: Result) -> list[bool]:
    """For each shared deal, the check, and the handing in, which we never see done."""
    return [*(work.game(deal).is_over for deal in range(work.terms.deals)), work.is_checked, False]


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
    return f"{OPEN}step:{terms.code}"


def class_ending(work: Result) -> Ending:
    """The code can be handed in at any time, since the bell does not wait."""
    if not work.is_checked:
        return Ending(
            title="Not done yet",
            text="Out of time? Then you can hand in what you have.",
            code=work.code,
            code_caption="Your code so far:",
        )
    caption = "Give this code to your teacher:"
    if game_to_play(work) is not None:
        caption = "You still have a game to play. Out of time? Hand in this code:"
    return replace(ending_of(work.marks), code=work.code, code_caption=caption)


def check_for(store: Store, terms: Terms | None) -> RulesCheck:
    return RulesCheck(store, _ClassMarkbook(terms) if terms else _NoClassMarkbook())


class _ClassMarkbook:
    """The class's questions. Their marks are part of the learner's result code."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self.slot = terms, _work_slot(terms)

    def _work(self, progress: Progress) -> Result:
        return saved_work(progress, self._terms) or Result.blank(self._terms)

    def open(self, store: Store) -> tuple[list[Exercise], Marks]:
        return self._terms.questions(), self._work(store.latest).marks

    def with_marks(self, progress: Progress, marks: Marks) -> Progress:
        progress = with_open_step(progress, self._terms, self._terms.deals)
        return with_work(progress, replace(self._work(progress), marks=marks))

    def with_new_sitting(self, progress: Progress) -> Progress:
        return progress  # a class's check is taken once

    def ending(self, progress: Progress, marks: Marks) -> Ending:
        return class_ending(replace(self._work(progress), marks=marks))


class _NoClassMarkbook(OwnMarkbook):
    """Outside a class the check ends in a result code too, for a teacher who set no class."""

    def ending(self, progress: Progress, marks: Marks) -> Ending:
        code = replace(Result.blank(NO_CLASS, self.sat.seed), marks=marks).code
        return replace(ending_of(marks), code=code, code_caption="For your teacher:")
