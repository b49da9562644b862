"""A class's check, whose marks are part of the learner's result code, and the card at its end."""

from dataclasses import replace

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import NO_CLASS, Assignment
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.saved_work import saved_work, with_work, work_so_far
from fantan.classroom.assignment.subjects import page_of
from fantan.course.check import OwnMarkbook, RulesCheck, ending_of
from fantan.course.check_marks import Marks
from fantan.course.exercises.exercise import Answer, Exercise
from fantan.course.practice import PuzzleExercise
from fantan.course.scorecard import overall
from fantan.course.series import Ending, Finding
from fantan.course.syllabus import START
from fantan.engine.cards import Card
from fantan.locale.message import say
from fantan.progress.archive import archive_of
from fantan.progress.progress import Progress
from fantan.progress.slots import OPEN_QUESTION
from fantan.progress.store import Store

_SHARE_RIGHT = {3: 1.0, 2: 0.75, 1: 0.5}  # for each number of stars


def class_ending(work: Result) -> Ending:
    """The code can be handed in at any time, since the bell does not wait."""
    has_game = pupil.game_to_play(work) is not None
    has_lesson = work.assignment.is_only_lessons and not all(work.stars)
    if not work.is_checked or (has_game and not work.marks) or has_lesson:
        return Ending(
            title=say("Not done yet"),
            text=say("Out of time? Then you can hand in what you have."),
            code=work.code,
            code_caption=say("Your code so far:"),
        )
    caption = say("Give this code to your teacher:")
    if has_game:
        caption = say("You still have a game to play. Out of time? Hand in this code:")
    elif not all(work.stars):
        caption = say("You still have a lesson to finish. Out of time? Hand in this code:")
    ending = ending_of(work.marks) if work.assignment.asks_the_rules else _ending_by_idea(work)
    return replace(ending, code=work.code, code_caption=caption)


def _ending_by_idea(work: Result) -> Ending:
    if not (marks := work.marks):
        stars = overall(work.stars) if work.stars else 0
        return Ending(
            title=say("All done!"), text=say("Thank you for playing."), stars=stars, links=(START,)
        )
    findings = tuple(
        Finding(page_of(idea).title, None if all(work.marks_for(idea)) else page_of(idea))
        for idea in work.assignment.ideas
    )
    text = say("You got them all!") if all(marks) else say("Thank you for your work.")
    if any(finding.revisit for finding in findings):
        text = say("Here is what to look at once more.")
    earned = (stars for stars, share in _SHARE_RIGHT.items() if sum(marks) >= share * len(marks))
    return Ending(
        title=say("{right} out of {total}", right=sum(marks), total=len(marks)),
        text=text,
        stars=max(earned, default=0),
        findings=findings,
        links=(START,),
        leads_on=all(marks),
    )


def check_for(store: Store, assignment: Assignment | None) -> RulesCheck:
    return _ClassCheck(store, assignment) if assignment else RulesCheck(store, _NoClassMarkbook())


class _ClassCheck(RulesCheck):
    """It tells its markbook which card was tried, for the teacher's own positions."""

    def __init__(self, store: Store, assignment: Assignment) -> None:
        self._markbook = _ClassMarkbook(assignment)
        super().__init__(store, self._markbook)

    def answer(self, answer: Answer) -> None:
        self._markbook.tried = answer if isinstance(answer, Card) else None
        super().answer(answer)
        self._markbook.tried = None

    def on_effort(self) -> None:
        """A missed puzzle comes back on My play, as one from the Puzzles page does."""
        marked, exercise = len(self.marks), self.attempt.exercise
        super().on_effort()
        if self.marks[marked:] == (False,) and isinstance(exercise, PuzzleExercise):
            code = exercise.puzzle.code
            archive_of(self.store).update(lambda history: history.with_puzzle(code, right=False))


class _ClassMarkbook:
    tried: Card | None = None

    def __init__(self, assignment: Assignment) -> None:
        self._blank = Result.blank(assignment)
        self.open_question = OPEN_QUESTION.of(f"class:{assignment.name}")

    def saved_in(self, progress: Progress) -> Marks:
        work = saved_work(progress, self._blank.assignment)
        return work.marks if work else ()

    def open(self, store: Store) -> tuple[list[Exercise], Marks]:
        return self._blank.assignment.questions(), work_so_far(store.latest, self._blank).marks

    def with_marks(self, progress: Progress, marks: Marks) -> Progress:
        work = work_so_far(progress, self._blank).with_marks(marks, self.tried)
        return with_work(
            pupil.with_open_step(progress, work.assignment, work.assignment.deals), work
        )

    def with_new_sitting(self, progress: Progress) -> Progress:
        return progress  # a class's check is taken once

    def ending(self, progress: Progress, marks: Marks) -> Ending:
        return class_ending(work_so_far(progress, self._blank).with_marks(marks))


class _NoClassMarkbook(OwnMarkbook):
    """Outside a class the check ends in a result code too, for a teacher who set no class."""

    def ending(self, progress: Progress, marks: Marks) -> Ending:
        code = work_so_far(progress, Result.blank(NO_CLASS, self.sat.seed)).with_marks(marks).code
        ending = super().ending(progress, marks)
        return replace(ending, code=code, code_caption=say("For your teacher:"))
