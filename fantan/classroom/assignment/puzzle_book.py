"""The puzzles that a class can be set.

They were found once and are kept, so that a class code means the same puzzles on every device and
in every release, however the puzzle finder is tuned. The book is part of the code's format: no row
may be added, moved or taken out.
"""

import csv
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fantan.coach.ideas import Idea
from fantan.course.ask.codes import read_position
from fantan.course.ask.puzzle import GivenChoice, as_puzzle
from fantan.course.exercises.choosing import BestCard
from fantan.course.practice import as_exercise
from fantan.course.puzzles import OPPONENTS, read_puzzle
from fantan.engine.dealing import scramble


class BookPuzzle(NamedTuple):
    theme: str
    code: str  # of a puzzle or, since those have no chips, of a position
    best: str  # the card that it was chosen for

    def exercise(self) -> BestCard:
        if self.theme != Idea.COUNTING_CHIPS:
            return as_exercise(read_puzzle(self.code))
        puzzle = as_puzzle(read_position(self.code))
        assert isinstance(puzzle, GivenChoice)
        return replace(puzzle, opponents=OPPONENTS)


@cache
def book() -> tuple[BookPuzzle, ...]:
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        return tuple(BookPuzzle(**row) for row in csv.DictReader(file))


def puzzles_on(theme: Idea, seed: int) -> list[BookPuzzle]:
    """All of the theme's, in the order that this seed gives."""
    on_theme = (puzzle for puzzle in book() if puzzle.theme == theme)
    return sorted(on_theme, key=lambda puzzle: scramble("class puzzle", seed, puzzle.code))
