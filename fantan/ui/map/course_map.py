"""The start page: every lesson with its stars, the box for a code, and Start over."""

from collections.abc import Iterable
from typing import TypedDict

from fantan.classroom.any_code import take_code
from fantan.classroom.assignment.pupil import continue_in_class
from fantan.classroom.starting_over import start_over, what_would_go, what_would_stay
from fantan.course.look_again import lessons_to_revisit
from fantan.course.my_play.feedback import headline
from fantan.course.resume import resume_code, stars_in_code, with_lessons_named
from fantan.course.syllabus import (
    ASK,
    CHECK,
    COURSE,
    EXTRAS,
    LADDER,
    MORE_LESSONS,
    MY_PLAY,
    PLAY,
    PRACTICE,
    RULES,
    STRATEGY,
    USUAL_WAY,
    Page,
    page_after,
)
from fantan.course.way_on import has_started
from fantan.locale.message import say
from fantan.progress.archive import archive
from fantan.progress.progress import MOST_STARS, solved_in
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap
from fantan.ui.ladder.portraits import Portrait, portraits, who_is_next
from fantan.ui.lesson.take_away import TakeAwayState, take_away_state


class TileState(TypedDict):
    page: Page
    stars: int | None
    solved: int
    isNext: bool
    missed: bool
    news: str  # about this learner, under the page's blurb
    portraits: list[Portrait]


class MapSection(TypedDict):
    title: str
    tiles: list[TileState]


class Pointer(TypedDict):
    label: str
    link: str


class AdviceState(TypedDict):
    finding: str
    way: Pointer


class MapState(TypedDict):
    onward: Page
    started: bool
    shortcuts: list[Pointer]
    stars: int
    most: int
    advice: AdviceState | None
    sections: list[MapSection]
    code: str
    takeAll: Pointer  # to the file that carries what the code does not
    take_away: TakeAwayState | None
    losses: list[tuple[str, str, tuple[str, ...]]]  # what Start over would clear
    stays: list[str]
    refusal: str
    news: str  # about Start over


_TAKE_ALL = Pointer(label=say("Save your hands too, on My play"), link=MY_PLAY.link)
_BRING_ALL = Pointer(label=say("Have a progress file? Open it on My play"), link=MY_PLAY.link)
_WORK_ON_IT = Pointer(label=say("Work on it in My play"), link=MY_PLAY.link)
_SHORTCUTS = [
    Pointer(label=say("Play a game"), link=PLAY.link),
    Pointer(label=say("Test me"), link=CHECK.link),
    Pointer(label=say("Learn to win"), link=page_after(CHECK.name).link),
]


class CourseMap(ProgressWidget):
    page = "map/map"
    _news = ""

    def on_tap(self, action: str, tap: Tap) -> None:
        self._news = ""
        if action == "start-over":
            start_over(self._store)
            self._news = say("All clear. The next player can start.")
        elif action == "resume":
            with self._noting_refusal():
                self.taken = take_code(self._store, tap["code"])

    def on_news(self, action: str, news: Tap) -> None:
        self.on_tap("resume", news)  # the link's code, which no newer state makes stale
        self.refresh()

    def state(self) -> MapState:
        progress = with_lessons_named(self._store.latest)
        onward, missed = continue_in_class(progress), lessons_to_revisit(progress)
        hands = archive().latest.hands
        finding = headline(hands)
        news = {LADDER: who_is_next(progress), MY_PLAY: finding}

        def tiles(pages: Iterable[Page]) -> list[TileState]:
            return [
                {
                    "page": page,
                    "stars": progress.stars.get(page.name, 0) if page in COURSE else None,
                    "solved": len(solved_in(progress, page.name)),
                    "isNext": page.name == onward.name,
                    "missed": page in missed,
                    "news": news.get(page, ""),
                    "portraits": portraits(progress) if page == LADDER else [],
                }
                for page in pages
            ]

        # Nobody is short of stars for leaving out an extra lesson.
        counted = [page for page in COURSE if page in USUAL_WAY or page.name in progress.stars]
        code = resume_code(progress)
        return {
            "onward": onward,
            "started": has_started(progress),
            "shortcuts": _SHORTCUTS,
            "stars": sum(progress.stars.get(page.name, 0) for page in counted),
            "most": MOST_STARS * len(counted),
            "advice": {"finding": finding, "way": _WORK_ON_IT} if finding else None,
            "sections": [
                {"title": say("Learn the rules"), "tiles": tiles(RULES)},
                {"title": say("Try it out"), "tiles": tiles([CHECK, PLAY, LADDER])},
                {"title": say("Learn to win"), "tiles": tiles(STRATEGY)},
                {"title": say("Keep getting better"), "tiles": tiles([PRACTICE, MY_PLAY, ASK])},
                {"title": say("More lessons"), "tiles": tiles(MORE_LESSONS)},
                {"title": say("More", context="part of the map"), "tiles": tiles(EXTRAS)},
            ],
            "code": code if stars_in_code(code) else "",
            "takeAll": _TAKE_ALL if hands else _BRING_ALL,
            "take_away": take_away_state(progress),
            "losses": list(what_would_go(progress, archive().latest)),
            "stays": what_would_stay(progress),
            "refusal": self._refusal,
            "news": self._news,
        }
