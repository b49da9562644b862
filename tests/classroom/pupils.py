"""Made-up learners, with results as real play would give them."""

from dataclasses import replace
from random import Random

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.results import Result
from fantan.classroom.assignment.weeks import class_numbered, weeks_of
from fantan.course.ask.editing import with_typed
from fantan.course.ask.position import Position

ASSIGNMENT = Assignment(deals=2, seed=100)
WEEKS = weeks_of(class_numbered(40_000))
EARLIER_TACTICS = Assignment(lessons=(7, 8, 9), bots="end-cards", seed=300)  # a K class
# 8♥ leads on to the learner's own hearts, and 4♠ only helps the others.
OWN = with_typed(Position(), "5s-ks 7h ad-kd 4c-10c", "4s 8h 10h qh kh", "")
NAMES = ["Ada", "Zoë Müller", "José", "O'Neil, Sam", "Björn"]


def pupil(number, assignment=ASSIGNMENT):
    """Plays every deal to its end at random, and gets most questions right."""
    rng = Random(number)
    marks = tuple(rng.random() < 0.8 for _ in range(assignment.question_count))
    work = replace(Result.blank(assignment), token=number).with_marks(marks)
    for deal in range(assignment.deals):
        while cards := work.game(deal).legal_cards:
            work = work.with_choices(deal, (*work.choices[deal], rng.choice(cards)))
    return work


def answered(number, assignment, right=True):
    """The code of someone who has answered every question alike, and played no deal."""
    work = replace(Result.blank(assignment), token=number)
    return work.with_marks((right,) * assignment.question_count).code
