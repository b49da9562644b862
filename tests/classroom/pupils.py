"""Made-up learners, with results as real play would give them."""

from dataclasses import replace
from random import Random

from fantan.classroom.results import Result
from fantan.classroom.terms import Terms

TERMS = Terms(deals=2, seed=100)
NAMES = ["Ada", "Zoë Müller", "José", "O'Neil, Sam", "Björn"]


def pupil(number, terms=TERMS):
    """Plays every deal to its end at random, and gets most questions right."""
    rng = Random(number)
    marks = tuple(rng.random() < 0.8 for _ in range(2 * terms.lessons))
    work = replace(Result.blank(terms), token=number, marks=marks)
    for deal in range(terms.deals):
        while cards := work.game(deal).legal_cards:
            work = work.with_choices(deal, (*work.choices[deal], rng.choice(cards)))
    return work
