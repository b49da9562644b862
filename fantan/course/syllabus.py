"""The pages of the course, in order. The lessons are whichever notebooks lessons/ has."""

from dataclasses import dataclass
from urllib.parse import quote

from fantan.coach.ideas import Idea
from fantan.course.notebooks.files import FOLDER
from fantan.course.notebooks.lessons import LessonNotebook, read_lessons
from fantan.locale.message import say


@dataclass(frozen=True)
class Page:
    name: str  # stars are kept under it, so it never changes
    title: str
    blurb: str
    card: str  # its emblem on the map
    number: int | None = None  # of a lesson
    notebook: str = ""  # without .ipynb, if it is not called by the page's name
    rung: str = ""  # in a link to the ladder: the bot that the learner is sent to beat

    @property
    def link(self) -> str:
        return quote(f"{self.notebook or self.name}.ipynb")


def _page(lesson: LessonNotebook) -> Page:
    return Page(
        lesson.name, lesson.title, lesson.blurb, lesson.card, lesson.number, lesson.path.stem
    )


START = Page("00_start", say("The map"), say("All the lessons"), "7♠")
CHECK = Page("check", say("Rules check"), say("Show what you know"), "Q♦")
PLAY = Page("play", say("Play", context="page"), say("A real game, with a coach"), "K♦")
LADDER = Page("ladder", say("The ladder"), say("Five to beat, and a daily deal"), "A♦")
PRACTICE = Page("practice", say("Puzzles"), say("As many as you like"), "K♠")
MY_PLAY = Page("my_play", say("My play"), say("What to work on next"), "A♠")
ASK = Page("ask", say("Ask the coach"), say("Bring your own cards"), "Q♣")
EXTRAS = (
    Page("lab", say("The lab"), say("Write a bot in Python"), "J♣"),
    Page("teacher", say("For teachers"), say("Run a class"), "K♣"),
)
_AFTER_THE_COURSE = PLAY, LADDER, PRACTICE, MY_PLAY, ASK, *EXTRAS
OTHER_PAGES = frozenset(page.name for page in (START, CHECK, *_AFTER_THE_COURSE))

SHELF = read_lessons(FOLDER, OTHER_PAGES)
LESSONS = {lesson.number: _page(lesson) for lesson in SHELF.lessons}

# Each of the coach's ideas has a strategy lesson. Those before teach the rules.
_STRATEGY = range(min(idea.number for idea in Idea), max(idea.number for idea in Idea) + 1)
RULES = tuple(page for number, page in LESSONS.items() if number < _STRATEGY.start)
STRATEGY = tuple(page for number, page in LESSONS.items() if number in _STRATEGY)
MORE_LESSONS = tuple(page for number, page in LESSONS.items() if number >= _STRATEGY.stop)
USUAL_WAY = (*RULES, CHECK, *STRATEGY)  # where Continue leads, on the way to Play
COURSE = (*USUAL_WAY, *MORE_LESSONS)  # the pages that earn stars
PAGES = (START, *COURSE, *_AFTER_THE_COURSE)


def lesson_page(number: int) -> Page:
    """A code may name a lesson that this course lacks. The page for that one leads to the map."""
    title = say("Lesson {number}", number=number)
    return LESSONS.get(number) or Page(f"{number:02}", title, "", "", number, START.name)


def page_named(name: str) -> Page | None:
    return next((page for page in PAGES if page.name == name), None)


def page_after(name: str) -> Page:
    """The next page on the usual way. Any other page leads back to the map."""
    following = zip(USUAL_WAY, (*USUAL_WAY[1:], PLAY), strict=True)
    return next((after for page, after in following if page.name == name), START)
