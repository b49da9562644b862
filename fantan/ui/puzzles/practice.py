"""The practice page: a puzzle, and under it the choice of theme and level."""

from typing import TypedDict

from fantan.coach.ideas import Idea, as_idea
from fantan.course.practice import Practice
from fantan.course.puzzles import THEMES, Difficulty
from fantan.course.syllabus import lesson_page
from fantan.engine.errors import whole_number
from fantan.locale.message import say
from fantan.locale.phrases import joined
from fantan.progress.codes import CodeKind
from fantan.progress.saved import PuzzleScore
from fantan.ui.core.any_code import takes_elsewhere
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.lesson.exercises import Exercises

_LEVELS = {
    Difficulty.EASY: say("Easy", context="puzzle's level"),
    Difficulty.MEDIUM: say("Medium", context="puzzle's level"),
    Difficulty.HARD: say("Hard", context="puzzle's level"),
}


class PuzzleChoice(TypedDict):
    key: str | int
    label: str
    score: str


class PuzzleMenuState(TypedDict):
    themes: list[PuzzleChoice]
    theme: str
    levels: list[PuzzleChoice]
    level: int
    about: str
    lesson: str | None
    code: str
    fault: str
    opened: int


class PuzzleBoard(Exercises):
    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        super().__init__(practice)
        self.menu = PuzzleMenu(practice, self)

    def after_tap(self) -> None:
        self.menu.redraw()
        if self._practice.attempt.solved:
            self._practice.prepare()


class PuzzleMenu(Widget):
    page = "puzzles/practice"

    def __init__(self, practice: Practice, board: Exercises) -> None:
        self._practice, self._board = practice, board
        self._opened = 0  # when this goes up, the page brings the puzzle into view
        super().__init__()
        watch_progress(self, self.redraw)

    def on_tap(self, action: str, tap: Tap) -> None:
        practice = self._practice
        match action:
            case "theme":
                practice.choose(as_idea(tap["key"]) if tap["key"] else None, practice.level)
            case "level":
                level = whole_number(tap["key"], "A level", 0, max(Difficulty))
                practice.choose(practice.theme, Difficulty(level))
            case "code":
                with self._noting_refusal():
                    if not takes_elsewhere(
                        self, str(tap["text"]), CodeKind.PUZZLE, CodeKind.POSITION
                    ):
                        practice.open_code(str(tap["text"]))
                        self._opened += 1
        self._board.refresh()

    def on_news(self, action: str, news: Tap) -> None:
        """A code that was typed on another page, which no newer state makes stale."""
        self.on_tap(action, news)
        self.show_progress()  # the puzzle may be on show already, and a tap on that must count

    def state(self) -> PuzzleMenuState:
        practice, puzzle = self._practice, self._practice.puzzle
        tallies = practice.store.latest.themes
        about, lesson = _LEVELS[puzzle.level] if puzzle else say("A shared position"), None
        if puzzle and (practice.theme or practice.attempt.solved):  # a theme is half the answer
            about = joined(" · ", [_title(puzzle.theme), about])
            lesson = f"{puzzle.theme.lesson}.ipynb"
        themes: list[PuzzleChoice] = [
            {"key": idea, "label": _title(idea), "score": _score(tallies.get(idea, PuzzleScore()))}
            for idea in THEMES
        ]
        return {
            "themes": [
                {"key": "", "label": say("Mix"), "score": say("more of what you miss")},
                *themes,
            ],
            "theme": practice.theme or "",
            "levels": [
                {"key": level, "label": name, "score": ""} for level, name in _LEVELS.items()
            ],
            "level": practice.level,
            "about": about,
            "lesson": lesson,
            "code": practice.code,
            "fault": self._refusal,
            "opened": self._opened,
        }


def _title(idea: Idea) -> str:
    return lesson_page(idea.number).title


def _score(tally: PuzzleScore) -> str:
    tried = tally.right + tally.wrong
    if not tried:
        return say("not tried yet")
    return say("{right} of {tried} right", right=tally.right, tried=tried)
